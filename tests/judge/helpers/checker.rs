//! Asks a problem's checker for a verdict, by testlib's rules. Also tests that it rejects junk.

use crate::cases::Case;
use crate::compare;
use crate::files::{absolute, read_file, write_file};
use crate::helpers::Helper;
use crate::printing::text::{excerpt, FEW_LINES};
use crate::verdict::{Failure, Verdict};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

const JUNK: &str = "?junk! that ~no~ problem asks for\n";
const JUNK_NUMBER: &str = "918273645";

/// How testlib starts its message for a part of the points. The exit code is then the points.
const PARTIAL: &str = "partially correct";
/// How a line of Python's traceback starts. A crash in Python exits with 1, as a WA does.
const TRACEBACK: &str = "  File \"";

enum Opinion {
    Accepted,
    Rejected(Failure),
    Crashed(Failure),
}

pub struct Checker<'a> {
    pub helper: Helper,
    scratch: &'a Path,
    /// Found out once, on the first case that the checker accepts.
    accepts_junk: OnceCell<bool>,
}

impl<'a> Checker<'a> {
    pub fn new(helper: Helper, scratch: &'a Path) -> Self {
        Checker { helper, scratch, accepts_junk: OnceCell::new() }
    }

    pub fn check(&self, case: &Case, output: &Path) -> Result<(), Failure> {
        if let Opinion::Rejected(failure) | Opinion::Crashed(failure) = self.ask(case, output)? {
            return Err(failure);
        }

        if self.accepts_junk(case)? {
            let reason = format!("{} accepts junk as an output", self.helper.file);
            let advice = "a checker must exit with 1 for a wrong output, whatever it prints";
            return Err(Failure::error(reason).and([advice.to_string()]));
        }
        Ok(())
    }

    fn ask(&self, case: &Case, output: &Path) -> Result<Opinion, Failure> {
        let input = self.without_marks(&case.input, "plain-input")?;
        let output = self.without_marks(output, "plain-output")?;
        let answer = self.without_marks(&case.answer, "plain-answer")?;
        let run = self.helper.run(&[input.as_ref(), output.as_ref(), answer.as_ref()], None)?;

        let stderr = read_file(&run.stderr)?;
        let is_partial = has_line(&stderr, PARTIAL) || has_line(&read_file(&run.stdout)?, PARTIAL);
        let reason = match run.exit_code() {
            Some(_) if is_partial => "the checker gives only part of the points",
            Some(0) => return Ok(Opinion::Accepted),
            Some(1 | 2) if !has_line(&stderr, TRACEBACK) => "the checker rejects the output",
            _ => return Ok(Opinion::Crashed(self.helper.failed(&run))),
        };

        let failure = Failure::new(Verdict::WrongAnswer, reason)
            .and(excerpt("checker", &run.stderr, FEW_LINES))
            .and(excerpt("checker", &run.stdout, FEW_LINES));
        Ok(Opinion::Rejected(failure))
    }

    /// The absolute path of a file, or of a copy if the file has a byte order mark or a Ctrl-Z.
    /// testlib would read those as part of a word.
    fn without_marks(&self, file: &Path, copy: &str) -> Result<PathBuf, Failure> {
        let text = read_file(file)?;
        let plain = compare::without_marks(&text);
        if plain.len() == text.len() {
            return absolute(file);
        }
        let copy = self.scratch.join(copy);
        write_file(&copy, plain)?;
        absolute(&copy)
    }

    /// A checker that accepts any number may still crash on a word. Then it is tried on numbers.
    fn accepts_junk(&self, case: &Case) -> Result<bool, Failure> {
        if let Some(&known) = self.accepts_junk.get() {
            return Ok(known);
        }

        let junk = self.scratch.join("junk");
        write_file(&junk, JUNK)?;
        let mut opinion = self.ask(case, &junk)?;
        if let Opinion::Crashed(_) = opinion {
            write_file(&junk, junk_numbers(&read_file(&case.answer)?))?;
            opinion = self.ask(case, &junk)?;
        }
        Ok(*self.accepts_junk.get_or_init(|| matches!(opinion, Opinion::Accepted)))
    }
}

/// The answer, with a meaningless number in place of each word. A blank answer gives one number.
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
