//! Finds the project's files that were meant to be judged or run, and that nothing uses.

use super::saved::{source, DOWNLOADS, ONE_FILE};
use crate::files::listing::{list_in, walk};
use crate::helpers::finding::{self, KINDS, PROBLEMS};
use crate::options::{Mode, Options};
use crate::verdict::Failure;
use std::path::{Path, PathBuf};

/// Gives a message for each file. A run that names its solutions looks only for helpers.
pub fn find(options: &Options) -> Result<Vec<String>, Failure> {
    let mut messages = helpers(options)?;
    if options.judges_all {
        messages.extend(solutions(&options.root)?);
        if let Mode::Saved = options.mode {
            messages.extend(saved_cases(&options.root)?);
        }
    }
    Ok(messages)
}

/// Cargo builds a `src/bin/NAME/main.rs`, but an online judge takes only one file.
fn solutions(root: &Path) -> Result<Vec<String>, Failure> {
    let mut messages = Vec::new();
    for name in list_in(root, "src/bin")? {
        let main = Path::new("src/bin").join(name).join("main.rs");
        if root.join(&main).exists() {
            messages.push(format!("{} is not judged: {ONE_FILE}", main.display()));
        }
    }
    Ok(messages)
}

/// Helpers that are not in the folder of any solution.
fn helpers(options: &Options) -> Result<Vec<String>, Failure> {
    let is_helper = |file: &PathBuf| KINDS.iter().any(|kind| kind.is_meant_by(file));
    let right_folder = match &options.solutions[..] {
        [only] => finding::folder(only),
        _ => finding::folder("SOLUTION"),
    };

    let mut messages = Vec::new();
    for name in list_in(&options.root, PROBLEMS)? {
        let Some(message) = without_solution(&options.root, PROBLEMS, &name) else { continue };
        let path = options.root.join(PROBLEMS).join(&name);
        if is_helper(&path) || walk(&path).is_ok_and(|files| files.iter().any(is_helper)) {
            messages.push(format!("{message}: helpers belong in {}", right_folder.display()));
        }
    }
    Ok(messages)
}

/// Folders of expected files that have no solution, and inputs that have no expected file.
fn saved_cases(root: &Path) -> Result<Vec<String>, Failure> {
    let folders = list_in(root, "expected")?;
    let mut messages = Vec::new();
    for name in &folders {
        messages.extend(without_solution(root, "expected", name));
    }

    for file in list_in(root, "inputs")? {
        let mut answers = folders.iter().map(|name| root.join("expected").join(name).join(&file));
        if !answers.any(|answer| answer.symlink_metadata().is_ok()) {
            let file = file.display();
            messages.push(format!("inputs/{file} is used by no expected file. {DOWNLOADS}"));
        }
    }
    Ok(messages)
}

fn without_solution(root: &Path, parent: &str, name: &Path) -> Option<String> {
    let name = name.to_string_lossy();
    let has_solution = root.join(source(&name)).is_file();
    (!has_solution).then(|| format!("{parent}/{name} has no solution src/bin/{name}.rs"))
}
