//! The command lines for rustc and c++.

use crate::running::system;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
pub const DEFAULT_EDITION: &str = "2021";

#[derive(Clone, Copy)]
pub enum Compiler {
    Rust { edition: &'static str, debug: bool },
    Cpp,
}

/// Both tasks write `input_list`. Only a build writes `executable`.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    ListInputs,
    Build,
}

/// The files that the compiler read, in the syntax of a makefile.
pub fn input_list(out_dir: &Path) -> PathBuf {
    out_dir.join("main.d")
}

pub fn executable(out_dir: &Path) -> PathBuf {
    out_dir.join(format!("main{EXE_SUFFIX}"))
}

impl Compiler {
    /// Options such as `--edition` apply only to solutions, not to helpers.
    pub fn for_helper(file: &Path) -> Option<Compiler> {
        match file.extension()?.to_str()? {
            "rs" => Some(Compiler::Rust { edition: DEFAULT_EDITION, debug: false }),
            "cpp" | "cc" | "cxx" => Some(Compiler::Cpp),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Compiler::Rust { .. } => "rustc",
            Compiler::Cpp => "c++",
        }
    }

    /// What the user should do if the compiler cannot be started.
    pub fn advice(self) -> &'static str {
        match self {
            Compiler::Rust { .. } => "install Rust, and put rustc on the PATH",
            Compiler::Cpp => "it needs a C++ compiler: install g++ or clang, which provide c++",
        }
    }

    /// The flags that decide what the executable does. `source` is the path to give the compiler.
    pub fn flags(self, source: &Path) -> Vec<String> {
        match self {
            Compiler::Rust { edition, debug } => {
                let mut flags = vec!["-O", "--edition", edition, "--cfg", "ONLINE_JUDGE"];
                flags.extend(["--crate-name", "main"]);
                flags.extend(system::RUSTC_STACK_FLAGS);
                if debug {
                    flags.extend(["-g", "-C", "debug-assertions"]);
                }
                flags.into_iter().map(String::from).collect()
            }
            Compiler::Cpp => {
                // 2a means C++20, and older compilers know this name. -I finds <testlib.h>.
                let folder = source.parent().unwrap_or(source).to_string_lossy();
                ["-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-I", &folder].map(String::from).into()
            }
        }
    }

    /// `source` and `out_dir` are relative to `root`.
    pub fn command(self, task: Task, root: &Path, source: &Path, out_dir: &Path) -> Command {
        let mut command = Command::new(self.name());
        command.current_dir(root).env("TMPDIR", out_dir);
        command.args(self.flags(source)).arg(source);

        match self {
            Compiler::Rust { .. } => {
                let kinds = if task == Task::Build { "link,dep-info" } else { "dep-info" };
                command.args(["--emit", kinds, "--out-dir"]).arg(out_dir);
            }
            Compiler::Cpp => {
                command.args(["-MP", "-MF"]).arg(input_list(out_dir));
                match task {
                    Task::ListInputs => command.arg("-MM"),
                    Task::Build => command.args(["-MMD", "-o"]).arg(executable(out_dir)),
                };
            }
        }
        command
    }

    /// What `--version` prints, or nothing if the compiler is missing. It is asked only once.
    pub fn version(self, root: &Path) -> &'static [u8] {
        static RUST: OnceLock<Vec<u8>> = OnceLock::new();
        static CPP: OnceLock<Vec<u8>> = OnceLock::new();
        let known = match self {
            Compiler::Rust { .. } => &RUST,
            Compiler::Cpp => &CPP,
        };

        known.get_or_init(|| {
            let asked = Command::new(self.name()).current_dir(root).arg("--version").output();
            asked.map(|output| output.stdout).unwrap_or_default()
        })
    }
}
