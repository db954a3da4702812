//! Keys, by BFS over positions and sets of keys.

use crate::{step, Words, FOUR_WAYS};
use std::collections::VecDeque;
use std::io::{Result, Write};

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    while let (rows @ 1.., cols) = words.pair() {
        writeln!(output, "{}", fewest_steps(&words.cells(rows), rows, cols))?;
    }
    Ok(())
}

fn fewest_steps(maze: &[u8], rows: usize, cols: usize) -> i32 {
    let start = maze.iter().position(|&cell| cell == b'*').unwrap();
    let mut is_seen = vec![false; maze.len() * 16];
    let mut queue = VecDeque::from([((start / cols, start % cols), 0, 0)]);
    is_seen[start * 16] = true;

    while let Some((at, keys, steps)) = queue.pop_front() {
        if maze[at.0 * cols + at.1] == b'X' {
            return steps;
        }
        for way in FOUR_WAYS {
            let Some(next) = step(at, way, (rows, cols)) else { continue };
            let cell = next.0 * cols + next.1;
            let keys = match maze[cell] {
                b'#' => continue,
                key @ (b'b' | b'y' | b'g' | b'r') => keys | bit(key),
                door @ (b'B' | b'Y' | b'G' | b'R') if keys & bit(door) == 0 => continue,
                _ => keys,
            };
            if !is_seen[cell * 16 + keys] {
                is_seen[cell * 16 + keys] = true;
                queue.push_back((next, keys, steps + 1));
            }
        }
    }
    -1
}

fn bit(letter: u8) -> usize {
    1 << b"bygr".iter().position(|key| key.eq_ignore_ascii_case(&letter)).unwrap()
}
