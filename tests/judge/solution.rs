//! A compiled solution: runs it on a case, and gives the verdict.

use crate::building::compile;
use crate::building::compiler_commands::{Compiler, DEFAULT_EDITION};
use crate::cases::{saved, Case};
use crate::compare::{compare, is_utf16, tolerance_hint};
use crate::files::{absolute, first_bytes, read_file};
use crate::helpers::checker::Checker;
use crate::helpers::finding::{self, CHECKER};
use crate::helpers::Helper;
use crate::options::Options;
use crate::printing::report::Report;
use crate::printing::text::{excerpt, quoted, FEW_LINES};
use crate::running::system;
use crate::running::{run, Limits, Outcome, Run, MEGABYTE, SPARE_OUTPUT};
use crate::verdict::{Context, Failure, Verdict};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

const PANIC: i32 = 101;
const BACKTRACE: &str = "backtrace";
const BACKTRACE_TIME_FACTOR: u32 = 10;

/// These variables change a Rust program's memory use or stack size. Online judges do not set them.
const RUNTIME_VARIABLES: [&str; 3] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"];

pub struct Solution<'a> {
    pub name: &'a str,
    pub options: &'a Options,
    pub scratch: &'a Path,
    pub checker: Option<Checker<'a>>,
    /// An absolute path, because the program starts in another folder.
    program: PathBuf,
    /// The other files in its folder of helpers.
    not_helpers: Vec<PathBuf>,
}

impl<'a> Solution<'a> {
    pub fn prepare(
        name: &'a str,
        options: &'a Options,
        scratch: &'a Path,
    ) -> Result<Self, Failure> {
        let root = &options.root;
        let compiler = Compiler::Rust { edition: options.edition, debug: options.debug };
        let program = format!("{}/{name}", build_folder(options));
        let program = compile(root, &saved::source(name), &program, compiler)?;
        let program = absolute(&program)?;

        let helper = Helper::find(&CHECKER, name, options, scratch)?;
        let checker = helper.map(|helper| Checker::new(helper, scratch));
        let not_helpers = finding::others(root, name)?;
        Ok(Solution { name, options, scratch, checker, program, not_helpers })
    }

    /// Prints what the user should know before the verdicts.
    pub fn introduce(&self, report: &Report) -> io::Result<()> {
        if let Some(checker) = &self.checker {
            let remark = self.options.tolerance.map_or("", |_| ", in place of --tolerance");
            report.note(&format!("checker in use: {}{remark}", checker.helper.file))?;
        }
        report.list("not helpers", &self.not_helpers)
    }

    pub fn run(&self, case: &Case, argument: Option<&str>) -> Result<Run, Failure> {
        size(&case.input)?;
        let limits = Limits {
            time: self.options.time_limit,
            memory: self.options.memory_limit(),
            output: size(&case.answer)? + SPARE_OUTPUT,
            stack: self.options.stack(),
        };
        if let Some(warning) = utf16_warning(&case.answer) {
            return Err(Failure::error(warning));
        }

        let start = |command: &mut Command, files: &str, limits: Limits| {
            let cannot = || format!("{} cannot be run on {}", self.name, case.input.display());
            command.args(argument);
            run(command, Some(&case.input), &self.scratch.join(files), limits).context(cannot)
        };
        let judged = start(&mut self.command(), "solution", limits)?;

        // A backtrace takes time and about 40 MB, so it comes from a second, unjudged run.
        if self.wants_backtrace(&judged) {
            let time = BACKTRACE_TIME_FACTOR * limits.time;
            let generous = Limits { time, memory: None, ..limits };
            start(self.command().env("RUST_BACKTRACE", "1"), BACKTRACE, generous)?;
        }
        Ok(judged)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        for variable in RUNTIME_VARIABLES {
            command.env_remove(variable);
        }
        command
    }

    pub fn grade(&self, run: &Run, case: &Case) -> Result<(), Failure> {
        let graded = self.grade_by(run, || self.check(case, &run.stdout));
        graded.map_err(|failure| failure.and(utf16_warning(&case.input)))
    }

    fn check(&self, case: &Case, output: &Path) -> Result<(), Failure> {
        if let Some(checker) = &self.checker {
            return checker.check(case, output);
        }

        let expected = read_file(&case.answer)?;
        let printed = read_file(output)?;
        let tolerance = self.options.tolerance;
        compare(&expected, &printed, tolerance).map_err(|failure| match tolerance {
            Some(_) => failure,
            None => failure.and(tolerance_hint(&expected, &printed)),
        })
    }

    /// `check` judges the output. It is called only after an exit with 0, within the limits.
    pub fn grade_by(
        &self,
        run: &Run,
        check: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let failure = match run.outcome {
            Outcome::Success => {
                return check().map_err(|failure| failure.and(run.stderr_excerpt()))
            }
            Outcome::Failed(status) => {
                let place = self.place_of_panic(run).unwrap_or_default();
                Failure::new(Verdict::RuntimeError, format!("{status}{place}"))
            }
            Outcome::TooMuchOutput => {
                let spare = SPARE_OUTPUT / MEGABYTE;
                let reason =
                    format!("stopped for printing {spare} MiB too much, on stdout or stderr");
                Failure::new(Verdict::RuntimeError, reason)
            }
            Outcome::OutOfTime => {
                let limit = self.options.time_limit.as_secs_f64();
                let mut reason = format!("over the limit of {limit} s");
                if let Some(time) = run.processor_time {
                    reason += &format!(", with {:.3} s of processor time", time.as_secs_f64());
                }
                Failure::new(Verdict::TimeLimit, reason)
            }
            Outcome::OutOfMemory => {
                let limit = self.options.megabyte_limit.unwrap_or_default();
                Failure::new(Verdict::MemoryLimit, format!("over the limit of {limit} MB"))
            }
        };
        Err(failure.and(run.stderr_excerpt()).and(excerpt("printed", &run.stdout, FEW_LINES)))
    }

    pub fn repeat(&self, case: &Case) -> String {
        let command = system::shell_command(quoted(&self.program), self.options.stack());
        format!("repeat: {command} < {}", quoted(&case.input))
    }

    fn wants_backtrace(&self, run: &Run) -> bool {
        self.options.debug && run.exit_code() == Some(PANIC)
    }

    /// The solution's line that panicked. For a panic inside std, only the backtrace shows it.
    fn place_of_panic(&self, run: &Run) -> Option<String> {
        let mut stderr = run.stderr_text();
        if self.wants_backtrace(run) {
            let backtrace = fs::read(self.scratch.join(BACKTRACE).with_extension("stderr"));
            stderr += &String::from_utf8_lossy(&backtrace.unwrap_or_default());
        }

        let file = format!("src/bin/{}.rs:", self.name);
        let (_, message) = stderr.split_once("panicked at")?;
        let (_, position) = message.split_once(&file)?;
        let line: u32 = position.split(':').next()?.parse().ok()?;
        Some(format!(", from {file}{line}"))
    }
}

/// Each set of options has its own folder, so that runs with different options can go on at once.
fn build_folder(options: &Options) -> String {
    let mut folder = "target/judge".to_string();
    if options.debug {
        folder += "-debug";
    }
    if options.edition != DEFAULT_EDITION {
        folder += &format!("-{}", options.edition);
    }
    folder
}

/// The bytes in one of a case's files. It must be a plain file, since reading a pipe could hang.
fn size(path: &Path) -> Result<u64, Failure> {
    if path.exists() && !path.is_file() {
        return Err(Failure::error(format!("{} is not a plain file", path.display())));
    }
    let size = File::open(path).and_then(|file| Ok(file.metadata()?.len()));
    size.context(|| format!("{} cannot be read", path.display()))
}

fn utf16_warning(file: &Path) -> Option<String> {
    let advice = "which > writes in Windows PowerShell 5: save it as UTF-8";
    is_utf16(&first_bytes(file)).then(|| format!("{} is UTF-16, {advice}", file.display()))
}
