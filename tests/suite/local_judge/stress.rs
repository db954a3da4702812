//! `--stress`, with a problem's helpers and with a built-in reference.

use super::{assert_report, assert_score, hint, Project};
use crate::project::{answers, list, read};

const UNTIL_IT_FAILS: [&str; 5] = ["--stress", "--seed", "9", "--seconds", "100"];
const BRIEFLY: [&str; 3] = ["--stress", "--seconds", "0.1"];

/// A right BFS for Knight Moves, with one fault added before it prints.
fn faulty_knight(fault: &str) -> String {
    let source = r#"
    fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        for (_index, case) in numbers[1..].chunks(5).enumerate() {
            let mut routes = vec![vec![(case[1], case[2])]];
            for next in 0..400 {
                let Some(route) = routes.get(next).cloned() else { break };
                let (row, col) = route[route.len() - 1];
                for to in (0..case[0] * case[0]).map(|square| (square / case[0], square % case[0])) {
                    if ((to.0 - row) * (to.1 - col)).abs() == 2 && routes.iter().all(|r| r.last() != Some(&to)) {
                        routes.push([&route[..], &[to]].concat());
                    }
                }
            }
            let mut route = routes.into_iter().find(|r| r.last() == Some(&(case[3], case[4]))).unwrap_or_default();
            FAULT
            println!("{}", route.len() as i32 - 1);
            if std::env::args().len() > 1 && !route.is_empty() {
                println!("{}", route.iter().map(|(r, c)| format!("({r},{c})")).collect::<Vec<_>>().join(" "));
            }
        }
    }"#;
    source.replace("FAULT", fault)
}

#[test]
fn a_reference_finds_a_small_case_that_can_be_kept() {
    let project = Project::new("stress");
    for (name, fault, reason, cases) in [
        ("poj1915_short", "route.truncate(5);", "line 1 differs", "1"),
        ("poj1915_backward", "route.reverse();", "do not use: the route does not run", "1"),
        ("poj1915_stale", "if _index > 0 { route.clear() }", "line 2 differs", "2"),
    ] {
        project.write(&format!("src/bin/{name}.rs"), faulty_knight(fault));
        let outcome = project.judge(&[&UNTIL_IT_FAILS[..], &[name]].concat());
        assert_report(
            &outcome,
            "with seed 9\n",
            "WA",
            &[reason, "input:\n", "the right answer:\n", "the output:\n"],
        );
        assert_score(&outcome, 0, 1);
        project.shell(hint(&outcome.stdout, "keep it: "));
        let [file] = &list(project.0.join("expected").join(name))[..] else {
            panic!("not one case")
        };
        let kept = read(project.0.join("inputs").join(file));
        let numbers: Vec<&str> = kept.split_whitespace().collect();
        assert!(numbers[0] == cases && numbers[1].len() == 1, "{kept}");
        let expected = read(project.0.join(format!("expected/{name}/{file}")));
        assert_eq!(expected, answers("poj1915", &[], &kept));
    }
}

#[test]
fn a_solution_with_nothing_to_compare_with_is_told_what_to_add() {
    let project = Project::new("no reference");
    let knights = read("src/bin/poj1915.rs");
    project.write("src/bin/poj1915.rs", &knights);
    project.write("src/bin/grid_knights.rs", &knights);
    project.write("src/bin/other.rs", "fn main() {}");
    project.write("src/bin/poj1915_routeless.rs", r#"fn main() { println!("5") }"#);
    // It accepts the sample, and refuses a later case.
    let picky =
        r#"if case[0] < 4 { eprintln!("line 2: expected 4 or more"); std::process::exit(1) }"#;
    project.write("src/bin/poj1915_picky.rs", faulty_knight(picky));
    let outcome = project.judge(&BRIEFLY);
    assert_report(&outcome, "poj1915: ", "AC", &["of many cases agree", "with the reference"]);
    for (name, reason) in [
        ("grid_knights", "refuses"),
        ("poj1915_picky", "refuses"),
        ("poj1915_routeless", "--path"),
        ("other", "has no generator"),
    ] {
        let files = ["generator", "brute"].map(|role| format!("tests/problems/{name}/{role}.rs"));
        assert_report(
            &outcome,
            &format!("{name} could not"),
            "ERROR",
            &[reason, &files[0], &files[1]],
        );
    }
    assert!(!outcome.stdout.contains("keep it") && !project.0.join("target/stress").exists());
    assert_score(&outcome, 1, 4);
}

/// Should double a number, but is wrong from 5 up. Without helpers, it gets the grid reference.
fn adder(name: &str) -> Project {
    let project = Project::new(name);
    let source = r#"fn main() {
        let size: u32 = std::io::read_to_string(std::io::stdin()).unwrap().split(' ').next().unwrap().parse().unwrap();
        println!("{}", size + size.min(4));
    }"#;
    project.write("src/bin/grid_double.rs", source);
    project.write_script("tests/problems/grid_double/generator.sh", "echo \"$2 $1\"");
    project.write_script("tests/problems/grid_double/brute", "read size seed; echo $((2 * size))");
    project
}

#[test]
fn helpers_find_the_smallest_size_that_fails_and_the_seed_repeats_it() {
    let project = adder("helpers");
    let outcome = project.judge(&UNTIL_IT_FAILS);
    let repeat = "run_tests.sh' --stress --seed 9 --seconds 100 --time-limit 60 grid_double\n";
    assert_report(
        &outcome,
        "with seed 9",
        "WA",
        &["expected: 10\nprinted:  9\n", "input:\n5 ", repeat],
    );
    assert_eq!(project.judge(&UNTIL_IT_FAILS).stdout, outcome.stdout);
    project.shell(hint(&outcome.stdout, "keep it: "));
    assert_report(&project.judge(&[]), "stress_grid_double_", "WA", &["expected: 10"]);

    project.write_script("tests/problems/grid_double/checker", "[ \"$(cat \"$2\")\" -le 10 ]");
    assert_report(
        &project.judge(&UNTIL_IT_FAILS),
        "with seed 9",
        "WA",
        &["the checker rejects", "input:\n7 "],
    );
    project.write_script("tests/problems/grid_double/checker", "[ \"$(cat \"$2\")\" -le 50 ]");
    let outcome = project.judge(&BRIEFLY);
    assert_report(&outcome, "grid_double: ", "AC", &[" with tests/problems/grid_double/brute"]);
    assert_score(&outcome, 1, 0);
}

#[test]
fn keeping_a_case_never_replaces_a_different_one() {
    let project = adder("kept twice");
    // With one seed: a case, the same case again, another input, and another answer for it.
    for (brute, cases) in [("2 * size", 1), ("2 * size", 1), ("size + 2", 2), ("size + 3", 3)] {
        let brute = format!("read size seed; echo $(({brute}))");
        project.write_script("tests/problems/grid_double/brute", &brute);
        project.shell(hint(&project.judge(&UNTIL_IT_FAILS).stdout, "keep it: "));
        assert_score(&project.judge(&[]), 0, cases);
    }
}

#[test]
fn a_failing_helper_is_an_error_with_no_case_to_keep() {
    let project = adder("bad helpers");
    for (helper, commands, phrases) in [
        ("brute", "exit 0", &["brute printed nothing"][..]),
        ("checker", "exit 3", &["checker failed: exit status: 3"]),
        ("brute", "echo 2; echo oops >&2; exit 1", &["brute failed", "oops", "input:\n1 "]),
        ("generator.sh", "exit 0", &["generator.sh printed nothing"]),
        ("generator.sh", "echo 1 1; exit 1", &["generator.sh failed", "arguments: "]),
    ] {
        project.write_script(&format!("tests/problems/grid_double/{helper}"), commands);
        let outcome = project.judge(&BRIEFLY);
        assert_report(&outcome, "could not be stress-tested", "ERROR", phrases);
        assert!(!outcome.stdout.contains("keep it"));
        assert_score(&outcome, 0, 1);
    }
    project.shell("rm tests/problems/grid_double/brute");
    assert_report(&project.judge(&BRIEFLY), "could not", "ERROR", &["a generator but no brute"]);
}

#[test]
fn a_silent_brute_does_not_pass_a_silent_solution() {
    let project = adder("stubs");
    project.write("src/bin/grid_double.rs", "fn main() {}");
    for commands in ["exit 0", "echo"] {
        project.write_script("tests/problems/grid_double/brute", commands);
        let outcome = project.judge(&BRIEFLY);
        assert_report(&outcome, "could not be stress-tested", "ERROR", &["brute printed nothing"]);
        assert_score(&outcome, 0, 1);
    }
}

/// `number` is shell arithmetic on SEED (`$1`), SIZE (`$2`) and the count of earlier `runs`.
/// Without --seconds a run tries every size, which takes more than a hundred inputs.
fn assert_generator(name: &str, number: &str, verdict: &str, phrase: &str, ignores_seed: bool) {
    let project = adder(name);
    project.write("tests/problems/grid_double/generator.sh.runs", "0\n");
    let count = r#"read runs < "$0.runs"; echo $((runs + 1)) > "$0.runs""#;
    let generator = format!("{count}; echo 1 $(({number}))");
    project.write_script("tests/problems/grid_double/generator.sh", &generator);

    let outcome = project.judge(&["--stress", "--seed", "9"]);
    assert_report(&outcome, "grid_double", verdict, &[phrase]);
    assert_eq!(outcome.stdout.contains("ignores SEED"), ignores_seed, "{outcome:?}");
    assert_eq!(outcome.code(), Some(i32::from(verdict != "AC")));
}

#[test]
fn a_generator_that_ignores_seed_is_an_error_with_under_ten_inputs() {
    assert_generator("constant", "0", "ERROR", " inputs, 1 different\n", true);
    // This stands in for a clock that ticks after every 14 runs.
    assert_generator("clock", "runs / 14 % 9", "ERROR", " inputs, 9 different\n", true);
}

#[test]
fn a_generator_that_ignores_seed_gets_a_remark_with_more_inputs() {
    assert_generator("by size", "$2", "AC", ": 46 inputs agree", true);
    assert_generator("longer clock", "runs / 14 % 10", "AC", ": 10 inputs agree", true);
}

#[test]
fn a_generator_that_uses_seed_passes_with_two_possible_inputs() {
    assert_generator("two inputs", "$1 % 2", "AC", ": 2 inputs agree", false);
}

#[test]
fn a_test_that_ends_at_a_size_with_one_input_says_nothing_of_seed() {
    let project = adder("ends at size 1");
    let generator = r#"mkdir "$0.d" 2>/dev/null || sleep 1; echo "$2 $(($1 % $2))""#;
    project.write_script("tests/problems/grid_double/generator.sh", generator);

    let outcome = project.judge(&["--stress", "--seconds", "1"]);
    assert_report(&outcome, "grid_double: ", "AC", &[": 1 input agrees", "up to size 1,"]);
    assert!(!outcome.stdout.contains("SEED"), "{outcome:?}");
}

#[test]
fn a_short_test_says_if_all_of_its_runs_had_the_same_input() {
    let project = adder("one input twice");
    // The second run uses up the time.
    for (number, inputs, end) in [
        ("1", "1 input agrees", "with seed 9: all 2 runs had the same input\n"),
        ("$1", "2 inputs agree", "with seed 9\n"),
    ] {
        let generator = format!(r#"mkdir "$0.d" 2>/dev/null || sleep 5; echo 1 {number}"#);
        project.shell("rm -rf tests/problems/grid_double/generator.sh.d");
        project.write_script("tests/problems/grid_double/generator.sh", &generator);

        let outcome = project.judge(&["--stress", "--seed", "9", "--seconds", "5"]);
        assert_report(&outcome, "grid_double: ", "AC", &[inputs, end]);
        assert_score(&outcome, 1, 0);
    }
}

/// Makes the generator sleep before its first input.
fn slow_down(project: &Project, seconds: &str) {
    let generator = format!(r#"mkdir "$0.d" 2>/dev/null && sleep {seconds}; echo "$2 $1""#);
    project.write_script("tests/problems/grid_double/generator.sh", &generator);
}

#[test]
fn without_seconds_a_pass_waits_for_the_greatest_size() {
    let project = adder("slow generator");
    let brute = "read size seed; echo $((size < 4 ? 2 * size : size == 46 ? 0 : size + 4))";
    project.write_script("tests/problems/grid_double/brute", brute);
    slow_down(&project, "5.1");

    let options = ["--tolerance", "0.001", "--edition", "2018"];
    let outcome = project.judge(&[&["--stress", "--seed", "9"][..], &options].concat());
    let repeat = format!("--stress --seed 9 --time-limit 60 {} grid_double\n", options.join(" "));
    assert_report(&outcome, "with seed 9", "WA", &["input:\n46 ", &repeat]);

    let outcome = project.judge(&["--stress", "--seconds", "0.000001"]);
    assert_report(&outcome, "grid_double: ", "AC", &[": 1 input agrees", "up to size 1,"]);
    assert!(!outcome.stdout.contains("the same input"), "{outcome:?}");
}

/// The other tests check that no progress is shown when stderr is a pipe.
#[test]
#[ignore = "needs script"]
#[cfg(target_os = "linux")]
fn a_long_run_shows_its_progress_on_a_terminal_and_wipes_it() {
    use crate::project::{local_judge, run_command};
    use std::process::Command;

    let project = adder("progress");
    slow_down(&project, "1.1");

    let mut terminal = Command::new("script");
    terminal.args(["-qec", "\"$JUDGE\" \"$ROOT\" $OPTIONS", "/dev/null"]).env("SHELL", "/bin/sh");
    terminal.env("JUDGE", local_judge()).env("ROOT", &project.0);
    terminal.env("OPTIONS", UNTIL_IT_FAILS.join(" ") + " --time-limit 60");

    let screen = run_command(&mut terminal, "").stdout;
    let (progress, _) = screen.split_once("WA ").expect(&screen);
    let lines: Vec<&str> = progress.split('\r').collect();
    assert!(lines.iter().any(|line| line.contains("size 1 of 46")), "{screen:?}");
    let wiped = lines[lines.len() - 2];
    assert!(wiped.len() >= lines[1].len() && wiped.trim().is_empty(), "{screen:?}");
}
