//! A solution is compiled and started as on a real judge. Helpers are started in the same way.

use super::{assert_report, assert_score, hint, report, Project, HELPERS, SAME_TEXT};
use crate::project::{list, local_judge, read, run_command};
use std::process::Command;

const FLOOD_FILL: &str = r#"
fn fill(seen: &mut [Vec<bool>], row: usize, col: usize) -> usize {
    match seen.get_mut(row).and_then(|cells| cells.get_mut(col)) {
        Some(cell) if !*cell => *cell = true,
        _ => return 0,
    }
    let mut count = 1;
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        count += fill(seen, row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
    count
}
fn main() { println!("{}", fill(&mut vec![vec![false; 500]; 500], 0, 0)) }"#;

#[test]
fn a_recursive_flood_fill_has_its_stack_in_the_judge_and_in_the_repeat_command() {
    let project = Project::new("flood fill");
    project.write("src/bin/the actor.rs", FLOOD_FILL);
    project.add_case("right", "", "250000");
    project.add_case("wrong", "", "0");

    for arguments in [&[][..], &["--memory-limit", "60"]] {
        let outcome = project.judge(arguments);
        assert_report(&outcome, " right\n", "AC", &[]);
        let wrong = report(&outcome, " wrong\n");
        let repeat = hint(&wrong, "repeat: ");
        project.shell(&format!("ulimit -S -s 8192; printed=$( {repeat} ); [ $printed = 250000 ]"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_the_memory_limit_or_256_mb() {
    let project = Project::with_actor("stack sizes");
    project.add_case("200", "recurse:200", "");
    project.add_case("300", "recurse:300", "");

    let outcome = project.judge(&[]);
    assert_report(&outcome, " 200\n", "AC", &[]);
    assert_report(&outcome, " 300\n", "RE", &["overflowed its stack"]);
    assert_score(&project.judge(&["--memory-limit", "400"]), 2, 0);
    assert_report(&project.judge(&["--memory-limit", "32"]), " 200\n", "MLE", &[]);
}

#[test]
fn the_repeat_command_runs_however_small_the_memory_limit() {
    let project = Project::with_actor("tiny limit");
    project.add_case("shallow", "recurse:1", "");
    let outcome = project.judge(&["--memory-limit", "0.001"]);
    assert_report(&outcome, " shallow\n", "MLE", &[]);
    project.shell(hint(&outcome.stdout, "repeat: "));
}

#[test]
fn where_the_system_allows_less_stack_all_of_it_is_used() {
    let project = Project::with_actor("small stack");
    project.add_case("deep", "recurse:30", "something else");
    let limits = "ulimit -S -s 8192 && ulimit -H -s 40960";

    let judge = project.command(&[]);
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("{limits} && exec \"$@\""), "bash"]);
    let outcome = run_command(shell.arg(judge.get_program()).args(judge.get_args()), "");
    assert_report(&outcome, " deep\n", "WA", &[]);
    project.shell(&format!("{limits} && {}", hint(&outcome.stdout, "repeat: ")));
}

#[test]
fn a_helper_has_a_large_stack_under_any_memory_limit() {
    let project = Project::with_actor("helper's stack");
    project.add_case("one", "say:1", "1");
    let checker = format!("[ $(ulimit -s) -gt 60000 ] && {SAME_TEXT}");
    project.write_script(&format!("{HELPERS}/checker"), &checker);
    assert_score(&project.judge(&["--memory-limit", "30"]), 1, 0);
}

#[test]
fn rust_variables_from_the_shell_change_no_verdict() {
    let project = Project::with_actor("variables");
    project.add_case("panic", "panic", "");
    project.add_case("seen", "variables", "");

    let mut judge = project.command(&["--memory-limit", "32"]);
    judge.envs([
        ("RUST_BACKTRACE", "1"),
        ("RUST_LIB_BACKTRACE", "1"),
        ("RUST_MIN_STACK", "99999999"),
    ]);
    let outcome = run_command(&mut judge, "");
    assert_report(&outcome, " panic\n", "RE", &["out of cheese"]);
    assert_report(&outcome, " seen\n", "AC", &[]);
}

#[test]
fn a_solution_cannot_write_over_the_answer_and_nor_can_its_repeat_command() {
    let project = Project::with_actor("named files");
    for order in ["shell:echo 2 > output.txt", "shell:: > output.txt"] {
        project.write("cases/input.txt", order);
        project.write("cases/output.txt", "1");
        let mut judge = project.command(&["--cases", ".", "the actor"]);
        let outcome = run_command(judge.current_dir(project.0.join("cases")), "");
        assert_report(&outcome, "actor input", "WA", &["expected: 1\n"]);

        project.shell(&format!("cd cases; {}", hint(&outcome.stdout, "repeat: ")));
        assert_eq!(read(project.0.join("cases/output.txt")), "1");
    }
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let project = Project::with_actor("empty folders");
    for name in ["first", "second"] {
        project.add_case(name, "shell:ls -A; echo > left-behind", "");
    }
    assert_score(&project.judge(&[]), 2, 0);
}

#[test]
fn each_helper_starts_in_an_empty_folder_and_leaves_the_users_files_alone() {
    let project = Project::with_actor("helpers' folders");
    project.write("mine/output.txt", "mine");
    let scribble = r#"[ -z "$(ls -A)" ] || exit 3; echo lost > output.txt"#;
    for (helper, work) in
        [("generator", "echo say:$1"), ("brute", "cut -c5-"), ("checker", SAME_TEXT)]
    {
        project.write_script(&format!("{HELPERS}/{helper}"), &format!("{scribble}; {work}"));
    }

    let mut judge = project.command(&["--stress", "--seconds", "0.1"]);
    assert_score(&run_command(judge.current_dir(project.0.join("mine")), ""), 1, 0);
    assert_eq!(read(project.0.join("mine/output.txt")), "mine");
}

#[test]
fn every_path_may_be_relative_to_the_callers_folder() {
    let project = Project::with_actor("relative paths");
    project.write("cases/1.in", "say:1");
    project.write("cases/1.out", "1");
    project.write(&format!("{HELPERS}/right.sh"), r#"[ "$(cat "$1" "$2" "$3")" = say:111 ]"#);
    project.write_script(&format!("{HELPERS}/checker"), r#". "$(dirname "$0")/right.sh""#);

    let mut judge = Command::new(local_judge());
    judge.args(["..", "--time-limit", "60", "--cases", ".", "../src/bin/the actor.rs"]);
    judge.current_dir(project.0.join("cases")).env("TMPDIR", "../tmp");
    assert_score(&run_command(&mut judge, ""), 1, 0);
    assert_eq!(list(project.0.join("tmp")), [""; 0]);
}

const TESTS_THE_FLAG: &str = r#"fn main() { print!("{}", cfg!(ONLINE_JUDGE)) }"#;

#[test]
fn online_judge_is_set_and_cargo_knows_the_flag() {
    let project = Project::new("flag");
    project.write("src/bin/flag.rs", TESTS_THE_FLAG);
    project.write("inputs/one.txt", "");
    project.write("expected/flag/one.txt", "true");
    for arguments in [&[][..], &["--debug"]] {
        assert_score(&project.judge(arguments), 1, 0);
    }

    project.copy_in(&["Cargo.toml", "Cargo.lock", "benches", "examples"]);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--quiet", "--bins", "--target-dir", "target"]);
    let outcome = run_command(cargo.current_dir(&project.0), "");
    assert_eq!(outcome.code(), Some(0), "{outcome:?}");
    assert!(!outcome.stderr.contains("ONLINE_JUDGE"), "{}", outcome.stderr);
}

#[test]
fn the_edition_is_2021_unless_another_is_chosen_and_only_for_the_solution() {
    let project = Project::new("editions");
    project.write("src/bin/the actor.rs", "fn main() { let dyn = 1; print!(\"{}\", dyn) }");
    project.add_case("one", "", "1");
    let checker = r#"fn main() {
        let output = std::fs::read(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(i32::try_from(output.len().min(2) - 1).unwrap())
    }"#;
    project.write(&format!("{HELPERS}/checker.rs"), checker);

    assert_score(&project.judge(&["--edition", "2015"]), 1, 0);
    assert_report(&project.judge(&[]), "does not compile", "ERROR", &["--edition 2021"]);
}
