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

const PANIC: i32 = 101;
const BACKTRACE: &str = "backtrace";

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
        let cannot = || format!("{} cannot be run on {}", self.name, case.input.display());
        let (input, files) = (Some(&*case.input), self.scratch.join("solution"));
        let judged = run(command.args(argument), input, &files, limits).context(cannot)?;
        if self.options.debug && judged.exit_code() == Some(PANIC) {
            // A backtrace takes time and some 40 MB, so it gets a run of its own, off the record.
            let (files, limits) = (self.scratch.join(BACKTRACE), Limits::of_time(10 * limits.time));
            run(command.env("RUST_BACKTRACE", "1"), input, &files, limits).context(cannot)?;
        }
        Ok(judged)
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
            Ending::TooMuchOutput => (
                Verdict::RuntimeError,
                "stopped for printing 64 MiB too much, on stdout or stderr".into(),
            ),
            Ending::OutOfTime => (
                Verdict::TimeLimit,
                format!("over the limit of {} s", self.options.time_limit.as_secs_f64()),
            ),
            Ending::OutOfMemory => {
                let limit = self.options.megabyte_limit.unwrap_or_default();
                (Verdict::MemoryLimit, format!("over the limit of {limit} MB"))
            }
        };
        let printed = excerpt("printed", &run.stdout, FEW_LINES);
        Err(Failure::new(verdict, reason).and(run.stderr_excerpt()).and(printed))
    }

    pub fn repeat(&self, case: &Case) -> String {
        format!("repeat: {} < {}", quoted(&self.program), quoted(&case.input))
    }

    /// A panic may name a line of std, or follow much else. The backtrace still has the solution's.
    fn place_of_panic(&self, run: &Run) -> String {
        let (mut stderr, file) = (run.complaints(), format!("src/bin/{}.rs:", self.name));
        if self.options.debug && run.exit_code() == Some(PANIC) {
            let backtrace = fs::read(self.scratch.join(BACKTRACE).with_extension("stderr"));
            stderr += &String::from_utf8_lossy(&backtrace.unwrap_or_default());
        }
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
    if file.exists() && !file.is_file() {
        return Err(Failure::error(format!("{} is not a plain file", file.display())));
    }
    let about = File::open(file)
        .and_then(|open| (&open).take(4).read_to_end(&mut start).and(open.metadata()))
        .context(|| format!("{} cannot be read", file.display()))?;
    let advice = "is UTF-16, which > writes in Windows PowerShell 5: save it as UTF-8";
    Ok((about.len(), is_utf16(&start).then(|| format!("{} {advice}", file.display()))))
}
