//! Files of the project that a run would pass over, though someone put them there to be used.

use super::saved::{download_hint, source, ONE_FILE};
use crate::files::listing::list_in;
use crate::files::names;
use crate::helpers::finding;
use crate::options::{Mode, Options};
use crate::verdict::Failure;
use std::path::Path;

pub fn find(options: &Options) -> Vec<Failure> {
    let root = &options.root;
    let mut searches = vec![helpers(options)];
    if options.judges_all {
        searches.push(solutions(root));
    }
    if let Mode::Saved = options.mode {
        searches.push(expected_folders(root));
        searches.push(inputs(root));
    }

    let mut strays = Vec::new();
    for search in searches {
        match search {
            Ok(found) => strays.extend(found),
            Err(failure) => strays.push(failure),
        }
    }
    strays
}

/// Cargo's `NAME/main.rs`, and sources that were saved as `NAME.RS` or `NAME.rs.txt`.
fn solutions(root: &Path) -> Result<Vec<Failure>, Failure> {
    let mut strays = Vec::new();
    for name in list_in(root, "src/bin")? {
        let path = Path::new("src/bin").join(&name);
        let main = path.join("main.rs");
        let is_misnamed = names::extensions(&name).iter().any(|extension| extension == "rs")
            && !name.to_string_lossy().ends_with(".rs")
            && !names::is_leftover(&name);

        if root.join(&main).exists() {
            strays.push(Failure::error(format!("{} is not judged: {ONE_FILE}", main.display())));
        } else if is_misnamed {
            strays.push(Failure::error(format!("{} is not judged: {ONE_FILE}", path.display())));
        }
    }
    Ok(strays)
}

fn helpers(options: &Options) -> Result<Vec<Failure>, Failure> {
    let root = &options.root;
    let mut strays = Vec::new();
    for name in list_in(root, finding::PROBLEMS)? {
        let path = root.join(finding::PROBLEMS).join(&name);
        if path.is_file() && !finding::is_program(&path) {
            continue;
        }

        let name = name.to_string_lossy();
        if let Some(failure) = without_solution(root, finding::PROBLEMS, &name) {
            let folder = finding::folder(likely_owner(&name, &options.solutions));
            strays.push(failure.and([format!("helpers are used only from {folder}")]));
        }
    }
    Ok(strays)
}

/// The solution that a misnamed folder of helpers was probably meant for.
fn likely_owner<'a>(folder: &str, solutions: &'a [String]) -> &'a str {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(folder.trim_end_matches(".rs"));
    match solutions {
        [only] => only,
        _ => solutions.iter().find(|name| letters(name) == wanted).map_or("SOLUTION", |name| name),
    }
}

fn expected_folders(root: &Path) -> Result<Vec<Failure>, Failure> {
    let mut strays = Vec::new();
    for name in list_in(root, "expected")? {
        strays.extend(without_solution(root, "expected", &name.to_string_lossy()));
    }
    Ok(strays)
}

fn without_solution(root: &Path, parent: &str, name: &str) -> Option<Failure> {
    if root.join(source(name)).is_file() {
        return None;
    }
    Some(Failure::error(format!("{parent}/{name} has no solution src/bin/{name}.rs")))
}

fn inputs(root: &Path) -> Result<Vec<Failure>, Failure> {
    let folders = list_in(root, "expected")?;
    let mut strays = Vec::new();
    for file in list_in(root, "inputs")? {
        let mut answers = folders.iter().map(|name| root.join("expected").join(name).join(&file));
        if !answers.any(|answer| answer.symlink_metadata().is_ok()) {
            let reason = format!("inputs/{} is used by no expected file", file.display());
            let hint = download_hint(&root.join("inputs").join(&file));
            strays.push(Failure::error(reason).and(hint));
        }
    }
    Ok(strays)
}
