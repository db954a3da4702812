//! The memory of a search in the starting files follows the states that it reaches, not its sizes.

use super::{compile, for_file, page, FILES};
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
    let size = input.number("a size", 1..=1 << 30)?;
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

/// The local judge measures what is used, and not only reserved. `--nocapture` shows its figures.
#[test]
#[ignore = "compiles two programs; CI runs it"]
fn large_searches_stay_under_100_mb() {
    let root = scratch("large searches");
    fs::create_dir_all(root.join("src/bin")).unwrap();
    fs::create_dir(root.join("cases")).unwrap();
    for (kind, size, moves) in [
        ("middle", 10_000, 890),
        ("middle", 6000, 1100),
        ("spread", 36_000_000, 399_999),
        ("spread", 100_000_000, 1_599_999),
        ("keys", 1400, 2798),
    ] {
        let case = root.join(format!("cases/{kind}_{size}"));
        fs::write(case.with_extension("in"), format!("{kind} {size} {moves}")).unwrap();
        fs::write(case.with_extension("out"), moves.to_string()).unwrap();
    }

    for file in FILES {
        let source = page::pasted(&for_file(LARGE_SEARCHES, file), file);
        fs::write(root.join("src/bin").join(file), source).unwrap();

        let mut judge = Command::new(local_judge());
        judge.args([".", "--cases", "cases", "--memory-limit", "100", "--time-limit", "60", file]);
        let report = run_command(judge.current_dir(&root), "").stdout;
        println!("{report}");
        assert!(report.ends_with("\n5 passed, 0 failed\n"));
    }
}
