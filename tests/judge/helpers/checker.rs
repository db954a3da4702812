//! Asks a problem's checker for a verdict, by testlib's rules, and makes sure that it can say no.

use crate::cases::Case;
use crate::compare;
use crate::files::read_file;
use crate::helpers::Helper;
use crate::printing::text::{excerpt, FEW_LINES};
use crate::running::Run;
use crate::verdict::{Context, Failure, Verdict};
use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

const JUNK: &str = "?junk! that ~no~ problem asks for\n";
const JUNK_NUMBER: &str = "918273645";

/// How testlib starts its message for a part of the points, with which it may exit with 0.
const PARTIAL: &str = "partially correct";
/// How a line of Python's traceback starts. Python exits with 1 when it crashes, like a verdict.
const TRACEBACK: &str = "  File \"";

enum Opinion {
    Accepted,
    Rejected(Failure),
    Crashed(Failure),
}

pub struct Checker {
    pub helper: Helper,
    junk_file: PathBuf,
    accepts_junk: OnceCell<bool>,
}

impl Checker {
    pub fn new(helper: Helper, scratch: &Path) -> Checker {
        Checker { helper, junk_file: scratch.join("junk"), accepts_junk: OnceCell::new() }
    }

    pub fn check(&self, case: &Case, output: &Path) -> Result<(), Failure> {
        if let Opinion::Rejected(failure) | Opinion::Crashed(failure) = self.ask(case, output)? {
            return Err(failure);
        }

        if self.accepts_junk(case)? {
            let reason = format!("{} accepts junk as an output", self.helper.file);
            let advice =
                "a checker must exit with 1 for a wrong output: what it prints is no verdict";
            return Err(Failure::error(reason).and([advice.to_string()]));
        }
        Ok(())
    }

    fn ask(&self, case: &Case, output: &Path) -> Result<Opinion, Failure> {
        let files = [&case.input, output, &case.answer].map(Path::as_os_str);
        let run = self.helper.run(&files, None)?;
        let complaints = read_file(&run.stderr)?;
        let is_partial =
            has_line(&complaints, PARTIAL) || has_line(&read_file(&run.stdout)?, PARTIAL);

        Ok(match run.exit_code() {
            Some(0) if is_partial => rejection("the checker gives only part of the points", &run),
            Some(0) => Opinion::Accepted,
            Some(1 | 2) if !has_line(&complaints, TRACEBACK) => {
                rejection("the checker rejects the output", &run)
            }
            _ => Opinion::Crashed(self.helper.failed(&run)),
        })
    }

    /// Found out once, on the first case that the checker accepts.
    fn accepts_junk(&self, case: &Case) -> Result<bool, Failure> {
        if let Some(&known) = self.accepts_junk.get() {
            return Ok(known);
        }

        // One that only prints a score may still crash on a word where it wants a number.
        let mut opinion = self.ask_about(JUNK, case)?;
        if let Opinion::Crashed(_) = opinion {
            opinion = self.ask_about(&junk_numbers(&read_file(&case.answer)?), case)?;
        }
        Ok(*self.accepts_junk.get_or_init(|| matches!(opinion, Opinion::Accepted)))
    }

    fn ask_about(&self, junk: &str, case: &Case) -> Result<Opinion, Failure> {
        let file = &self.junk_file;
        fs::write(file, junk).context(|| format!("{} cannot be written", file.display()))?;
        self.ask(case, file)
    }
}

/// The answer's lines, with a meaningless number for each word and at least one in all.
fn junk_numbers(answer: &[u8]) -> String {
    let mut junk = String::new();
    for line in compare::lines(answer) {
        let words = String::from_utf8_lossy(line).split_whitespace().count();
        junk += &vec![JUNK_NUMBER; words].join(" ");
        junk.push('\n');
    }

    if junk.is_empty() {
        junk = format!("{JUNK_NUMBER}\n");
    }
    junk
}

fn has_line(text: &[u8], start: &str) -> bool {
    compare::lines(text).any(|line| line.starts_with(start.as_bytes()))
}

fn rejection(reason: &str, run: &Run) -> Opinion {
    let failure = Failure::new(Verdict::WrongAnswer, reason)
        .and(excerpt("checker", &run.stderr, FEW_LINES))
        .and(excerpt("checker", &run.stdout, FEW_LINES));
    Opinion::Rejected(failure)
}
