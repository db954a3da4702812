//! Solvers that are too plain to be wrong.

use super::case::{Grid, Knight, Position};
use std::collections::{BTreeMap, VecDeque};
use std::mem;

/// The fewest moves from the start to every square, by BFS over the whole board.
pub fn knight_distances(case: &Knight) -> Vec<Vec<Option<u64>>> {
    let mut moves = vec![vec![None; case.true_side()]; case.true_side()];
    let mut queue = VecDeque::from([(case.start, 0)]);
    moves[case.start.0][case.start.1] = Some(0);
    while let Some((from, so_far)) = queue.pop_front() {
        for to in case.jumps(from) {
            if moves[to.0][to.1].is_none() {
                moves[to.0][to.1] = Some(so_far + 1);
                queue.push_back((to, so_far + 1));
            }
        }
    }
    moves
}

pub fn knight_moves(case: &Knight) -> Option<u64> {
    knight_distances(case)[case.target.0][case.target.1]
}

/// The least cost from any of `starts` to each state that can be reached, by Bellman-Ford: go over
/// the moves until nothing changes. `moves` gives the states that one leads to, with their costs.
pub fn least_costs<S: Ord + Clone>(
    starts: &[S],
    moves: impl Fn(&S) -> Vec<(S, u64)>,
) -> BTreeMap<S, u64> {
    let mut best: BTreeMap<S, u64> = starts.iter().map(|start| (start.clone(), 0)).collect();
    let mut changed = best.clone();

    while !changed.is_empty() {
        for (from, so_far) in mem::take(&mut changed) {
            for (to, cost) in moves(&from) {
                if so_far + cost < *best.get(&to).unwrap_or(&u64::MAX) {
                    best.insert(to.clone(), so_far + cost);
                    changed.insert(to, so_far + cost);
                }
            }
        }
    }
    best
}

pub fn cheapest(grid: &Grid) -> Option<u64> {
    least_costs(&[grid.start], |&from| grid.steps(from).collect()).get(&grid.target).copied()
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
