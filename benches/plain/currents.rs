//! Currents, by a 0-1 BFS on a deque.

use crate::{step, Words};
use std::collections::VecDeque;
use std::io::{Result, Write};

const COMPASS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let (rows, cols) = words.pair();
    let lake = words.cells(rows);
    let index = |(row, col): (usize, usize)| row * cols + col;

    for _ in 0..words.number() {
        let [start, end] = [words.pair(), words.pair()].map(|(row, col)| (row - 1, col - 1));
        let mut least = vec![u32::MAX; lake.len()];
        let mut deque = VecDeque::from([(start, 0)]);
        least[index(start)] = 0;

        while let Some((at, cost)) = deque.pop_front().filter(|&(at, _)| at != end) {
            if cost > least[index(at)] {
                continue;
            }
            for (digit, way) in (b'0'..).zip(COMPASS) {
                let Some(next) = step(at, way, (rows, cols)) else { continue };
                let offer = cost + u32::from(digit != lake[index(at)]);
                if offer < least[index(next)] {
                    least[index(next)] = offer;
                    if offer == cost {
                        deque.push_front((next, offer));
                    } else {
                        deque.push_back((next, offer));
                    }
                }
            }
        }
        writeln!(output, "{}", least[index(end)])?;
    }
    Ok(())
}
