//! What the statements of the recipes share: random maps, and the form of a trial.

use crate::reference::case::Position;
use crate::reference::random::Random;
use crate::reference::solvers::least_costs;
use std::collections::BTreeMap;

/// An input, and a test of what was printed for it.
pub struct Trial {
    pub input: String,
    pub accepts: Box<dyn Fn(&str) -> bool>,
}

/// Makes a random trial of a given size.
pub type Statement = fn(&mut Random, usize) -> Trial;

pub fn exactly(input: String, expected: String) -> Trial {
    Trial { input, accepts: Box::new(move |printed| printed == expected) }
}

pub fn fewest_moves<S: Ord + Clone>(
    starts: &[S],
    moves: impl Fn(&S) -> Vec<S>,
) -> BTreeMap<S, u64> {
    least_costs(starts, |from| moves(from).into_iter().map(|to| (to, 1)).collect())
}

pub fn word(answer: Option<u64>) -> String {
    answer.map_or("-1".to_string(), |answer| answer.to_string())
}

pub fn line(answer: Option<u64>) -> String {
    word(answer) + "\n"
}

pub fn rows_and_cols_apart(a: Position, b: Position) -> (usize, usize) {
    (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
}

pub fn steps_apart(a: Position, b: Position) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// `(rows down, columns right)`.
pub fn offset(from: Position, to: Position) -> (isize, isize) {
    (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
}

/// A map of characters. It has no steps: a statement picks its moves from all of the cells.
pub struct Map {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<Vec<char>>,
}

impl Map {
    /// Up to `size` by `size + 1` cells, and at least two. A symbol listed twice is twice as likely.
    pub fn random(random: &mut Random, size: usize, symbols: &str) -> Map {
        let rows = 1 + random.below(size);
        let cols = (1 + random.below(size + 1)).max(2 / rows);
        Map::of_size(random, (rows, cols), symbols)
    }

    pub fn of_size(random: &mut Random, (rows, cols): (usize, usize), symbols: &str) -> Map {
        let row = |_| (0..cols).map(|_| random.pick(symbols.as_bytes()).into()).collect();
        Map { rows, cols, cells: (0..rows).map(row).collect() }
    }

    pub fn at(&self, (row, col): Position) -> char {
        self.cells[row][col]
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)))
    }

    pub fn all(&self, symbol: char) -> Vec<Position> {
        self.positions().filter(|&at| self.at(at) == symbol).collect()
    }

    /// The cells one step from `from` that are not `#`.
    pub fn open_beside(&self, from: Position) -> impl Iterator<Item = Position> + '_ {
        self.positions().filter(move |&to| steps_apart(from, to) == 1 && self.at(to) != '#')
    }

    pub fn somewhere(&self, random: &mut Random) -> Position {
        (random.below(self.rows), random.below(self.cols))
    }

    /// Writes `letter` over a random cell that is not an `S`.
    pub fn place(&mut self, random: &mut Random, letter: char) -> Position {
        let free: Vec<_> = self.positions().filter(|&at| self.at(at) != 'S').collect();
        let (row, col) = random.pick(&free);
        self.cells[row][col] = letter;
        (row, col)
    }

    /// The rows, with `gap` between cells.
    pub fn text(&self, gap: &str) -> String {
        let row = |cells: &Vec<char>| cells.iter().map(char::to_string).collect::<Vec<_>>();
        self.cells.iter().map(|cells| row(cells).join(gap) + "\n").collect()
    }

    /// `rows cols`, then the rows.
    pub fn sized(&self) -> String {
        format!("{} {}\n{}", self.rows, self.cols, self.text(""))
    }
}
