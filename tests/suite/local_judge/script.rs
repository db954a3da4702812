//! run_tests.sh, which builds and starts the judge.

use super::{assert_report, assert_score, Project};
use crate::project::{list, path, run_command};
use std::process::Command;

#[test]
fn the_script_builds_the_judge_once_for_each_change_and_follows_links_to_itself() {
    let project = Project::with_actor("script");
    project.add_case("right", "say:1", "1");
    project.add_case("wrong", "say:2", "1");
    let mut copy = Command::new("cp");
    copy.arg("-R").args([path("run_tests.sh"), path("tests")]).arg(&project.0);
    assert_eq!(run_command(&mut copy, "").code(), Some(0));
    project.shell("rm -rf tests/problems; mkdir -p a/b; ln -s ../run_tests.sh a/near; ln -s \"$PWD/a/near\" a/b/far");
    let script = |file: &str| {
        let mut command = Command::new(project.0.join(file));
        command.args(["--time-limit", "60"]).current_dir("/");
        command
    };

    // No verdict may rest on a text tool, or on Cargo.
    for tool in ["awk", "diff", "cmp", "sed", "tr", "cargo"] {
        project.write_script(&format!("broken/{tool}"), "exit 0");
    }
    let tools =
        format!("{}:{}", project.0.join("broken").display(), std::env::var("PATH").unwrap());
    let judges = || list(project.0.join("target/run_tests"));
    for file in ["run_tests.sh", "a/b/far"] {
        let outcome = run_command(script(file).env("PATH", &tools), "");
        assert_report(&outcome, " wrong\n", "WA", &[]);
        assert_score(&outcome, 1, 1);
        assert_eq!((judges().len(), &*outcome.stderr), (1, ""));
    }

    project.write("tests/judge/text.rs", "broken");
    let outcome = run_command(&mut script("run_tests.sh"), "");
    assert!(outcome.code() == Some(1) && outcome.stderr.contains("cannot compile the judge"));
    assert_eq!(judges().len(), 1, "a draft is left");
}
