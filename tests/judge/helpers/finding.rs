//! Finds which file in tests/problems/SOLUTION is which helper. A helper that cannot be used is an
//! ERROR, because the verdicts could be wrong without it.

use crate::building::compiler_commands::Compiler;
use crate::files::listing::list_in;
use crate::files::names;
use crate::printing::text::joined;
use crate::running::system;
use crate::verdict::Failure;
use std::path::{Path, PathBuf};

pub const PROBLEMS: &str = "tests/problems";

pub struct Kind {
    /// The stem of its file: the name without the extension.
    pub name: &'static str,
    /// Other stems that people often use. Such a file gets an ERROR that gives the right name.
    aliases: &'static [&'static str],
}

pub const CHECKER: Kind = Kind { name: "checker", aliases: &["check", "chk", "spj"] };
pub const GENERATOR: Kind = Kind { name: "generator", aliases: &["gen", "generate"] };
pub const BRUTE: Kind = Kind { name: "brute", aliases: &["bruteforce", "brute_force", "naive"] };
pub const KINDS: [Kind; 3] = [CHECKER, GENERATOR, BRUTE];

impl Kind {
    fn is_name_of(&self, file: &Path) -> bool {
        file.file_stem() == Some(self.name.as_ref()) && !names::is_document_or_copy(file)
    }

    /// Whether a file is a program with this helper's name or an alias, in any letter case.
    pub fn is_meant_by(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        (stem == self.name || self.aliases.contains(&stem.as_str())) && is_program(path)
    }

    /// Says which path a file must have to be this helper.
    pub fn not_used(&self, file: &Path, solution: &str) -> String {
        let place = folder(solution).join(self.name).with_extension(names::extension(file));
        format!("{} is not used: a {} must be {}", file.display(), self.name, place.display())
    }
}

pub fn folder(solution: &str) -> PathBuf {
    Path::new(PROBLEMS).join(solution)
}

fn is_program(path: &Path) -> bool {
    let is_executable = system::is_executable(path) && !names::is_document_or_copy(path);
    let has_no_extension = path.extension().is_none() && !path.is_dir();
    is_executable || has_no_extension || names::has_program_extension(path)
}

/// The files in a solution's folder of helpers, relative to `root`.
fn files(root: &Path, solution: &str) -> Result<Vec<PathBuf>, Failure> {
    let folder = folder(solution);
    Ok(list_in(root, &folder)?.iter().map(|name| folder.join(name)).collect())
}

/// The source or the executable of one helper, relative to `root`.
pub fn find(root: &Path, solution: &str, kind: &Kind) -> Result<Option<PathBuf>, Failure> {
    let (named, others): (Vec<_>, Vec<_>) =
        files(root, solution)?.into_iter().partition(|file| kind.is_name_of(file));
    if !named.is_empty() {
        return choose(root, &named, kind).map(Some);
    }

    match others.iter().find(|file| kind.is_meant_by(&root.join(file))) {
        None => Ok(None),
        Some(file) => {
            let advice = format!("if it is not a {}, give it another name", kind.name);
            Err(Failure::error(kind.not_used(file, solution)).and([advice]))
        }
    }
}

/// Chooses among files with the same stem. A source is preferred to a binary compiled by hand.
fn choose(root: &Path, named: &[PathBuf], kind: &Kind) -> Result<PathBuf, Failure> {
    let is_source = |file: &Path| Compiler::for_helper(file).is_some();
    let is_binary = |file: &Path| system::is_binary(&root.join(file));

    let mut usable = named.to_vec();
    usable.retain(|file| is_source(file) || system::is_executable(&root.join(file)));
    if usable.iter().any(|file| is_source(file)) {
        usable.retain(|file| is_source(file) || !is_binary(file));
    }

    match &usable[..] {
        [] => {
            let file = named[0].display();
            let advice = "a script needs a #! line and chmod +x. Compile other sources yourself";
            Err(Failure::error(format!("{file} is neither .rs, .cpp nor an executable: {advice}")))
        }
        [file] if is_binary(file) => refuse_if_stale(root, file, named).map(|()| file.clone()),
        [file] => Ok(file.clone()),
        _ => {
            let files = joined(&usable, " and ");
            Err(Failure::error(format!("{files} could each be the {}: keep one", kind.name)))
        }
    }
}

/// The judge cannot compile a source such as checker.pas, so it asks the user to do that.
fn refuse_if_stale(root: &Path, binary: &Path, named: &[PathBuf]) -> Result<(), Failure> {
    let saved_at = |file: &Path| root.join(file).metadata().and_then(|about| about.modified()).ok();
    for source in named {
        if names::has_program_extension(source) && saved_at(source) > saved_at(binary) {
            let files = joined(&[binary, source], " is older than ");
            return Err(Failure::error(format!("{files}: compile it again")));
        }
    }
    Ok(())
}

/// The files beside a solution's helpers.
pub fn others(root: &Path, solution: &str) -> Result<Vec<PathBuf>, Failure> {
    let mut files = files(root, solution)?;
    files.retain(|file| !KINDS.iter().any(|kind| kind.is_name_of(file)));
    Ok(files)
}
