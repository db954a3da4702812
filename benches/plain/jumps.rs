//! Jumps, by BFS.

use crate::{step, Words, FOUR_WAYS};
use std::collections::VecDeque;
use std::io::{Result, Write};

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let (rows, cols) = words.pair();
    let digits = words.cells(rows);
    let mut moves = vec![-1; rows * cols];
    let mut queue = VecDeque::from([(0, 0)]);
    moves[0] = 0;

    while let Some((row, col)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            break;
        }
        let length = isize::from(digits[row * cols + col] - b'0');
        for (down, right) in FOUR_WAYS {
            let jump = (down * length, right * length);
            let Some((r, c)) = step((row, col), jump, (rows, cols)) else { continue };
            if moves[r * cols + c] < 0 {
                moves[r * cols + c] = moves[row * cols + col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    writeln!(output, "{}", moves[rows * cols - 1])
}
