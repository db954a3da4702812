//! Labyrinth, by a BFS that writes the step into each cell over the maze.

use crate::{step, Words, FOUR_WAYS};
use std::collections::VecDeque;
use std::io::{Result, Write};

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let (rows, cols) = words.pair();
    let mut maze = words.cells(rows);
    let find = |letter| maze.iter().position(|&cell| cell == letter).unwrap();
    let [start, target] = [b'A', b'B'].map(find).map(|cell| (cell / cols, cell % cols));

    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front().filter(|&at| at != target) {
        for (index, way) in (0..).zip(FOUR_WAYS) {
            let Some((row, col)) = step(at, way, (rows, cols)) else { continue };
            if matches!(maze[row * cols + col], b'.' | b'B') {
                maze[row * cols + col] = index;
                queue.push_back((row, col));
            }
        }
    }
    if maze[target.0 * cols + target.1] == b'B' {
        return writeln!(output, "NO");
    }

    let mut backward = String::new();
    let mut at = target;
    while at != start {
        let way = usize::from(maze[at.0 * cols + at.1]);
        backward.push(['U', 'R', 'D', 'L'][way]);
        at = step(at, FOUR_WAYS[(way + 2) % 4], (rows, cols)).unwrap();
    }
    writeln!(output, "YES\n{}\n{}", backward.len(), backward.chars().rev().collect::<String>())
}
