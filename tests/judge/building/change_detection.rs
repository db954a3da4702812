//! Hashes everything that a compiler reads, so that the judge notices any change.

use crate::files::hash;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// `list` is the compiler's list of its inputs. There, each included file has a line that ends in a
/// colon, and rustc adds a comment for each environment variable that it read.
pub fn hash_inputs(root: &Path, source: &Path, list: &str) -> io::Result<u64> {
    let mut hashes = Vec::new();
    let mut files = BTreeSet::from([source.to_path_buf()]);
    for line in list.lines() {
        if let Some(setting) = line.strip_prefix("# env-dep:") {
            let variable = setting.split('=').next().unwrap_or(setting);
            hashes.push(hash((variable, env::var_os(variable))));
        } else if let Some(file) = line.strip_suffix(':') {
            files.insert(unescaped(file, source));
        }
    }

    // The time shows an edit even if it was undone while the compiler ran.
    for file in files {
        let path = root.join(&file);
        hashes.push(hash((file, path.metadata()?.modified()?, fs::read(path)?)));
    }
    Ok(hash(hashes))
}

/// Both compilers escape a space in a name. The C++ compiler also escapes `#` and `$`.
fn unescaped(file: &str, source: &Path) -> PathBuf {
    let file = file.replace("\\ ", " ");
    if source.extension().is_some_and(|extension| extension == "rs") {
        return file.into();
    }
    file.replace("\\#", "#").replace("$$", "$").into()
}
