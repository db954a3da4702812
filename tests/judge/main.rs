//! The local judge. run_tests.sh compiles and starts it: `judge PROJECT_FOLDER [ARGUMENT...]`.
//! It uses std alone and keeps to Rust 1.75.

mod by_name;
mod cases;
mod compare;
mod compile;
mod downloads;
mod helper;
mod options;
#[path = "../common/reference/mod.rs"]
mod reference;
mod report;
mod run;
mod scratch;
mod solution;
mod stress;
mod system;
mod text;
mod verdict;

use cases::Case;
use options::{Mode, Options};
use report::Report;
use scratch::Scratch;
use solution::Solution;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use verdict::Failure;

fn main() -> ExitCode {
    let judged = match Options::parse(std::env::args_os().skip(1)) {
        Ok(Some(options)) => judge(&options),
        Ok(None) => io::stdout().write_all(options::HELP.as_bytes()).map(|()| true),
        Err(complaint) => {
            eprintln!("run_tests.sh: {complaint}\nTry --help.");
            return ExitCode::from(2);
        }
    };
    match (system::interruption(), judged) {
        (Some(status), _) => return ExitCode::from(status),
        (_, Ok(true)) => return ExitCode::SUCCESS,
        (_, Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("run_tests.sh: {error}")
        }
        _ => {}
    }
    ExitCode::FAILURE
}

/// Tells whether something ran and everything passed.
fn judge(options: &Options) -> io::Result<bool> {
    system::catch_interruptions();
    let scratch = Scratch::inside(&std::env::temp_dir())?;
    let mut report = Report::new();
    if !system::MEASURES_MEMORY {
        report.note(
            "Memory is not measured on this system, and only a solution's own process is stopped.",
        )?;
    }
    for name in &options.solutions {
        match (Solution::prepare(name, options, scratch.path()), &options.mode) {
            (Err(failure), _) => report.failure(&failure)?,
            (Ok(solution), Mode::Stress(plan)) => stress::stress(&solution, plan, &mut report)?,
            (Ok(solution), Mode::Saved) => {
                judge_cases(&solution, cases::saved(&options.root, name), &mut report)?
            }
            (Ok(solution), Mode::Folder(folder)) => {
                let (cases, others) = downloads::cases(folder);
                judge_cases(&solution, cases, &mut report)?;
                if !others.is_empty() {
                    report.note(&format!("not cases: {}", others.join(", ")))?;
                }
            }
        }
    }
    if let Mode::Saved = options.mode {
        cases::strays(&options.root).iter().try_for_each(|stray| report.failure(stray))?;
    }
    report.finish()
}

fn judge_cases(
    solution: &Solution,
    cases: Vec<Result<Case, Failure>>,
    report: &mut Report,
) -> io::Result<()> {
    for case in cases {
        let ran = case.and_then(|case| Ok((solution.run(&case, None)?, case)));
        match ran {
            Err(failure) => report.failure(&failure)?,
            Ok((run, case)) => {
                let repeat = |failure: Failure| failure.and([solution.repeat(&case)]);
                let result = solution.grade(&run, &case).map_err(repeat);
                report.case(&format!("{} {}", solution.name, case.name), &run, result)?;
            }
        }
    }
    Ok(())
}
