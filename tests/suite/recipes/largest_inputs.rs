//! Each recipe at the ends of its ranges, on an input whose answer is easy to work out.

use super::{compile_recipe, output};
use crate::errors::Complaint;
use crate::project::run_command;
use std::process::Command;

/// Rows of `floor`, with `first` at the top left and `last` at the bottom right.
fn field(rows: usize, cols: usize, [first, floor, last]: [&str; 3]) -> String {
    let text = (floor.repeat(cols) + "\n").repeat(rows);
    let middle = &text[floor.len()..text.len() - floor.len() - 1];
    format!("{first}{middle}{last}\n")
}

#[track_caller]
fn check(title: &str, input: String, expected: &str) {
    let printed = output(&compile_recipe(title, &format!("largest {title}")), &input);
    assert_eq!(printed, format!("{expected}\n"), "{title}");
}

#[test]
#[ignore = "compiles a program for each recipe; CI runs it"]
fn the_recipes_for_the_bfs_hold_at_their_largest() {
    let square = |side, symbols| format!("{side} {side}\n{}", field(side, side, symbols));
    check("Rooms", square(1000, ["."; 3]), "1");
    check("Jumps", square(500, ["1"; 3]), "998");
    check("Keys", square(100, ["*", ".", "X"]) + "0 0", "198");
    check("Monsters", square(1000, ["A", ".", "M"]), "YES\n0\n");
    check("Dungeon", format!("30 30 30\n{}0", field(900, 30, ["S", ".", "E"])), "87");
    check("Zeros and ones", square(5000, ["0 "; 3]) + "1 1 5000 5000", "Case 1: 4999");

    let runs: String =
        (0..100_000).map(|up| format!("{} 999999991 1000000000\n", 1_000_000_000 - up)).collect();
    check("Far king", format!("1000000000 1000000000 999900001 999999991 100000\n{runs}"), "99999");

    // No moves can swap two tiles alone, and no robot can enter a walled-off corner.
    check("Puzzle", "20  2 1 3 4  5 6 7 8  9 10 0 11  13 14 15 12".to_string(), "-1");
    let floor = format!("X#......\n#.......\n{}", field(6, 8, ["."; 3]));
    check("Robots", format!("8 8 4\n{floor}8 8  8 7  8 6  8 5"), "-1");
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_knight_crosses_its_largest_board() {
    let program = compile_recipe("A knight among obstacles", "largest knight");
    let printed = output(&program, "5000 26 5000 26 a1");
    let second_rank = printed.lines().nth(1).unwrap();
    // It comes down 4,998 ranks at two a jump, and an odd number of jumps ends in the next file.
    assert!(printed.starts_with("-1 ") && second_rank.split(' ').nth(24) == Some("2499"));
}

#[test]
#[ignore = "compiles a program for each recipe; CI runs it"]
fn the_recipes_for_dijkstra_hold_at_their_largest() {
    for (towns, length) in
        [(2, (1u64 << 62) - 1), (100_000, 1_000_000_000), (1_000_000, 9_223_372_036_853)]
    {
        let roads = towns - 1;
        let chain: String =
            (1..towns).map(|town| format!("{town} {} {length}\n", town + 1)).collect();
        check("Roads", format!("{towns} {roads}\n{chain}"), &format!("{} {roads}", roads * length));
    }

    // Two flights join each town to the next, so there are 2^999,999 routes.
    let flight = |town| format!("{town} {} 1000000000000\n", town + 1).repeat(2);
    let flights: String = (1..1_000_000).map(flight).collect();
    let routes = (1..1_000_000).fold(1u64, |routes, _| 2 * routes % 1_000_000_007);
    let answer = format!("999999000000000000 {routes}");
    check("Counting routes", format!("1000000 1999998\n{flights}"), &answer);

    check("Diagonals", field(1000, 1000, ["S", ".", "E"]), "1412.799349");
    check("Facing", field(1000, 1000, ["S", ".", "E"]), "2998");
    check("Currents", format!("1000 1000\n{}1 1 1 1000 1000", field(1000, 1000, ["7"; 3])), "999");

    let matrix = "A bare matrix, where the start's cost counts";
    check(matrix, field(1000, 1000, ["1000000000 "; 3]), "1999000000000");
    // From a 9, every route enters cells that cost 1, 2 and so on up to 8.
    check("A tiled map, made in code", "9".to_string(), "36");
}

#[test]
#[ignore = "compiles several programs; CI runs it"]
fn an_input_that_a_recipe_cannot_hold_is_an_error() {
    for (title, input, line, found) in [
        ("Roads", "100000 1\n1 2 92233720368547", 2, "92233720368547"),
        ("Puzzle", "9\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 15", 2, "no 0"),
        ("Robots", "1 3 2\n.X#\n1 1\n1 3", 4, "a wall or a robot"),
        ("Robots", "1 3 2\n.X#\n1 1\n1 1", 4, "a wall or a robot"),
        ("Far king", "0 0 0 1 2\n0 0 999999\n1 0 1000000000", 3, "1001000001"),
    ] {
        let outcome = run_command(&mut Command::new(compile_recipe(title, "too large")), input);
        assert_eq!(Complaint::of("recipe", &outcome), Complaint::new(line, found));
    }
}
