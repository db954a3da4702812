//! Runs the local judge on the saved cases of the solutions in src/bin.

use crate::project::{list, local_judge, path, shipped, PATIENCE};
use std::process::Command;

#[test]
fn every_solution_passes_its_saved_cases() {
    let mut judge = Command::new(local_judge());
    judge.arg(path("")).args(["--time-limit", &PATIENCE.as_secs().to_string()]);

    // A user's solution may have only downloaded cases, which `--cases` judges.
    let has_cases = |name: &&str| {
        shipped().any(|own| own == *name) || !list(format!("expected/{name}")).is_empty()
    };
    let files = list("src/bin");
    judge.args(files.iter().filter_map(|file| file.strip_suffix(".rs")).filter(has_cases));

    let output = judge.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    let failures: Vec<&str> = report.lines().filter(|line| !line.starts_with("AC ")).collect();
    assert!(output.status.success(), "{}", failures.join("\n"));
}
