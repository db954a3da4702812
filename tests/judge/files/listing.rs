//! Lists folders in natural order, without their hidden files.

use crate::verdict::{Context, Failure};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Numbers in names are padded to this many digits, so that 2 comes before 10.
const NUMBER_WIDTH: usize = 40;

/// The names in a folder. None if there is no such folder.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => {
            return Ok(Vec::new())
        }
        entries => entries?,
    };

    let mut names = Vec::new();
    for entry in entries {
        let name = entry?.file_name();
        if !name.to_string_lossy().starts_with('.') {
            names.push(PathBuf::from(name));
        }
    }
    names.sort_by_cached_key(|name| (natural_key(&name.to_string_lossy()), name.clone()));
    Ok(names)
}

/// The names in one of the project's folders.
pub fn list_in(root: &Path, folder: &str) -> Result<Vec<PathBuf>, Failure> {
    list(&root.join(folder)).context(|| format!("{folder} cannot be read"))
}

fn natural_key(name: &str) -> String {
    let mut key = String::new();
    for piece in name.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        if !digits.is_empty() {
            key += &format!("{digits:0>NUMBER_WIDTH$}");
        }
        key += rest;
    }
    key
}

/// The files in a folder and its sub-folders, relative to it.
pub fn walk(top: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    descend(top, Path::new(""), &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// `above` holds the folders that lead here, which stops a link from leading round in a circle.
fn descend(
    top: &Path,
    folder: &Path,
    above: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> io::Result<()> {
    let real = top.join(folder).canonicalize()?;
    if above.contains(&real) {
        return Ok(());
    }

    let names = list(&real)?;
    above.push(real);
    for name in names {
        let path = folder.join(name);
        if top.join(&path).is_dir() {
            descend(top, &path, above, files)?;
        } else {
            files.push(path);
        }
    }
    above.pop();
    Ok(())
}
