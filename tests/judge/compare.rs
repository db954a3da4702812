//! The rule for when an output matches, and where it first fails to.

use crate::text::{boundary, visible};
use crate::verdict::{Failure, Verdict};

/// How many bytes of a long line are shown before the difference, and in all.
const BEFORE: usize = 30;
const WIDTH: usize = 90;

/// The lines that count: without a byte order mark, trailing spaces or blank lines at the end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = trimmed(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text));
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(trimmed);
    lines.flat_map(|line| line.split(|&byte| byte == b'\r')).map(trimmed)
}

fn trimmed(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |last| last + 1)]
}

pub fn compare(expected: &[u8], printed: &[u8]) -> Result<(), Failure> {
    let (mut expected, mut printed, mut number) = (lines(expected), lines(printed), 1);
    loop {
        match (expected.next(), printed.next()) {
            (None, None) => return Ok(()),
            (wanted, given) if wanted == given => number += 1,
            (wanted, given) => return Err(difference(number, wanted, given)),
        }
    }
}

fn difference(number: usize, expected: Option<&[u8]>, printed: Option<&[u8]>) -> Failure {
    let [a, b] = [expected, printed].map(Option::unwrap_or_default);
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let from =
        if a.len().max(b.len()) > WIDTH { boundary(a, shared.saturating_sub(BEFORE)) } else { 0 };
    let show = |line: Option<&[u8]>| match line {
        None => "(the end of the file)".to_string(),
        Some([]) => "(a blank line)".to_string(),
        Some(line) => {
            let until = boundary(line, from + WIDTH);
            let [before, after] =
                [from > 0, until < line.len()].map(|cut| if cut { "..." } else { "" });
            format!("{before}{}{after}", visible(&line[from..until.max(from)]))
        }
    };
    let place = if from > 0 { format!(" at byte {}", shared + 1) } else { String::new() };
    Failure::new(Verdict::WrongAnswer, format!("line {number} differs{place}"))
        .and([format!("expected: {}", show(expected)), format!("printed:  {}", show(printed))])
}

/// Whether a file that begins so is UTF-16, as `>` writes in Windows PowerShell 5.
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(
        start,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=127, 0, 1..=127, 0, ..]
            | [0, 1..=127, 0, 1..=127, ..]
    )
}
