//! Runs a command for a test and captures what it does. Verdicts are the local judge's business.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const OUTPUT_LIMIT: u64 = 64 << 20;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}

pub fn run(command: &mut Command, input: &[u8], time_limit: Duration) -> io::Result<Outcome> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stdin = child.stdin.take();
    let stdout = child.stdout.take();
    let stderr = child.stderr.take();
    let began = Instant::now();
    thread::scope(|scope| {
        // A program may exit without reading its input, so this write is allowed to fail.
        scope.spawn(|| stdin.map(|mut pipe| pipe.write_all(input)));
        let stdout = scope.spawn(|| drain(stdout));
        let stderr = scope.spawn(|| drain(stderr));
        let mut status = child.try_wait()?;
        while status.is_none() && began.elapsed() < time_limit {
            thread::sleep(Duration::from_micros(200));
            status = child.try_wait()?;
        }
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        Ok(Outcome { status, stdout: stdout.join().unwrap()?, stderr: stderr.join().unwrap()? })
    })
}

fn drain(pipe: Option<impl Read>) -> io::Result<String> {
    let mut bytes = Vec::new();
    pipe.expect("the stream is piped").take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
