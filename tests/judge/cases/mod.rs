//! Finds the cases to judge. A case is an input file and the file with its right answer.

pub mod downloaded;
mod exempt;
mod halves;
mod pairing;
pub mod saved;
pub mod unused;

use crate::verdict::Failure;
use std::path::PathBuf;

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

#[derive(Default)]
pub struct Found {
    /// In natural order. Files that should make a case, but do not, give a failure.
    pub cases: Vec<Result<Case, Failure>>,
    /// The files that belong to no case, relative to the folder of cases. Any that could be data
    /// are first, since only the start of the list is shown.
    pub others: Vec<PathBuf>,
}
