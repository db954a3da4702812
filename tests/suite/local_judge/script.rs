//! run_tests.sh, which builds and starts the judge.

use super::{assert_gone, assert_report, assert_score, wait_for_line, Project};
use crate::project::{list, read, run_command};
use std::ffi::c_int;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

#[test]
fn the_script_builds_the_judge_once_for_each_change_and_follows_links_to_itself() {
    let project = Project::with_actor("script");
    project.add_case("right", "say:1", "1");
    project.add_case("wrong", "say:2", "1");
    project.copy_in(&["run_tests.sh", "tests"]);
    project.shell("rm -rf tests/problems; mkdir -p a/b; ln -s ../run_tests.sh a/near; ln -s \"$PWD/a/near\" a/b/far");
    let script = |file: &str| {
        let mut command = Command::new(project.0.join(file));
        command.args(["--time-limit", "60"]).current_dir("/");
        command
    };

    // The verdicts must not depend on a text tool or on Cargo, so these do nothing here.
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

    project.write("tests/judge/printing/text.rs", "broken");
    let outcome = run_command(&mut script("run_tests.sh"), "");
    assert!(outcome.code() == Some(1) && outcome.stderr.contains("cannot compile the judge"));
    assert_eq!(judges().len(), 1, "a draft is left");
}

#[test]
fn a_change_to_any_source_of_the_judge_builds_it_again() {
    let project = Project::new("every source");
    project.copy_in(&["run_tests.sh", "tests"]);
    let mut script = Command::new(project.0.join("run_tests.sh"));
    // In place of a slow build, this writes a judge that does nothing. The fifth argument follows -o.
    project.wrap_rustc(&mut script, r#"echo '#!/bin/sh' > "$5"; chmod +x "$5"; exit"#, "");

    let mut paths = vec![project.0.join("tests/judge"), project.0.join("tests/common/reference")];
    let mut changes = 0;
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(list(&path).iter().map(|name| path.join(name)));
            continue;
        }

        fs::write(&path, read(&path) + "\n").unwrap();
        changes += 1;
        assert_eq!(run_command(&mut script, "").code(), Some(0));
        assert_eq!(list(project.0.join("target/run_tests")).len(), changes, "{path:?}");
    }
}

/// A project whose judge does nothing, and so is quick to build.
fn with_empty_judge(name: &str) -> Project {
    let project = Project::new(name);
    project.copy_in(&["run_tests.sh"]);
    project.write("tests/judge/main.rs", "fn main() {}");
    project.write("tests/judge/cases/mod.rs", "");
    project.write("tests/common/reference/mod.rs", "");
    project
}

/// Starts `command` as a terminal's shell does: in its own process group, and not ignoring Ctrl-C.
fn in_the_foreground(command: &mut Command) {
    const SIGINT: c_int = 2;
    const SIG_DFL: usize = 0;
    extern "C" {
        fn signal(signal: c_int, handler: usize) -> usize;
    }

    // SAFETY: `signal` may be called after a fork.
    unsafe {
        command.process_group(0).pre_exec(|| {
            signal(SIGINT, SIG_DFL);
            Ok(())
        });
    }
}

#[test]
#[ignore = "needs ps"]
fn ctrl_c_during_the_first_build_is_quiet_and_leaves_no_compiler() {
    let project = with_empty_judge("interrupted build");
    // Like rustc, it has a child, and answers Ctrl-C with errors and a status of 1.
    let compiler = "trap 'echo error >&2; exit 1' INT
        sleep 150 >/dev/null 2>&1 &
        echo $$ $! > \"$IDS\"
        wait";

    for (name, kill, status) in [("group", "-INT -- -", 130), ("script", "-TERM ", 143)] {
        let ids = project.0.join(name);
        let mut command = Command::new(project.0.join("run_tests.sh"));
        command.env("IDS", &ids).stdout(Stdio::piped()).stderr(Stdio::piped());
        project.wrap_rustc(&mut command, compiler, "");
        in_the_foreground(&mut command);

        let script = command.spawn().unwrap();
        wait_for_line(&ids);
        project.shell(&format!("kill {kill}{}", script.id()));
        assert_gone(&ids);

        let output = script.wait_with_output().unwrap();
        let said =
            String::from_utf8_lossy(&output.stderr) + String::from_utf8_lossy(&output.stdout);
        assert_eq!((output.status.code(), &*said), (Some(status), ""));
        assert_eq!(list(project.0.join("target/run_tests")), [""; 0]);
    }
}

#[test]
fn a_judge_that_changes_during_its_build_is_not_kept() {
    let project = with_empty_judge("changing judge");
    let mut command = Command::new(project.0.join("run_tests.sh"));
    project.wrap_rustc(&mut command, "echo >> tests/judge/main.rs", "");

    let outcome = run_command(command.current_dir(&project.0), "");
    assert!(outcome.code() == Some(1) && outcome.stderr.contains("changed"), "{outcome:?}");
    assert_eq!(list(project.0.join("target/run_tests")), [""; 0]);
}
