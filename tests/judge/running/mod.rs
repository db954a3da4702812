//! Runs one program within limits. Its output goes to files, so printing never blocks it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
pub mod system;

use crate::files::scratch::Scratch;
use crate::printing::text;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const MEGABYTE: u64 = 1 << 20;
pub const SPARE_OUTPUT: u64 = 64 * MEGABYTE;
pub const DEFAULT_STACK: u64 = 256 * MEGABYTE;
/// The stack is never smaller, so that a program can start even under a tiny memory limit.
pub const LEAST_STACK: u64 = 8 * MEGABYTE;

/// Between checks on a program, the judge sleeps for 1/20 of the time so far, within these bounds.
const PAUSE_SHARE: u32 = 20;
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);

/// The sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Option<u64>,
    pub output: u64,
    #[cfg_attr(not(unix), allow(dead_code))]
    pub stack: u64,
}

impl Limits {
    fn is_too_much(&self, memory: Option<u64>) -> bool {
        self.memory.is_some() && memory > self.memory
    }
}

pub struct Exit {
    pub status: ExitStatus,
    pub processor_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Success,
    Failed(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub outcome: Outcome,
    pub elapsed: Duration,
    pub processor_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        match self.outcome {
            Outcome::Success => Some(0),
            Outcome::Failed(status) => status.code(),
            _ => None,
        }
    }

    /// All of stderr, or nothing if it cannot be read. Do not use it to decide on AC.
    pub fn stderr_text(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap_or_default()).into_owned()
    }

    pub fn stderr_excerpt(&self) -> Vec<String> {
        text::excerpt("stderr", &self.stderr, text::FEW_LINES)
    }
}

/// The output goes to `files` with the extensions `stdout` and `stderr`.
///
/// The program starts in a new, empty folder beside them, so that it cannot write over the user's
/// files. Each path in `command` must therefore be absolute.
pub fn run(
    command: &mut Command,
    input: Option<&Path>,
    files: &Path,
    limits: Limits,
) -> io::Result<Run> {
    match input {
        Some(file) => command.stdin(File::open(file)?),
        None => command.stdin(Stdio::null()),
    };
    let folder = Scratch::inside(files.parent().unwrap_or(files))?;
    system::set_limits(command, limits);
    supervise(command.current_dir(folder.path()), files, limits)
}

/// A compiler may take any time and write files of any size.
pub fn run_compiler(command: &mut Command, files: &Path) -> io::Result<Run> {
    let limits = Limits { time: Duration::MAX, memory: None, output: SPARE_OUTPUT, stack: 0 };
    supervise(command.stdin(Stdio::null()), files, limits)
}

fn supervise(command: &mut Command, files: &Path, limits: Limits) -> io::Result<Run> {
    let stdout = files.with_extension("stdout");
    let stderr = files.with_extension("stderr");
    let stdout_file = File::create(&stdout)?;
    let stderr_file = File::create(&stderr)?;
    command.stdout(stdout_file.try_clone()?).stderr(stderr_file.try_clone()?);

    let mut watch = Watch {
        child: system::spawn(command)?,
        began: Instant::now(),
        limits,
        streams: [stdout_file, stderr_file],
        resident_bytes: None,
        breach: None,
    };
    let exit = watch.wait()?;
    let elapsed = watch.began.elapsed();
    if system::interruption().is_some() {
        return Err(io::ErrorKind::Interrupted.into());
    }

    // Take the larger figure: the judge can miss a short peak, and the system's count can be low.
    let peak_bytes = exit.peak_bytes.max(watch.resident_bytes);
    let outcome = match watch.breach {
        Some(breach) => breach,
        None if system::is_out_of_time(exit.status) => Outcome::OutOfTime,
        None if limits.is_too_much(peak_bytes) => Outcome::OutOfMemory,
        None if !exit.status.success() => Outcome::Failed(exit.status),
        None => Outcome::Success,
    };
    Ok(Run { outcome, elapsed, processor_time: exit.processor_time, peak_bytes, stdout, stderr })
}

/// A running program, and what the judge has measured so far.
struct Watch {
    child: Child,
    began: Instant,
    limits: Limits,
    streams: [File; 2],
    resident_bytes: Option<u64>,
    breach: Option<Outcome>,
}

impl Watch {
    fn wait(&mut self) -> io::Result<Exit> {
        loop {
            let exit = system::try_wait(&mut self.child);
            if self.breach.is_none() {
                self.breach = self.look();
            }

            // A program that has ended may have started other processes, so kill those too.
            let is_running = matches!(exit, Ok(None));
            if !is_running || self.breach.is_some() || system::interruption().is_some() {
                system::kill_all(&mut self.child);
            }
            if let Some(exit) = exit? {
                return Ok(exit);
            }

            let pause = self.began.elapsed() / PAUSE_SHARE;
            thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    /// The limit that the program has broken, if any.
    fn look(&mut self) -> Option<Outcome> {
        if self.limits.memory.is_some() {
            self.resident_bytes = system::resident_bytes(&self.child);
        }

        let floods = |file: &File| file.metadata().is_ok_and(|it| it.len() > self.limits.output);
        if self.streams.iter().any(floods) {
            Some(Outcome::TooMuchOutput)
        } else if self.began.elapsed() > self.limits.time {
            Some(Outcome::OutOfTime)
        } else if self.limits.is_too_much(self.resident_bytes) {
            Some(Outcome::OutOfMemory)
        } else {
            None
        }
    }
}
