//! The verdicts of a problem's checker.

use super::{assert_report, assert_score, Project, HELPERS, SAME_TEXT};
use crate::project::read;

/// Accepts any output that has the same length as the answer.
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
    project.write(&format!("{HELPERS}/checker.rs"), CHECKER);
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
fn only_exits_1_and_2_and_partial_points_blame_the_solution() {
    let project = Project::with_actor("checker statuses");
    let checker = r#"[ -s "$2" ] && exit 1; eval "$(cat "$3")""#;
    project.write_script(&format!("{HELPERS}/checker.sh"), checker);
    let deeds = [
        ("exit 0", "AC"),
        ("echo on stdout; exit 1", "WA"),
        ("exit 2", "WA"),
        ("echo 'partially correct (0) of 10' >&2", "WA"),
        ("echo 'partially correct (1)' >&2; exit 1", "WA"),
        ("echo 'partially correct (3)' >&2; exit 3", "WA"),
        ("echo 'partially correct (50)' >&2; exit 50", "WA"),
        ("echo 'partially correct (50)' >&2; kill -SEGV $$", "ERROR"),
        ("echo 'debugging'; echo 'partially correct (0)'", "WA"),
        ("echo 'ok, and not just partially correct' >&2", "AC"),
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
fn a_checker_never_sees_a_byte_order_mark_or_a_final_ctrl_z() {
    let project = Project::new("marks");
    let echo = r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()) }"#;
    project.write("src/bin/the actor.rs", echo);
    project.write_script(&format!("{HELPERS}/checker"), r#"[ "$(cat "$1" "$2" "$3")" = 111 ]"#);
    project.add_case("answer", "1", "\u{feff}1");
    project.add_case("input and output", "\u{feff}1", "1");
    project.add_case("dos", "1\x1a", "1\x1a\r\n");
    project.add_case("wrong", "1", "\u{feff}2");

    let outcome = project.judge(&[]);
    assert_report(&outcome, " wrong\n", "WA", &[]);
    assert_score(&outcome, 3, 1);
    assert_eq!(read(project.0.join("expected/the actor/answer.txt")), "\u{feff}1");
}

#[test]
fn a_checker_that_hangs_is_an_error() {
    let project = Project::with_actor("slow checker");
    project.write_script(&format!("{HELPERS}/checker"), "sleep 600");
    project.add_case("one", "say:1", "1");
    let outcome = project.judge(&["--time-limit", "2"]);
    assert_report(&outcome, "actor one", "ERROR", &["checker failed: stopped after 10 s"]);
}

#[test]
fn a_checker_that_accepts_junk_passes_nothing() {
    let project = Project::with_actor("lenient checker");
    project.add_case("right", "say:1 2", "1 2");
    project.add_case("wrong", "say:1 3", "1 2");

    let score = format!("{SAME_TEXT} && echo 100 || echo 0");
    let wants_two_numbers = r#"read a b < "$2"; [ "$a" -ge 0 ] && [ "$b" -ge 0 ] || exit 3"#;
    for checker in [score.clone(), format!("{wants_two_numbers}; {score}")] {
        project.write_script(&format!("{HELPERS}/checker"), &checker);
        let outcome = project.judge(&[]);
        assert_report(&outcome, " wrong\n", "ERROR", &["accepts junk"]);
        assert_score(&outcome, 0, 2);
    }
}

#[test]
fn a_sound_checker_is_tried_on_junk_only_once() {
    let project = Project::with_actor("counted checker");
    for name in ["1", "2", "3"] {
        project.add_case(name, "say:1", "1");
    }
    let checker = format!(r#"echo >> "$0.calls.log"; {SAME_TEXT}"#);
    project.write_script(&format!("{HELPERS}/checker"), &checker);

    assert_score(&project.judge(&[]), 3, 0);
    assert_eq!(read(project.0.join(HELPERS).join("checker.calls.log")).lines().count(), 4);
}
