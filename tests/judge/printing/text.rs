//! Puts a program's bytes and a user's paths on the terminal as plain text.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

pub const FEW_LINES: usize = 10;
const COLUMNS: usize = 200;

/// In UTF-8, a character's first byte is followed by up to three bytes from this range.
const LATER_BYTES: RangeInclusive<u8> = 0x80..=0xbf;
const MOST_LATER_BYTES: usize = 3;

/// Writes invisible characters and control characters as escapes, such as `\0` or `\u{1b}`.
pub fn visible(bytes: &[u8]) -> String {
    let show = |c: char| match c {
        '\\' | '"' | '\'' => c.to_string(),
        // The `a` stops `escape_debug` from escaping an accent, as it does at the start of a text.
        _ => format!("a{c}").escape_debug().skip(1).collect(),
    };
    match std::str::from_utf8(bytes) {
        Ok(text) => text.chars().map(show).collect(),
        Err(_) => bytes.escape_ascii().to_string(),
    }
}

/// The nearest index, at or before `at`, that does not split a character.
pub fn boundary(bytes: &[u8], at: usize) -> usize {
    let is_inside = |at: usize| bytes.get(at).is_some_and(|byte| LATER_BYTES.contains(byte));
    let at = at.min(bytes.len());
    let earliest = at.saturating_sub(MOST_LATER_BYTES);
    (earliest..=at).rev().find(|&at| !is_inside(at)).unwrap_or(at)
}

/// A title, the first `count` lines of a file, and how many are left. Nothing for an empty file.
pub fn excerpt(title: &str, file: &Path, count: usize) -> Vec<String> {
    let bytes = fs::read(file).unwrap_or_else(|error| format!("({error})").into());
    if bytes.is_empty() {
        return Vec::new();
    }

    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let mut shown = vec![format!("{title}:")];
    shown.extend(lines.by_ref().take(count).map(shortened));
    let left = lines.count();
    if left > 0 {
        shown.push(format!("  {}", and_more(left, "line")));
    }
    shown
}

fn shortened(line: &[u8]) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    match line.split_at(boundary(line, COLUMNS)) {
        (whole, []) => format!("  {}", visible(whole)),
        (start, rest) => format!("  {}{}", visible(start), and_more(rest.len(), "byte")),
    }
}

fn and_more(count: usize, unit: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("... and {count} more {unit}{plural}")
}

pub fn joined(paths: &[impl AsRef<Path>], separator: &str) -> String {
    let shown: Vec<_> = paths.iter().map(|path| path.as_ref().to_string_lossy()).collect();
    shown.join(separator)
}

/// A path or a name as one word for the shell.
pub fn quoted(word: impl AsRef<Path>) -> String {
    let word = word.as_ref().to_string_lossy();
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "/._-+".contains(c)) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
