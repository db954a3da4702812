//! The grid searches as a contestant would write them: flat arrays and the standard queues.

use crate::common::reference::case::Grid;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const WALL: u32 = u32::MAX;
const UNREACHED: u64 = u64::MAX;

pub struct FlatGrid {
    costs: Vec<u32>,
    stride: usize,
    start: usize,
    target: usize,
}

impl FlatGrid {
    /// With walls all round, as the solutions have, so that only the searches differ.
    pub fn new(grid: &Grid) -> FlatGrid {
        let stride = grid.size().1 + 1;
        let mut costs = vec![WALL; stride];
        for row in &grid.costs {
            costs
                .extend(row.iter().map(|cost| cost.map_or(WALL, |cost| cost as u32)).chain([WALL]));
        }
        costs.resize(costs.len() + stride, WALL);
        let [start, target] = [grid.start, grid.target].map(|(row, col)| (row + 1) * stride + col);
        FlatGrid { costs, stride, start, target }
    }

    fn unreached(&self) -> Vec<u64> {
        let mut best = vec![UNREACHED; self.costs.len()];
        best[self.start] = 0;
        best
    }

    fn relax(&self, cell: usize, best: &mut [u64], mut on_improved: impl FnMut(usize, u64)) {
        for next in [cell - self.stride, cell + 1, cell + self.stride, cell - 1] {
            let offer = best[cell] + u64::from(self.costs[next]);
            if self.costs[next] != WALL && offer < best[next] {
                best[next] = offer;
                on_improved(next, offer);
            }
        }
    }

    pub fn binary_heap_dijkstra(&self) -> Option<u64> {
        let (mut best, mut heap) = (self.unreached(), BinaryHeap::from([Reverse((0, self.start))]));
        while let Some(Reverse((cost, cell))) = heap.pop() {
            if cell == self.target {
                return Some(cost);
            }
            if cost == best[cell] {
                self.relax(cell, &mut best, |next, offer| heap.push(Reverse((offer, next))));
            }
        }
        None
    }

    pub fn plain_fifo(&self) -> Option<u64> {
        let (mut best, mut queue) = (self.unreached(), VecDeque::from([self.start]));
        let mut is_queued = vec![false; best.len()];
        while let Some(cell) = queue.pop_front() {
            is_queued[cell] = false;
            self.relax(cell, &mut best, |next, _| {
                if !std::mem::replace(&mut is_queued[next], true) {
                    queue.push_back(next);
                }
            });
        }
        Some(best[self.target]).filter(|&cost| cost != UNREACHED)
    }
}
