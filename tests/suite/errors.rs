//! What the manual promises of an error about the input: its line, and what was found there.

use crate::process::Outcome;

#[derive(Debug, PartialEq)]
pub struct Complaint {
    pub line: usize,
    pub found: String,
}

impl Complaint {
    pub fn new(line: usize, found: &str) -> Complaint {
        Complaint { line, found: found.to_string() }
    }

    /// From `line N: expected ..., found ...`.
    #[track_caller]
    pub fn parse(message: &str) -> Complaint {
        let parts = || {
            let (line, rest) = message.strip_prefix("line ")?.split_once(": expected ")?;
            Some(Complaint::new(line.parse().ok()?, rest.rsplit_once(", found ")?.1))
        };
        parts().unwrap_or_else(|| panic!("{message:?} is not in the documented form"))
    }

    /// From a run that must have ended with exit 1 and one line on stderr.
    #[track_caller]
    pub fn of(solution: &str, outcome: &Outcome) -> Complaint {
        assert_eq!((outcome.code(), outcome.stderr.lines().count()), (Some(1), 1), "{outcome:?}");
        let message = outcome.stderr.trim_end().strip_prefix(&format!("{solution}: "));
        Complaint::parse(message.expect("the error names its program"))
    }
}
