//! Shows the progress of a long job in one line on the terminal, and erases it at the end.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Nothing is shown for a job that is shorter than this.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LATER_WAIT: Duration = Duration::from_millis(200);

pub struct Progress {
    /// When to write the line next. `None` if stderr is not a terminal.
    due: Option<Instant>,
    /// The length of the longest line so far.
    width: usize,
}

impl Progress {
    pub fn start() -> Progress {
        let due = io::stderr().is_terminal().then(|| Instant::now() + FIRST_WAIT);
        Progress { due, width: 0 }
    }

    /// `line` must fit on one row of the terminal, or it cannot be erased.
    pub fn show(&mut self, line: &str) {
        let now = Instant::now();
        if self.due.is_some_and(|due| due <= now) {
            self.due = Some(now + LATER_WAIT);
            self.overwrite(line);
        }
    }

    fn overwrite(&mut self, line: &str) {
        self.width = self.width.max(line.len());
        let _ = write!(io::stderr(), "\r{line:width$}\r", width = self.width);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.overwrite("");
        }
    }
}
