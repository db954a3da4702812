//! Draws what each search explores on one case, as SVG. It uses std alone, so
//! `rustc --edition 2021 -o draw examples/draw/main.rs` builds it too.

#[path = "../../tests/common/mod.rs"]
mod common;

mod clock;
mod layout;
mod legend;
mod marks;
mod numbers;
mod panel;
mod read;
mod scene;
mod sheet;

use common::{adapter, reference};
use scene::Scene;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const USAGE: &str =
    "usage: draw grid|knight [--case N] [--animate] [--distances] < input > picture.svg";
const HELP: &str = "\
Draws what each search explores on one case of the input, of up to 300 x 300.
  grid         Dijkstra, A*, BFS and DFS, on input in the grid format
  knight       both knight searches, on the whole board and in the corridor, on POJ 1915 input
  --case N     which case (default 1)
  --animate    play the searches, all on one clock of expansions
  --distances  write each expanded cell's cost from the start, on boards of up to 2500 cells";

#[derive(Default)]
struct Options {
    is_knight: bool,
    case: usize,
    animate: bool,
    distances: bool,
}

fn options(words: &[&str]) -> Option<Options> {
    let mut options = Options { case: 1, ..Options::default() };
    let mut family = None;
    let mut words = words.iter();
    while let Some(&word) = words.next() {
        match word {
            "grid" | "knight" if family.is_none() => family = Some(word),
            "--case" => options.case = words.next()?.parse().ok().filter(|&case| case > 0)?,
            "--animate" => options.animate = true,
            "--distances" => options.distances = true,
            _ => return None,
        }
    }
    Some(Options { is_knight: family? == "knight", ..options })
}

fn picture(options: &Options) -> io::Result<String> {
    let scene = if options.is_knight {
        Scene::of_knight(&read::knight(options.case)?)
    } else {
        Scene::of_grid(&read::grid(options.case)?)
    };
    let clock = if options.animate { clock::Clock::playing(&scene) } else { clock::Clock::STILL };
    Ok(sheet::draw(&layout::Layout::new(&scene, options.distances)?, &clock))
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = words.iter().map(|word| word.to_str().unwrap_or("")).collect();
    let output = if words.contains(&"-h") || words.contains(&"--help") {
        Ok(format!("{USAGE}\n\n{HELP}\n"))
    } else if let Some(options) = options(&words) {
        picture(&options)
    } else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match output.and_then(|text| io::stdout().write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("draw: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
