//! Compares an output with the expected answer, and shows the first difference.

use crate::printing::text::{boundary, visible};
use crate::verdict::{Failure, Verdict};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const CTRL_Z: u8 = 0x1a;

/// How many bytes of a long line are shown before the difference, and in all.
const BEFORE: usize = 30;
const WIDTH: usize = 90;

/// Added to a tolerance, since in binary 0.4 - 0.3 comes to a little more than 0.1.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// The tolerances that a WA may suggest, smallest first.
const SMALL_TOLERANCES: [f64; 3] = [1e-9, 1e-6, 1e-4];

/// The text without a byte order mark at its start, or the Ctrl-Z that ends a DOS file.
pub fn without_marks(text: &[u8]) -> &[u8] {
    let mut text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    while let [before @ .., CTRL_Z] = trimmed(text) {
        text = before;
    }
    text
}

/// The lines that count: without marks, trailing spaces or blank lines at the end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = trimmed(without_marks(text));
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(trimmed);
    lines.flat_map(|line| line.split(|&byte| byte == b'\r')).map(trimmed)
}

fn is_space(byte: &u8) -> bool {
    b" \t\r\n".contains(byte)
}

fn trimmed(text: &[u8]) -> &[u8] {
    let spaces = text.iter().rev().take_while(|byte| is_space(byte)).count();
    &text[..text.len() - spaces]
}

/// Where two lines start to differ, in bytes from the start of each.
#[derive(Default)]
struct Place {
    expected: usize,
    printed: usize,
}

pub fn compare(expected: &[u8], printed: &[u8], tolerance: Option<f64>) -> Result<(), Failure> {
    let mut expected_lines = lines(expected);
    let mut printed_lines = lines(printed);
    let mut number = 1;
    loop {
        let expected = expected_lines.next();
        let printed = printed_lines.next();
        let mismatch = match (expected, printed, tolerance) {
            (None, None, _) => return Ok(()),
            (Some(expected), Some(printed), None) => first_other_byte(expected, printed),
            (Some(expected), Some(printed), Some(error)) => {
                first_other_word(expected, printed, error)
            }
            _ => Some(Place::default()),
        };

        if let Some(place) = mismatch {
            return Err(difference(number, expected, printed, place));
        }
        number += 1;
    }
}

/// Points to `--tolerance` if a small one would pass the output. There is no hint if two whole
/// numbers differ, since 1000000008 in place of 1000000007 is a mistake, and not rounding.
pub fn tolerance_hint(expected: &[u8], printed: &[u8]) -> Option<String> {
    let mut pairs = words(expected).zip(words(printed));
    if pairs.any(|(right, given)| right != given && is_whole(right) && is_whole(given)) {
        return None;
    }
    let passes = |&error: &f64| compare(expected, printed, Some(error)).is_ok();
    let error = SMALL_TOLERANCES.into_iter().find(passes)?;
    Some(format!(
        "--tolerance {error:e} would pass this: use it if the statement allows that error"
    ))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(text).flat_map(|line| line.split(is_space))
}

/// Digits, with any sign before them, and perhaps the full stop of a sentence after them.
fn is_whole(word: &[u8]) -> bool {
    let word = word.strip_suffix(b".").unwrap_or(word);
    word.iter().all(|byte| byte.is_ascii_digit() || b"+-".contains(byte))
}

fn first_other_byte(expected: &[u8], printed: &[u8]) -> Option<Place> {
    if expected == printed {
        return None;
    }
    let shared = expected.iter().zip(printed).take_while(|(a, b)| a == b).count();
    Some(Place { expected: shared, printed: shared })
}

/// A tolerance applies only to numbers. The spaces between words must still be the same.
fn first_other_word(expected: &[u8], printed: &[u8], tolerance: f64) -> Option<Place> {
    let mut place = Place::default();
    loop {
        let expected_word = first_word(&expected[place.expected..]);
        let printed_word = first_word(&printed[place.printed..]);
        if !words_match(expected_word, printed_word, tolerance) {
            return Some(place);
        }
        place.expected += expected_word.len();
        place.printed += printed_word.len();

        match (expected.get(place.expected), printed.get(place.printed)) {
            (None, None) => return None,
            (space, other) if space != other => return Some(place),
            _ => {
                place.expected += 1;
                place.printed += 1;
            }
        }
    }
}

fn first_word(text: &[u8]) -> &[u8] {
    &text[..text.iter().position(is_space).unwrap_or(text.len())]
}

fn words_match(expected: &[u8], printed: &[u8], tolerance: f64) -> bool {
    match (number(expected), number(printed)) {
        (Some(right), Some(given)) if right.is_finite() && given.is_finite() => {
            (given - right).abs() <= (tolerance + ROUNDING) * right.abs().max(1.0)
        }
        (_, Some(given)) if given.is_nan() => false,
        _ => expected == printed,
    }
}

fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok()
}

fn difference(
    number: usize,
    expected: Option<&[u8]>,
    printed: Option<&[u8]>,
    place: Place,
) -> Failure {
    let is_long = |line: Option<&[u8]>| line.is_some_and(|line| line.len() > WIDTH);
    let is_cut = (is_long(expected) || is_long(printed)) && place.printed > BEFORE;
    let start = |at: usize| if is_cut { at.saturating_sub(BEFORE) } else { 0 };

    let mut reason = format!("line {number} differs");
    if is_cut {
        reason += &format!(" at byte {}", place.printed + 1);
    }
    Failure::new(Verdict::WrongAnswer, reason).and([
        format!("expected: {}", shown(expected, start(place.expected))),
        format!("printed:  {}", shown(printed, start(place.printed))),
    ])
}

fn shown(line: Option<&[u8]>, start: usize) -> String {
    let line = match line {
        None => return "(the end of the file)".to_string(),
        Some([]) => return "(a blank line)".to_string(),
        Some(line) => line,
    };

    let start = boundary(line, start);
    let end = boundary(line, start + WIDTH).max(start);
    let before = if start > 0 { "..." } else { "" };
    let after = if end < line.len() { "..." } else { "" };
    format!("{before}{}{after}", visible(&line[start..end]))
}

/// Whether these first bytes of a file are UTF-16: its byte order mark, or two ASCII characters.
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(
        start,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=127, 0, 1..=127, 0, ..]
            | [0, 1..=127, 0, 1..=127, ..]
    )
}
