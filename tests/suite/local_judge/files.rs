//! Which files make a case: the saved ones, and a folder given to `--cases`.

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
fn downloaded_cases_are_judged_in_natural_order() {
    let project = Project::with_actor("downloads");
    let names = ["1", "2", "10", "a.b", "group2/t9", "group2/t010", "group10/x"];
    for (name, ending) in names.iter().zip(["out", "ans", "OUT"].iter().cycle()) {
        project.write(&format!("the cases/{name}.in"), format!("say:{name}"));
        project.write(&format!("the cases/{name}.{ending}"), format!("{name}\r\n\r\n"));
    }
    project.write("the cases/1.ans", "1");
    project.write("the cases/README", "");
    project.write("the cases/__MACOSX/._1.in", "");
    project.write("inputs/stray.txt", "");
    project.shell("ln -s .. 'the cases/group2/loop'");
    let outcome = project.judge(&["--cases", "../the cases", "the actor"]);
    let judged = outcome.stdout.lines().filter_map(|line| line.split_once(" MB  the actor "));
    assert_eq!(judged.map(|(_, name)| name).collect::<Vec<_>>(), names);
    assert!(outcome.stdout.contains("\nnot cases: README\n"));
    assert_score(&outcome, 7, 0);
}

#[test]
fn a_folder_with_no_case_or_with_half_of_one_fails() {
    let project = Project::with_actor("bad downloads");
    for (file, text) in [
        ("empty/notes.txt", ""),
        ("half/1.in", "say:1"),
        ("half/1.out", "2"),
        ("half/2.in", ""),
        ("half/sub/2.ans", ""),
        ("half/3.in", "say:1"),
        ("half/3.out", "1"),
        ("half/3.ans", "2"),
    ] {
        project.write(file, text);
    }
    project.shell("ln -s nowhere half/more && mkfifo half/4.in && : > half/4.out");
    for (folder, phrase) in [("../empty", "has no case"), ("../missing", "cannot be read")] {
        let outcome = project.judge(&["--cases", folder, "the actor"]);
        assert_report(&outcome, folder, "ERROR", &[phrase]);
        assert_score(&outcome, 0, 1);
    }
    let outcome = project.judge(&["--cases", "../half", "the actor"]);
    assert_report(&outcome, "actor 1\n", "WA", &[]);
    assert_report(&outcome, "half/2.in", "ERROR", &["has no answer"]);
    assert_report(&outcome, "half/sub/2.ans", "ERROR", &["has no input"]);
    assert_report(&outcome, "half/3.ans", "ERROR", &["3.out differ"]);
    assert_report(&outcome, "half/more", "ERROR", &["its link"]);
    assert_report(&outcome, "half/4.in", "ERROR", &["not a plain file"]);
    assert_score(&outcome, 0, 6);
}
