//! Reads the folder or the file that `--cases` names.

use super::exempt::{may_be_data, may_be_invalid};
use super::halves::{below, Naming};
use super::pairing::{self, Partners, Pattern, Role};
use super::{Case, Found};
use crate::compare::compare;
use crate::files::{absolute, listing, names, read_file};
use crate::printing::text::joined;
use crate::verdict::{Context, Failure};
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

const ADVICE: [&str; 2] = [
    "a case is two files such as 1.in and 1.out, or in/1.txt and out/1.txt",
    "if the cases are in an archive, unpack it first",
];

/// `path` is a folder of cases, or one file of a case.
pub fn read(path: &Path) -> Result<Found, Failure> {
    let read = if path.is_file() { read_one(&absolute(path)?) } else { read_folder(path) };
    let mut found = read.context(|| format!("{} cannot be read", path.display()))?;

    if found.cases.is_empty() {
        let failure = Failure::error(format!("{} has no case", path.display()));
        found.cases.push(Err(failure.and(ADVICE.map(String::from))));
    }
    Ok(found)
}

fn read_folder(top: &Path) -> io::Result<Found> {
    let files = listing::walk(top)?;
    let is_data = |file: &&PathBuf| may_be_data(below(top, file));
    let pairs = pairing::pair(files.iter().filter(is_data));
    let naming = Naming::of(top, &pairs)?;

    let unpacked: Vec<PathBuf> = files.iter().filter_map(|file| still_to_unpack(file)).collect();
    let pairs_once_unpacked = pairing::pair(files.iter().chain(&unpacked).filter(is_data));
    let is_half = |file: &Path| may_be_data(below(top, file)) && naming.is_half_a_case(file);
    let would_be_half = |file: PathBuf| pairs_once_unpacked.contains_key(&*file) || is_half(&file);

    let mut found = Found::default();
    for file in &files {
        let relative = below(top, file);
        if pairs.contains_key(file.as_path()) {
            found.cases.extend(case(file, relative, &pairs));
        } else if is_half(file) {
            found.cases.push(Err(unjudged(file, "has no partner: add the other half")));
        } else if still_to_unpack(file).is_some_and(would_be_half) {
            found.cases.push(Err(unjudged(file, "is compressed: unpack it")));
        } else {
            found.others.push(relative.to_path_buf());
        }
    }
    found.others.sort_by_cached_key(|file| !may_be_data(file) || may_be_invalid(file));
    Ok(found)
}

/// The file that unpacking this one would make, unless that is already there.
fn still_to_unpack(file: &Path) -> Option<PathBuf> {
    names::unpacked(file).filter(|unpacked| !unpacked.exists())
}

fn unjudged(file: &Path, fault_and_cure: &str) -> Failure {
    let other_cures = "move this file away, or name a narrower folder";
    Failure::error(format!("{} {fault_and_cure}, {other_cures}", file.display()))
}

fn read_one(file: &Path) -> io::Result<Found> {
    let files = neighbours(file)?;
    let pairs = pairing::pair(files.iter().filter(|file| may_be_data(names::name(file).as_ref())));

    let mut found = Found::default();
    if let Some(partners) = pairs.get(file) {
        for member in [partners.all(), vec![file]].concat() {
            found.cases.extend(case(member, names::name(member).as_ref(), &pairs));
        }
    }
    Ok(found)
}

/// A file, and the files that could pair with it.
fn neighbours(file: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = vec![file.to_path_buf()];
    for folder in twins(file.parent().unwrap_or(file)) {
        let paths = listing::list(&folder)?.into_iter().map(|name| folder.join(name));
        files.extend(paths.filter(|other| other != file && !other.is_dir()));
    }
    Ok(files)
}

/// A folder, and the folders whose paths have the same shape, as `tests/out` has for `tests/in`.
fn twins(folder: &Path) -> Vec<PathBuf> {
    let shape = Pattern::of(folder).shape;
    let is_twin = |path: &PathBuf| path != folder && Pattern::of(path).shape == shape;

    let mut folders = vec![folder.to_path_buf()];
    for parent in folder.parent().map(twins).unwrap_or_default() {
        // The user may be allowed to enter a folder above the cases, but not to list it.
        let names = listing::list(&parent).unwrap_or_default();
        let paths = names.iter().map(|name| parent.join(name));
        folders.extend(paths.filter(|path| is_twin(path) && path.is_dir()));
    }
    folders
}

/// The case of which `file` is the input, or a failure if `file` could pair in two ways.
fn case(
    file: &Path,
    name: &Path,
    pairs: &HashMap<&Path, Partners>,
) -> Option<Result<Case, Failure>> {
    let partners = &pairs[file];
    if partners.are_rivals() {
        let rivals = joined(&partners.all(), " or ");
        let reason = format!("{} could pair with {rivals}: keep one", file.display());
        return Some(Err(Failure::error(reason)));
    }

    // An answer that has two inputs gets a failure of its own.
    let is_contested = partners.answers.iter().any(|answer| pairs[answer].are_rivals());
    if partners.answers.is_empty() || is_contested {
        return None;
    }

    let name = match Role::of_file(name) {
        Some(Role::Input) => name.with_extension("").display().to_string(),
        _ => name.display().to_string(),
    };
    Some(agreed(&partners.answers).map(|answer| Case { name, input: file.into(), answer }))
}

/// Of two answers, such as `1.ans` and `1.out`, one may be an old output. So they must be the same.
fn agreed(answers: &[&Path]) -> Result<PathBuf, Failure> {
    let first = answers[0];
    for other in &answers[1..] {
        if compare(&read_file(first)?, &read_file(other)?, None).is_err() {
            let names = joined(&[first, other], " and ");
            let reason = format!("{names} differ: remove the one that is not the answer");
            return Err(Failure::error(reason));
        }
    }
    Ok(first.into())
}
