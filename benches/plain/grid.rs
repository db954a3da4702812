//! The weighted grid, spaced, by Dijkstra's algorithm on a binary heap.

use crate::{step, Words, FOUR_WAYS};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{Result, Write};

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    for _ in 0..words.number() {
        let (rows, cols) = words.pair();
        let [start, target] = [words.pair(), words.pair()].map(|(row, col)| row * cols + col);
        let cells = words.0.by_ref().take(rows * cols);
        let costs: Vec<Option<u32>> = cells.map(|word| word.parse().ok()).collect();

        let mut least = vec![u64::MAX; costs.len()];
        let mut heap = BinaryHeap::from([Reverse((0, start))]);
        least[start] = 0;

        while let Some(Reverse((cost, cell))) = heap.pop().filter(|top| top.0 .1 != target) {
            if cost > least[cell] {
                continue;
            }
            for way in FOUR_WAYS {
                let Some((row, col)) = step((cell / cols, cell % cols), way, (rows, cols)) else {
                    continue;
                };
                let next = row * cols + col;
                let offer = costs[next].map_or(u64::MAX, |entry| cost + u64::from(entry));
                if offer < least[next] {
                    least[next] = offer;
                    heap.push(Reverse((offer, next)));
                }
            }
        }
        writeln!(output, "{}", i64::try_from(least[target]).unwrap_or(-1))?;
    }
    Ok(())
}
