//! When an output matches, and how a difference is shown.

use super::{assert_report, assert_score, report, Project};

#[test]
fn line_ends_do_not_count_but_leading_and_inner_blank_lines_do() {
    let matching = [
        "1\n2\n",
        "1\r\n2\r\n",
        "1\r2\r",
        "1\r\r\n2",
        "1  \n2\t \r\n",
        "1 \r2",
        "\u{feff}1\n2\n",
        "1\n2\n\n \r\n",
        "1\r\n2\r\n\x1a",
        "1\n2\x1a\x1a\n",
    ];
    let differing = [
        "\n1\n2\n",
        "\r1\r2",
        "1\n\n2\n",
        "1\r\r2",
        " 1\n2\n",
        "1\n",
        "",
        "1 2",
        "1\0junk\n2\n",
        "1\n2\n\n3",
        "1\n2\n\x1a3",
    ];
    let project = Project::with_actor("spellings");
    for (index, text) in matching.iter().chain(&differing).enumerate() {
        project.add_case(&format!("expected {index}"), "say:1\n2\n", text);
        project.add_case(&format!("printed {index}"), &format!("say:{text}"), "1\n2\n");
    }
    let outcome = project.judge(&[]);
    for index in 0..matching.len() + differing.len() {
        let verdict = if index < matching.len() { "AC" } else { "WA" };
        assert_report(&outcome, &format!("expected {index}\n"), verdict, &[]);
        assert_report(&outcome, &format!("printed {index}\n"), verdict, &[]);
    }
    assert_score(&outcome, 2 * matching.len(), 2 * differing.len());
    assert!(outcome.stdout.contains("\nslowest: the actor ") && !outcome.stdout.contains('\x1b'));
}

#[test]
fn a_wrong_answer_shows_the_first_line_that_differs() {
    let project = Project::with_actor("differences");
    let long = "é ".repeat(500);
    let gap = " ".repeat(1_000_000);
    project.add_case(
        "run",
        &format!("say:a\n{}", "wrong\n".repeat(30)),
        format!("a\n{}", "right\n".repeat(30)),
    );
    project.add_case("late", &format!("say:{long}7 {long}"), format!("{long}8 {long}"));
    project.add_case("short", "say:1\n", "1\n2\n");
    project.add_case("blank", "say:1\n\n2", "1\n2\n");
    project.add_case("unseen", "say:1\0\u{a0}\x1b[2J", b"1\xff");
    project.add_case("spaces", &format!("say:1{gap}2{gap}\n"), format!("1{gap}2"));
    let outcome = project.judge(&[]);
    assert_report(
        &outcome,
        " run\n",
        "WA",
        &["line 2 differs\nexpected: right\nprinted:  wrong\nstderr:\ntold to say\n"],
    );
    assert_report(
        &outcome,
        " late\n",
        "WA",
        &["line 1 differs at byte 1501\nexpected: ...é é", "é 8 é", "é 7 é", "...\n"],
    );
    assert_report(&outcome, " short\n", "WA", &["expected: 2\nprinted:  (the end of the file)"]);
    assert_report(&outcome, " blank\n", "WA", &["expected: 2\nprinted:  (a blank line)"]);
    assert_report(
        &outcome,
        " unseen\n",
        "WA",
        &[r"expected: 1\xff", r"printed:  1\0\u{a0}\u{1b}[2J"],
    );
    assert_report(&outcome, " spaces\n", "AC", &[]);
    assert!(outcome.stdout.len() < 5000, "long lines are cut");
}

#[test]
fn a_file_in_utf16_is_named_as_such() {
    let project = Project::with_actor("utf-16");
    let spellings: [&[u8]; 3] = [b"\xff\xfe1\0\r\0\n\0", b"\xfe\xff\x001\0\n", b"1\0\n\0"];
    for (index, expected) in spellings.iter().enumerate() {
        project.add_case(&index.to_string(), "say:1", expected);
    }
    project.add_case("input", "", "1");
    project.write("inputs/input.txt", spellings[0]);
    let outcome = project.judge(&[]);
    for index in 0..spellings.len() {
        assert_report(&outcome, &format!("actor/{index}.txt"), "ERROR", &["is UTF-16"]);
    }
    assert_report(&outcome, "actor input", "RE", &["inputs/input.txt is UTF-16"]);
    assert_score(&outcome, 0, 4);
}

#[test]
fn a_tolerance_loosens_numbers_and_nothing_else() {
    let project = Project::with_actor("tolerance");
    let outputs = [
        ("0.5", "0.5009", "AC"),
        ("0.5", "0.499", "AC"),
        ("0.5", "0.5011", "WA"),
        ("0", "-0.0001", "AC"),
        ("-2000000", "-2001999.5", "AC"),
        ("2000000", "2002001", "WA"),
        ("Case 1: 1500\t.25\r\n7", "Case 1: 1.5e3\t0.25 \n7.0\n", "AC"),
        ("Case 1: 1", "case 1: 1", "WA"),
        ("1 2", "1", "WA"),
        ("1", "1 2", "WA"),
        ("1 2", "1\n2", "WA"),
        ("1 2", "1  2", "WA"),
        ("1", "NaN", "WA"),
        ("nan", "1", "WA"),
        ("NaN", "NaN", "WA"),
        ("-nan", "-nan", "WA"),
        ("inf", "1e300", "WA"),
        ("1e999", "2e999", "WA"),
        ("INF", "INF", "AC"),
    ];
    for (index, (expected, printed, _)) in outputs.iter().enumerate() {
        project.add_case(&index.to_string(), &format!("say:{printed}"), expected);
    }

    let outcome = project.judge(&["--tolerance", "1e-3"]);
    for (index, (_, _, verdict)) in outputs.iter().enumerate() {
        assert_report(&outcome, &format!("actor {index}\n"), verdict, &[]);
    }
    assert_report(&project.judge(&[]), "actor 0\n", "WA", &[]);
}

#[test]
fn a_wrong_answer_that_a_small_tolerance_would_pass_says_so() {
    let project = Project::with_actor("tolerance hints");
    let outputs = [
        ("6.000000000", "6.0", Some("1e-9")),
        ("0.333333", "0.3333333333", Some("1e-6")),
        ("6.0", "6.1", None),
        ("6.0 YES", "6 NO", None),
        ("7 0.50", "7 0.5", Some("1e-9")),
        ("6", "6.0000001", Some("1e-6")),
        ("1000000007", "1000000008", None),
        ("Escaped in 10000 minute(s).", "Escaped in 10001 minute(s).", None),
        ("It takes 10000.", "It takes 10001.", None),
        ("1000000007 0.50", "1000000008 0.50", None),
        ("0.50\r\n-1000000007\r\n", "0.5\n-1000000008", None),
    ];
    // One run for each, since only a run's first failures are explained.
    for (expected, printed, wanted) in outputs {
        project.add_case("only", &format!("say:{printed}"), expected);
        let outcome = project.judge(&[]);
        assert_score(&outcome, 0, 1);

        let report = report(&outcome, "actor only\n");
        let hinted = report.split(['\n', ' ']).skip_while(|word| *word != "--tolerance").nth(1);
        assert_eq!(hinted, wanted, "{report}");
    }

    project.add_case("only", "say:0.3333333333", "0.333333");
    assert!(!project.judge(&["--tolerance", "1e-12"]).stdout.contains("--tolerance"));
}

#[test]
fn under_a_tolerance_a_long_line_is_shown_at_the_number_that_is_too_far_off() {
    let project = Project::with_actor("long tolerance");
    let printed = format!("say:{}7.5", "1.00001 ".repeat(100));
    project.add_case("late", &printed, format!("{}8", "1 ".repeat(100)));
    let outcome = project.judge(&["--tolerance", "1e-3"]);
    assert_report(&outcome, " late\n", "WA", &["at byte 801\n", " 1 8\n", " 1.00001 7.5\n"]);
}

#[test]
fn only_the_first_few_cases_of_each_verdict_are_explained() {
    let project = Project::with_actor("many failures");
    for index in 1..=100 {
        project.add_case(&index.to_string(), "say:1", "2");
    }
    project.add_case("last", "panic", "");

    let outcome = project.judge(&[]);
    assert_report(&outcome, "actor 1\n", "WA", &["expected: 2", "repeat: "]);
    assert_report(&outcome, "actor 100\n", "WA", &["line 1 differs"]);
    assert_report(&outcome, "actor last\n", "RE", &["out of cheese"]);
    assert_score(&outcome, 0, 101);
    assert!(outcome.stdout.lines().count() < 150, "{}", outcome.stdout);
}
