//! What a file's name says of it, in any letter case.

use crate::printing::text::visible;
use std::path::Path;

const PROGRAMS: &[&str] = &[
    "bat", "c", "cc", "class", "cmd", "cpp", "cs", "cxx", "dpr", "exe", "go", "hs", "jar", "java",
    "js", "kt", "pas", "pl", "ps1", "py", "pyc", "rb", "rs", "sh",
];
const DOCUMENTS: &[&str] = &[
    "css", "ctd", "db", "doc", "docx", "gif", "h", "hpp", "htm", "html", "ini", "jpeg", "jpg",
    "log", "md", "pdf", "png", "rst", "svg", "tex", "viva",
];
const ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip", "zst"];
/// What editors leave, and the `NAME:Zone.Identifier` that Windows puts beside a download in WSL.
const LEFTOVERS: &[&str] = &["bak", "identifier", "orig", "swp"];

/// The last part of a path. Two names that are not UTF-8 stay different.
pub fn name(file: &Path) -> String {
    visible(file.file_name().unwrap_or_default().as_encoded_bytes())
}

/// A name in lower case, cut into words and what lies between: `myInput.1` is `my`, `input`, `.1`.
pub fn pieces(name: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    for next in name.chars() {
        if piece.ends_with(|last| starts_a_piece(last, next)) {
            pieces.push(piece.to_lowercase());
            piece.clear();
        }
        piece.push(next);
    }
    pieces.push(piece.to_lowercase());
    pieces
}

fn starts_a_piece(last: char, next: char) -> bool {
    let is_hump = last.is_lowercase() && next.is_uppercase();
    is_hump || last.is_ascii_alphabetic() != next.is_ascii_alphabetic()
}

/// What follows each dot, in lower case: `py` and `txt` for `checker.PY.txt`.
pub fn extensions(file: &Path) -> Vec<String> {
    name(file).split('.').skip(1).map(str::to_lowercase).collect()
}

fn ends_in(file: &Path, choices: &[&str]) -> bool {
    extensions(file).last().is_some_and(|extension| choices.contains(&extension.as_str()))
}

/// The extension that makes a file a program, even where Notepad has put `.txt` after it.
pub fn program_extension(file: &Path) -> Option<String> {
    extensions(file).into_iter().find(|extension| PROGRAMS.contains(&extension.as_str()))
}

pub fn is_program_or_document(file: &Path) -> bool {
    ends_in(file, PROGRAMS) || ends_in(file, DOCUMENTS)
}

pub fn is_archive(file: &Path) -> bool {
    ends_in(file, ARCHIVES)
}

pub fn is_leftover(file: &Path) -> bool {
    name(file).ends_with('~') || ends_in(file, LEFTOVERS)
}

/// Whether two paths are the same up to their last dots.
pub fn share_a_stem(one: &Path, other: &Path) -> bool {
    one.with_extension("") == other.with_extension("")
}
