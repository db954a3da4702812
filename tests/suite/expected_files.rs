//! Every solution against its files in expected/.

use crate::oracle::process::judged_lines;
use crate::project::{list, read, run, solutions};

#[test]
fn every_solution_prints_its_expected_files() {
    let mut failures = Vec::new();
    for solution in solutions() {
        let cases = list(format!("expected/{solution}"));
        assert!(!cases.is_empty(), "src/bin/{solution}.rs has no case in expected/{solution}");
        for case in cases {
            let expected = read(format!("expected/{solution}/{case}"));
            let outcome = run(&solution, &[], read(format!("inputs/{case}")));
            if outcome.code() != Some(0) || judged_lines(&outcome.stdout) != judged_lines(&expected)
            {
                failures.push(format!(
                    "{solution} < inputs/{case}: wanted {expected:?}, got {outcome:?}"
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_input_and_expected_folder_is_used() {
    let folders = list("expected");
    for folder in &folders {
        assert!(solutions().contains(folder), "expected/{folder} has no solution in src/bin");
    }
    let used: Vec<String> =
        folders.iter().flat_map(|name| list(format!("expected/{name}"))).collect();
    for input in list("inputs") {
        assert!(used.contains(&input), "inputs/{input} is used by no expected file");
    }
}

/// Ways to save the answers 1 and 2, and whether each still matches. The script is held to these too.
pub const SPELLINGS: [(&str, bool); 10] = [
    ("1\n2\n", true),
    ("1\r\n2\r\n", true),
    ("1  \n2\t \r\n", true),
    ("1\n2", true),
    ("\u{feff}1\n2\n", true),
    ("1\n2\n\n", false),
    ("\n1\n2\n", false),
    ("1\n\n2\n", false),
    (" 1\n2\n", false),
    ("1\n", false),
];

#[test]
fn line_ends_do_not_count_but_blank_lines_do() {
    for (text, matches) in SPELLINGS {
        assert_eq!(judged_lines(text) == ["1", "2"], matches, "{text:?}");
    }
}
