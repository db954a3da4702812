//! What the starting files promise to a `solve` of one's own, which only a whole program can show.

use super::{compile, compile_source, for_file, output, page, shortened, FILES};
use crate::project::{read, run_command, scratch};
use std::path::{Path, PathBuf};
use std::process::Command;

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

/// In `search`, a cost and a distance are always `u64`. So a `solve` need not write their type.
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

/// `code`, with the manual's first example under `heading` in place of `SNIPPET`.
fn with_snippet(code: &str, heading: &str) -> String {
    let manual = read("docs/starting-files.md").replace("\r\n", "\n");
    let (_, section) = manual.split_once(heading).unwrap();
    let snippet = section.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    code.replace("SNIPPET", snippet)
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_manual_reads_rows_that_are_too_short_or_too_long() {
    let code = r#"fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
        let (rows, cols) = (input.number("rows", 1..=9)?, input.number("columns", 1..=9)?);
        SNIPPET
        write!(output, "{}", maze)
    }
    "#;
    let program = compile(&with_snippet(code, "## The map"), FILES[0], &scratch("ragged rows"));
    assert_eq!(output(&program, "4 3\n #\n\n# ###\n"), " # \n   \n# #\n   ");
}

/// A `solve` around the manual's example under `heading`. Each road is `from to length coins`, and
/// the route is from town 0 to town 3.
fn with_roads(heading: &str, road: &str) -> PathBuf {
    let code = r#"fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
        let (towns, last) = (4, 3);
        let mut roads = vec![Vec::new(); towns];
        while input.has_more()? {
            let road = input.numbers(4, "a number", 0..=u64::MAX)?;
            roads[road[0] as usize].push(ROAD);
        }
        SNIPPET
        Ok(())
    }
    "#;
    let code = with_snippet(&code.replace("ROAD", road), heading);
    compile(&code, FILES[1], &scratch(heading))
}

#[track_caller]
fn assert_refused(program: &Path, input: &str, message: &str) {
    let outcome = run_command(&mut Command::new(program), input);
    assert!(outcome.stdout.is_empty() && outcome.stderr.contains(message), "{outcome:?}");
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_manual_breaks_a_tie_by_the_fewest_roads() {
    let program = with_roads("The fewest moves", "(road[1] as usize, road[2])");
    assert_eq!(output(&program, "0 1 0 0  1 2 1 0  2 3 1 0  0 2 1 0  0 3 3 0"), "2 2\n");

    // Four times the second length wraps round to 0.
    assert_refused(&program, &format!("0 3 5 0  0 3 {} 0", 1u64 << 62), "too great");
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_manual_breaks_a_tie_by_the_most_of_something() {
    let program = with_roads("The most of something", "(road[1] as usize, road[2], road[3])");
    for (roads, best) in [
        ("0 3 2 1  0 1 1 2  1 3 1 3  0 2 1 0  2 3 1 4", "2 5\n"),
        ("0 3 1 0  0 1 1 99  1 3 1 99", "1 0\n"),
        ("0 3 9 99  0 1 1 1  1 3 1 1", "2 2\n"),
        ("0 3 1 99", "1 99\n"),
        ("0 3 5 17179869183  0 3 1073741825 0", "5 17179869183\n"),
        ("0 1 1 18446744073709551615  1 3 1 1", "2 18446744073709551616\n"),
    ] {
        assert_eq!(output(&program, roads), best);
    }

    assert_refused(&program, "0 1 1 0  1 3 18446744073709551615 0", "too great");
    assert_refused(&program, "0 1 1 0  0 3 1 0  1 3 0 9", "at least 1");
}

#[test]
#[ignore = "needs sed; CI runs it"]
fn the_manuals_sed_command_leaves_a_small_file_and_the_users_own_text() {
    let text = "  /\\\n // not a comment\n";
    let code = format!(
        "fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {{
            let found = search(1, [0], |_| true, |next, _, go| go.to(next));
            write!(output, \"{{}}{{:?}}\", r\"\n{text}\", found.goal)?;
            input.expect_end()
        }}\n"
    );

    for file in FILES {
        let whole = page::pasted(&for_file(&code, file), file);
        let small = shortened(&whole);
        assert!(small.len() < whole.len() * 3 / 4, "{} of {} bytes", small.len(), whole.len());

        let program = compile_source(&small, &scratch("no comments"));
        assert_eq!(output(&program, ""), format!("\n{text}Some(0)"));
    }
}
