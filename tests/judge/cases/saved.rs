//! The project's layout: its solutions and their saved cases.

use super::Case;
use crate::cases::pairing::Role;
use crate::files::listing::list_in;
use crate::verdict::Failure;
use std::path::{Path, PathBuf};

pub const ONE_FILE: &str = "a solution is one file, src/bin/NAME.rs";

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

/// Never empty: a solution with no case gets a failure.
pub fn read(root: &Path, solution: &str) -> Vec<Result<Case, Failure>> {
    let folder = format!("expected/{solution}");
    let files = match list_in(root, &folder) {
        Ok(files) => files,
        Err(failure) => return vec![Err(failure)],
    };

    if files.is_empty() {
        let advice = format!("add {folder}/CASE.txt for an inputs/CASE.txt");
        return vec![Err(Failure::error(format!("src/bin/{solution}.rs has no case: {advice}")))];
    }
    files.iter().map(|file| saved_case(root, &folder, file)).collect()
}

fn saved_case(root: &Path, folder: &str, file: &Path) -> Result<Case, Failure> {
    let input = root.join("inputs").join(file);
    let answer = root.join(folder).join(file);
    let file = file.to_string_lossy();
    if !input.exists() {
        let reason = format!("{folder}/{file} has no input inputs/{file}");
        return Err(Failure::error(reason).and(download_hint(&answer)));
    }

    let name = file.strip_suffix(".txt").unwrap_or(&file).to_string();
    Ok(Case { name, input, answer })
}

/// For a download that was unpacked among the saved cases.
pub fn download_hint(path: &Path) -> Option<String> {
    let hint = "for cases as a judge hands them out, move them to a folder of their own and run \
                ./run_tests.sh --cases FOLDER SOLUTION";
    (path.is_dir() || Role::of_file(path).is_some()).then(|| hint.to_string())
}
