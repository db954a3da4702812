//! The local judge. run_tests.sh compiles and starts it: `judge PROJECT_FOLDER [ARGUMENT...]`.
//! It uses only std, and must compile with Rust 1.75.
//!
//! `building` compiles a solution, `cases` or `stress` supplies the inputs, and `running`
//! runs it. `compare` or a checker from `helpers` judges the output. `printing` shows the verdict.

mod building;
mod cases;
mod compare;
mod files;
mod helpers;
mod options;
mod printing;
#[path = "../common/reference/mod.rs"]
mod reference;
mod running;
mod solution;
mod stress;
mod usage;
mod verdict;

use cases::{downloaded, saved, unused, Case};
use files::scratch::Scratch;
use helpers::finding::CHECKER;
use options::{Mode, Options};
use printing::report::Report;
use running::system;
use solution::Solution;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use verdict::Failure;

const BAD_ARGUMENTS: u8 = 2;

fn main() -> ExitCode {
    let passed = match Options::parse(std::env::args_os().skip(1)) {
        Ok(Some(options)) => judge(&options),
        Ok(None) => io::stdout().write_all(usage::USAGE.as_bytes()).map(|()| true),
        Err(complaint) => {
            eprintln!("run_tests.sh: {complaint}\nTry --help.");
            return ExitCode::from(BAD_ARGUMENTS);
        }
    };

    if let Some(status) = system::interruption() {
        return ExitCode::from(status);
    }
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("run_tests.sh: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns true if at least one case ran and all passed.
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
        match Solution::prepare(name, options, scratch.path()) {
            Ok(solution) => judge_solution(&solution, &mut report)?,
            Err(failure) => report.failure(&failure)?,
        }
    }

    for message in unused::find(options).unwrap_or_else(|failure| vec![failure.reason]) {
        report.failure(&Failure::error(message))?;
    }
    report.finish()
}

fn judge_solution(solution: &Solution, report: &mut Report) -> io::Result<()> {
    report.start_solution();
    solution.introduce(report)?;

    let found = match &solution.options.mode {
        Mode::Saved => saved::read(&solution.options.root, solution.name),
        Mode::Downloaded(path) => downloaded::read(path),
        Mode::Stress(plan) => return stress::stress(solution, plan, report),
    };
    let found = match found {
        Ok(found) => found,
        Err(failure) => return report.failure(&failure),
    };

    for case in found.cases {
        match case {
            Ok(case) => judge_case(solution, &case, report)?,
            Err(failure) => report.failure(&failure)?,
        }
    }

    let checker = found.others.iter().find(|file| CHECKER.is_meant_by(file));
    if let (Some(file), None) = (checker, &solution.checker) {
        report.note(&CHECKER.not_used(file, solution.name))?;
    }
    report.list("not cases", &found.others)
}

fn judge_case(solution: &Solution, case: &Case, report: &mut Report) -> io::Result<()> {
    let run = match solution.run(case, None) {
        Ok(run) => run,
        Err(failure) => return report.failure(&failure),
    };
    let result = solution.grade(&run, case).map_err(|failure| failure.and([solution.repeat(case)]));
    report.case(&format!("{} {}", solution.name, case.name), &run, result)
}
