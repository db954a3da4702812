//! A new, empty folder that is deleted when it is dropped.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fs, process};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let mut attempt = 0;
        loop {
            let folder = parent.join(format!("run_tests-{}-{attempt}", process::id()));
            match fs::create_dir(&folder) {
                Ok(()) => return Ok(Scratch(folder)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                Err(error) => {
                    let message = format!("cannot write in {}: {error}", parent.display());
                    return Err(io::Error::new(error.kind(), message));
                }
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0); // if this fails, the verdicts are still right
    }
}
