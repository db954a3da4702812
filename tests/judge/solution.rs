//! A compiled solution: runs it on a case, and gives the verdict.

use crate::cases::{self, Case};
use crate::compare::{compare, is_utf16};
use crate::compile::{compile, AS_A_JUDGE, WITH_CHECKS};
use crate::helper::Helper;
use crate::options::Options;
use crate::run::{run, Ending, Limits, Run, MEGABYTE, SPARE_OUTPUT};
use crate::text::{excerpt, quoted, FEW_LINES};
use crate::verdict::{Context, Failure, Verdict};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Solution<'a> {
    pub name: &'a str,
    pub options: &'a Options,
    pub scratch: &'a Path,
    pub checker: Option<Helper>,
    program: PathBuf,
}

impl<'a> Solution<'a> {
    pub fn prepare(
        name: &'a str,
        options: &'a Options,
        scratch: &'a Path,
    ) -> Result<Self, Failure> {
        let (folder, flags) =
            if options.debug { ("judge-debug", WITH_CHECKS) } else { ("judge", AS_A_JUDGE) };
        let program = compile(
            &options.root,
            &cases::source(name),
            &format!("target/{folder}/{name}"),
            flags,
        )?;
        let checker = Helper::find("checker", name, options, scratch)?;
        Ok(Solution { name, options, scratch, checker, program })
    }

    pub fn run(&self, case: &Case, argument: Option<&str>) -> Result<Run, Failure> {
        inspect(&case.input)?;
        let answer_length = match inspect(&case.answer)? {
            (_, Some(complaint)) => return Err(Failure::error(complaint)),
            (length, None) => length,
        };
        let limits = Limits {
            time: self.options.time_limit,
            memory: self.options.megabyte_limit.map(|limit| (limit * MEGABYTE) as u64),
            output: answer_length + SPARE_OUTPUT,
        };
        let mut command = Command::new(&self.program);
        command.args(argument).envs(self.options.debug.then_some(("RUST_BACKTRACE", "1")));
        run(&mut command, Some(&case.input), &self.scratch.join("solution"), limits)
            .context(|| format!("{} cannot be run on {}", self.name, case.input.display()))
    }

    pub fn grade(&self, run: &Run, case: &Case) -> Result<(), Failure> {
        self.grade_by(run, || match &self.checker {
            Some(checker) => checker.check(case, &run.stdout),
            None => compare(&read(&case.answer)?, &read(&run.stdout)?),
        })
        .map_err(|failure| failure.and(inspect(&case.input).ok().and_then(|input| input.1)))
    }

    /// `check` judges the output of a run that ended well.
    pub fn grade_by(
        &self,
        run: &Run,
        check: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (verdict, reason) = match run.ending {
            Ending::Success => return check().map_err(|failure| failure.and(run.stderr_excerpt())),
            Ending::Failed(status) => {
                (Verdict::RuntimeError, format!("{status}{}", self.place_of_panic(run)))
            }
            Ending::TooMuchOutput => {
                (Verdict::RuntimeError, "stopped at 64 MiB more output than expected".into())
            }
            Ending::OutOfTime => (
                Verdict::TimeLimit,
                format!("over the limit of {} s", self.options.time_limit.as_secs_f64()),
            ),
            Ending::OutOfMemory => {
                let limit = self.options.megabyte_limit.unwrap_or_default();
                (Verdict::MemoryLimit, format!("over the limit of {limit} MB"))
            }
        };
        Err(Failure::new(verdict, reason).and(run.stderr_excerpt()).and(excerpt(
            "printed",
            &run.stdout,
            FEW_LINES,
        )))
    }

    pub fn repeat(&self, case: &Case) -> String {
        format!("repeat: {} < {}", quoted(&self.program), quoted(&case.input))
    }

    /// A panic may name a line of std, or follow much else. The backtrace still has the solution's.
    fn place_of_panic(&self, run: &Run) -> String {
        let (stderr, file) = (run.complaints(), format!("src/bin/{}.rs:", self.name));
        let line = stderr.split_once("panicked at").and_then(|(_, after)| {
            after.split_once(&file)?.1.split(':').next()?.parse::<u32>().ok()
        });
        line.map_or(String::new(), |line| format!(", from {file}{line}"))
    }
}

pub fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(file).context(|| format!("{} cannot be read", file.display()))
}

/// The length of one of a case's files, and a complaint if it is UTF-16.
fn inspect(file: &Path) -> Result<(u64, Option<String>), Failure> {
    let mut start = Vec::new();
    let about = File::open(file)
        .and_then(|open| (&open).take(4).read_to_end(&mut start).and(open.metadata()))
        .context(|| format!("{} cannot be read", file.display()))?;
    let advice = "is UTF-16, which > writes in Windows PowerShell 5: save it as UTF-8";
    Ok((about.len(), is_utf16(&start).then(|| format!("{} {advice}", file.display()))))
}
