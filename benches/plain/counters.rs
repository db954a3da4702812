//! Counters, by BFS with the five counters as the digits of one index.

use crate::Words;
use std::collections::VecDeque;
use std::io::{Result, Write};

const SIZE: usize = 20;
const STATES: usize = SIZE.pow(5);
const PLACES: [usize; 5] = [SIZE.pow(4), SIZE.pow(3), SIZE.pow(2), SIZE, 1];

pub fn solve(words: &mut Words, output: &mut impl Write) -> Result<()> {
    let target: usize = PLACES.iter().map(|place| place * words.number()).sum();
    let mut distances = vec![u32::MAX; STATES];
    distances[0] = 0;
    let mut queue = VecDeque::from([0]);

    while let Some(state) = queue.pop_front() {
        if state == target {
            break;
        }
        for place in PLACES {
            let next = state + place;
            if state / place % SIZE + 1 < SIZE && distances[next] == u32::MAX {
                distances[next] = distances[state] + 1;
                queue.push_back(next);
            }
        }
    }
    writeln!(output, "{}", distances[target])
}
