//! Prints the verdicts, and keeps the score.

use crate::printing::text::{joined, visible};
use crate::running::system;
use crate::running::{Run, MEGABYTE};
use crate::verdict::{Failure, Verdict};
use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

/// For each solution and verdict, this many failures are shown in full. The rest get one line each.
const EXPLAINED_CASES: usize = 5;
const LISTED_FILES: usize = 20;

const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const PLAIN: &str = "\x1b[0m";

pub struct Report {
    passed: usize,
    failed: usize,
    slowest: Option<(Duration, String)>,
    /// The verdict of each case of this solution that has been explained.
    explained: Vec<Verdict>,
    is_coloured: bool,
}

impl Report {
    pub fn new() -> Report {
        let is_coloured =
            io::stdout().is_terminal() && env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        Report { passed: 0, failed: 0, slowest: None, explained: Vec::new(), is_coloured }
    }

    pub fn start_solution(&mut self) {
        self.explained.clear();
    }

    pub fn case(&mut self, name: &str, run: &Run, result: Result<(), Failure>) -> io::Result<()> {
        self.slowest = self.slowest.take().max(Some((run.elapsed, name.to_string())));

        let memory = match run.peak_bytes {
            Some(peak) => format!("{:.1}", peak as f64 / MEGABYTE as f64),
            None => "?".to_string(),
        };
        let title = format!("{:.3} s {memory:>6} MB  {name}", run.elapsed.as_secs_f64());

        let Err(failure) = result else { return self.success(&title) };
        let alike = self.explained.iter().filter(|&&earlier| earlier == failure.verdict).count();
        if alike < EXPLAINED_CASES {
            self.explained.push(failure.verdict);
            self.failure(&failure.under(title))
        } else {
            self.failure(&Failure::new(failure.verdict, format!("{title}: {}", failure.reason)))
        }
    }

    pub fn success(&mut self, title: &str) -> io::Result<()> {
        self.passed += 1;
        self.verdict("AC", GREEN, title)
    }

    pub fn failure(&mut self, failure: &Failure) -> io::Result<()> {
        self.failed += 1;
        self.verdict(failure.verdict.label(), RED, &failure.reason)?;
        for line in &failure.details {
            self.note(&format!("      {line}"))?;
        }
        Ok(())
    }

    /// Names some files in one line. Prints nothing if there are none.
    pub fn list(&self, title: &str, files: &[PathBuf]) -> io::Result<()> {
        let shown = joined(&files[..files.len().min(LISTED_FILES)], ", ");
        match files.len() {
            0 => Ok(()),
            1..=LISTED_FILES => self.note(&format!("{title}: {shown}")),
            count => self.note(&format!("{title}: {shown} and {} more", count - LISTED_FILES)),
        }
    }

    pub fn note(&self, line: &str) -> io::Result<()> {
        print(&visible(line.as_bytes()))
    }

    /// Prints the total. Returns true if at least one case ran and all passed.
    pub fn finish(self) -> io::Result<bool> {
        if let Some((time, name)) = &self.slowest {
            self.note(&format!("slowest: {name}, {:.3} s", time.as_secs_f64()))?;
        }
        self.note(&format!("{} passed, {} failed", self.passed, self.failed))?;
        Ok(self.passed > 0 && self.failed == 0)
    }

    fn verdict(&self, label: &str, colour: &str, title: &str) -> io::Result<()> {
        let title = visible(title.as_bytes());
        if self.is_coloured {
            print(&format!("{colour}{label:5}{PLAIN} {title}"))
        } else {
            print(&format!("{label:5} {title}"))
        }
    }
}

/// After Ctrl-C this returns an error, which ends the run. A killed solution gets no verdict.
fn print(line: &str) -> io::Result<()> {
    match system::interruption() {
        Some(_) => Err(ErrorKind::Interrupted.into()),
        None => writeln!(io::stdout(), "{line}"),
    }
}
