//! The judge always runs the current version of a solution.

use super::{assert_report, assert_score, Project};
use crate::process::Outcome;
use crate::project::{list, run_command};
use std::fs;
use std::process::Command;
use std::thread;

fn printing(name: &str, number: u8) -> Project {
    let project = Project::new(name);
    project.write("src/bin/the actor.rs", format!("fn main() {{ print!(\"{number}\") }}"));
    project.add_case("one", "", "1");
    project
}

#[test]
fn only_a_changed_file_is_compiled_and_a_failure_shows_the_compiler() {
    let project = printing("builds", 1);
    let built = || project.0.join("target/judge/the actor").metadata().unwrap().modified().unwrap();
    assert_score(&project.judge(&[]), 1, 0);
    let first = built();
    assert_score(&project.judge(&["src/bin/the actor.rs"]), 1, 0);
    assert_eq!(built(), first);

    project.write("src/bin/the actor.rs", "fn main() { missing() }");
    let outcome = project.judge(&[]);
    assert_report(
        &outcome,
        "does not compile",
        "ERROR",
        &["cannot find function `missing`", "repeat: rustc"],
    );
    assert_score(&outcome, 0, 1);
    assert_eq!(list(project.0.join("target/judge")), ["the actor", "the actor.stamp"]);
}

#[test]
fn a_change_to_an_included_file_is_compiled_too() {
    let project = printing("includes", 1);
    let source = r#"#[path = "../../my lib.rs"] mod lib;
        fn main() { print!("{}{}", lib::N, include_str!("tail.txt")) }"#;
    project.write("src/bin/the actor.rs", source);
    for (number, tail, passed) in [(1, "", 1), (2, "", 0), (1, "", 1), (1, "0", 0)] {
        project.write("my lib.rs", format!("pub const N: u8 = {number};"));
        project.write("src/bin/tail.txt", tail);
        assert_score(&project.judge(&[]), passed, 1 - passed);
    }
}

#[test]
#[ignore = "needs setpriv, when run as root"]
fn a_changed_solution_in_a_read_only_checkout_is_an_error() {
    let project = printing("read-only", 1);
    assert_score(&project.judge(&[]), 1, 0);
    project.write("src/bin/the actor.rs", "fn main() { print!(\"2\") }");
    project.shell("chmod -R a-w target");
    let mut judge = project.command(&[]);
    if fs::write(project.0.join("target/probe"), "").is_ok() {
        // Root can write to a read-only folder. setpriv takes that right away.
        let mut bound = Command::new("setpriv");
        bound.arg("--bounding-set=-dac_override").arg(judge.get_program()).args(judge.get_args());
        judge = bound;
    }
    let outcome = run_command(&mut judge, "");
    project.shell("chmod -R u+w target");
    assert_report(&outcome, "the actor.rs cannot be compiled", "ERROR", &["Permission denied"]);
    assert_score(&outcome, 0, 1);
}

#[test]
fn without_a_compiler_nothing_passes() {
    let outcome = run_command(printing("no compiler", 1).command(&[]).env("PATH", "/nowhere"), "");
    assert_report(&outcome, "rustc cannot be started", "ERROR", &[]);
    assert_score(&outcome, 0, 1);
}

#[test]
fn parallel_runs_do_not_disturb_each_other() {
    let project = printing("parallel", 1);
    for index in 0..100 {
        project.add_case(&index.to_string(), "", "1");
    }

    // On Linux, this also tests a temporary folder on another file system.
    let tmp = if cfg!(target_os = "linux") { "/dev/shm".into() } else { std::env::temp_dir() };
    for edit in 0..3 {
        project.write("src/bin/the actor.rs", format!("fn main() {{ print!(\"1\") }} // {edit}"));
        let judge =
            || assert_score(&run_command(project.command(&[]).env("TMPDIR", &tmp), ""), 101, 0);
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(judge);
            }
        });
    }
}

/// `before` and `after` are commands that run around each build.
fn judge_while(project: &Project, before: &str, after: &str) -> Outcome {
    let mut judge = project.command(&[]);
    project.wrap_rustc(&mut judge, before, after);
    run_command(&mut judge, "")
}

#[test]
fn a_file_that_is_replaced_during_the_build_is_judged_as_it_ends_up() {
    let project = printing("replaced", 1);
    let wrong_source = "fn main() { print!(\"2\") }";
    for (file, wrong_text) in [("the actor.rs", wrong_source), ("number", "2")] {
        project.write("src/bin/the actor.rs", "fn main() { print!(include_str!(\"number\")) }");
        project.write("src/bin/number", "1");
        project.write("older", wrong_text);
        project.shell(&format!("touch -t 200001010000 older 'src/bin/{file}'"));

        let replace = format!("[ ! -e older ] || mv older 'src/bin/{file}'");
        assert_report(&judge_while(&project, "", &replace), "actor one", "WA", &[]);
        assert_report(&project.judge(&[]), "actor one", "WA", &[]);
    }
}

#[test]
fn a_file_that_changes_and_changes_back_during_each_build_is_an_error() {
    let project = printing("restless", 2);
    let source = "'src/bin/the actor.rs'";
    project.write("right", "fn main() { print!(\"1\") }");
    project.shell(&format!("cp {source} wrong"));

    let outcome =
        judge_while(&project, &format!("cp right {source}"), &format!("cp wrong {source}"));
    assert_report(&outcome, "the actor.rs", "ERROR", &["keeps changing"]);
    assert_report(&project.judge(&[]), "actor one", "WA", &[]);
}

#[test]
fn a_change_to_a_variable_that_the_compiler_read_is_compiled_too() {
    let project = printing("compile-time variables", 1);
    let source = r#"fn main() { print!("{}", option_env!("THE_NUMBER").unwrap_or("1")) }"#;
    project.write("src/bin/the actor.rs", source);
    for (value, passed) in [(None, 1), (Some("2"), 0), (Some("1"), 1), (Some(""), 0), (None, 1)] {
        let mut judge = project.command(&[]);
        if let Some(value) = value {
            judge.env("THE_NUMBER", value);
        }
        assert_score(&run_command(&mut judge, ""), passed, 1 - passed);
    }
}
