//! Draws what each search explores on one case, as SVG.

#[path = "../../tests/common/mod.rs"]
mod common;

mod panel;
mod read;
mod scene;
mod sheet;

use common::{adapter, reference};
use scene::Scene;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const USAGE: &str = "usage: draw grid|knight [--case N] < input > picture.svg";
const HELP: &str = "\
Draws what each search explores on one case of the input (default 1), of up to 300 x 300.
  grid    Dijkstra, A*, BFS and DFS, on input in the grid format
  knight  both knight searches, on the whole board and in the corridor, on POJ 1915 input";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap_or("")).collect();
    let (family, case) = match arguments[..] {
        ["-h" | "--help"] | [_, "-h" | "--help"] => {
            return finish(Ok(format!("{USAGE}\n\n{HELP}\n")))
        }
        [family] => (family, Some(1)),
        [family, "--case", case] | ["--case", case, family] => (family, case.parse().ok()),
        _ => ("", None),
    };
    let scene = match (family, case) {
        ("grid", Some(case @ 1..)) => read::grid(case).map(|case| Scene::of_grid(&case)),
        ("knight", Some(case @ 1..)) => read::knight(case).map(|case| Scene::of_knight(&case)),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    finish(scene.map(|scene| sheet::draw(&scene)))
}

fn finish(output: io::Result<String>) -> ExitCode {
    match output.and_then(|text| io::stdout().write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("draw: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
