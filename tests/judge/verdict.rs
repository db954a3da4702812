//! The verdicts other than AC, and the text that explains each failure.

use std::io;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    /// The case could not be judged.
    Error,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::Error => "ERROR",
        }
    }
}

pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
    pub details: Vec<String>,
}

impl Failure {
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Failure {
        Failure { verdict, reason: reason.into(), details: Vec::new() }
    }

    pub fn error(reason: impl Into<String>) -> Failure {
        Failure::new(Verdict::Error, reason)
    }

    pub fn and(mut self, details: impl IntoIterator<Item = String>) -> Failure {
        self.details.extend(details);
        self
    }

    /// The same failure under a new heading.
    pub fn under(self, heading: String) -> Failure {
        Failure::new(self.verdict, heading).and([self.reason]).and(self.details)
    }
}

pub trait Context<T> {
    /// Turns a failed system call into an ERROR that says what was being done.
    fn context(self, what: impl FnOnce() -> String) -> Result<T, Failure>;
}

impl<T> Context<T> for io::Result<T> {
    fn context(self, what: impl FnOnce() -> String) -> Result<T, Failure> {
        self.map_err(|error| Failure::error(format!("{}: {error}", what())))
    }
}
