//! A problem's checker, and how helpers are found.

use super::{assert_report, assert_score, Project};

const FOLDER: &str = "tests/problems/the actor";

/// Any output as long as the answer is right.
const CHECKER: &str = r#"
fn main() {
    let files: Vec<_> = std::env::args().skip(1).map(|f| std::fs::read_to_string(f).unwrap()).collect();
    assert!(files[0] == format!("say:{}", files[1]) && files[1] != "crash", "a fault of its own");
    if files[1].len() != files[2].len() {
        eprintln!("{} letters, not {}", files[1].len(), files[2].len());
        std::process::exit(1);
    }
}"#;

#[test]
fn a_checker_decides_saved_and_downloaded_cases() {
    let project = Project::with_actor("checker");
    project.write(&format!("{FOLDER}/checker.rs"), CHECKER);
    for said in ["xyz", "wxyz", "crash"] {
        project.add_case(said, &format!("say:{said}"), "abc");
        project.write(&format!("cases/{said}.in"), format!("say:{said}"));
        project.write(&format!("cases/{said}.out"), "abc");
    }
    for arguments in [&[][..], &["--cases", "../cases", "the actor"]] {
        let outcome = project.judge(arguments);
        assert_report(&outcome, " xyz\n", "AC", &[]);
        assert_report(&outcome, " wxyz\n", "WA", &["checker:\n4 letters, not 3\n", "told to say"]);
        assert_report(
            &outcome,
            " crash\n",
            "ERROR",
            &["checker.rs failed: exit status: 101", "a fault of its own"],
        );
        assert_score(&outcome, 1, 2);
    }
}

#[test]
fn only_exits_1_and_2_blame_the_solution() {
    let project = Project::with_actor("checker statuses");
    project.write_script(&format!("{FOLDER}/checker.sh"), "eval \"$(cat \"$3\")\"");
    let deeds = [
        ("exit 0", "AC"),
        ("echo on stdout; exit 1", "WA"),
        ("exit 2", "WA"),
        ("exit 3", "ERROR"),
        ("kill -SEGV $$", "ERROR"),
        ("printf 'Traceback:\\n  File \"checker.py\", line 1\\n' >&2; exit 1", "ERROR"),
    ];
    for (index, (deed, _)) in deeds.iter().enumerate() {
        project.add_case(&index.to_string(), "say:", deed);
    }
    project.add_case("crashed", "panic", "exit 0");
    let outcome = project.judge(&[]);
    for (index, (_, verdict)) in deeds.iter().enumerate() {
        assert_report(&outcome, &format!("actor {index}\n"), verdict, &[]);
    }
    assert_report(&outcome, "actor 1\n", "WA", &["on stdout"]);
    assert_report(&outcome, "crashed", "RE", &[]);
}

#[test]
fn a_checker_that_hangs_is_an_error() {
    let project = Project::with_actor("slow checker");
    project.write_script(&format!("{FOLDER}/checker"), "sleep 600");
    project.add_case("one", "say:1", "1");
    let outcome = project.judge(&["--time-limit", "2"]);
    assert_report(&outcome, "actor one", "ERROR", &["checker failed: stopped after 10 s"]);
}

#[test]
fn a_checker_that_cannot_be_used_is_never_passed_over() {
    let project = Project::with_actor("unusable checker");
    project.add_case("one", "say:1", "1");
    for (set_up, message) in [
        ("echo 'exit(0)' > checker.py", "checker.py is neither a .rs file nor an executable"),
        ("echo '# to do' > checker.py; chmod +x checker.py", "needs a #! line"),
        (": > checker; chmod +x checker", "checker is neither"),
        ("echo 'fn main(' > checker.rs", "checker.rs does not compile"),
        ("printf '#!/bin/sh\\r\\n' > checker; chmod +x checker", "#! line"),
        ("echo '#!/bin/sh' | tee checker.rs > checker; chmod +x checker", "keep one"),
    ] {
        project.shell(&format!("rm -rf tests; mkdir -p '{FOLDER}'; cd '{FOLDER}'; {set_up}"));
        let outcome = project.judge(&[]);
        assert!(
            outcome.stdout.starts_with("ERROR ") && outcome.stdout.contains(message),
            "{outcome:?}"
        );
        assert_score(&outcome, 0, 1);
    }
    project.shell(&format!("cd '{FOLDER}'; mv checker.rs checker.cpp; cp checker checker.py~"));
    assert_score(&project.judge(&[]), 1, 0);
}
