//! Which files with no partner fail a run under `--cases`, and which are only listed.

use super::downloads::{judge_beside_two_cases, listed, LAYOUTS};
use super::{assert_report, assert_score, Project};
use crate::project::run_command;

#[test]
fn half_a_case_fails_in_each_layout() {
    let project = Project::with_actor("halves");
    for (index, (input, answer)) in LAYOUTS.iter().enumerate() {
        for (side, half) in [("input", input), ("answer", answer)] {
            let folder = format!("{side}{index}");
            project.add_download(&format!("{folder}/group9"), input, answer);
            project.write(&format!("{folder}/group10/{half}"), "");

            let outcome = project.judge_download(&folder);
            assert_report(&outcome, &format!("group10/{half}"), "ERROR", &["has no partner"]);
            assert_score(&outcome, 1, 1);
        }
    }
}

#[test]
fn a_file_that_is_plainly_half_of_a_case_fails() {
    let project = Project::with_actor("plain halves");
    for file in ["3.in", "7.out", "10.OUT", "big-random.in", "BIG.IN", "secret/big.ans", "x.ANS"] {
        let outcome = judge_beside_two_cases(&project, &[file]);
        assert_report(&outcome, file, "ERROR", &["has no partner"]);
        assert_score(&outcome, 2, 1);
    }
}

#[test]
fn an_input_with_no_answer_fails_wherever_it_is() {
    let project = Project::with_actor("inputs with no answer");
    for (input, answer, lone) in [
        ("sample/1.in", "sample/1.ans", "secret/1.in"),
        ("in/sample_01.txt", "out/sample_01.txt", "in/random_01.txt"),
        ("maze.in.1a", "maze.out.1a", "maze.in.1b"),
        ("test_input.txt", "test_output.txt", "test_input (1).txt"),
        ("1.in", "1.out", "big.in.txt"),
        ("1.in", "1.out", "invalid_moves.in"),
        ("1.in", "1.in.a", "more/big.in"),
        ("in/a.in", "out/a.in", "secret/b.in"),
        ("in/a.dat", "out/a.dat", "secret/b.dat"),
        ("input/1.txt", "input/1.ans", "input/big.txt"),
        ("smallInput.txt", "smallOutput.txt", "largeInput.txt"),
        ("B.1.dat", "B.1.diff", "more/big.DAT"),
        ("1.txt", "1.ans", "big.in"),
        ("input1.txt", "output1.txt", "big.in"),
        ("input1.txt", "output1.txt", "input.txt"),
        ("01", "01.a", "big.in"),
        ("statements/english/example.01", "statements/english/example.01.a", "tests/01"),
        ("invalid_cases/1.in", "invalid_cases/1.out", "invalid_cases/big.in"),
    ] {
        // The folder that is named, and those above it, exempt nothing.
        project.shell("rm -rf invalid_input");
        project.add_download("invalid_input", input, answer);
        project.write(&format!("invalid_input/{lone}"), "");

        let outcome = project.judge_download("invalid_input");
        assert_report(&outcome, lone, "ERROR", &["has no partner", "a narrower folder"]);
        assert_score(&outcome, 1, 1);
    }
}

#[test]
fn a_lone_ans_fails_beside_cases_that_end_in_ans() {
    let project = Project::with_actor("lone answer");
    project.add_download("cases", "1.in", "1.ans");
    project.write("cases/secret/big.ans", "");

    let outcome = project.judge_download("cases");
    assert_report(&outcome, "secret/big.ans", "ERROR", &["has no partner"]);
    assert_score(&outcome, 1, 1);
}

#[test]
fn the_result_is_the_same_however_the_folder_is_typed() {
    let project = Project::with_actor("typed paths");
    for (folder, failures) in [("tests", 1), ("other", 0)] {
        project.add_download(folder, "s.in", "s.out");
        project.write(&format!("{folder}/01"), "");
        project.shell(&format!("mkdir {folder}/sub && ln -s {folder} {folder}-link"));

        let inside = project.0.join(folder);
        let [by_name, by_link] = ["", "-link"].map(|ending| format!("../{folder}{ending}"));
        for path in [".", "./", "sub/..", &by_name, &by_link, inside.to_str().unwrap()] {
            let mut judge = project.command(&["--cases", path, "the actor"]);
            assert_score(&run_command(judge.current_dir(&inside), ""), 1, failures);
        }
    }
}

#[test]
fn a_word_that_does_not_tell_a_paired_input_from_its_answer_marks_no_other_file() {
    let project = Project::with_actor("words that mark nothing");
    for (input, answer, other) in [
        ("1.txt", "1.ans", "notes.txt"),
        ("big_input.in", "big_input.out", "my_input.txt"),
        ("I/1.in", "I/1.out", "I/problem.yaml"),
        ("in/1.txt", "out/1.txt", "in/README.txt"),
        ("in/1.txt", "out/1.txt", "in/make.py"),
    ] {
        project.shell("rm -rf inputs");
        project.add_download("inputs", input, answer);
        project.write(&format!("inputs/{other}"), "");

        let outcome = project.judge_download("inputs");
        assert_eq!(listed(&outcome), [other]);
        assert_score(&outcome, 1, 0);
    }
}

#[test]
fn any_other_file_with_no_partner_is_only_listed() {
    let project = Project::with_actor("bystanders");
    // Those that could be data come first.
    let files = [
        "1.out.diff",
        "1.txt",
        "a.out",
        "files/tests/validator-tests/01",
        "in-progress.txt",
        "my.out",
        "output.txt",
        "poj1915.txt",
        "solutions/wa1.cpp.desc",
        "tests/notes1",
        "way-out/problem.yaml",
        "data/invalid_inputs/more/1.in",
        "input_validators/Makefile",
        "invalid_cases/neg.in",
        "invalid_input/big.ans",
        "invalid_input/neg.in",
        "soldier1.bmp",
    ];
    for files in files.chunks(1).chain([&files[..], &["input.txt"]]) {
        let outcome = judge_beside_two_cases(&project, files);
        assert_eq!(listed(&outcome), files);
        assert_score(&outcome, 2, 0);
    }
}

#[test]
fn a_file_that_is_named_much_like_a_case_is_only_listed() {
    let project = Project::with_actor("near namesakes");
    project.add_download("cases", "046_timeOut1.in", "046_timeOut1.ans");
    project.add_download("cases", "input1.txt", "output1.txt");
    project.write("cases/046_timeOut1.desc", "");
    project.write("cases/output.txt", "");

    let outcome = project.judge_download("cases");
    assert_eq!(listed(&outcome), ["046_timeOut1.desc", "output.txt"]);
    assert_score(&outcome, 2, 0);
}
