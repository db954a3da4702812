//! Solvers that are too plain to be wrong.

use super::case::{Grid, Knight, Position};
use std::collections::VecDeque;

/// The fewest moves from the start to every square, by BFS over the whole board.
pub fn knight_distances(case: &Knight, blocked: &[Position]) -> Vec<Vec<Option<u64>>> {
    let mut moves = vec![vec![None; case.true_side()]; case.true_side()];
    let mut queue = VecDeque::from([(case.start, 0)]);
    moves[case.start.0][case.start.1] = Some(0);
    while let Some((from, so_far)) = queue.pop_front() {
        for to in case.jumps(from) {
            if moves[to.0][to.1].is_none() && !blocked.contains(&to) {
                moves[to.0][to.1] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    moves
}

pub fn knight_moves(case: &Knight) -> Option<u64> {
    knight_distances(case, &[])[case.target.0][case.target.1]
}

/// The least cost from any of `starts` to every cell, by Bellman-Ford: sweep until nothing changes.
/// `steps` gives the cells that one leads to, each with the cost of going there.
pub fn least_costs(
    (rows, cols): (usize, usize),
    starts: &[Position],
    steps: impl Fn(Position) -> Vec<(Position, u64)>,
) -> Vec<Vec<Option<u64>>> {
    let mut best: Vec<Vec<Option<u64>>> = vec![vec![None; cols]; rows];
    starts.iter().for_each(|start| best[start.0][start.1] = Some(0));
    loop {
        let before = best.clone();
        for from in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let Some(so_far) = best[from.0][from.1] else { continue };
            for (to, cost) in steps(from) {
                if so_far + cost < best[to.0][to.1].unwrap_or(u64::MAX) {
                    best[to.0][to.1] = Some(so_far + cost);
                }
            }
        }
        if best == before {
            return best;
        }
    }
}

pub fn cheapest(grid: &Grid) -> Option<u64> {
    let least = least_costs(grid.size(), &[grid.start], |from| grid.steps(from).collect());
    least[grid.target.0][grid.target.1]
}

/// The cost of the first route of a recursive depth-first search.
pub fn depth_first(grid: &Grid) -> Option<u64> {
    fn explore(grid: &Grid, from: Position, marked: &mut [Vec<bool>]) -> Option<u64> {
        if from == grid.target {
            return Some(0);
        }
        marked[from.0][from.1] = true;
        for (to, cost) in grid.steps(from) {
            if !marked[to.0][to.1] {
                if let Some(rest) = explore(grid, to, marked) {
                    return Some(cost + rest);
                }
            }
        }
        // Un-marking is the definition, but takes exponential time, so only small grids get it.
        marked[from.0][from.1] = grid.cells() > 25;
        None
    }
    explore(grid, grid.start, &mut vec![vec![false; grid.size().1]; grid.size().0])
}
