//! The memory of a search in the starting files follows the states that it reaches, not its sizes.

use super::{compile, for_file, page, recipe, FILES};
use crate::project::{local_judge, run_command, scratch};
use std::fs;
use std::process::Command;

#[test]
#[ignore = "compiles two programs; CI runs it"]
fn a_small_search_reserves_little_whatever_its_sizes() {
    let code = r#"fn solve(_: &mut Input, output: &mut impl Write) -> Result<()> {
        // The 8-puzzle, in which tile 0 is the gap.
        let board = Table::filled((3, 3), ());
        let mut positions = 0;
        let mut farthest = 0;
        search([9; 9], [[1, 2, 3, 4, 5, 6, 7, 8, 0]], |_| false, |tiles, moves, go| {
            positions += 1;
            farthest = moves;
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            for (row, col) in board.neighbours((gap / 3, gap % 3), &map::FOUR_WAYS) {
                let mut next = tiles;
                next.swap(gap, 3 * row + col);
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

const LARGE_SEARCHES: &str = r#"fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let kind = input.word("a kind")?;
    let size = input.number("a size", 1..=1 << 32)?;
    let moves = input.number("a number of moves", 0..=size * 2)?;

    let distance = if kind == "spread" {
        let stride = size / (moves + 1);
        let found = search(size, [0], |at| at == moves * stride, |at, _, go| {
            let next = at + stride;
            go.to(next);
        });
        found.goal_distance()
    } else {
        let (keys, start, end) = match &kind[..] {
            "middle" => (1, (size / 2, size / 2), (size / 2, size / 2 + moves)),
            _ => (1 << 26, (0, 0), (size - 1, size - 1)),
        };
        let field = Table::filled((size, size), ());
        let is_end = |(at, _)| at == end;
        let found = search((field.sizes(), keys), [(start, 0)], is_end, |(at, held), _, go| {
            for next in field.neighbours(at, &map::FOUR_WAYS).map(|next| (next, held)) {
                go.to(next);
            }
        });
        found.goal_distance()
    };
    writeln!(output, "{}", distance.unwrap())
}
"#;

/// Each search has no goal, and the output is the number of states that it reaches.
const PUZZLES: &str = r#"fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let mut states = 0;
    match &input.word("a kind")?[..] {
        kind @ ("corner" | "middle") => {
            let mut start: [usize; 16] = std::array::from_fn(|place| place);
            start.swap(0, if kind == "middle" { 5 } else { 0 });
            let board = Table::filled((4, 4), ());
            search([16; 16], [start], |_| false, |tiles, moves, go| {
                states += 1;
                let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
                let steps = if moves < 20 { &map::FOUR_WAYS[..] } else { &[] };
                for (row, col) in board.neighbours((gap / 4, gap % 4), steps) {
                    let mut next = tiles;
                    next.swap(gap, 4 * row + col);
                    go.to(next);
                }
            });
        }
        "reverse" => {
            search([10; 10], [std::array::from_fn(|place| place)], |_| false, |order, _, go| {
                states += 1;
                for length in 2..=10 {
                    let mut next = order;
                    next[..length].reverse();
                    go.to(next);
                }
            });
        }
        _ => {
            search([2; 22], [[0; 22]], |_| false, |lamps, _, go| {
                states += 1;
                for lamp in 0..22 {
                    let mut next = lamps;
                    next[lamp] ^= 1;
                    go.to(next);
                }
            });
        }
    }
    writeln!(output, "{}", states)
}
"#;

/// The local judge measures what is used, and not only reserved. `--nocapture` shows its figures.
/// Each case is an input and its answer.
fn assert_under(megabytes: &str, code: &str, cases: &[(&str, i32)]) {
    let root = scratch(&format!("searches under {megabytes} MB"));
    fs::create_dir_all(root.join("src/bin")).unwrap();
    fs::create_dir(root.join("cases")).unwrap();
    for (input, answer) in cases {
        fs::write(root.join(format!("cases/{input}.in")), input).unwrap();
        fs::write(root.join(format!("cases/{input}.out")), answer.to_string()).unwrap();
    }

    for file in FILES {
        let source = page::pasted(&for_file(code, file), file);
        fs::write(root.join("src/bin").join(file), source).unwrap();

        let mut judge = Command::new(local_judge());
        judge.args([".", "--cases", "cases", "--memory-limit", megabytes, "--time-limit", "100"]);
        let report = run_command(judge.arg(file).current_dir(&root), "").stdout;
        println!("{report}");
        assert!(report.ends_with(&format!("\n{} passed, 0 failed\n", cases.len())));
    }
}

#[test]
#[ignore = "compiles two programs; CI runs it"]
fn large_searches_stay_under_100_mb() {
    let cases = [
        ("middle 10000 890", 890),
        ("middle 6000 1100", 1100),
        ("spread 36000000 399999", 399_999),
        ("spread 100000000 1599999", 1_599_999),
        ("keys 1400 2798", 2798),
    ];
    assert_under("100", LARGE_SEARCHES, &cases);
}

#[test]
#[ignore = "compiles four programs; CI runs it"]
fn large_searches_change_to_a_table_only_at_1_state_in_32() {
    // The second search has too many possible states for a table, so it never changes.
    let hashed =
        [("spread 100000000 3099999", 3_099_999), ("spread 4294967296 3199999", 3_199_999)];
    assert_under("140", LARGE_SEARCHES, &hashed);
    assert_under("1300", LARGE_SEARCHES, &[("spread 100000000 3199999", 3_199_999)]);
}

/// A plain BFS on a `HashSet` gave the 15-puzzle's counts. The others are 10! and 2^22.
#[test]
#[ignore = "compiles two programs; CI runs it"]
fn large_searches_of_puzzles_stay_under_150_mb() {
    let cases = [("corner", 3_418_020), ("reverse", 3_628_800), ("flip", 4_194_304)];
    assert_under("150", PUZZLES, &cases);
}

#[test]
#[ignore = "compiles two programs; CI runs it"]
fn large_searches_of_the_15_puzzle_from_the_middle_stay_under_200_mb() {
    assert_under("200", PUZZLES, &[("middle", 5_175_153)]);
}

/// No robot can enter the walled-off corner, so the search reaches every state that it can.
#[test]
#[ignore = "compiles four programs; CI runs it"]
fn large_searches_of_robots_shrink_with_the_size_that_the_recipe_gives() {
    let floor = format!("X#........\n#.........\n{}", "..........\n".repeat(8));
    let input = format!("10 10 4\n{floor}10 10  10 9  10 8  10 7");
    let read = format!("let input = &mut Input::new({input:?}.as_bytes());");

    let code = recipe("Robots").code.replace("1..=8", "1..=10").replace("i64::", "i128::");
    let code = code.replace("(input:", "(_:").replace("const MOST", &format!("{read} const MOST"));
    assert_under("600", &code, &[("robots", -1)]);

    let hashed = code.replace("let is_home", "sizes[0].0 = 1 << 32; let is_home");
    assert_under("180", &hashed, &[("robots hashed", -1)]);
}
