//! Differential testing: an executable against a reference solver, on random cases.

use super::case::{counted, Case};
use super::process::{self, judged_lines};
use super::random::Random;
use super::{generate, reference, route};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Cases grow to this size, then start again from 1.
const MAX_SIZE: usize = 46;
const ROUNDS_PER_SIZE: usize = 3;
pub const ROUNDS_PER_CYCLE: usize = MAX_SIZE * ROUNDS_PER_SIZE;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Knight,
    Cheapest,
    DepthFirst,
    Shop,
}

impl Problem {
    /// The problem that a solution's name begins with, so that `grid_mine` is tested too.
    pub fn of(solution: &str) -> Option<Problem> {
        let prefixes = [
            ("poj1915", Problem::Knight),
            ("grid_dfs", Problem::DepthFirst),
            ("grid_", Problem::Cheapest),
            ("spoj_shop", Problem::Shop),
        ];
        prefixes.iter().find(|(prefix, _)| solution.starts_with(prefix)).map(|found| found.1)
    }

    /// Many cases of mixed sizes, since state left over from one case can spoil the next.
    pub fn cases(self, random: &mut Random, size: usize) -> Vec<Case> {
        let count = if self == Problem::Knight { 100 } else { 30 };
        let case = |_| match self {
            Problem::Knight => Case::Knight(generate::knight(random, size.max(size * size / 7))),
            Problem::Shop => Case::Grid(generate::shop(random, size)),
            _ => Case::Grid(generate::grid(random, size)),
        };
        (0..count).map(case).collect()
    }

    pub fn input(self, cases: &[Case]) -> String {
        match self {
            Problem::Shop => {
                cases.iter().map(|case| format!("{case}\n")).collect::<String>() + "0 0\n"
            }
            _ => counted(cases),
        }
    }

    fn answer(self, case: &Case) -> Option<u64> {
        match case {
            Case::Knight(knight) => reference::knight_moves(knight),
            Case::Grid(grid) if self == Problem::DepthFirst => reference::depth_first(grid),
            Case::Grid(grid) => reference::cheapest(grid),
        }
    }
}

#[derive(Debug)]
pub struct Difference {
    pub reason: String,
    pub input: String,
    pub expected: String,
    pub printed: String,
}

pub struct Stress<'a> {
    pub executable: &'a Path,
    pub problem: Problem,
    pub time_limit: Duration,
}

impl Stress<'_> {
    /// Runs one input, whose size depends on `round`. Returns its number of cases, or the
    /// difference on as few of them as still show one.
    pub fn round(
        &self,
        random: &mut Random,
        round: usize,
    ) -> io::Result<Result<usize, Difference>> {
        let cases = self.problem.cases(random, 1 + round % ROUNDS_PER_CYCLE / ROUNDS_PER_SIZE);
        Ok(match self.compare(&cases)? {
            None => Ok(cases.len()),
            Some(difference) => Err(self.shrink(cases, difference)?),
        })
    }

    fn shrink(&self, mut cases: Vec<Case>, mut difference: Difference) -> io::Result<Difference> {
        let mut by_size: Vec<&Case> = cases.iter().collect();
        by_size.sort_by_cached_key(|case| case.to_string().len());
        for case in by_size {
            if let Some(alone) = self.compare(std::slice::from_ref(case))? {
                return Ok(alone);
            }
        }
        // No case fails by itself, so one spoils another: drop each that is not needed for that.
        for index in (0..cases.len()).rev() {
            let dropped = cases.remove(index);
            match self.compare(&cases)? {
                Some(smaller) => difference = smaller,
                None => cases.insert(index, dropped),
            }
        }
        Ok(difference)
    }

    fn compare(&self, cases: &[Case]) -> io::Result<Option<Difference>> {
        let input = self.problem.input(cases);
        let answers: Vec<_> = cases.iter().map(|case| self.problem.answer(case)).collect();
        let expected: String = answers.iter().map(|&answer| text(answer) + "\n").collect();
        let has_routes = self.problem != Problem::Shop;
        for option in [None, Some("--path")].into_iter().filter(|o| o.is_none() || has_routes) {
            let mut command = Command::new(self.executable);
            let outcome = process::run(command.args(option), input.as_bytes(), self.time_limit)?;
            let verdict = match outcome.status {
                None => Err("TLE: it ran out of time".to_string()),
                Some(status) if !status.success() => {
                    Err(format!("RE: {status}\n{}", outcome.stderr))
                }
                Some(_) => check(cases, &answers, &outcome.stdout, option.is_some()),
            };
            if let Err(reason) = verdict {
                return Ok(Some(Difference { reason, input, expected, printed: outcome.stdout }));
            }
        }
        Ok(None)
    }
}

fn text(answer: Option<u64>) -> String {
    answer.map_or("-1".to_string(), |answer| answer.to_string())
}

fn check(
    cases: &[Case],
    answers: &[Option<u64>],
    output: &str,
    routes: bool,
) -> Result<(), String> {
    let wrong = |why: &str| format!("WA{}: {why}", if routes { " with --path" } else { "" });
    let mut lines = judged_lines(output).into_iter();
    for (case, &answer) in cases.iter().zip(answers) {
        if lines.next() != Some(&text(answer)) {
            return Err(wrong("the answers differ"));
        }
        if let Some(answer) = answer.filter(|_| routes) {
            route::parse(lines.next().unwrap_or(""))
                .and_then(|route| route::check(case, &route, answer))
                .map_err(|why| wrong(&why))?;
        }
    }
    lines.next().map_or(Ok(()), |_| Err(wrong("there are lines after the last answer")))
}
