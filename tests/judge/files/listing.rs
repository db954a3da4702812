//! Lists folders in natural order, without their hidden files.

use crate::verdict::{Context, Failure};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Numbers in names are padded to this many digits, so that 2 comes before 10.
const NUMBER_WIDTH: usize = 40;

/// The names in a folder. The list is empty if there is no such folder.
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
pub fn list_in(root: &Path, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Failure> {
    list(&root.join(&folder)).context(|| format!("{} cannot be read", folder.as_ref().display()))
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

/// The files in a folder and its sub-folders.
pub fn walk(folder: &Path) -> io::Result<Vec<PathBuf>> {
    descend(folder, &[])
}

/// `above` holds the folders above this one. Following a link to one of them would never end.
fn descend(folder: &Path, above: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let real = folder.canonicalize()?;
    if above.contains(&real) {
        return Ok(Vec::new());
    }

    let above = [above, &[real]].concat();
    let mut files = Vec::new();
    for name in list(folder)? {
        let path = folder.join(name);
        if path.is_dir() {
            files.extend(descend(&path, &above)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}
