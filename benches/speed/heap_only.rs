//! grid_dijkstra.rs with nothing changed but its heap, which shows what the radix heap alone gains.

use crate::common::adapter::grid_dijkstra::grid::{Grid, START, WALL};
use crate::common::reference::case;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn build(case: &case::Grid) -> Grid {
    let (rows, cols) = case.size();
    Grid::new(rows, cols, |(row, col)| case.costs[row][col].map_or(WALL, |cost| cost as u32))
}

pub fn search(mut grid: Grid, case: &case::Grid) -> Option<u64> {
    let (start, target) = (grid.cell(case.start), grid.cell(case.target));
    let mut frontier = BinaryHeap::with_capacity(64);
    grid.close(start, START);
    frontier.push(Reverse((0, start)));
    while let Some(Reverse((cost_so_far, cell))) = frontier.pop() {
        if cell == target {
            return Some(cost_so_far);
        }
        for (step, next) in grid.neighbours(cell) {
            if let Some(cost) = grid.cost(next) {
                grid.close(next, step);
                frontier.push(Reverse((cost_so_far + cost, next)));
            }
        }
    }
    None
}
