//! Bad input gets one line on stderr and exit 1, and the answers before it survive.

use crate::errors::Complaint;
use crate::project::{answers, executable, read, run, samples, GRIDS, KNIGHTS, MAZE, SHOP};
use crate::reference::generate;
use crate::reference::problem::Problem;
use crate::reference::random::Random;
use std::fs::File;
use std::process::Command;

/// Each row of `table` is `input => answers => line => found`, with `/` for a line break.
fn assert_refused(solutions: &[&str], table: &str) {
    for row in table.lines().skip(1) {
        let columns: Vec<_> = row.split("=>").map(str::trim).collect();
        let [input, answers, line, found] = columns[..] else { panic!("{row:?} needs 4 columns") };

        for solution in solutions {
            let outcome = run(solution, &[], input.replace('/', "\n"));
            let complaint = Complaint::new(line.parse().unwrap(), found);
            assert_eq!(Complaint::of(solution, &outcome), complaint, "{solution} on {input}");
            assert_eq!(outcome.stdout.trim(), answers, "{solution} on {input}");
        }
    }
}

#[test]
fn bad_knight_input() {
    let table = "
         => => 1 => the end of the input
        three => => 1 => three
        -0 => => 1 => -0
        1/0/0 0/0 0 => => 2 => 0
        1/5001/0 0/0 0 => => 2 => 5001
        1/8/0 0/8 0 => => 4 => 8
        1\r/8\r/\r/0 0\r0 8 => => 5 => 8
        1/299/299 0/0 0 => => 3 => 299
        1/301/0 301/0 0 => => 3 => 301
        1/300/0 301/0 0 => => 3 => 301
        1/8/-1 0/0 0 => => 3 => -1
        1/8/++1 0/0 0 => => 3 => ++1
        1/8.0/1 0/0 0 => => 2 => 8.0
        1/8/0 0/1 2x => => 4 => 2x
        1/8\u{200b}/0 0 => => 2 => 8\\u{200b}
        1/\x1b[2J => => 2 => \\u{1b}[2J
        1/18446744073709551624 => => 2 => 18446744073709551624
        1/八八八八八八八八八八八八八八八八八八八八八八八八八 => => 2 => 八八八八八八八八八八八八八八八八八八八八八八八八...
        2/8/0 0/7 0/8/0 => 5 => 6 => the end of the input
        1/8/0 0/7 0//8 => 5 => 6 => 8";
    assert_refused(&KNIGHTS, table);
}

#[test]
fn bad_grid_input() {
    let table = "
         => => 1 => the end of the input
        -0 => => 1 => -0
        1/1 27/0 0/0 1/1111111111111111111111111x1 => => 5 => 1111111111x1
        1/0 3 => => 2 => 0
        1/3 0 => => 2 => 0
        1/5000 5001 => => 2 => 5001
        1/2 3/2 0/0 0 => => 3 => 2
        1/2 3/0 3/0 0 => => 3 => 3
        1/2 3/0 0/2 0 => => 4 => 2
        1/2 3/0 0/0 3 => => 4 => 3
        1/1 2/0 0/0 1 5 6 => => 4 => 5 6
        1/2 3/0 0/0 1/1 1 1/1 1 1 1 1 => => 6 => 5
        1/2 3/0 0/0 1/1 1 /1 1 1 1 => => 5 => 2
        1/2 3/0 0/0 1/1 1/1 1/1 1 => => 5 => 2
        1/2 1/0 0/1 0/1 2 => => 5 => 2
        1/2 3/0 0/0 1/111/1111 => => 6 => 4
        1/2 3/0 0/0 1/11/111 => => 5 => 2
        1/2 3/0 0/0 1/1 1 1/111 => => 6 => 1
        1/2 3/0 0/0 1/111/1 2 3 => => 6 => 1 2 3
        1/1 3/0 0/0 1/1é1 => => 5 => 1é1
        1/2 2/0 0/0 1/1 1/ => => 6 => the end of the input
        1/5000 5000/0 0/0 1 => => 4 => the end of the input
        1/1 2/0 0/0 1/1 1.5 => => 5 => 1.5
        1/1 2/0 0/0 1/1 -1 => => 5 => -1
        1/1 2/0 0/0 1/X 1 => => 5 => X
        1/1 2/0 0/0 1/1 X/ => => 5 => X
        1/1 2/0 0/0 1/: 1 => => 5 => :
        1/1 2/0 0/0 1/1: => => 5 => 1:
        1/1 2/0 0/0 1/1 ## => => 5 => ##
        1/1 2/0 0/0 1/1 1234567:8 => => 5 => 1234567:8
        1/1 2/0 0/0 1/1 1000000001 => => 5 => 1000000001
        1/1 2/0 0/0 1/1 1000000000000000000000000001 => => 5 => 100000000000000000000000...
        1/1 3/0 0/0 1/1 2x3 => => 5 => 2x3
        1/1 3/0 0/0 1/1x2x3 4 => => 5 => 1x2x3
        1/2 2/0 0/0 1/1 2/1x2 => => 6 => 1x2
        1/2 2/0 1/1 1/1 #/1 1 => => 5 => a wall
        1/2 2/0 0/1 0/../#. => => 6 => a wall
        2/1 2/0 0/0 1/1 7/1 => 7 => 6 => the end of the input
        1/1 2/0 0/0 1/1 7/1 1 => 7 => 6 => 1";
    assert_refused(&GRIDS, table);
}

#[test]
fn bad_shop_input() {
    let table = "
         => => 1 => the end of the input
        0 -0 => => 1 => -0
        26 1 => => 1 => 26
        2 0 => => 1 => 0
        0 2 => => 1 => 2
        2 1 SD => => 1 => SD
        2 2/SD/ => => 3 => the end of the input
        2 2/1D/11/0 0 => => 3 => 0
        2 1/S1/0 0 => => 2 => 0
        2 2/SD/S1 => => 3 => 2
        3 1/SDD => => 2 => 2
        3 1/S0D => => 2 => S0D
        3 1/SéD => => 2 => SéD
        4 1/S 12 D => => 2 => 12
        2 3/S11/11D => => 2 => 3
        3 1/S5D//3 1/SD => 5 => 5 => 2";
    assert_refused(&SHOP, table);
}

#[test]
fn bad_maze_input() {
    let table = "
         => => 1 => the end of the input
        0 2 => => 1 => 0
        1 27/A........................xB => => 2 => ..........xB
        1 1001 => => 1 => 1001
        1 2 AB => => 1 => AB
        2 2/AB/ => => 3 => the end of the input
        2 3/AB/../.. => => 2 => 2
        1 3/A B => => 2 => 2
        1 3/A. B => => 2 => A.
        1 3/Aéb => => 2 => Aéb
        1 1/A => => 2 => 0
        2 2/AB/A. => => 3 => 2
        1 3/A#B/... => NO => 3 => ...";
    assert_refused(&MAZE, table);
}

#[test]
fn the_shop_reads_nothing_after_its_closing_zeros() {
    for rest in ["1", " junk", "\n3 1\nS9D\n", "\n\0\0"] {
        assert_eq!(answers("spoj_shop", &[], &format!("3 1\nS5D\n0 0\n{rest}")), "5\n");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_refused_and_earlier_answers_stand() {
    for (solution, sample) in samples() {
        let text = read(format!("inputs/{sample}"));
        let text =
            text.trim_end().strip_suffix("0 0").filter(|_| solution == SHOP[0]).unwrap_or(&text);

        let outcome = run(solution, &[], [text.as_bytes(), b"\xa0"].concat());
        assert!(Complaint::of(solution, &outcome).found.contains("UTF-8"));
        assert_eq!(outcome.stdout, answers(solution, &[], text));

        let utf16 = format!("\u{feff}{text}");
        let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(Complaint::of(solution, &run(solution, &[], utf16)).found.contains("UTF-8"));
    }
}

#[test]
fn a_mistake_far_into_a_long_input_has_its_line_number() {
    for end in ["\n", "\r\n", "\r"] {
        let input = format!("100001\n{}8 0 0 7 x", "8 0 0 7 0\n".repeat(100_000));
        let outcome = run("poj1915", &[], input.replace('\n', end));
        assert_eq!(Complaint::of("poj1915", &outcome), Complaint::new(100_002, "x"));
        assert!(outcome.stdout == "5\n".repeat(100_000));
    }
}

#[test]
fn input_over_512_mib_is_refused() {
    let path = crate::project::scratch("huge").join("zeros");
    let stderr_for = |length| {
        File::create(&path).unwrap().set_len(length).unwrap();
        let output = Command::new(executable("poj1915")).stdin(File::open(&path).unwrap()).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert!(stderr_for((512 << 20) + 1).contains("512 MiB"));
    assert!(stderr_for(512 << 20).starts_with("poj1915: line 1: "));
    std::fs::remove_file(path).unwrap();
}

#[test]
fn a_mutated_input_gives_answers_or_the_one_line_error() {
    let scraps: Vec<_> = "| |\n|\r|0|9|#|.|-|S|D|é|\u{a0}|\0|99999999999".split('|').collect();
    let mut random = Random(7);
    for (solution, _) in samples() {
        let problem = Problem::of(solution);
        let mut answered = 0;
        let mut refused = 0;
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
