//! Answers one maze with no queue: it keeps a whole route for each cell, and sweeps until no route
//! gets shorter.

use std::collections::BTreeMap;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut maze = BTreeMap::new();
    for (row, line) in (0..).zip(text.split_whitespace().skip(2)) {
        maze.extend((0..).zip(line.chars()).map(|(col, symbol)| ((row, col), symbol)));
    }
    let find = |letter| *maze.iter().find(|cell| *cell.1 == letter).unwrap().0;
    let (mut routes, mut before) = (BTreeMap::from([(find('A'), String::new())]), BTreeMap::new());
    while routes != before {
        before = routes.clone();
        for (&(row, col), route) in &before {
            for (down, right, letter) in [(1, 0, "D"), (-1, 0, "U"), (0, 1, "R"), (0, -1, "L")] {
                let to = (row + down, col + right);
                let known = routes.get(&to).map_or(usize::MAX, String::len);
                if maze.get(&to).unwrap_or(&'#') != &'#' && route.len() + 1 < known {
                    routes.insert(to, route.clone() + letter);
                }
            }
        }
    }
    match routes.get(&find('B')) {
        Some(route) => println!("YES\n{}\n{route}", route.len()),
        None => println!("NO"),
    }
}
