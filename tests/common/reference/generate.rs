//! Random cases, and the shapes that are known to be hard.

use super::case::{Grid, Knight, Layout, Position};
use super::random::Random;
use std::cmp::Ordering;

pub const MAX_COST: u64 = 1_000_000_000;

pub fn knight_on(random: &mut Random, side: usize) -> Knight {
    let mut square = || (random.below(side), random.below(side));
    Knight { side, start: square(), target: square() }
}

/// A case on a board of up to `max_side`, often by an edge, where corridors are cut short.
pub fn knight(random: &mut Random, max_side: usize) -> Knight {
    let side = if random.one_in(4) { max_side } else { 1 + random.below(max_side) };
    let last = if side == 300 && random.one_in(3) { 300 } else { side - 1 };
    let mut coordinate = || match random.below(4) {
        0 => random.below(3).min(last),
        1 => last - random.below(3).min(last),
        _ => random.below(last + 1),
    };
    Knight { side, start: (coordinate(), coordinate()), target: (coordinate(), coordinate()) }
}

pub fn uniform(random: &mut Random, (rows, cols): (usize, usize), low: u64, high: u64) -> Grid {
    Grid::new(rows, cols, |_| Some(random.between(low, high)))
}

/// Costs spread evenly over nine orders of magnitude.
pub fn log_uniform(random: &mut Random, (rows, cols): (usize, usize)) -> Grid {
    Grid::new(rows, cols, |_| Some(10f64.powf(random.below(9000) as f64 / 1000.0) as u64))
}

/// A cheap corridor that winds between costly rows, where a plain queue corrects without end.
pub fn winding(random: &mut Random, (rows, cols): (usize, usize)) -> Grid {
    Grid::new(rows, cols, |(row, col)| {
        let is_corridor = row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 };
        Some(if is_corridor { 1 } else { random.between(1_000_000, 1_000_999) })
    })
}

/// Free teeth that put two thirds of the grid into the frontier at once.
pub fn comb((rows, cols): (usize, usize), costly: u64) -> Grid {
    Grid::new(rows, cols, |(row, col)| Some(if col == 0 || row % 3 == 1 { 0 } else { costly }))
}

/// Ever cheaper doors send waves of corrections down a lane, whose costly flanks fill the queue.
pub fn lane(cols: usize) -> Grid {
    let door = |col: usize| MAX_COST - 1 - col as u64 * (MAX_COST / 3 / cols as u64);
    let grid = Grid::new(5, cols, |(row, col)| match (row, col % 4) {
        (2, 0) => Some(door(col)),
        (0 | 2, _) | (3, 2) => Some(MAX_COST),
        (4, 0) if col > 0 => Some(MAX_COST),
        _ => Some(1),
    });
    Grid { start: (3, 0), target: (1, cols - 1), ..grid }
}

/// Ever cheaper doors lead from a free winding corridor into a free room, where all labels tie.
/// The room's pillars cost `pillar`, and every wave offers them a new label.
pub fn room(side: usize, pillar: u64) -> Grid {
    let wall = side / 2;
    Grid::new(side, side, |(row, col)| {
        let is_bend = col == if row % 4 == 1 { wall - 1 } else { 0 };
        let is_pillar = row % 2 == 1 && (col + wall) % 2 == 0 && row < side - 1;
        match col.cmp(&wall) {
            Ordering::Less => (row % 2 == 0 || is_bend).then_some(0),
            Ordering::Equal => (row % 4 == 0).then_some((side - row) as u64),
            Ordering::Greater => Some(if is_pillar { pillar } else { 0 }),
        }
    })
}

pub fn with_outlier(mut grid: Grid, (row, col): Position) -> Grid {
    grid.costs[row][col] = Some(MAX_COST);
    grid
}

/// The case in inputs/hill.txt.
pub fn the_hill() -> Grid {
    let cost = |(row, col): (usize, usize)| 5 - (row.abs_diff(5) + col.abs_diff(5)).min(4) as u64;
    Grid { start: (5, 0), target: (5, 10), ..Grid::new(11, 11, |position| Some(cost(position))) }
}

/// Flat ground with hills on it: many ties, and a heuristic helps.
pub fn hills(side: usize) -> Grid {
    let wave = |at: usize, length: f64| (at as f64 / side as f64 * length).sin();
    let height = |(row, col)| (12.0 * wave(row, 28.0) * wave(col, 25.0)).max(1.0) as u64;
    let grid = Grid::new(side, side, |position| Some(height(position)));
    Grid { start: (side / 2, 0), target: (side / 3, side - 1), ..grid }
}

/// Walls up about one cell in `odds`, but none near the start or target.
pub fn with_walls(random: &mut Random, mut grid: Grid, odds: usize, clearing: usize) -> Grid {
    let ends = [grid.start, grid.target];
    for (row, costs) in grid.costs.iter_mut().enumerate() {
        for (col, cost) in costs.iter_mut().enumerate() {
            let is_near = |end: &Position| end.0.abs_diff(row) + end.1.abs_diff(col) <= clearing;
            if random.one_in(odds) && !ends.iter().any(is_near) {
                *cost = None;
            }
        }
    }
    grid
}

/// A grid of any kind, with up to `max_side` squared cells.
pub fn grid(random: &mut Random, max_side: usize) -> Grid {
    let thin = (1 + random.below(max_side.min(2)), 1 + random.below(max_side.pow(2).div_ceil(4)));
    let size = match random.below(8) {
        0 => thin,
        1 => (thin.1, thin.0),
        2 | 3 => (max_side, max_side),
        _ => (1 + random.below(max_side), 1 + random.below(max_side)),
    };
    let somewhere = position(random, size);
    let grid = match random.below(10) {
        0 => log_uniform(random, size),
        1 => with_outlier(winding(random, size), somewhere),
        2 => with_outlier(uniform(random, size, 1, 9), somewhere),
        3 => comb(size, 1 << 29),
        _ => {
            let small =
                [(0, 0), (1, 1), (0, 1), (0, 9), (1, 9), (3, 5), (0, 99), (124, 131), (250, 258)];
            let large = [(5000, 9000), (0, MAX_COST), (MAX_COST - 2, MAX_COST)];
            let (low, high) = random.pick(&[&small[..], &large[..]].concat());
            uniform(random, size, low, high)
        }
    };
    let mut grid = with_random_ends_and_walls(random, grid);
    if grid.costs.iter().flatten().all(|&cost| cost <= Some(9)) && size.1 > 1 && random.one_in(2) {
        grid.layout = Layout::Packed;
    }
    grid
}

/// A maze of any shape, where every open cell costs 1.
pub fn maze(random: &mut Random, max_side: usize) -> Grid {
    loop {
        let shape = grid(random, max_side.max(2));
        let flat = Grid::new(shape.size().0, shape.size().1, |(row, col)| {
            shape.costs[row][col].and(Some(1))
        });
        if shape.start != shape.target {
            return Grid { costs: flat.costs, layout: Layout::Maze, ..shape };
        }
    }
}

pub fn shop(random: &mut Random, max_side: usize) -> Grid {
    loop {
        let mut side = || 1 + random.below(max_side.clamp(2, 25));
        let size = (side(), side());
        let grid = uniform(random, size, 1, 9);
        let mut grid = with_random_ends_and_walls(random, grid);
        if grid.start != grid.target {
            grid.costs[grid.start.0][grid.start.1] = Some(0);
            grid.costs[grid.target.0][grid.target.1] = Some(0);
            return Grid { layout: Layout::Shop, ..grid };
        }
    }
}

fn position(random: &mut Random, (rows, cols): (usize, usize)) -> Position {
    (random.below(rows), random.below(cols))
}

fn with_random_ends_and_walls(random: &mut Random, mut grid: Grid) -> Grid {
    if !random.one_in(4) {
        (grid.start, grid.target) = (position(random, grid.size()), position(random, grid.size()));
    }
    let odds = random.pick(&[3, 5, 10, usize::MAX, usize::MAX]);
    with_walls(random, grid, odds, 0)
}
