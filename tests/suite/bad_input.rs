//! Bad input gets one line on stderr and exit 1, and the answers before it survive.

use crate::project::{answers, executable, read, run, samples, GRIDS, KNIGHTS, MAZE, SHOP};
use crate::reference::generate;
use crate::reference::problem::Problem;
use crate::reference::random::Random;
use std::fs::File;
use std::process::Command;

/// Each row of `table` is `input => answers => message`, with `/` for a line break in the input.
fn assert_refused(solutions: &[&str], table: &str) {
    for row in table.lines().skip(1) {
        let [input, answers, message] = row.split("=>").map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{row:?} needs three columns");
        };
        for solution in solutions {
            let outcome = run(solution, &[], input.replace('/', "\n"));
            assert_eq!(outcome.stderr, format!("{solution}: {message}\n"), "{input}");
            assert_eq!((outcome.code(), outcome.stdout.trim()), (Some(1), answers), "{input}");
        }
    }
}

#[test]
fn bad_knight_input() {
    let table = "
         => => line 1: expected a number of cases from 0 to 1000000000, found the end of the input
        three => => line 1: expected a number of cases from 0 to 1000000000, found three
        1/0/0 0/0 0 => => line 2: expected a board side from 1 to 5000, found 0
        1/5001/0 0/0 0 => => line 2: expected a board side from 1 to 5000, found 5001
        1/8/0 0/8 0 => => line 4: expected a target row from 0 to 7, found 8
        1\r/8\r/\r/0 0\r0 8 => => line 5: expected a target column from 0 to 7, found 8
        1/299/299 0/0 0 => => line 3: expected a start row from 0 to 298, found 299
        1/301/0 301/0 0 => => line 3: expected a start column from 0 to 300, found 301
        1/300/0 301/0 0 => => line 3: expected a start column from 0 to 300, found 301
        1/8/-1 0/0 0 => => line 3: expected a start row from 0 to 7, found -1
        1/8/+1 0/0 0 => => line 3: expected a start row from 0 to 7, found +1
        1/8.0/1 0/0 0 => => line 2: expected a board side from 1 to 5000, found 8.0
        1/8/0 0/1 2x => => line 4: expected a target column from 0 to 7, found 2x
        1/8\u{200b}/0 0 => => line 2: expected a board side from 1 to 5000, found 8\\u{200b}
        1/\x1b[2J => => line 2: expected a board side from 1 to 5000, found \\u{1b}[2J
        1/18446744073709551624 => => line 2: expected a board side from 1 to 5000, found 18446744073709551624
        1/八八八八八八八八八八八八八八八八八八八八八八八八八 => => line 2: expected a board side from 1 to 5000, found 八八八八八八八八八八八八八八八八八八八八八八八八...
        2/8/0 0/7 0/8/0 => 5 => line 6: expected a start column from 0 to 7, found the end of the input
        1/8/0 0/7 0//8 => 5 => line 6: expected nothing after the last case, found 8";
    assert_refused(&KNIGHTS, table);
}

#[test]
fn bad_grid_input() {
    let table = "
         => => line 1: expected a number of cases from 0 to 1000000000, found the end of the input
        1/0 3 => => line 2: expected a number of rows from 1 to 25000000, found 0
        1/3 0 => => line 2: expected a number of columns from 1 to 8333333, found 0
        1/5000 5001 => => line 2: expected a number of columns from 1 to 5000, found 5001
        1/2 3/2 0/0 0 => => line 3: expected a start row from 0 to 1, found 2
        1/2 3/0 3/0 0 => => line 3: expected a start column from 0 to 2, found 3
        1/2 3/0 0/2 0 => => line 4: expected a target row from 0 to 1, found 2
        1/2 3/0 0/0 3 => => line 4: expected a target column from 0 to 2, found 3
        1/1 2/0 0/0 1 5 6 => => line 4: expected a row of cells on a new line, found 5
        1/2 3/0 0/0 1/1 1 1/1 1 1 1 1 => => line 6: expected 3 cells in this row, found 5
        1/2 3/0 0/0 1/1 1 /1 1 1 1 => => line 5: expected 3 cells in this row, found 2
        1/2 3/0 0/0 1/1 1/1 1/1 1 => => line 5: expected 3 cells in this row, found 2
        1/2 1/0 0/1 0/1 2 => => line 5: expected 1 cell in this row, found 2
        1/2 3/0 0/0 1/111/1111 => => line 6: expected 3 cells in this row, found 4
        1/2 3/0 0/0 1/11/111 => => line 5: expected 3 cells in this row, found 2
        1/2 3/0 0/0 1/1 1 1/111 => => line 6: expected 3 cells in this row, found 1
        1/2 3/0 0/0 1/111/1 2 3 => => line 6: expected a packed row (one word of known symbols), found 1 2 3
        1/1 3/0 0/0 1/1é1 => => line 5: expected a packed row (one word of known symbols), found 1é1
        1/2 2/0 0/0 1/1 1/ => => line 6: expected a row of cells, found the end of the input
        1/5000 5000/0 0/0 1 => => line 4: expected a row of cells, found the end of the input
        1/1 2/0 0/0 1/1 1.5 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found 1.5
        1/1 2/0 0/0 1/1 -1 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found -1
        1/1 2/0 0/0 1/X 1 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found X
        1/1 2/0 0/0 1/1 X/ => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found X
        1/1 2/0 0/0 1/: 1 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found :
        1/1 2/0 0/0 1/1: => => line 5: expected a packed row (one word of known symbols), found 1:
        1/1 2/0 0/0 1/1 ## => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found ##
        1/1 2/0 0/0 1/1 1234567:8 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found 1234567:8
        1/1 2/0 0/0 1/1 1000000001 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found 1000000001
        1/1 2/0 0/0 1/1 1000000000000000000000000001 => => line 5: expected a cell (a known symbol or a cost up to 1000000000), found 100000000000000000000000...
        1/2 2/0 1/1 1/1 #/1 1 => => line 5: expected an open start, found a wall
        1/2 2/0 0/1 0/../#. => => line 6: expected an open target, found a wall
        2/1 2/0 0/0 1/1 7/1 => 7 => line 6: expected a number of columns from 1 to 25000000, found the end of the input
        1/1 2/0 0/0 1/1 7/1 1 => 7 => line 6: expected nothing after the last case, found 1";
    assert_refused(&GRIDS, table);
}

#[test]
fn bad_shop_input() {
    let table = "
         => => line 1: expected a width from 0 to 25, found the end of the input
        26 1 => => line 1: expected a width from 0 to 25, found 26
        2 0 => => line 1: expected a height from 1 to 25, found 0
        0 2 => => line 1: expected a second 0, to end the input, found 2
        2 1 SD => => line 1: expected a row of cells on a new line, found SD
        2 2/SD/ => => line 3: expected a row of cells, found the end of the input
        2 2/1D/11/0 0 => => line 3: expected an S in this shop, found none
        2 1/S1/0 0 => => line 2: expected a D in this shop, found none
        2 2/SD/S1 => => line 3: expected one S, found a second
        3 1/SDD => => line 2: expected one D, found a second
        3 1/S0D => => line 2: expected a row of one word, of X, S, D and 1 to 9, found S0D
        3 1/SéD => => line 2: expected a row of one word, of X, S, D and 1 to 9, found SéD
        3 1/S 1 D => => line 2: expected a row of one word, of X, S, D and 1 to 9, found S 1 D
        2 3/S11/11D => => line 2: expected 2 cells in this row, found 3
        3 1/S5D//3 1/SD => 5 => line 5: expected 3 cells in this row, found 2";
    assert_refused(&SHOP, table);
}

#[test]
fn bad_maze_input() {
    let table = "
         => => line 1: expected a number of rows from 1 to 1000, found the end of the input
        0 2 => => line 1: expected a number of rows from 1 to 1000, found 0
        1 1001 => => line 1: expected a number of columns from 1 to 1000, found 1001
        1 2 AB => => line 1: expected a row of cells on a new line, found AB
        2 2/AB/ => => line 3: expected a row of cells, found the end of the input
        2 3/AB/../.. => => line 2: expected a row of length 3, found 2
        1 3/A B => => line 2: expected a row of one word, of ., #, A and B, found A B
        1 3/Aéb => => line 2: expected a row of one word, of ., #, A and B, found Aéb
        1 1/A => => line 2: expected one B in the maze, found 0
        2 2/AB/A. => => line 3: expected one A in the maze, found 2
        1 3/A#B/... => NO => line 3: expected nothing after the last case, found ...";
    assert_refused(&MAZE, table);
}

#[test]
fn the_shop_reads_nothing_after_its_closing_zeros() {
    for rest in ["1", " junk", "\n3 1\nS9D\n", "\n\0\0"] {
        assert_eq!(answers("spoj_shop", &[], &format!("3 1\nS5D\n0 0\n{rest}")), "5\n");
    }
}

#[test]
fn input_that_is_not_utf8_is_refused_whole() {
    for (solution, input) in samples() {
        let outcome =
            run(solution, &[], [read(format!("inputs/{input}")).as_bytes(), b"\xa0"].concat());
        assert_eq!((outcome.code(), &*outcome.stdout), (Some(1), ""));
        assert!(outcome.stderr.starts_with(solution) && outcome.stderr.ends_with("UTF-8\n"));
    }
}

#[test]
fn input_over_512_mib_is_refused_whole() {
    let path = crate::project::scratch("huge").join("zeros");
    let stderr_for = |length| {
        File::create(&path).unwrap().set_len(length).unwrap();
        let output = Command::new(executable("poj1915")).stdin(File::open(&path).unwrap()).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert_eq!(stderr_for((512 << 20) + 1), "poj1915: the input is over 512 MiB\n");
    assert!(stderr_for(512 << 20).starts_with("poj1915: line 1: expected a number of cases"));
    std::fs::remove_file(path).unwrap();
}

#[test]
fn a_mutated_input_gives_answers_or_the_one_line_error() {
    let scraps = [
        "",
        " ",
        "\n",
        "\r",
        "0",
        "9",
        "#",
        ".",
        "-",
        "S",
        "D",
        "é",
        "\u{a0}",
        "\0",
        "99999999999",
    ];
    let mut random = Random(7);
    for (solution, _) in samples() {
        let problem = Problem::of(solution);
        let (mut answered, mut refused) = (0, 0);
        for _ in 0..200 {
            let mut input = match problem {
                Some(problem) => problem.input(&problem.cases(&mut random, 5)[..2]).into_bytes(),
                None => generate::maze(&mut random, 5).to_string().into_bytes(),
            };
            for _ in 0..=random.below(2) {
                let at = random.below(input.len() + 1);
                let cut = random.pick(&[0, 0, 1, 1, 1, 3, 1000]);
                input.splice(at..input.len().min(at + cut), random.pick(&scraps).bytes());
            }
            let has_routes = problem.is_some_and(Problem::has_routes);
            let options: &[&str] = if has_routes { &["--path"] } else { &[] };
            let outcome = run(solution, options, &input);
            let is_named = outcome.stderr.starts_with(&format!("{solution}: "));
            match (outcome.code(), outcome.stderr.lines().count()) {
                (Some(0), 0) => answered += 1,
                (Some(1), 1) if is_named => refused += 1,
                _ => panic!("{solution} on {:?}: {outcome:?}", String::from_utf8_lossy(&input)),
            }
        }
        assert!(answered > 0 && refused > 0, "{solution}: {answered} answered, {refused} refused");
    }
}
