//! What `--cases` is given: sorts its files into cases, failures and files that are no case.

use crate::cases::pairing::{self, Partners, Pattern, Role};
use crate::cases::Case;
use crate::compare::compare;
use crate::files::listing;
use crate::files::names::{self, is_archive};
use crate::files::read_file;
use crate::printing::text::joined;
use crate::running::system;
use crate::verdict::{Context, Failure};
use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::{env, io};

const RULE: &str = "an input and its answer have the same path but for a word such as in and out, \
                    as 1.in and 1.out or in/1.txt and out/1.txt do";

/// A name that starts so may hold a number without being a case's.
const PAPERS: &[&str] = &["license", "md5", "notes", "sha1", "sha256", "statement"];

pub struct Download {
    /// In natural order, and never empty.
    pub cases: Vec<Result<Case, Failure>>,
    /// The files that are no case, relative to the folder.
    pub others: Vec<PathBuf>,
}

/// `path` is a folder of cases, or one file of a case.
pub fn read(path: &Path) -> Download {
    let found = if path.is_file() { read_one(path) } else { read_folder(path) };
    let mut download = match found.context(|| format!("{} cannot be read", path.display())) {
        Ok(download) => download,
        Err(failure) => Download { cases: vec![Err(failure)], others: Vec::new() },
    };

    if download.cases.is_empty() {
        let failure = match download.others.iter().find(|file| is_archive(file)) {
            Some(archive) => still_packed(&path.join(archive)),
            None => Failure::error(format!("{} has no case", path.display())).and([RULE.into()]),
        };
        download.cases.push(Err(failure));
    }
    download
}

fn read_folder(top: &Path) -> io::Result<Download> {
    let files = listing::walk(top)?;
    let data: Vec<PathBuf> = files.iter().filter(|file| may_be_data(file)).cloned().collect();
    Ok(Sorter::new(top, &data).sort(files.iter().map(PathBuf::as_path)))
}

fn read_one(path: &Path) -> io::Result<Download> {
    if is_archive(path) {
        return Ok(Download { cases: vec![Err(still_packed(path))], others: Vec::new() });
    }

    let file = absolute(path)?;
    let files = neighbours(&file)?;
    let sorter = Sorter::new(Path::new(""), &files);
    let Some(partners) = sorter.partners.get(file.as_path()) else {
        let role = Role::of_file(path).unwrap_or(Role::Input);
        return Ok(Download { cases: vec![Err(half_a_case(path, role))], others: Vec::new() });
    };

    let mut related = partners.all();
    related.push(&file);
    let mut download = sorter.sort(related);
    for case in download.cases.iter_mut().flatten() {
        case.name = names::name(Path::new(&case.name));
    }
    Ok(download)
}

/// Without `..`, but with links left as they are, since a link's own name may be the word `in`.
fn absolute(path: &Path) -> io::Result<PathBuf> {
    let mut absolute = env::current_dir()?;
    for part in path.components().filter(|part| *part != Component::CurDir) {
        absolute.push(part);
        if part == Component::ParentDir {
            absolute = absolute.canonicalize()?;
        }
    }
    Ok(absolute)
}

/// A file, and those that may be its partners: the ones in its own folder and in any whose path has
/// the same shape, as `out` has for `in`. No other folder is entered.
fn neighbours(file: &Path) -> io::Result<Vec<PathBuf>> {
    let mut own = PathBuf::new();
    let mut folders = vec![own.clone()];
    for part in file.parent().unwrap_or(file) {
        own.push(part);
        let shape = Pattern::of(Path::new(part)).shape;
        let mut deeper = vec![own.clone()];
        for parent in &folders {
            // Above the cases there may be a folder that can be entered but not listed.
            for name in listing::list(parent).unwrap_or_default() {
                let twin = parent.join(&name);
                if Pattern::of(&name).shape == shape && twin != own && twin.is_dir() {
                    deeper.push(twin);
                }
            }
        }
        folders = deeper;
    }

    let mut files = vec![file.to_path_buf()];
    for parent in &folders {
        for name in listing::list(parent)? {
            let other = parent.join(name);
            if other != file && !other.is_dir() {
                files.push(other);
            }
        }
    }
    Ok(files)
}

struct Sorter<'a> {
    /// The folder that the files' paths start from.
    top: &'a Path,
    partners: HashMap<&'a Path, Partners<'a>>,
    /// The path of each file that has a partner, up to its last dot.
    stems: HashSet<PathBuf>,
}

impl<'a> Sorter<'a> {
    fn new(top: &'a Path, data: &'a [PathBuf]) -> Sorter<'a> {
        let partners = pairing::pair(data);
        let stems = partners.keys().map(|file| file.with_extension("")).collect();
        Sorter { top, partners, stems }
    }

    fn sort<'b>(&self, files: impl IntoIterator<Item = &'b Path>) -> Download {
        let mut cases = Vec::new();
        let mut others = Vec::new();
        for file in files {
            let path = self.top.join(file);
            if !path.exists() {
                let reason = format!("{} has no file at the end of its link", path.display());
                cases.push(Err(Failure::error(reason)));
            } else if let Some(partners) = self.partners.get(file) {
                cases.extend(self.case(file, partners));
            } else if let Some(failure) = self.unjudged(file) {
                cases.push(Err(failure));
            } else {
                others.push(file.to_path_buf());
            }
        }
        Download { cases, others }
    }

    /// Nothing where the case, or its failure, is a partner's to give.
    fn case(&self, file: &Path, partners: &Partners) -> Option<Result<Case, Failure>> {
        let input = self.top.join(file);
        let paths: Vec<PathBuf> = partners.all().iter().map(|file| self.top.join(file)).collect();
        if partners.are_rivals() {
            let rivals = joined(&paths, " or ");
            let reason = format!("{} could pair with {rivals}: keep one", input.display());
            return Some(Err(Failure::error(reason)));
        }

        let is_contested = partners.answers.iter().any(|file| self.partners[file].are_rivals());
        if partners.answers.is_empty() || is_contested {
            return None;
        }
        let name = match Role::of_file(file) {
            Some(Role::Input) => file.with_extension("").display().to_string(),
            _ => file.display().to_string(),
        };
        Some(agreed(&paths).map(|answer| Case { name, input, answer }))
    }

    /// The failure for a file with no partner, if it looks like part of a case.
    fn unjudged(&self, file: &Path) -> Option<Failure> {
        let path = self.top.join(file);
        if is_archive(file) {
            return is_packed_case(&path).then(|| still_packed(&path));
        }
        if !may_be_data(file) {
            return None;
        }
        if let Some(role) = Pattern::of(file).role() {
            return Some(half_a_case(&path, role));
        }

        if !is_numbered(file) || self.describes_a_case(file) || system::is_executable(&path) {
            return None;
        }
        let reason = format!("{} is numbered like a case, but has no partner", path.display());
        Some(unpaired(reason))
    }

    /// As `1.desc` does beside `1.in`, and `I.2` does not beside `I.1`.
    fn describes_a_case(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        !has_digit(&extension) && self.stems.contains(&file.with_extension(""))
    }
}

/// A README, a picture or a program is no case, even in a folder called `in`. `readme.in` is one.
fn may_be_data(file: &Path) -> bool {
    if is_archive(file) || names::is_leftover(file) {
        return false;
    }
    let says_so =
        names::extensions(file).iter().any(|extension| Role::of_extension(extension).is_some());
    let is_readme = names::name(file).to_lowercase().starts_with("readme");
    says_so || !(is_readme || names::is_program_or_document(file))
}

fn is_numbered(file: &Path) -> bool {
    let name = names::name(file).to_lowercase();
    has_digit(&name) && !PAPERS.iter().any(|start| name.starts_with(start))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `9.in.gz` with no `9.in` beside it. A `tests.zip` may well be what the other files came from.
fn is_packed_case(archive: &Path) -> bool {
    let mut unpacked = archive.with_extension("");
    if is_archive(&unpacked) {
        unpacked.set_extension("");
    }
    Role::of_file(&unpacked).is_some() && !unpacked.exists()
}

fn still_packed(archive: &Path) -> Failure {
    let advice = "unpack it, and give --cases the folder";
    Failure::error(format!("{} is an archive: {advice}", archive.display()))
}

fn half_a_case(file: &Path, role: Role) -> Failure {
    let missing = if role == Role::Input { "answer" } else { "input" };
    unpaired(format!("{} has no {missing}", file.display()))
}

fn unpaired(reason: String) -> Failure {
    Failure::error(reason).and([RULE.into(), "if this file is no case, move it away".into()])
}

/// Beside a `.ans`, a `.out` may be what the solution once printed. So the two must agree.
fn agreed(answers: &[PathBuf]) -> Result<PathBuf, Failure> {
    let first = &answers[0];
    for other in &answers[1..] {
        if compare(&read_file(first)?, &read_file(other)?, None).is_err() {
            let names = joined(&[first, other], " and ");
            let reason = format!("{names} differ: remove the one that is not the answer");
            return Err(Failure::error(reason));
        }
    }
    Ok(first.clone())
}
