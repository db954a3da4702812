//! What a file's name says about it, in any letter case.

use crate::printing::text::visible;
use std::path::{Path, PathBuf};

const PROGRAMS: &[&str] = &[
    "bat", "c", "cc", "class", "cmd", "cpp", "cs", "cxx", "dpr", "exe", "go", "hs", "jar", "java",
    "js", "kt", "pas", "pl", "ps1", "py", "pyc", "rb", "rs", "sh",
];
const DOCUMENTS_AND_COPIES: &[&str] = &[
    "7z", "bak", "bmp", "bz2", "css", "db", "doc", "docx", "gif", "gz", "h", "hpp", "htm", "html",
    "ini", "jpeg", "jpg", "log", "md", "orig", "pdf", "png", "rar", "rst", "svg", "swp", "tar",
    "tex", "tgz", "xz", "zip", "zst",
];
const COMPRESSED: &[&str] = &["bz2", "gz", "xz", "zst"];

/// The last part of a path. Two names that are not UTF-8 stay different.
pub fn name(file: &Path) -> String {
    visible(file.file_name().unwrap_or_default().as_encoded_bytes())
}

/// In lower case, and empty if the file has none.
pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What unpacking makes of a compressed file: `1.in` for `1.in.gz`.
pub fn unpacked(file: &Path) -> Option<PathBuf> {
    COMPRESSED.contains(&extension(file).as_str()).then(|| file.with_extension(""))
}

pub fn has_program_extension(file: &Path) -> bool {
    PROGRAMS.contains(&extension(file).as_str())
}

/// A document, a picture, a header, an archive or a backup. In WSL, Windows also puts a
/// `NAME:Zone.Identifier` beside each download.
pub fn is_document_or_copy(file: &Path) -> bool {
    let name = name(file);
    let is_copy = name.ends_with('~') || name.ends_with("Zone.Identifier");
    is_copy || DOCUMENTS_AND_COPIES.contains(&extension(file).as_str())
}
