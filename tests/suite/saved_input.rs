//! The ways in which people save and type a file change no answer.

use crate::project::{answers, list, read, GRIDS, KNIGHTS};

pub fn variants(text: &str) -> Vec<String> {
    let mut variants = vec![
        text.trim_end().to_string(),
        format!("\u{feff}{text}"),
        format!("{text}\x1a"),
        format!("{}\x1a", text.trim_end()),
        format!("\n \n{text}\n\n"),
    ];
    let line_ends =
        ["\r\n", "\r", "\r\r\n", "\n\n", " \n\t", ",,\r\n", "\n;;\n", "\u{a0}\n\u{3000}"];
    variants.extend(line_ends.map(|end| text.replace('\n', end)));
    let spaces = ["   ", "\t", ",", ", ", ";", "\u{a0}", "\u{2007}", "\u{202f}", "\u{3000}"];
    variants.extend(spaces.map(|space| text.replace(' ', space)));
    variants
}

#[test]
fn every_input_gives_the_same_answers_however_it_is_saved() {
    // The other solutions read through copies of the same modules.
    for solution in ["poj1915", "grid_dijkstra", "spoj_shop", "cses1193"] {
        for case in list(format!("expected/{solution}")) {
            let text = read(format!("inputs/{case}")).replace("\r\n", "\n");
            let expected = answers(solution, &[], &text);
            for input in variants(&text) {
                assert_eq!(answers(solution, &[], &input), expected, "{solution}: {input:?}");
            }
        }
    }
}

#[test]
fn leading_zeros_and_line_breaks_among_the_numbers_change_nothing() {
    let zeros = "0".repeat(40);
    for solution in KNIGHTS {
        assert_eq!(answers(solution, &[], &format!("01 {zeros}8 00\n0 07\n\n{zeros}")), "5\n");
    }
    for solution in GRIDS {
        let input = format!("1 1\n3 0\n0 0\n02\n01 00000012 {zeros}1000000000");
        assert_eq!(answers(solution, &[], &input), "1000000012\n");
    }
}
