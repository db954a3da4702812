//! When an output matches, and how a difference is shown.

use super::{assert_report, assert_score, Project};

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
    let (long, gap) = ("é ".repeat(500), " ".repeat(1_000_000));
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
