//! The local judge. run_tests.sh compiles and starts it: `judge PROJECT_FOLDER [ARGUMENT...]`.
//! It uses std alone and keeps to Rust 1.75.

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
use helpers::finding;
use options::{Mode, Options};
use printing::report::Report;
use printing::text;
use running::system;
use solution::Solution;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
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
        match Solution::prepare(name, options, scratch.path()) {
            Ok(solution) => judge_solution(&solution, &mut report)?,
            Err(failure) => report.failure(&failure)?,
        }
    }

    for stray in unused::find(options) {
        report.failure(&stray)?;
    }
    report.finish()
}

fn judge_solution(solution: &Solution, report: &mut Report) -> io::Result<()> {
    report.start_solution();
    for note in solution.notes() {
        report.note(&note)?;
    }

    let options = solution.options;
    match &options.mode {
        Mode::Saved => judge_cases(solution, saved::read(&options.root, solution.name), report),
        Mode::Downloaded(path) => judge_download(solution, path, report),
        Mode::Stress(plan) => stress::stress(solution, plan, report),
    }
}

fn judge_download(solution: &Solution, path: &Path, report: &mut Report) -> io::Result<()> {
    let download = downloaded::read(path);
    judge_cases(solution, download.cases, report)?;

    if !download.others.is_empty() {
        report.note(&format!("not cases: {}", text::joined(&download.others, ", ")))?;
    }
    if solution.checker.is_none() {
        let files: Vec<PathBuf> = download.others.iter().map(|name| path.join(name)).collect();
        if let Some(note) = finding::unused_checker(&files, solution.name) {
            report.note(&note)?;
        }
    }
    Ok(())
}

fn judge_cases(
    solution: &Solution,
    cases: Vec<Result<Case, Failure>>,
    report: &mut Report,
) -> io::Result<()> {
    for case in cases {
        match case {
            Ok(case) => judge_case(solution, &case, report)?,
            Err(failure) => report.unjudged_case(failure)?,
        }
    }
    Ok(())
}

fn judge_case(solution: &Solution, case: &Case, report: &mut Report) -> io::Result<()> {
    let run = match solution.run(case, None) {
        Ok(run) => run,
        Err(failure) => return report.unjudged_case(failure),
    };
    let result = solution.grade(&run, case).map_err(|failure| failure.and([solution.repeat(case)]));
    report.case(&format!("{} {}", solution.name, case.name), &run, result)
}
