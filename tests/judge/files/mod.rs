//! Reads files, lists folders and makes temporary folders.

pub mod listing;
pub mod names;
pub mod scratch;

use crate::verdict::{Context, Failure};
use std::fs;
use std::path::Path;

pub fn read_file(file: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(file).context(|| format!("{} cannot be read", file.display()))
}
