//! Cases as judges hand them out: `NAME.in` with `NAME.out` or `NAME.ans`, in any sub-folder.

use crate::cases::{list, Case};
use crate::compare::compare;
use crate::verdict::{Context, Failure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Input,
    Answer,
}

pub fn role(file: &Path) -> Option<Role> {
    match &*file.extension()?.to_str()?.to_ascii_lowercase() {
        "in" => Some(Role::Input),
        "out" | "ans" => Some(Role::Answer),
        _ => None,
    }
}

/// The cases in natural order, and the names of the files that are neither input nor answer.
pub fn cases(folder: &Path) -> (Vec<Result<Case, Failure>>, Vec<String>) {
    let mut files = Vec::new();
    let walked = walk(folder, &mut Vec::new(), &mut files);
    if let Err(failure) = walked.context(|| format!("{} cannot be read", folder.display())) {
        return (vec![Err(failure)], Vec::new());
    }
    let mut by_name: HashMap<_, Vec<&PathBuf>> = HashMap::new();
    files.iter().for_each(|file| {
        by_name.entry((file.with_extension(""), role(file))).or_default().push(file)
    });
    let partners = |file: &Path, role| by_name.get(&(file.with_extension(""), Some(role)));
    let short = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();

    let (mut cases, mut others) = (Vec::new(), Vec::new());
    for file in &files {
        let lacks = |what| Err(Failure::error(format!("{} has no {what}", file.display())));
        match (role(file), partners(file, Role::Input), partners(file, Role::Answer)) {
            _ if !file.exists() => cases.push(lacks("file at the end of its link")),
            (None, ..) => others.push(short(file)),
            (_, None, _) => cases.push(lacks("input of the same name, ending in .in")),
            (_, _, None) => cases.push(lacks("answer of the same name, ending in .out or .ans")),
            (Some(Role::Answer), ..) => {}
            (Some(Role::Input), _, Some(answers)) => {
                let name = short(&file.with_extension(""));
                cases.push(agreed(answers).map(|answer| Case {
                    name,
                    input: file.clone(),
                    answer,
                }));
            }
        }
    }
    if cases.is_empty() {
        let reason =
            format!("{} has no case: no NAME.in with NAME.out or NAME.ans", folder.display());
        cases.push(Err(Failure::error(reason)));
    }
    (cases, others)
}

/// `above` holds the folders that lead here, which stops a link from leading round in a circle.
fn walk(folder: &Path, above: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let real = folder.canonicalize()?;
    if above.contains(&real) {
        return Ok(());
    }
    above.push(real);
    for path in list(folder)?.into_iter().map(|name| folder.join(name)) {
        match path.is_dir() {
            true => walk(&path, above, files)?,
            false => files.push(path),
        }
    }
    above.pop();
    Ok(())
}

/// Beside a `.ans`, a `.out` may be what the solution once printed. So the two must agree.
fn agreed(answers: &[&PathBuf]) -> Result<PathBuf, Failure> {
    let read =
        |file: &Path| fs::read(file).context(|| format!("{} cannot be read", file.display()));
    for other in &answers[1..] {
        if compare(&read(answers[0])?, &read(other)?).is_err() {
            let names = format!("{} and {}", answers[0].display(), other.display());
            return Err(Failure::error(format!(
                "{names} differ: remove the one that is not the answer"
            )));
        }
    }
    Ok(answers[0].clone())
}
