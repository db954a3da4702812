//! Runs a problem's checker, generator or brute. If one of them fails, the verdict is ERROR, and
//! the solution is not blamed.

pub mod checker;
pub mod finding;

use crate::building::compile;
use crate::building::compiler_commands::Compiler;
use crate::files::absolute;
use crate::options::Options;
use crate::running::{run, Limits, Outcome, Run, DEFAULT_STACK, SPARE_OUTPUT};
use crate::verdict::{Context, Failure};
use finding::Kind;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A helper gets this many times the solution's time limit, and no less than `LEAST_TIME`.
const TIME_FACTOR: u32 = 5;
const LEAST_TIME: Duration = Duration::from_secs(10);

pub struct Helper {
    /// Its source, relative to the project.
    pub file: String,
    program: PathBuf,
    output_files: PathBuf,
    limits: Limits,
}

impl Helper {
    /// The solution's helper of one kind, ready to run.
    pub fn find(
        kind: &Kind,
        solution: &str,
        options: &Options,
        scratch: &Path,
    ) -> Result<Option<Helper>, Failure> {
        let root = &options.root;
        let Some(file) = finding::find(root, solution, kind)? else { return Ok(None) };
        let program = match Compiler::for_helper(&file) {
            Some(compiler) => {
                compile(root, &file, &format!("target/helpers/{solution}/{}", kind.name), compiler)?
            }
            None => root.join(&file),
        };
        let program = absolute(&program)?;

        let limits = Limits {
            time: (TIME_FACTOR * options.time_limit).max(LEAST_TIME),
            memory: None,
            output: SPARE_OUTPUT,
            stack: options.stack().max(DEFAULT_STACK),
        };
        let file = file.display().to_string();
        Ok(Some(Helper { file, program, output_files: scratch.join(kind.name), limits }))
    }

    /// Runs a generator or a brute, and gives the file that holds what it printed.
    pub fn output(&self, arguments: &[&OsStr], input: Option<&Path>) -> Result<PathBuf, Failure> {
        let run = self.run(arguments, input)?;
        match run.outcome {
            Outcome::Success => Ok(run.stdout),
            _ => Err(self.failed(&run)),
        }
    }

    pub fn run(&self, arguments: &[&OsStr], input: Option<&Path>) -> Result<Run, Failure> {
        run(Command::new(&self.program).args(arguments), input, &self.output_files, self.limits)
            .context(|| format!("{} cannot be started (check its #! line)", self.file))
    }

    pub fn failed(&self, run: &Run) -> Failure {
        let how = match run.outcome {
            Outcome::Failed(status) => status.to_string(),
            Outcome::OutOfTime => format!("stopped after {} s", self.limits.time.as_secs_f64()),
            _ => "stopped for printing without end".to_string(),
        };
        Failure::error(format!("{} failed: {how}", self.file)).and(run.stderr_excerpt())
    }
}
