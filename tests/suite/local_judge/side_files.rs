//! The files of a problem's package that `--cases` only lists, and the namesakes that it judges.

use super::downloads::{judge_beside_two_cases, listed};
use super::{assert_score, Project};

#[test]
fn the_files_in_a_side_folder_are_neither_cases_nor_halves() {
    let project = Project::with_actor("side folders");
    for folder in [
        "data/invalid_answer",
        "data/invalid_output",
        "data/invalid_outputs/group1",
        "data/valid_output",
        "data/secret/1.files",
        "answer_validators",
        "input_format_validators",
        "input_validators/tests",
        "Output_Validator",
        "output_validators/checker",
        "static_validator",
        "input_visualizer",
        "output_visualizer",
        "files/tests/checker-tests",
    ] {
        let files = ["1.ans", "1.in", "1.out", "2.in", "03"].map(|name| format!("{folder}/{name}"));
        let outcome = judge_beside_two_cases(&project, &files.each_ref().map(String::as_str));
        assert_eq!(listed(&outcome), files);
        assert_score(&outcome, 2, 0);
    }
}

#[test]
fn polygons_tests_of_its_checker_do_not_fail_a_right_solution() {
    let project = Project::with_actor("checker tests");
    project.add_download("package", "tests/01", "tests/01.a");
    let files = ["01", "01.a", "01.o"].map(|name| format!("files/tests/checker-tests/{name}"));
    for file in &files {
        project.write(&format!("package/{file}"), "say:not the answer");
    }

    let outcome = project.judge_download("package");
    assert_eq!(listed(&outcome), files);
    assert_score(&outcome, 1, 0);
}

#[test]
fn the_files_for_display_are_neither_cases_nor_halves() {
    let project = Project::with_actor("display files");
    let files = ["1.ans.download", "1.ans.statement", "1.in.download", "1.in.statement"];
    for files in files.chunks(1).chain([&files[..]]) {
        let outcome = judge_beside_two_cases(&project, files);
        assert_eq!(listed(&outcome), files);
        assert_score(&outcome, 2, 0);
    }
}

#[test]
fn only_the_formats_own_names_make_a_side_folder() {
    let project = Project::with_actor("namesakes of side folders");
    let folders =
        ["bracket_validator", "bracket_validators", "invalid_cases", "files", "1.statement"];
    for folder in folders {
        project.add_download(&format!("cases/{folder}"), "1.txt", "1.ans");
    }
    assert_score(&project.judge_download("cases"), folders.len(), 0);
}

#[test]
fn a_side_folder_is_judged_if_it_is_named_or_is_above_the_one_that_is() {
    let project = Project::with_actor("named side folders");
    for folder in ["valid_output", "input_validators", "my.files"] {
        project.add_download(&format!("{folder}/cases"), "1.txt", "1.ans");
        for below in ["", "/cases", "/cases/1.txt"] {
            assert_score(&project.judge_download(&format!("{folder}{below}")), 1, 0);
        }
    }
}
