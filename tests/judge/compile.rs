//! Compiles one file alone, unless nothing that went into its last build has changed.

use crate::run::{run, Ending, Limits};
use crate::scratch::Scratch;
use crate::text::quoted;
use crate::verdict::{Context, Failure};
use std::collections::hash_map::DefaultHasher;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

pub const AS_A_JUDGE: &str = "-O --edition 2021 --crate-name main";
pub const WITH_CHECKS: &str = "-O --edition 2021 --crate-name main -g -C debug-assertions";

/// `source` and `program` are relative to `root`. Gives the path of the executable.
pub fn compile(root: &Path, source: &Path, program: &str, flags: &str) -> Result<PathBuf, Failure> {
    let executable = root.join(format!("{program}{EXE_SUFFIX}"));
    // The stamp is a fingerprint, then the files that the compiler read, a line each.
    let stamp = root.join(format!("{program}.stamp"));
    if let Some((last, files)) = fs::read_to_string(&stamp).unwrap_or_default().split_once('\n') {
        if fingerprint(root, files, flags, &executable).is_ok_and(|now| now == last) {
            return Ok(executable);
        }
    }

    // The draft is made beside its place, so that a rename puts it there whole, even while another
    // run has the old one going.
    let cannot = || format!("{} cannot be compiled", source.display());
    let folder = executable.parent().unwrap_or(root);
    let draft =
        fs::create_dir_all(folder).and_then(|()| Scratch::inside(folder)).context(cannot)?;
    let out_dir = draft.path().strip_prefix(root).unwrap_or(draft.path());
    let mut rustc = Command::new("rustc");
    rustc.current_dir(root).env("TMPDIR", out_dir).args(flags.split(' ')).arg(source);
    rustc.args(["--emit", "link,dep-info", "--out-dir"]).arg(out_dir);
    let (began, limits) = (SystemTime::now(), Limits::of_time(Duration::MAX));
    let compiled = run(&mut rustc, None, &draft.path().join("rustc"), limits)
        .context(|| format!("rustc cannot be started on {}", source.display()))?;
    if compiled.ending != Ending::Success {
        let paths = [&executable, &root.join(source)].map(|path| quoted(path)).join(" ");
        return Err(Failure::error(format!("{} does not compile", source.display()))
            .and(compiled.complaints().lines().map(String::from))
            .and([format!("repeat: rustc {flags} -o {paths}")]));
    }
    let _ = io::stdout().write_all(compiled.complaints().as_bytes()); // warnings

    let install = || {
        let files = files_read(&fs::read_to_string(draft.path().join("main.d"))?);
        let built = draft.path().join(format!("main{EXE_SUFFIX}"));
        let print = fingerprint(root, &files, flags, &built)?;
        fs::rename(built, &executable)?;
        // A file that was saved during the build may not be what the compiler saw.
        let is_older =
            |file| root.join(file).metadata().and_then(|m| m.modified()).is_ok_and(|at| at < began);
        match files.lines().all(is_older) {
            true => fs::write(&stamp, format!("{print}\n{files}")),
            false => Ok(()),
        }
    };
    install().context(cannot)?;
    Ok(executable)
}

/// In rustc's dependency list, each file has a line of its own that ends in a colon.
fn files_read(list: &str) -> String {
    let files =
        list.lines().filter(|line| !line.starts_with('#')).filter_map(|l| l.strip_suffix(':'));
    files.map(|file| file.replace("\\ ", " ") + "\n").collect()
}

/// Covers the executable too, so that a stamp never vouches for one that another run built.
fn fingerprint(root: &Path, files: &str, flags: &str, executable: &Path) -> io::Result<String> {
    static COMPILER: OnceLock<Option<Vec<u8>>> = OnceLock::new();
    let version = || Some(Command::new("rustc").current_dir(root).arg("-V").output().ok()?.stdout);
    let (mut hasher, built) = (DefaultHasher::new(), executable.metadata()?);
    (COMPILER.get_or_init(version), flags, files, built.len(), built.modified()?).hash(&mut hasher);
    for file in files.lines() {
        fs::read(root.join(file))?.hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
}
