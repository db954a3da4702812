//! Cases as plain data, and their text in each input format.

use std::fmt::{self, Display, Formatter};

/// `(row, col)`, counted from 0.
pub type Position = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub struct Knight {
    pub side: usize,
    pub start: Position,
    pub target: Position,
}

impl Knight {
    /// The side that the case is solved on: 301 where a 300-board names row or column 300.
    pub fn true_side(&self) -> usize {
        let names_300 = [self.start.0, self.start.1, self.target.0, self.target.1].contains(&300);
        self.side + usize::from(self.side == 300 && names_300)
    }

    pub fn jumps(&self, from: Position) -> impl Iterator<Item = Position> {
        let jumps = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        moved(from, jumps, (self.true_side(), self.true_side()))
    }
}

impl Display for Knight {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Knight { side, start, target } = self;
        writeln!(f, "{side}\n{} {}\n{} {}", start.0, start.1, target.0, target.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Spaced,
    /// One character a cell, so no cost may pass 9.
    Packed,
    /// As SPOJ SHOP has it. The start and target must cost 0, and other cells 1 to 9.
    Shop,
    /// As CSES Labyrinth has it. The start and target must differ, and every open cell cost 1.
    Maze,
}

#[derive(Clone, Debug)]
pub struct Grid {
    /// `None` is a wall.
    pub costs: Vec<Vec<Option<u64>>>,
    pub start: Position,
    pub target: Position,
    pub layout: Layout,
}

impl Grid {
    /// A spaced grid, from the top left corner to the bottom right.
    pub fn new(rows: usize, cols: usize, mut cost: impl FnMut(Position) -> Option<u64>) -> Grid {
        let costs = (0..rows).map(|row| (0..cols).map(|col| cost((row, col))).collect()).collect();
        Grid { costs, start: (0, 0), target: (rows - 1, cols - 1), layout: Layout::Spaced }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.costs.len(), self.costs[0].len())
    }

    pub fn cells(&self) -> usize {
        self.size().0 * self.size().1
    }

    /// The open neighbours with their costs: up, right, down, left.
    pub fn steps(&self, from: Position) -> impl Iterator<Item = (Position, u64)> + '_ {
        moved(from, &[(-1, 0), (0, 1), (1, 0), (0, -1)], self.size())
            .filter_map(|to| Some((to, self.costs[to.0][to.1]?)))
    }

    /// The lines of cells, without the numbers above them.
    pub fn rows(&self) -> String {
        let cell = |at: Position| match (self.layout, self.costs[at.0][at.1]) {
            (Layout::Shop, _) if at == self.start => "S".to_string(),
            (Layout::Shop, _) if at == self.target => "D".to_string(),
            (Layout::Shop, None) => "X".to_string(),
            (Layout::Maze, _) if at == self.start => "A".to_string(),
            (Layout::Maze, _) if at == self.target => "B".to_string(),
            (Layout::Maze, Some(_)) => ".".to_string(),
            (_, None) => "#".to_string(),
            (Layout::Packed, Some(1)) if at.1 % 2 == 1 => ".".to_string(),
            (_, Some(cost)) => cost.to_string(),
        };
        let (rows, cols) = self.size();
        let gap = if self.layout == Layout::Spaced { " " } else { "" };
        let line = |row| (0..cols).map(|col| cell((row, col))).collect::<Vec<_>>().join(gap) + "\n";
        (0..rows).map(line).collect()
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (rows, cols) = self.size();
        let start = self.start;
        let target = self.target;
        match self.layout {
            Layout::Shop => writeln!(f, "{cols} {rows}")?,
            Layout::Maze => writeln!(f, "{rows} {cols}")?,
            _ => writeln!(f, "{rows} {cols}\n{} {}\n{} {}", start.0, start.1, target.0, target.1)?,
        }
        f.write_str(&self.rows())
    }
}

#[derive(Clone, Debug)]
pub enum Case {
    Knight(Knight),
    Grid(Grid),
}

impl Display for Case {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Case::Knight(knight) => knight.fmt(f),
            Case::Grid(grid) => grid.fmt(f),
        }
    }
}

/// A whole input: the number of cases, then the cases.
pub fn counted(cases: &[impl Display]) -> String {
    cases.iter().fold(format!("{}\n", cases.len()), |text, case| text + &case.to_string())
}

fn moved(
    from: Position,
    moves: &'static [(isize, isize)],
    (rows, cols): (usize, usize),
) -> impl Iterator<Item = Position> {
    moves.iter().filter_map(move |&(down, right)| {
        let to = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        (to.0 < rows && to.1 < cols).then_some(to)
    })
}
