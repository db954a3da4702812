//! Knight Moves, by BFS over the whole board.

use crate::{step, Words};
use std::collections::VecDeque;
use std::io::{Result, Write};

const JUMPS: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let mut queue = VecDeque::new();
    for _ in 0..words.number() {
        let side = words.number();
        let (start, target) = (words.pair(), words.pair());
        let index = |(row, col): (usize, usize)| row * side + col;

        let mut moves = vec![-1; side * side];
        moves[index(start)] = 0;
        queue.clear();
        queue.push_back(start);

        while let Some(at) = queue.pop_front().filter(|_| moves[index(target)] < 0) {
            for jump in JUMPS {
                let Some(next) = step(at, jump, (side, side)) else { continue };
                if moves[index(next)] < 0 {
                    moves[index(next)] = moves[index(at)] + 1;
                    queue.push_back(next);
                }
            }
        }
        writeln!(output, "{}", moves[index(target)])?;
    }
    Ok(())
}
