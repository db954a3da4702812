//! What the starting files promise to a `solve` of one's own, which only a whole program can show.

use super::{compile, output, page};
use crate::project::{run_command, scratch};
use std::process::Command;

const FILES: [&str; 2] = ["cses1193.rs", "spoj_shop.rs"];

/// `code` is written for the BFS. In Dijkstra's file, each of its moves gets a cost of 1.
fn for_file(code: &str, file: &str) -> String {
    match file {
        "spoj_shop.rs" => code.replace("go.to(next)", "go.to(next, 1)"),
        _ => code.to_string(),
    }
}

fn assert_each_panic_names_its_own_line(misuses: &[&str], file: &str) {
    let mut code = "fn solve(input: &mut Input, _: &mut impl Write) -> Result<()> {
        let mut maze = Table::filled((2, 2), 0);
        let (no_goal, next) = (|_: usize| false, 9);
        match input.number(\"\", 0..=99)? {\n"
        .to_string();
    for (number, misuse) in misuses.iter().enumerate() {
        code +=
            &format!("{number} => {{ let _ = {}; }} // misuse {number}\n", for_file(misuse, file));
    }
    code += "_ => maze[(0, 0)] = 1, }\n Ok(()) }\n";

    let program = compile(&code, file, &scratch("misuse"));
    let source = page::pasted(&code, file);
    for (number, misuse) in misuses.iter().enumerate() {
        let line = 1 + source
            .lines()
            .position(|line| line.ends_with(&format!("misuse {number}")))
            .unwrap();
        let stderr = run_command(&mut Command::new(&program), number.to_string()).stderr;
        assert!(stderr.contains(&format!("recipe.rs:{line}:")), "{misuse} in {file}: {stderr}");
    }
}

#[test]
#[ignore = "compiles two programs; CI runs it"]
fn a_misuse_names_the_line_in_solve() {
    let in_both = [
        "maze[(0, 2)]",
        "&mut maze[(2, 0)]",
        "Table::filled((1 << 16, 1 << 16), 0)",
        "Table::new((1 << 16, 1 << 16), |_| 0)",
        "Table::read(input, (1, 1), \"\u{e9}\")",
        "map::letters([(0, 0), (1, 1)])",
        "search(5, [5], no_goal, |_, _, _| {})",
        "search(5, [0], no_goal, |_, _, go| go.to(next))",
        "search(5, [0], no_goal, |_, _, _| {}).distance(5)",
        "search(5, [0], no_goal, |_, _, _| {}).route(1)",
        "search(5, [0], |_| true, |_, _, _| {}).distance(1)",
        "search(5, [0], |_| true, |_, _, _| {}).route(1)",
    ];
    let in_the_bfs = ["areas(10, [0], |_, _, go| go.to(next))", "areas(5, [5], |_, _, _| {})"];
    let in_dijkstras = [
        "search(5, [0], no_goal, |_, _, go| go.to(1, u64::MAX))",
        "search(5, [0], no_goal, |at, _, go| go.to(at + 1, 1 << 62))",
        "search_any_cost(5, [0], no_goal, |_, _, go| go.to(1, f64::NAN))",
    ];
    assert_each_panic_names_its_own_line(&[&in_both[..], &in_the_bfs].concat(), FILES[0]);
    assert_each_panic_names_its_own_line(&[&in_both[..], &in_dijkstras].concat(), FILES[1]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "compiles two programs; CI runs it"]
fn a_search_takes_memory_only_for_the_states_that_it_reaches() {
    let code = r#"fn solve(_: &mut Input, output: &mut impl Write) -> Result<()> {
        // The 8-puzzle, whose digit number n in base 9 is the tile in place n.
        let board = Table::new((3, 3), |(row, col)| 9usize.pow((3 * row + col) as u32));
        let solved = board.states().map(|(row, col)| (3 * row + col) * board[(row, col)]).sum();
        let (mut positions, mut farthest) = (0, 0);
        search(9usize.pow(9), [solved], |_| false, |tiles: usize, moves, go| {
            positions += 1;
            farthest = moves;
            let gap = board.states().find(|&at| tiles / board[at] % 9 == 0).unwrap();
            for from in board.neighbours(gap, &map::FOUR_WAYS) {
                let tile = tiles / board[from] % 9;
                let next = tiles - tile * board[from] + tile * board[gap];
                go.to(next);
            }
        });
        writeln!(output, "{} {}", positions, farthest)?;

        for side in [6000, 1_000_000_000] {
            let stride = side / 2000;
            let end = (1999 * stride, 1999 * stride);
            let found = search((side, side), [(0, 0)], |at| at == end, |(row, col), _, go| {
                let next = (row + stride, col + stride);
                go.to(next);
            });
            writeln!(output, "{:?} {}", found.distance(end), found.route(end).count())?;
        }
        Ok(())
    }
    "#;
    for file in FILES {
        let program = compile(&for_file(code, file), file, &scratch("few states"));
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 32000 && exec \"$0\""]).arg(program);
        let outcome = run_command(&mut capped, "");
        assert_eq!(outcome.stdout, "181440 31\nSome(1999) 2000\nSome(1999) 2000\n", "{outcome:?}");
    }
}

/// The manual of version 0.3 says that a cost and a distance are `u64`, so no type is written here.
#[test]
#[ignore = "compiles a program; CI runs it"]
fn a_solve_may_rely_on_costs_being_u64() {
    let code = r#"type Cost = u8;

    fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
        let toll: Cost = input.number("a toll", 0..=9)?;
        let waits = search(3, [0], |at| at == 2, |at, so_far, go| {
            go.to(at + 1, so_far.max(5) - so_far + so_far % 3);
        });
        let tolls = search(3, [0], |at| at == 2, |at, _, go| go.to(at + 1, toll.into()));
        writeln!(output, "{}", waits.goal_distance().map_or(-1, i128::from))?;
        writeln!(output, "{}", tolls.goal_distance().unwrap().pow(2))
    }
    "#;
    let program = compile(code, FILES[1], &scratch("u64 costs"));
    assert_eq!(output(&program, "4"), "7\n64\n");
}
