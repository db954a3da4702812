//! The driver behind `./run_tests.sh --stress`, which checks the arguments and builds everything.
//!
//! Usage: stress SEED SECONDS TIME_LIMIT SAVE_FOLDER EXECUTABLE
//! Exits 0 if the executable agrees with its reference, 1 if not, and 3 if it has no reference.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use oracle::random::Random;
use oracle::stress::{Difference, Problem, Stress};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs, io};

const NO_REFERENCE: u8 = 3;

fn main() -> ExitCode {
    stress().unwrap_or_else(|error| {
        eprintln!("stress: {error}");
        ExitCode::from(2)
    })
}

fn stress() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [seed, seconds, time_limit, folder, executable] = &arguments[..] else {
        return Err("run this as ./run_tests.sh --stress".into());
    };
    let (seed, seconds): (u64, f64) = (seed.parse()?, seconds.parse()?);
    let time_limit = Duration::try_from_secs_f64(time_limit.parse()?)?;
    let executable = Path::new(executable);
    let name = executable.file_name().unwrap_or_default().to_string_lossy();
    let Some(problem) = Problem::of(&name) else { return Ok(ExitCode::from(NO_REFERENCE)) };

    let stress = Stress { executable, problem, time_limit };
    let (mut random, began, mut agreed) = (Random(seed), Instant::now(), 0);
    for round in (0..).take_while(|&round| round == 0 || began.elapsed().as_secs_f64() < seconds) {
        match stress.round(&mut random, round)? {
            Ok(cases) => agreed += cases,
            Err(difference) => {
                println!("{name}: a difference with seed {seed}");
                show(&difference);
                save(&difference, Path::new(folder), &name, seed)?;
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    println!("{name}: {agreed} cases agree with the reference, with seed {seed}");
    Ok(ExitCode::SUCCESS)
}

fn show(difference: &Difference) {
    const SHOWN_LINES: usize = 60;
    let Difference { reason, input, expected, printed } = difference;
    for (title, text) in
        [("verdict", reason), ("input", input), ("expected", expected), ("printed", printed)]
    {
        println!("  {title}:");
        for line in text.lines().take(SHOWN_LINES) {
            println!("    {line:.600}{}", if line.chars().count() > 600 { "..." } else { "" });
        }
        if let left_out @ 1.. = text.lines().count().saturating_sub(SHOWN_LINES) {
            println!("    ... and {left_out} more lines");
        }
    }
}

/// Saves the case in the project's own layout, so that copying it over makes it a test.
fn save(difference: &Difference, folder: &Path, name: &str, seed: u64) -> io::Result<()> {
    let file = format!("stress_{name}_{seed}.txt");
    let (inputs, expected) = (folder.join("inputs"), folder.join("expected").join(name));
    for (folder, text) in [(inputs, &difference.input), (expected, &difference.expected)] {
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(&file), text)?;
        println!("  saved: {}", folder.join(&file).display());
    }
    Ok(())
}
