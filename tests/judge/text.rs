//! Puts a program's bytes and a user's paths on the terminal as plain text.

use std::fs;
use std::path::Path;

pub const FEW_LINES: usize = 10;
const COLUMNS: usize = 200;

/// Spells out whatever would be unseen, or would steer the terminal.
pub fn visible(bytes: &[u8]) -> String {
    let show = |c: char| match c {
        '\\' | '"' | '\'' => c.to_string(),
        // After a letter, a combining accent is left as it is.
        _ => format!("a{c}").escape_debug().skip(1).collect(),
    };
    match std::str::from_utf8(bytes) {
        Ok(text) => text.chars().map(show).collect(),
        Err(_) => bytes.escape_ascii().to_string(),
    }
}

/// The nearest index, at or before `at`, that does not split a character.
pub fn boundary(bytes: &[u8], at: usize) -> usize {
    let is_inside = |&at: &usize| bytes.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
    let at = at.min(bytes.len());
    (at.saturating_sub(3)..=at).rev().find(|at| !is_inside(at)).unwrap_or(at)
}

/// The top of a file under a title, and how much is left out. Nothing for an empty file.
pub fn excerpt(title: &str, file: &Path, count: usize) -> Vec<String> {
    let bytes = fs::read(file).unwrap_or_else(|error| format!("({error})").into());
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let mut shown: Vec<String> = lines.by_ref().take(count).map(shortened).collect();
    if let more @ 1.. = lines.count() {
        shown.push(format!("  ... and {more} more lines"));
    }
    if !shown.is_empty() {
        shown.insert(0, format!("{title}:"));
    }
    shown
}

fn shortened(line: &[u8]) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    match line.split_at(boundary(line, COLUMNS)) {
        (whole, []) => format!("  {}", visible(whole)),
        (start, rest) => format!("  {}... and {} more bytes", visible(start), rest.len()),
    }
}

/// A path as one word for the shell.
pub fn quoted(path: &Path) -> String {
    let word = path.to_string_lossy();
    match word.chars().all(|c| c.is_ascii_alphanumeric() || "/._-+".contains(c)) {
        true => word.into_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
