//! Stress with a problem's own generator and brute.

use super::rounds::rounds;
use super::tally::Tally;
use super::{with_output, SHOWN_LINES};
use crate::cases::Case;
use crate::compare;
use crate::files::read_file;
use crate::helpers::Helper;
use crate::options::Plan;
use crate::printing::text::excerpt;
use crate::solution::Solution;
use crate::verdict::{Context, Failure, Verdict};
use std::fs;
use std::path::Path;

/// A generator's seed fits a signed 32-bit integer.
const SEED_BOUND: usize = 1 << 31;

/// A generator that ignores SEED must still give this many different inputs.
const FEWEST_INPUTS: usize = 10;

pub struct AgainstBrute<'a> {
    pub solution: &'a Solution<'a>,
    pub generator: &'a Helper,
    pub brute: &'a Helper,
    pub files: &'a Case,
}

impl AgainstBrute<'_> {
    /// A blank answer may be right for some inputs. But the brute is blamed if the solution
    /// disagrees with a blank answer, or if every answer is blank.
    pub fn compare(&self, plan: &Plan) -> Result<Tally, Failure> {
        let mut has_answered = false;
        let tally = rounds(plan, self.files, |random, size| {
            let seed = random.below(SEED_BOUND);
            let arguments = format!("the generator's arguments: {seed} {size}");
            self.generate(seed, size).map_err(|failure| failure.and([arguments]))?;

            let is_silent = is_blank(&self.files.answer)?;
            has_answered |= !is_silent;
            let run = self.solution.run(self.files, None)?;
            self.solution.grade(&run, self.files).map_err(|failure| match failure.verdict {
                Verdict::WrongAnswer if is_silent => silence(self.brute),
                _ => with_output(failure, &run.stdout),
            })
        })?;

        if !has_answered {
            return Err(silence(self.brute));
        }
        let inputs = tally.inputs();
        if tally.ignores_seed() && inputs < FEWEST_INPUTS {
            let rounds = tally.rounds;
            let file = &self.generator.file;
            let reason = format!("{file} ignores SEED: {rounds} inputs, {inputs} different");
            let advice = "start its random numbers from its first argument, not from the clock";
            return Err(Failure::error(reason).and([advice.to_string()]));
        }
        Ok(tally)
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
