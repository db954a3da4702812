//! Runs one program within limits. Its output goes to files, so it never waits on the judge.

use crate::{system, text};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const MEGABYTE: f64 = (1 << 20) as f64;
pub const SPARE_OUTPUT: u64 = 64 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Option<u64>,
    pub output: u64,
}

impl Limits {
    pub fn of_time(time: Duration) -> Limits {
        Limits { time, memory: None, output: SPARE_OUTPUT }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Success,
    Failed(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    pub peak_bytes: Option<u64>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Success => Some(0),
            Ending::Failed(status) => status.code(),
            _ => None,
        }
    }

    /// All of stderr, or nothing where it cannot be read: no verdict of AC rests on it.
    pub fn complaints(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap_or_default()).into_owned()
    }

    pub fn stderr_excerpt(&self) -> Vec<String> {
        text::excerpt("stderr", &self.stderr, text::FEW_LINES)
    }
}

/// The output goes to `files` with the endings `stdout` and `stderr`.
pub fn run(
    command: &mut Command,
    input: Option<&Path>,
    files: &Path,
    limits: Limits,
) -> io::Result<Run> {
    let [stdout, stderr] = ["stdout", "stderr"].map(|ending| files.with_extension(ending));
    let streams = [File::create(&stdout)?, File::create(&stderr)?];
    command.stdin(input.map_or(Ok(Stdio::null()), |input| File::open(input).map(Stdio::from))?);
    command.stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);
    let floods = |file: &File| file.metadata().is_ok_and(|file| file.len() > limits.output);
    let is_greedy = |bytes: Option<u64>| limits.memory.is_some() && bytes > limits.memory;

    let mut child = system::spawn(command)?;
    let (began, mut breach, mut resident) = (Instant::now(), None, None);
    let (status, peak_bytes) = loop {
        let ended = system::try_wait(&mut child);
        if breach.is_none() {
            resident = limits.memory.and_then(|_| system::resident_bytes(&child));
            breach = if began.elapsed() > limits.time {
                Some(Ending::OutOfTime)
            } else if streams.iter().any(floods) {
                Some(Ending::TooMuchOutput)
            } else if is_greedy(resident) {
                Some(Ending::OutOfMemory)
            } else {
                None
            };
        }
        // Even a child that has ended may have left others running.
        if !matches!(ended, Ok(None)) || breach.is_some() || system::interruption().is_some() {
            system::kill_all(&mut child);
        }
        if let Some(ended) = ended? {
            break ended;
        }
        thread::sleep(
            (began.elapsed() / 20).clamp(Duration::from_micros(50), Duration::from_millis(2)),
        );
    };
    let peak_bytes = peak_bytes.max(resident); // the system's own count lags a little
    let ending = match breach {
        _ if system::interruption().is_some() => return Err(io::ErrorKind::Interrupted.into()),
        Some(breach) => breach,
        None if !status.success() => Ending::Failed(status),
        None if is_greedy(peak_bytes) => Ending::OutOfMemory,
        None => Ending::Success,
    };
    Ok(Run { ending, elapsed: began.elapsed(), peak_bytes, stdout, stderr })
}
