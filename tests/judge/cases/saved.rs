//! Finds the solutions in src/bin, and their saved cases in inputs and expected.

use super::{Case, Found};
use crate::files::listing::list_in;
use crate::verdict::Failure;
use std::path::{Path, PathBuf};

pub const ONE_FILE: &str = "a solution is one file, src/bin/NAME.rs";
pub const DOWNLOADS: &str = "For downloaded cases, use --cases FOLDER SOLUTION";

pub fn source(solution: &str) -> PathBuf {
    format!("src/bin/{solution}.rs").into()
}

pub fn solutions(root: &Path) -> Result<Vec<String>, Failure> {
    let mut names = Vec::new();
    for file in list_in(root, "src/bin")? {
        if let Some(name) = file.to_string_lossy().strip_suffix(".rs") {
            names.push(name.to_string());
        }
    }
    Ok(names)
}

/// A solution with no case is a failure.
pub fn read(root: &Path, solution: &str) -> Result<Found, Failure> {
    let folder = format!("expected/{solution}");
    let files = list_in(root, &folder)?;
    if files.is_empty() {
        let advice = format!("add inputs/CASE.txt and {folder}/CASE.txt");
        return Err(Failure::error(format!("src/bin/{solution}.rs has no case: {advice}")));
    }

    let cases = files.iter().map(|file| saved_case(root, &folder, file)).collect();
    Ok(Found { cases, others: Vec::new() })
}

fn saved_case(root: &Path, folder: &str, file: &Path) -> Result<Case, Failure> {
    let input = root.join("inputs").join(file);
    let answer = root.join(folder).join(file);
    let file = file.to_string_lossy();
    if !input.exists() {
        let reason = format!("{folder}/{file} has no input inputs/{file}. {DOWNLOADS}");
        return Err(Failure::error(reason));
    }

    let name = file.strip_suffix(".txt").unwrap_or(&file).to_string();
    Ok(Case { name, input, answer })
}
