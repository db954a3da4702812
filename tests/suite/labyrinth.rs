//! cses1193.rs and its helpers, each against the references.

use crate::project::{answers, compile, run_command, scratch};
use crate::reference::case::{Grid, Layout};
use crate::reference::random::Random;
use crate::reference::{generate, route, solvers};
use crate::saved_input::variants;
use std::fs;
use std::process::Command;

#[test]
fn it_prints_a_shortest_route_or_no() {
    let mut random = Random(1193);
    for round in 0..400 {
        let maze = generate::maze(&mut random, 1 + round / 10);
        let printed = answers("cses1193", &[], &maze.to_string());
        match (solvers::cheapest(&maze), &printed.lines().collect::<Vec<_>>()[..]) {
            (None, ["NO"]) => {}
            (Some(fewest), ["YES", length, letters]) => {
                assert_eq!((length.parse(), letters.len() as u64), (Ok(fewest), fewest), "{maze}");
                assert!(route::letters_arrive(&maze, letters), "{maze}{printed}");
            }
            _ => panic!("{maze}gave {printed}"),
        }
    }
}

#[test]
fn it_walks_the_longest_corridor() {
    let is_open = |(row, col)| row % 2 == 0 || col == if row % 4 == 1 { 999 } else { 0 };
    let corridor = Grid::new(1000, 1000, |at| is_open(at).then_some(1));
    let maze = Grid { target: (999, 0), layout: Layout::Maze, ..corridor };
    let route = format!("{}DD{}DD", "R".repeat(999), "L".repeat(999)).repeat(250);
    let expected = format!("YES\n500499\n{}\n", &route[..500_499]);
    assert!(answers("cses1193", &[], &maze.to_string()) == expected);
}

#[test]
fn the_checker_takes_any_shortest_route_and_nothing_else() {
    let folder = scratch("labyrinth checker");
    let checker = compile("tests/problems/cses1193/checker.rs", "checker");
    let open = ["3 3\r\nA..\r\n.#.\r\n..B\r\n", "\u{feff}YES\r\n4\r\nRRDD\r\n"];
    let shut = ["1 3\nA#B\n", "NO\n"];
    for ([input, answer], output, complaint) in [
        (open, "YES\n4\nRRDD\n", ""),
        (open, "YES\n4\nDDRR", ""),
        (shut, "NO\n", ""),
        (open, "NO\n", "expected YES 4"),
        (shut, "YES\n2\nRR\n", "expected NO"),
        (shut, "NO\nNO\n", "expected NO"),
        (open, "", "expected YES 4"),
        (open, "YES\n5\nRRDD\n", "expected YES 4"),
        (open, "YES\n6\nRLRRDD\n", "expected YES 4"),
        (open, "YES\n4\nRLRRDD\n", "the route has 6 steps, not 4"),
        (open, "YES\n4\nRDRD\n", "step 2 enters a wall"),
        (open, "YES\n4\nURDD\n", "step 1 leaves the map"),
        (open, "YES\n4\nRRRD\n", "step 3 leaves the map"),
        (open, "YES\n4\nRRDU\n", "the route does not end at B"),
        (open, "YES\n4\nRRdd\n", "step 3 is none of L, R, U and D"),
    ] {
        let files = ["input", "output", "answer"].map(|file| folder.join(file));
        for (file, text) in files.iter().zip([input, output, answer]) {
            fs::write(file, text).unwrap();
        }
        let outcome = run_command(Command::new(&checker).args(files), "");
        let status = Some(i32::from(!complaint.is_empty()));
        assert_eq!((outcome.code(), outcome.stderr.trim()), (status, complaint), "{output:?}");
    }
}

#[test]
fn the_checker_and_the_brute_read_every_form_that_the_solution_reads() {
    let folder = scratch("labyrinth forms");
    let checker = compile("tests/problems/cses1193/checker.rs", "checker of forms");
    let brute = compile("tests/problems/cses1193/brute.rs", "brute of forms");
    let [input, right, wrong] = ["input", "right", "wrong"].map(|file| folder.join(file));
    let answer = "YES\n3\nRDR\n";
    fs::write(&right, answer).unwrap();
    fs::write(&wrong, "YES\n3\nDRR\n").unwrap();

    let mazes = ["2 3\nA.#\n#.B\n", "2 3\nA . #\n# . B\n", "+2\n03\nA . #\n#.B\n"];
    for text in mazes.into_iter().flat_map(variants) {
        assert_eq!(answers("cses1193", &[], &text), answer, "{text:?}");
        assert_eq!(run_command(&mut Command::new(&brute), &text).stdout, answer, "{text:?}");

        fs::write(&input, &text).unwrap();
        for (output, code, complaint) in [(&right, 0, ""), (&wrong, 1, "step 1 enters a wall")] {
            let outcome = run_command(Command::new(&checker).args([&input, output, &right]), "");
            assert_eq!(
                (outcome.code(), outcome.stderr.trim()),
                (Some(code), complaint),
                "{text:?}"
            );
        }
    }
}
