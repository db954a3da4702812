//! Runs the commands of docs/your-problem.md in a copy of the project, and checks their scores.

use crate::project::{path, read, run_command, scratch};
use std::process::Command;

#[test]
#[ignore = "a harmless edit to the maze's search changes a verdict; CI runs it"]
fn each_step_gives_the_score_on_the_page() {
    let copy = scratch("walk-through");
    let folders = ["run_tests.sh", "src", "inputs", "expected", "tests"].map(path);
    let copied = run_command(Command::new("cp").arg("-R").args(folders).arg(&copy), "");
    assert_eq!(copied.code(), Some(0));

    let page = read("docs/your-problem.md").replace("\r\n", "\n");
    let mut scores = 0;
    for step in page.split("```sh\n").skip(1) {
        let (commands, prose) = step.split_once("```").unwrap();
        let outcome =
            run_command(Command::new("bash").args(["-ec", commands]).current_dir(&copy), "");
        let score = prose.split('`').find(|quoted| quoted.contains(" passed, "));
        assert_eq!((outcome.stdout.lines().last(), &*outcome.stderr), (score, ""), "{outcome:?}");
        scores += usize::from(score.is_some());
    }
    assert_eq!(scores, 4);
}
