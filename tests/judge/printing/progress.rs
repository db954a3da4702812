//! One line on a terminal that says how far a long job has come, and is wiped when it ends.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A job that ends sooner shows nothing.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LATER_WAIT: Duration = Duration::from_millis(200);

pub struct Progress {
    /// When the line may next be written. Never, where stderr is no terminal.
    due: Option<Instant>,
    /// The characters that the line has covered.
    width: usize,
}

impl Progress {
    pub fn start() -> Progress {
        let due = io::stderr().is_terminal().then(|| Instant::now() + FIRST_WAIT);
        Progress { due, width: 0 }
    }

    /// `line` must be short: one that wraps cannot be written over.
    pub fn show(&mut self, line: &str) {
        let now = Instant::now();
        if self.due.is_some_and(|due| due <= now) {
            self.due = Some(now + LATER_WAIT);
            self.overwrite(line);
        }
    }

    fn overwrite(&mut self, line: &str) {
        self.width = self.width.max(line.len());
        let _ = write!(io::stderr(), "\r{line:width$}\r", width = self.width); // it is no verdict
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.overwrite("");
        }
    }
}
