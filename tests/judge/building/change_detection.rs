//! What went into a build, so that a change in any of it is noticed.

use std::collections::hash_map::DefaultHasher;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

/// The files and environment variables that a compiler reads, as they are at one moment.
#[derive(PartialEq)]
pub struct Snapshot {
    /// A hash of their names and contents.
    contents: u64,
    /// These tell of a file that was changed and changed back. They never vouch for one.
    saved_at: Vec<SystemTime>,
}

impl Snapshot {
    /// `list` is the compiler's list of its inputs. Each file but a C++ source itself has a line
    /// there that ends in a colon, and rustc adds a comment for each variable.
    pub fn take(root: &Path, source: &Path, list: &str) -> io::Result<Snapshot> {
        let mut hasher = DefaultHasher::new();
        let mut files = BTreeSet::from([source.to_path_buf()]);
        for line in list.lines() {
            if let Some(setting) = line.strip_prefix("# env-dep:") {
                let variable = setting.split('=').next().unwrap_or(setting);
                (variable, env::var_os(variable)).hash(&mut hasher);
            } else if let Some(file) = line.strip_suffix(':') {
                files.insert(unescaped(file, source));
            }
        }

        let mut saved_at = Vec::new();
        for file in files {
            let path = root.join(&file);
            saved_at.push(path.metadata()?.modified()?);
            (file, fs::read(path)?).hash(&mut hasher);
        }
        Ok(Snapshot { contents: hasher.finish(), saved_at })
    }

    /// Covers the executable too, so that a stamp never vouches for one that another run built.
    pub fn fingerprint(&self, settings: impl Hash, executable: &Path) -> io::Result<String> {
        let built = executable.metadata()?;
        let mut hasher = DefaultHasher::new();
        (self.contents, settings, built.len(), built.modified()?).hash(&mut hasher);
        Ok(hasher.finish().to_string())
    }
}

/// Both compilers escape a space in a name, and only the one for C++ escapes `#` and `$`.
fn unescaped(file: &str, source: &Path) -> PathBuf {
    let file = file.replace("\\ ", " ");
    if source.extension().is_some_and(|extension| extension == "rs") {
        return file.into();
    }
    file.replace("\\#", "#").replace("$$", "$").into()
}

/// Lies beside an executable, and says what it was built from.
pub struct Stamp {
    pub fingerprint: String,
    pub input_list: String,
}

impl Stamp {
    pub fn read(file: &Path) -> Option<Stamp> {
        let text = fs::read_to_string(file).ok()?;
        let (fingerprint, input_list) = text.split_once('\n')?;
        Some(Stamp { fingerprint: fingerprint.into(), input_list: input_list.into() })
    }

    pub fn write(&self, file: &Path) -> io::Result<()> {
        fs::write(file, format!("{}\n{}", self.fingerprint, self.input_list))
    }
}
