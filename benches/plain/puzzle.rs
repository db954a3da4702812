//! Puzzle, by BFS with a byte for each tile.

use crate::{step, Words, FOUR_WAYS};
use std::collections::hash_map::{Entry, HashMap};
use std::collections::VecDeque;
use std::io::{Result, Write};

const SOLVED: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let most_moves = words.number() as u8;
    let start = SOLVED.map(|_| words.number() as u8);
    // For each state, where the gap was one move earlier.
    let mut gap_before = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((mut tiles, moves)) = queue.pop_front() {
        if tiles == SOLVED {
            let mut slid = vec![String::new(); usize::from(moves)];
            for tile in slid.iter_mut().rev() {
                let (gap, before) = (gap_in(&tiles), usize::from(gap_before[&tiles]));
                *tile = tiles[before].to_string();
                tiles.swap(gap, before);
            }
            return writeln!(output, "{moves}\n{}", slid.join(" "));
        }
        if moves == most_moves {
            continue;
        }

        let gap = gap_in(&tiles);
        for way in FOUR_WAYS {
            let Some((row, col)) = step((gap / 4, gap % 4), way, (4, 4)) else { continue };
            let mut next = tiles;
            next.swap(gap, row * 4 + col);
            if let Entry::Vacant(entry) = gap_before.entry(next) {
                entry.insert(gap as u8);
                queue.push_back((next, moves + 1));
            }
        }
    }
    writeln!(output, "-1")
}

fn gap_in(tiles: &[u8; 16]) -> usize {
    tiles.iter().position(|&tile| tile == 0).unwrap()
}
