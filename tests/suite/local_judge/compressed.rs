//! Which compressed files fail a run under `--cases`, and which are only listed.

use super::downloads::{judge_beside_two_cases, listed, LAYOUTS};
use super::{assert_report, assert_score, Project};

#[test]
fn a_compressed_case_fails_in_each_layout() {
    let project = Project::with_actor("compressed cases");
    for ((input, answer), ending) in LAYOUTS.iter().zip(["gz", "xz", "BZ2", "zst"].iter().cycle()) {
        let files = [input, answer].map(|half| format!("more/{half}.{ending}"));
        let outcome = judge_beside_two_cases(&project, &files.each_ref().map(String::as_str));
        for file in &files {
            assert_report(&outcome, file, "ERROR", &["is compressed: unpack it"]);
        }
        assert_score(&outcome, 2, 2);
    }
}

#[test]
fn a_compressed_half_of_a_case_fails() {
    let project = Project::with_actor("compressed halves");
    for file in ["3.in.gz", "3.out.gz", "big.in.xz", "secret/big.ans.zst", "tests/01.bz2"] {
        let outcome = judge_beside_two_cases(&project, &[file]);
        assert_report(&outcome, file, "ERROR", &["is compressed: unpack it"]);
        assert_score(&outcome, 2, 1);
    }
}

#[test]
fn any_other_compressed_file_is_only_listed() {
    let project = Project::with_actor("compressed bystanders");
    for files in [
        &["1.in.gz"][..],
        &["3.in.zip"],
        &["my.out.gz"],
        &["notes.txt.xz"],
        &["input.tar.gz", "output.tar.gz"],
        &["invalid_input/1.in.gz"],
        &["valid_output/1.ans.gz", "valid_output/1.in.gz"],
    ] {
        let outcome = judge_beside_two_cases(&project, files);
        assert_eq!(listed(&outcome), files);
        assert_score(&outcome, 2, 0);
    }

    project.add_download("zipped", "input1.txt", "output1.txt");
    project.write("zipped/input.zip", "");
    assert_score(&project.judge_download("zipped"), 1, 0);
}
