//! Reads, writes and hashes files, lists folders and makes temporary folders.

pub mod listing;
pub mod names;
pub mod scratch;

use crate::verdict::{Context, Failure};
use std::collections::hash_map::DefaultHasher;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

/// This much of a file tells text from an executable, and UTF-8 from UTF-16.
const FIRST_BYTES: u64 = 64;

pub fn read_file(file: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(file).context(|| format!("{} cannot be read", file.display()))
}

pub fn write_file(file: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(file, contents).context(|| format!("{} cannot be written", file.display()))
}

/// The start of a file. It is empty if the file cannot be read.
pub fn first_bytes(file: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(FIRST_BYTES).read_to_end(&mut start));
    start
}

/// Tells one file's contents from another's. It is the same in every run.
pub fn hash(contents: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    hasher.finish()
}

/// Resolves `..`, but follows no other link, because a link's name may matter, as `in` does.
pub fn absolute(path: &Path) -> Result<PathBuf, Failure> {
    let cannot = || format!("{} cannot be found", path.display());
    let mut absolute = std::env::current_dir().context(cannot)?;
    for part in path.components().filter(|part| *part != Component::CurDir) {
        absolute.push(part);
        if part == Component::ParentDir {
            absolute = absolute.canonicalize().context(cannot)?;
        }
    }
    Ok(absolute)
}
