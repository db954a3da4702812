//! Stress with a built-in reference solver, which is chosen by the start of the solution's name.

use super::rounds::rounds;
use super::tally::Tally;
use super::{needs_helpers, with_output};
use crate::cases::Case;
use crate::compare;
use crate::files::{read_file, write_file};
use crate::options::Plan;
use crate::printing::text::{excerpt, FEW_LINES};
use crate::reference::case::Case as Data;
use crate::reference::problem::Problem;
use crate::reference::route;
use crate::running::{Outcome, Run};
use crate::solution::Solution;
use crate::verdict::{Failure, Verdict};

pub struct AgainstReference<'a> {
    pub solution: &'a Solution<'a>,
    pub problem: Problem,
    pub files: &'a Case,
}

impl AgainstReference<'_> {
    /// A sample comes first. A file named `grid_mine` may solve another problem, and a case in the
    /// wrong format is not worth saving.
    pub fn compare(&self, plan: &Plan) -> Result<Tally, Failure> {
        self.write(&[self.problem.sample()])?;
        self.try_sample(None)?;
        if let Some(option) = self.path_option() {
            self.try_sample(Some(option))?;
        }
        rounds(plan, self.files, |random, size| self.round(self.problem.cases(random, size)))
    }

    fn try_sample(&self, path_option: Option<&str>) -> Result<(), Failure> {
        let run = self.solution.run(self.files, path_option)?;
        let lacks_route = path_option.is_some() && !read_file(&run.stdout)?.contains(&b'(');
        match run.outcome {
            Outcome::Failed(_) => Err(self.refusal(&run)),
            Outcome::Success if lacks_route => Err(self.refusal(&run)),
            _ => Ok(()),
        }
    }

    /// Judges one input of many cases. If it fails, it is cut down to the fewest cases that fail.
    fn round(&self, cases: Vec<Data>) -> Result<(), Failure> {
        match self.judge(&cases) {
            Err(failure) if failure.verdict != Verdict::Error => {
                let (fewest, failure) = self.shrink(cases, failure);
                self.write(&fewest)?;
                Err(failure)
            }
            result => result,
        }
    }

    fn shrink(&self, mut cases: Vec<Data>, mut failure: Failure) -> (Vec<Data>, Failure) {
        let mut by_size = cases.clone();
        by_size.sort_by_cached_key(|case| case.to_string().len());
        for alone in by_size.chunks(1) {
            if let Err(failure) = self.judge(alone) {
                return (alone.to_vec(), failure);
            }
        }

        // No case fails alone, so one case must affect a later one. Drop those not needed.
        for index in (0..cases.len()).rev() {
            let dropped = cases.remove(index);
            match self.judge(&cases) {
                Err(smaller) => failure = smaller,
                Ok(()) => cases.insert(index, dropped),
            }
        }
        (cases, failure)
    }

    fn judge(&self, cases: &[Data]) -> Result<(), Failure> {
        let answers = self.write(cases)?;
        let run = self.solution.run(self.files, None)?;
        // This is how the solutions' `input` module reports an input in the wrong format.
        if run.exit_code() == Some(1) && run.stderr_text().contains(": expected ") {
            return Err(self.refusal(&run));
        }
        self.solution
            .grade(&run, self.files)
            .map_err(|failure| with_output(failure, &run.stdout))?;

        match self.path_option() {
            Some(option) => self.judge_routes(option, cases, &answers),
            None => Ok(()),
        }
    }

    fn judge_routes(&self, option: &str, cases: &[Data], answers: &str) -> Result<(), Failure> {
        let run = self.solution.run(self.files, Some(option))?;
        let routes = || {
            let printed = read_file(&run.stdout)?;
            let lines =
                compare::lines(&printed).map(|line| std::str::from_utf8(line).unwrap_or("?"));
            route::check_output(cases, answers, lines)
                .map_err(|why| Failure::new(Verdict::WrongAnswer, why))
        };
        self.solution.grade_by(&run, routes).map_err(|mut failure| {
            failure.reason.insert_str(0, "with --path, which saved cases do not use: ");
            with_output(failure, &run.stdout)
        })
    }

    /// The option that prints routes. It is not used with a checker, since that judges all output.
    fn path_option(&self) -> Option<&'static str> {
        (self.problem.has_routes() && self.solution.checker.is_none()).then_some("--path")
    }

    /// Writes the input and the right answer to their files, and returns the answer.
    fn write(&self, cases: &[Data]) -> Result<String, Failure> {
        let answers = self.problem.output(cases);
        write_file(&self.files.input, self.problem.input(cases))?;
        write_file(&self.files.answer, &answers)?;
        Ok(answers)
    }

    fn refusal(&self, run: &Run) -> Failure {
        let option = if self.path_option().is_some() { ", with and without --path" } else { "" };
        let reason = format!("it refuses the reference's input format{option}");
        needs_helpers(self.solution, &reason)
            .and(["If it should read that format, it has failed on this:".to_string()])
            .and(excerpt("input", &self.files.input, FEW_LINES))
            .and(run.stderr_excerpt())
    }
}
