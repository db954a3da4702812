//! The problems that have a reference solver: their random inputs, and what a right output is.

use super::case::{counted, Case, Grid, Knight, Layout};
use super::random::Random;
use super::{generate, solvers};

/// The solvers are too slow for cases of a greater size.
pub const MAX_SIZE: usize = 46;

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

    /// One ordinary case, which any program for this format takes.
    pub fn sample(self) -> Case {
        let grid = Grid::new(3, 3, |at| (at != (1, 1)).then_some(2));
        match self {
            Problem::Knight => Case::Knight(Knight { side: 8, start: (0, 0), target: (7, 0) }),
            Problem::Shop => Case::Grid(Grid { layout: Layout::Shop, ..grid }),
            _ => Case::Grid(grid),
        }
    }

    pub fn has_routes(self) -> bool {
        self != Problem::Shop
    }

    /// The right output, without `--path`.
    pub fn output(self, cases: &[Case]) -> String {
        let answer = |case: &Case| match case {
            Case::Knight(knight) => solvers::knight_moves(knight),
            Case::Grid(grid) if self == Problem::DepthFirst => solvers::depth_first(grid),
            Case::Grid(grid) => solvers::cheapest(grid),
        };
        cases.iter().map(|case| answer(case).map_or("-1\n".into(), |n| format!("{n}\n"))).collect()
    }
}
