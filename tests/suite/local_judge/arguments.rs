//! Bad arguments, help, and the judge's own output.

use super::Project;
use crate::project::list;
use std::process::Stdio;

#[test]
fn bad_arguments_are_refused_by_name() {
    let project = Project::new("arguments");
    for (arguments, message) in [
        (&["nobody"][..], "no solution src/bin/nobody.rs"),
        (&[], "no solution in src/bin"),
        (&["--fast"], "unknown option --fast"),
        (&["--time-limit"], "--time-limit needs seconds"),
        (&["--time-limit", "0.0"], "found '0.0'"),
        (&["--time-limit", "NaN"], "found 'NaN'"),
        (&["--memory-limit", "256MB"], "--memory-limit needs MB above 0"),
        (&["--tolerance", "1,5"], "--tolerance needs a number"),
        (&["--tolerance", "NaN"], "found 'NaN'"),
        (&["--tolerance", "1e6"], "below 1, such as 1e-6, found '1e6'"),
        (&["--tolerance", "1"], "found '1'"),
        (&["--tolerance", "0"], "found '0'"),
        (&["--edition", "2020"], "--edition needs one of 2015"),
        (&["--stress", "--seed", "x"], "--seed needs a number"),
        (&["--seconds", "1"], "need --stress"),
        (&["--cases"], "--cases needs a folder"),
        (&["--cases", "a"], "--cases needs a solution"),
        (&["--cases", "a", "--cases", "b"], "--cases takes one folder"),
        (&["--cases", "a", "--stress"], "do not go together"),
    ] {
        let outcome = project.judge(arguments);
        assert!(outcome.code() == Some(2) && outcome.stderr.contains(message), "{outcome:?}");
    }
    let help = project.judge(&["--help"]);
    assert!(help.code() == Some(0) && help.stdout.contains("--stress"));
}

#[test]
fn a_file_outside_src_bin_is_not_taken_for_its_namesake() {
    let project = Project::with_actor("namesake");
    project.add_case("fine", "say:1", "1");
    project.write("mine/the actor.rs", "fn main() {}");
    let outcome = project.judge(&["../mine/the actor.rs"]);
    assert!(outcome.code() == Some(2) && outcome.stderr.contains("is not in src/bin"));
    assert_eq!(project.judge(&["../src/bin/the actor.rs"]).code(), Some(0));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_is_no_pass() {
    let project = Project::with_actor("pipe");
    project.add_case("fine", "say:1", "1");
    let mut judge =
        project.command(&[]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(judge.stdout.take());
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
    assert_eq!(list(project.0.join("tmp")), [""; 0]);
}
