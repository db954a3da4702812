//! Which file in tests/problems/SOLUTION is which helper. One that was meant as a helper and cannot
//! be used is an ERROR, since the verdicts would be given without it.

use crate::building::compiler_commands::Compiler;
use crate::files::listing::list_in;
use crate::files::names;
use crate::printing::text::joined;
use crate::running::system;
use crate::verdict::Failure;
use std::path::{Path, PathBuf};

pub const PROBLEMS: &str = "tests/problems";

pub struct Kind {
    /// The stem of its file.
    pub name: &'static str,
    /// A program with one of these in its name was meant as this helper.
    marks: &'static [&'static str],
}

pub const CHECKER: Kind = Kind {
    name: "checker",
    marks: &["chec", "chek", "chk", "cmp", "compar", "grader", "judge", "scorer", "spj", "verif"],
};
pub const GENERATOR: Kind = Kind { name: "generator", marks: &["gen"] };
pub const BRUTE: Kind =
    Kind { name: "brute", marks: &["brut", "naive", "oracle", "reference", "slow", "stupid"] };
const KINDS: [Kind; 3] = [CHECKER, GENERATOR, BRUTE];

impl Kind {
    fn is_stem_of(&self, file: &Path) -> bool {
        file.file_stem() == Some(self.name.as_ref()) && !names::is_leftover(file)
    }

    fn is_meant_by(&self, path: &Path) -> bool {
        let name = names::name(path).to_lowercase();
        let is_marked = self.marks.iter().any(|mark| name.contains(mark));
        name == self.name || is_marked && is_program(path)
    }

    /// Where a file that was meant as this helper belongs.
    fn place_for(&self, file: &Path, solution: &str) -> String {
        let place = format!("{}/{}", folder(solution), self.name);
        match names::program_extension(file) {
            Some(extension) => format!("{place}.{extension}"),
            None => place,
        }
    }
}

pub fn folder(solution: &str) -> String {
    format!("{PROBLEMS}/{solution}")
}

/// A source or an executable, as against notes, headers and backups.
pub fn is_program(path: &Path) -> bool {
    let is_program = names::program_extension(path).is_some() || system::is_executable(path);
    is_program && !names::is_leftover(path)
}

/// A solution's files, relative to `root`.
fn files(root: &Path, solution: &str) -> Result<Vec<PathBuf>, Failure> {
    let folder = folder(solution);
    let names = list_in(root, &folder)?;
    Ok(names.iter().map(|name| Path::new(&folder).join(name)).collect())
}

/// The source or the executable of one helper, relative to `root`.
pub fn find(root: &Path, solution: &str, kind: &Kind) -> Result<Option<PathBuf>, Failure> {
    let files = files(root, solution)?;
    let named: Vec<&Path> =
        files.iter().map(PathBuf::as_path).filter(|file| kind.is_stem_of(file)).collect();
    if !named.is_empty() {
        return choose(root, &named, kind).map(Some);
    }

    match files.iter().find(|file| kind.is_meant_by(&root.join(file))) {
        None => Ok(None),
        Some(file) => {
            let place = kind.place_for(file, solution);
            let reason = format!("{} is not used: a {} must be {place}", file.display(), kind.name);
            Err(Failure::error(reason).and(["if it is none, give it another name".to_string()]))
        }
    }
}

/// Chooses among files of one stem. A source counts, and not the binary once made from it by hand.
fn choose(root: &Path, named: &[&Path], kind: &Kind) -> Result<PathBuf, Failure> {
    let is_source = |file: &Path| Compiler::for_helper(file).is_some();
    let is_binary = |file: &Path| system::is_binary(&root.join(file));

    let mut usable = named.to_vec();
    usable.retain(|file| is_source(file) || system::is_executable(&root.join(file)));
    if usable.iter().any(|file| is_source(file)) {
        usable.retain(|file| is_source(file) || !is_binary(file));
    }

    match usable[..] {
        [] => {
            let file = named[0].display();
            let advice = "a script needs a #! line and chmod +x, and other sources compiling";
            Err(Failure::error(format!("{file} is neither .rs, .cpp nor an executable: {advice}")))
        }
        [file] => {
            if is_binary(file) {
                refuse_if_stale(root, file, named)?;
            }
            Ok(file.to_path_buf())
        }
        _ => {
            let files = joined(&usable, " and ");
            Err(Failure::error(format!("{files} could each be the {}: keep one", kind.name)))
        }
    }
}

/// The judge cannot compile a source such as checker.pas, but it can tell that someone should.
fn refuse_if_stale(root: &Path, binary: &Path, named: &[&Path]) -> Result<(), Failure> {
    let saved_at = |file: &Path| root.join(file).metadata().and_then(|about| about.modified()).ok();
    for source in named {
        if is_program(&root.join(source)) && saved_at(source) > saved_at(binary) {
            let files = joined(&[binary, source], " is older than ");
            return Err(Failure::error(format!("{files}: compile it again")));
        }
    }
    Ok(())
}

/// The programs beside a solution's helpers, and the folders that may hold more.
pub fn others(root: &Path, solution: &str) -> Result<Vec<PathBuf>, Failure> {
    let is_helper = |file: &Path| KINDS.iter().any(|kind| kind.is_stem_of(file));
    let holds_code = |path: &Path| path.is_dir() || is_program(path);
    let mut files = files(root, solution)?;
    files.retain(|file| holds_code(&root.join(file)) && !is_helper(file));
    Ok(files)
}

/// How to put a checker to use that came with downloaded cases.
pub fn unused_checker(files: &[PathBuf], solution: &str) -> Option<String> {
    let file = files.iter().find(|file| CHECKER.is_meant_by(file))?;
    let place = CHECKER.place_for(file, solution);
    Some(format!("{} is not used: if it is the checker, copy it to {place}", file.display()))
}
