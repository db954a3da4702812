//! Saved cases and solutions that nothing uses.

use super::{assert_report, assert_score, Project};

#[test]
fn a_saved_file_without_its_partner_is_named() {
    let project = Project::with_actor("strays");
    project.add_case("fine", "say:1", "1");
    project.write("src/bin/untested.rs", "fn main() {}");
    for file in [
        "inputs/unused.txt",
        "inputs/1.in",
        "inputs/1.ans",
        "inputs/dangling.txt",
        "expected/the actor/lost.txt",
        "expected/gone/fine.txt",
        "tests/problems/gone/checker.rs",
    ] {
        project.write(file, "");
    }
    project.shell(
        "ln -s nowhere 'expected/the actor/dangling.txt' && ln -s nowhere expected/untested",
    );
    let outcome = project.judge(&[]);
    for (title, phrase) in [
        ("inputs/unused.txt", "is used by no expected file"),
        ("inputs/1.in", "--cases FOLDER SOLUTION"),
        ("inputs/1.ans", "--cases FOLDER SOLUTION"),
        ("actor/dangling.txt", "cannot be read"),
        ("actor/lost.txt", "has no input"),
        ("expected/gone", "has no solution"),
        ("tests/problems/gone", "has no solution"),
        ("expected/untested", "cannot be read"),
    ] {
        assert_report(&outcome, title, "ERROR", &[phrase]);
    }
    assert_score(&outcome, 1, 8);

    project.shell("rm expected/untested");
    assert_report(&project.judge(&["untested"]), "src/bin/untested.rs has no case", "ERROR", &[]);
}

#[test]
fn a_run_that_names_its_solutions_is_not_failed_by_saved_files_that_nothing_uses() {
    let project = Project::with_actor("named run");
    project.add_case("fine", "say:1", "1");
    project.write("inputs/try.txt", "");
    project.write("expected/gone/fine.txt", "");

    assert_score(&project.judge(&["the actor"]), 1, 0);
    assert_score(&project.judge(&[]), 1, 2);
}

#[test]
fn a_solution_that_is_not_one_rs_file_is_not_skipped() {
    let project = Project::with_actor("one file");
    project.add_case("fine", "say:1", "1");
    for file in ["maze/main.rs", "modules/grid.rs", "the actor.rs.bak"] {
        project.write(&format!("src/bin/{file}"), "broken");
    }

    let outcome = project.judge(&[]);
    assert_report(&outcome, "src/bin/maze/main.rs", "ERROR", &["one file"]);
    assert_score(&outcome, 1, 1);
    assert_report(&project.judge(&["--stress"]), "src/bin/maze/main.rs", "ERROR", &[]);

    let named = project.judge(&["maze"]);
    assert!(named.code() == Some(2) && named.stderr.contains("one file"), "{named:?}");
    assert_score(&project.judge(&["the actor"]), 1, 0);
}
