//! Seeded inputs for the statements of the recipes, at the largest sizes that they allow.

use crate::common::reference::random::Random;

/// A square map of random `symbols`, with `letters` written over it at `(row, col)`.
fn map(
    random: &mut Random,
    side: usize,
    symbols: &str,
    letters: &[(usize, usize, char)],
) -> String {
    let mut cells = vec![Vec::new(); side];
    for row in &mut cells {
        row.extend((0..side).map(|_| char::from(random.pick(symbols.as_bytes()))));
    }
    for &(row, col, letter) in letters {
        cells[row][col] = letter;
    }
    cells.iter().map(|row| String::from_iter(row) + "\n").collect()
}

/// Fifty mazes of 100 x 100. The keys lie far apart, so that most sets of them occur.
pub fn keys() -> String {
    let random = &mut Random(1);
    let symbols = format!("{}{}BYGR", ".".repeat(160), "#".repeat(40));
    let letters =
        [(30, 30, '*'), (99, 99, 'X'), (5, 30, 'b'), (30, 5, 'y'), (55, 30, 'g'), (30, 55, 'r')];
    let maze = |_| format!("100 100\n{}", map(random, 100, &symbols, &letters));
    (0..50).map(maze).collect::<String>() + "0 0\n"
}

pub fn jumps() -> String {
    format!("500 500\n{}", map(&mut Random(1), 500, "123456789", &[]))
}

/// Two tiles are swapped, so there is no solution, and the search reaches 3,418,020 states.
pub fn puzzle() -> String {
    "20\n2 1 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n".to_string()
}

pub fn facing() -> String {
    map(
        &mut Random(1),
        1000,
        "....#",
        &[(999, 0, 'S'), (998, 0, '.'), (0, 999, 'E'), (0, 998, '.')],
    )
}

/// Ten trips between random cells.
pub fn currents() -> String {
    let random = &mut Random(1);
    let lake = map(random, 1000, "01234567", &[]);
    let trip = |_| [(); 4].map(|_| random.between(1, 1000).to_string()).join(" ") + "\n";
    format!("1000 1000\n{lake}10\n{}", (0..10).map(trip).collect::<String>())
}
