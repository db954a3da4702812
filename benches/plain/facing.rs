//! Facing, by Dijkstra's algorithm on a binary heap.

use crate::{step, Words, FOUR_WAYS};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{Result, Write};

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let cols = words.0.clone().next().unwrap().len();
    let maze = words.cells(usize::MAX);
    let start = maze.iter().position(|&cell| cell == b'S').unwrap();
    let mut least = vec![[u64::MAX; 4]; maze.len()];
    let mut heap = BinaryHeap::from([Reverse((0, start, 1))]);
    least[start][1] = 0;

    while let Some(Reverse((cost, cell, facing))) = heap.pop() {
        if maze[cell] == b'E' {
            return writeln!(output, "{cost}");
        }
        if cost > least[cell][facing] {
            continue;
        }

        let mut relax = |cell: usize, facing: usize, offer| {
            if maze[cell] != b'#' && offer < least[cell][facing] {
                least[cell][facing] = offer;
                heap.push(Reverse((offer, cell, facing)));
            }
        };
        relax(cell, (facing + 1) % 4, cost + 1000);
        relax(cell, (facing + 3) % 4, cost + 1000);
        let at = (cell / cols, cell % cols);
        if let Some((row, col)) = step(at, FOUR_WAYS[facing], (maze.len() / cols, cols)) {
            relax(row * cols + col, facing, cost + 1);
        }
    }
    writeln!(output, "-1")
}
