//! The time that each program takes as a judge runs it, from start to exit, beside the plain
//! program that a contestant would write for the same statement.

#[path = "../tests/common/mod.rs"]
mod common;
mod inputs;
#[path = "../tests/common/recipe_page.rs"]
mod recipe_page;

use common::adapter::{DFS, GRID_SEARCHES, KNIGHT_SEARCHES};
use common::reference::case::{counted, Grid, Layout};
use criterion::{criterion_group, criterion_main, Criterion, SamplingMode};
use inputs::statements;
use std::cell::LazyCell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// Five counters start at 0, and a move adds 1 to one of them. A move does almost nothing, so this
/// shows the cost of the starting BFS itself.
const COUNTERS: &str = r#"fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    const SIZE: usize = 20;
    let mut target = [0; 5];
    for counter in &mut target {
        *counter = input.number("a counter", 0..=SIZE - 1)?;
    }

    let is_target = |counters| counters == target;
    let found = search([SIZE; 5], [[0; 5]], is_target, |counters, _, go| {
        for raised in 0..5 {
            let mut next = counters;
            next[raised] += 1;
            if next[raised] < SIZE {
                go.to(next);
            }
        }
    });
    writeln!(output, "{}", found.goal_distance().unwrap())
}
"#;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn compile(source: impl AsRef<Path>) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let program = scratch(source.file_stem().unwrap().to_str().unwrap());
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", "2021", "-o"]).arg(&program).arg(source);
    assert!(rustc.status().unwrap().success());
    program
}

/// A starting file, with `code` as its `solve`.
fn compile_pasted(name: &str, code: &str, file: &str) -> PathBuf {
    let source = scratch(&format!("{name}.rs"));
    fs::write(&source, recipe_page::pasted(code, file)).unwrap();
    compile(source)
}

struct Run {
    time: Duration,
    output: Vec<u8>,
}

fn run(command: &mut Command, input: &Path) -> Run {
    command.stdin(File::open(input).unwrap());
    let began = Instant::now();
    let outcome = command.output().unwrap();
    let time = began.elapsed();

    assert!(outcome.status.success(), "{command:?}");
    Run { time, output: outcome.stdout }
}

struct Race<'a> {
    criterion: &'a mut Criterion,
    plain: PathBuf,
}

impl Race<'_> {
    /// Times `program` and prints how it compares. It takes turns with the plain program for
    /// `statement`, so that both meet the same noise.
    fn time(&mut self, program: &Path, statement: &str, kind: &str, text: impl FnOnce() -> String) {
        let name = program.file_stem().unwrap().to_str().unwrap();
        // Not made unless criterion's filter picks this benchmark.
        let input = LazyCell::new(|| {
            fs::write(scratch("input.txt"), text()).unwrap();
            scratch("input.txt")
        });

        let mut ratios = Vec::new();
        let mut take_turns = |_| {
            let ours = run(&mut Command::new(program), &input);
            let plain = run(Command::new(&self.plain).arg(statement), &input);
            assert!(ours.output == plain.output || name == DFS.name, "{name} differs on {kind}");
            ratios.push(plain.time.as_secs_f64() / ours.time.as_secs_f64());
            ours.time
        };

        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_secs(2));
        group.bench_function(kind, |bencher| {
            bencher.iter_custom(|turns| (0..turns).map(&mut take_turns).sum())
        });
        group.finish();

        ratios.sort_by(f64::total_cmp);
        if let Some(median) = ratios.get(ratios.len() / 2) {
            println!("{name}/{kind}: {median:.2} times as fast as the plain program\n");
        }
    }

    fn recipes(&mut self) {
        let recipes = recipe_page::recipes();
        let inputs = [
            ("keys", statements::keys as fn() -> String),
            ("jumps", statements::jumps),
            ("puzzle", statements::puzzle),
            ("currents", statements::currents),
            ("facing", statements::facing),
        ];
        for (name, input) in inputs {
            let recipe = recipes.iter().find(|recipe| recipe.title.to_lowercase() == name).unwrap();
            self.time(&compile_pasted(name, &recipe.code, &recipe.file), name, "recipe", input);
        }
    }

    fn counters(&mut self) {
        let program = compile_pasted("counters", COUNTERS, "cses1193.rs");
        self.time(&program, "counters", "all", || "19 19 19 19 19\n".to_string());
    }

    fn mazes(&mut self) {
        let program = compile("src/bin/cses1193.rs");
        for kind in ["open", "rubble", "corridor"] {
            let maze = || Grid { layout: Layout::Maze, ..inputs::grids(kind, 1_000_000).remove(0) };
            self.time(&program, "maze", kind, || maze().to_string());
        }
    }

    fn grids(&mut self) {
        for search in GRID_SEARCHES {
            let program = compile(format!("src/bin/{}.rs", search.name));
            for kind in ["digits", "wide", "hills", "rubble", "many", "winding"] {
                for cells in [100_000, 1_000_000] {
                    let input = || counted(&inputs::grids(kind, cells));
                    self.time(&program, "grid", &format!("{kind}/{cells}"), input);
                }
            }
        }
    }

    fn knights(&mut self) {
        for search in KNIGHT_SEARCHES {
            let program = compile(format!("src/bin/{}.rs", search.name));
            for (kind, side, count) in
                [("mixed", 12, 100_000), ("mixed", 300, 1000), ("far", 300, 200)]
            {
                let input = || counted(&inputs::knights(kind, side, count));
                self.time(&program, "knight", &format!("{kind}/{side}"), input);
            }
        }
    }
}

fn all(criterion: &mut Criterion) {
    let mut race = Race { criterion, plain: compile("benches/plain/programs.rs") };
    race.recipes();
    race.counters();
    race.mazes();
    race.grids();
    race.knights();
}

criterion_group!(benches, all);
criterion_main!(benches);
