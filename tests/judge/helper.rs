//! A problem's checker, generator and brute, in tests/problems/SOLUTION. A fault in one of them is
//! an ERROR, and never the solution's.

use crate::cases::{list_in, Case};
use crate::compile::{compile, AS_A_JUDGE};
use crate::options::Options;
use crate::run::{run, Ending, Limits, Run};
use crate::verdict::{Context, Failure, Verdict};
use crate::{system, text};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub struct Helper {
    /// Its source, relative to the project.
    pub file: String,
    program: PathBuf,
    output_files: PathBuf,
    time_limit: Duration,
}

impl Helper {
    /// The `.rs` file or the executable whose stem is `role`, ready to run.
    pub fn find(
        role: &str,
        solution: &str,
        options: &Options,
        scratch: &Path,
    ) -> Result<Option<Helper>, Failure> {
        let (root, folder) = (&options.root, format!("tests/problems/{solution}"));
        let mut files: Vec<String> = list_in(root, &folder)?
            .iter()
            .filter(|name| name.file_stem() == Some(role.as_ref()))
            .map(|name| format!("{folder}/{}", name.display()))
            .filter(|file| !file.ends_with('~'))
            .collect();
        let Some(first) = files.first().cloned() else { return Ok(None) };
        // A source such as checker.cpp may lie beside the executable that was made from it.
        files.retain(|file| file.ends_with(".rs") || system::is_executable(&root.join(file)));
        let program = match &files[..] {
            [] => {
                let advice = "a script needs a #! line and chmod +x, and other sources compiling";
                let reason = format!("{first} is neither a .rs file nor an executable: {advice}");
                return Err(Failure::error(reason));
            }
            [file] if file.ends_with(".rs") => compile(
                root,
                file.as_ref(),
                &format!("target/helpers/{solution}/{role}"),
                AS_A_JUDGE,
            )?,
            [file] => root.join(file),
            _ => {
                return Err(Failure::error(format!(
                    "{} could each be the {role}: keep one",
                    files.join(" and ")
                )))
            }
        };
        let time_limit = (5 * options.time_limit).max(Duration::from_secs(10));
        Ok(Some(Helper {
            file: files.remove(0),
            program,
            output_files: scratch.join(role),
            time_limit,
        }))
    }

    /// Runs a generator or a brute, and gives the file that holds what it printed.
    pub fn output(&self, arguments: &[&OsStr], input: Option<&Path>) -> Result<PathBuf, Failure> {
        let run = self.run(arguments, input)?;
        match run.ending {
            Ending::Success => Ok(run.stdout),
            _ => Err(self.failed(&run)),
        }
    }

    /// Asks a checker, by testlib's rules.
    pub fn check(&self, case: &Case, output: &Path) -> Result<(), Failure> {
        let run = self.run(&[&case.input, output, &case.answer].map(Path::as_os_str), None)?;
        // Python exits with 1 when it crashes, and only its traceback tells that from a verdict.
        let has_traceback = || run.complaints().lines().any(|line| line.starts_with("  File \""));
        match run.exit_code() {
            Some(0) => Ok(()),
            Some(1 | 2) if !has_traceback() => {
                let said = [&run.stderr, &run.stdout]
                    .map(|file| text::excerpt("checker", file, text::FEW_LINES));
                Err(Failure::new(Verdict::WrongAnswer, "the checker rejects the output")
                    .and(said.concat()))
            }
            _ => Err(self.failed(&run)),
        }
    }

    fn run(&self, arguments: &[&OsStr], input: Option<&Path>) -> Result<Run, Failure> {
        let limits = Limits::of_time(self.time_limit);
        run(Command::new(&self.program).args(arguments), input, &self.output_files, limits)
            .context(|| format!("{} cannot be started (check its #! line)", self.file))
    }

    fn failed(&self, run: &Run) -> Failure {
        let how = match run.ending {
            Ending::Failed(status) => status.to_string(),
            Ending::OutOfTime => format!("stopped after {} s", self.time_limit.as_secs_f64()),
            _ => "stopped for printing without end".to_string(),
        };
        Failure::error(format!("{} failed: {how}", self.file)).and(run.stderr_excerpt())
    }
}
