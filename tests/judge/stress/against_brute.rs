//! Stress against a problem's own generator and brute.

use crate::cases::Case;
use crate::compare;
use crate::files::read_file;
use crate::helpers::Helper;
use crate::printing::text::excerpt;
use crate::reference::random::Random;
use crate::solution::Solution;
use crate::stress::{with_output, SHOWN_LINES};
use crate::verdict::{Context, Failure, Verdict};
use std::fs;
use std::path::Path;

/// A generator's seed fits a signed 32-bit integer.
const SEED_BOUND: usize = 1 << 31;

pub struct AgainstBrute<'a> {
    solution: &'a Solution<'a>,
    generator: &'a Helper,
    brute: &'a Helper,
    files: &'a Case,
    has_answered: bool,
}

impl<'a> AgainstBrute<'a> {
    pub fn new(
        solution: &'a Solution,
        generator: &'a Helper,
        brute: &'a Helper,
        files: &'a Case,
    ) -> Self {
        AgainstBrute { solution, generator, brute, files, has_answered: false }
    }

    /// Judges one input, and counts it. An empty answer may be right now and then, but it convicts
    /// no solution.
    pub fn round(&mut self, random: &mut Random, size: usize) -> Result<usize, Failure> {
        let seed = random.below(SEED_BOUND);
        let arguments = format!("the generator's arguments: {seed} {size}");
        self.generate(seed, size).map_err(|failure| failure.and([arguments]))?;

        let is_silent = is_blank(&self.files.answer)?;
        self.has_answered |= !is_silent;

        let run = self.solution.run(self.files, None)?;
        match self.solution.grade(&run, self.files) {
            Ok(()) => Ok(1),
            Err(failure) if is_silent && failure.verdict == Verdict::WrongAnswer => {
                Err(silence(self.brute))
            }
            Err(failure) => Err(with_output(failure, &run.stdout)),
        }
    }

    /// A brute that gave only empty answers has compared nothing.
    pub fn finish(self) -> Result<(), Failure> {
        if !self.has_answered {
            return Err(silence(self.brute));
        }
        Ok(())
    }

    fn generate(&self, seed: usize, size: usize) -> Result<(), Failure> {
        let input = &self.files.input;
        let seed = seed.to_string();
        let size = size.to_string();
        move_file(&self.generator.output(&[seed.as_ref(), size.as_ref()], None)?, input)?;
        if is_blank(input)? {
            return Err(silence(self.generator));
        }

        match self.brute.output(&[], Some(input)) {
            Ok(answer) => move_file(&answer, &self.files.answer),
            Err(failure) => Err(failure.and(excerpt("input", input, SHOWN_LINES))),
        }
    }
}

fn silence(helper: &Helper) -> Failure {
    Failure::error(format!("{} printed nothing", helper.file))
}

fn is_blank(file: &Path) -> Result<bool, Failure> {
    Ok(compare::lines(&read_file(file)?).next().is_none())
}

fn move_file(from: &Path, to: &Path) -> Result<(), Failure> {
    fs::rename(from, to).context(|| format!("{} cannot be written", to.display()))
}
