//! Prints the verdicts, and keeps the score.

use crate::run::{Run, MEGABYTE};
use crate::system;
use crate::text::visible;
use crate::verdict::Failure;
use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::Duration;

pub struct Report {
    passed: usize,
    failed: usize,
    slowest: Option<(Duration, String)>,
    is_coloured: bool,
}

impl Report {
    pub fn new() -> Report {
        let is_coloured =
            io::stdout().is_terminal() && env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        Report { passed: 0, failed: 0, slowest: None, is_coloured }
    }

    pub fn case(&mut self, name: &str, run: &Run, result: Result<(), Failure>) -> io::Result<()> {
        self.slowest = self.slowest.take().max(Some((run.elapsed, name.to_string())));
        let memory =
            run.peak_bytes.map_or("?".to_string(), |peak| format!("{:.1}", peak as f64 / MEGABYTE));
        let title = format!("{:.3} s {memory:>6} MB  {name}", run.elapsed.as_secs_f64());
        match result {
            Ok(()) => self.success(&title),
            Err(failure) => self.failure(&failure.under(title)),
        }
    }

    pub fn success(&mut self, title: &str) -> io::Result<()> {
        self.passed += 1;
        self.verdict("AC", "32", title)
    }

    pub fn failure(&mut self, failure: &Failure) -> io::Result<()> {
        self.failed += 1;
        self.verdict(failure.verdict.label(), "31", &failure.reason)?;
        failure.details.iter().try_for_each(|line| self.note(&format!("      {line}")))
    }

    pub fn note(&self, line: &str) -> io::Result<()> {
        print(&visible(line.as_bytes()))
    }

    /// Tells whether something ran and everything passed.
    pub fn finish(self) -> io::Result<bool> {
        if let Some((time, name)) = &self.slowest {
            self.note(&format!("slowest: {name}, {:.3} s", time.as_secs_f64()))?;
        }
        self.note(&format!("{} passed, {} failed", self.passed, self.failed))?;
        Ok(self.passed > 0 && self.failed == 0)
    }

    fn verdict(&self, label: &str, colour: &str, title: &str) -> io::Result<()> {
        let title = visible(title.as_bytes());
        match self.is_coloured {
            true => print(&format!("\x1b[{colour}m{label:5}\x1b[0m {title}")),
            false => print(&format!("{label:5} {title}")),
        }
    }
}

/// After Ctrl-C a verdict would only tell of the kill, so the error here ends the run instead.
fn print(line: &str) -> io::Result<()> {
    match system::interruption() {
        Some(_) => Err(ErrorKind::Interrupted.into()),
        None => writeln!(io::stdout(), "{line}"),
    }
}
