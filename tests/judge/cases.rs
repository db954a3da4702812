//! The project's layout: its solutions, their saved cases, and files that no run would reach.

use crate::downloads;
use crate::verdict::{Context, Failure};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

pub fn source(solution: &str) -> PathBuf {
    format!("src/bin/{solution}.rs").into()
}

/// The names in a folder in natural order, without hidden ones. None if there is no such folder.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => {
            return Ok(vec![])
        }
        entries => entries?,
    };
    let names = entries.map(|entry| Ok(PathBuf::from(entry?.file_name())));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with('.'));
    names.sort_by_cached_key(|name| (natural_key(&name.to_string_lossy()), name.clone()));
    Ok(names)
}

/// Runs of digits are padded to one width, so that 2 comes before 10.
fn natural_key(name: &str) -> String {
    let pad = |piece: &str| match piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len()) {
        0 => piece.to_string(),
        digits => format!("{:0>40}{}", &piece[..digits], &piece[digits..]),
    };
    name.split_inclusive(|c: char| !c.is_ascii_digit()).map(pad).collect()
}

pub fn list_in(root: &Path, folder: &str) -> Result<Vec<PathBuf>, Failure> {
    list(&root.join(folder)).context(|| format!("{folder} cannot be read"))
}

pub fn solutions(root: &Path) -> Result<Vec<String>, String> {
    let files = list_in(root, "src/bin").map_err(|failure| failure.reason)?;
    let name = |file: &PathBuf| Some(file.to_string_lossy().strip_suffix(".rs")?.to_string());
    let names: Vec<String> = files.iter().filter_map(name).collect();
    Some(names).filter(|names| !names.is_empty()).ok_or("no solution in src/bin".into())
}

pub fn saved(root: &Path, solution: &str) -> Vec<Result<Case, Failure>> {
    let folder = format!("expected/{solution}");
    let case = |file: PathBuf| {
        let (input, shown) = (root.join("inputs").join(&file), file.to_string_lossy());
        if !input.exists() {
            let reason = format!("{folder}/{shown} has no input inputs/{shown}");
            return Err(Failure::error(reason).and(download_hint(&root.join(&folder).join(&file))));
        }
        let name = shown.strip_suffix(".txt").unwrap_or(&shown).to_string();
        Ok(Case { name, input, answer: root.join(&folder).join(&file) })
    };
    match list_in(root, &folder) {
        Err(failure) => vec![Err(failure)],
        Ok(files) if files.is_empty() => {
            let advice = format!("add {folder}/CASE.txt for an inputs/CASE.txt");
            vec![Err(Failure::error(format!("src/bin/{solution}.rs has no case: {advice}")))]
        }
        Ok(files) => files.into_iter().map(case).collect(),
    }
}

pub fn strays(root: &Path) -> Vec<Failure> {
    let find = || {
        let mut strays = Vec::new();
        for parent in ["expected", "tests/problems"] {
            for name in list_in(root, parent)?.iter().map(|name| name.to_string_lossy()) {
                if !root.join(source(&name)).is_file() {
                    strays.push(Failure::error(format!(
                        "{parent}/{name} has no solution src/bin/{name}.rs"
                    )));
                }
            }
        }
        let folders = list_in(root, "expected")?;
        for file in list_in(root, "inputs")? {
            let is_in =
                |folder| root.join("expected").join(folder).join(&file).symlink_metadata().is_ok();
            if !folders.iter().any(is_in) {
                let reason = format!("inputs/{} is used by no expected file", file.display());
                strays.push(
                    Failure::error(reason).and(download_hint(&root.join("inputs").join(&file))),
                );
            }
        }
        Ok(strays)
    };
    find().unwrap_or_else(|failure| vec![failure])
}

fn download_hint(path: &Path) -> Option<String> {
    let hint = "for cases as a judge hands them out, move them to a folder of their own and run \
                ./run_tests.sh --cases FOLDER SOLUTION";
    (path.is_dir() || downloads::role(path).is_some()).then(|| hint.to_string())
}
