//! Finds the cases to judge. A case is an input file and the file with its right answer.

pub mod downloaded;
mod pairing;
pub mod saved;
pub mod unused;

use std::path::PathBuf;

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}
