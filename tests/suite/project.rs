//! The project's files and executables, as the tests reach them.

use crate::process::{self, Outcome};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

pub const KNIGHTS: [&str; 2] = ["poj1915", "poj1915_bidir"];
pub const GRIDS: [&str; 4] = ["grid_dijkstra", "grid_astar", "grid_bfs", "grid_dfs"];
pub const MAZE: [&str; 1] = ["cses1193"];
pub const SHOP: [&str; 1] = ["spoj_shop"];

/// Only there to end a hang. No test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// The solutions that come with the project. The project's rules bind no others.
pub fn shipped() -> impl Iterator<Item = &'static str> {
    include_str!("../shipped.txt").lines()
}

/// Each solution that comes with the project, and the name of an input for it.
pub fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let knights = KNIGHTS.map(|name| (name, "1.txt"));
    let grids = GRIDS.map(|name| (name, "grid_walls.txt"));
    knights
        .into_iter()
        .chain(grids)
        .chain([(SHOP[0], "shop_sample.txt"), (MAZE[0], "maze_sample.txt")])
}

pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(relative: impl AsRef<Path>) -> String {
    let path = path(relative);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The names in a folder, sorted, without hidden files. None if there is no such folder.
pub fn list(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(path(folder)).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

/// Cargo builds all solutions into one folder, so one known executable leads to the rest.
pub fn executable(solution: &str) -> PathBuf {
    let known = Path::new(env!("CARGO_BIN_EXE_poj1915"));
    known.with_file_name(format!("{solution}{}", env::consts::EXE_SUFFIX))
}

/// Compiles one of the project's programs with rustc alone.
pub fn compile(source: &str, name: &str) -> PathBuf {
    // Tests may run as separate processes, so it is built apart and then moved into place.
    let drafts = scratch(&format!("{name} {}", std::process::id()));
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-o"]).arg(drafts.join(&file)).arg(path(source));
    let built = run_command(&mut rustc, "");
    assert_eq!(built.code(), Some(0), "{}", built.stderr);
    let program = drafts.with_file_name(&file);
    fs::rename(drafts.join(file), &program).and(fs::remove_dir_all(drafts)).unwrap();
    program
}

/// The local judge, which takes the project's folder as its first argument.
pub fn local_judge() -> &'static Path {
    static JUDGE: OnceLock<PathBuf> = OnceLock::new();
    JUDGE.get_or_init(|| compile("tests/judge/main.rs", "judge"))
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    process::run(command, input.as_ref(), PATIENCE).unwrap()
}

pub fn run(solution: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    run_command(Command::new(executable(solution)).args(arguments), input)
}

/// The output of a run that must succeed with nothing on stderr.
#[track_caller]
pub fn answers(solution: &str, arguments: &[&str], input: &str) -> String {
    let outcome = run(solution, arguments, input);
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(0), ""), "{solution} on {input:.200?}");
    outcome.stdout
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}
