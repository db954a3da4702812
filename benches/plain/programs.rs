//! The plain program that a contestant would write for each statement: all of stdin split into
//! words, flat arrays, packed indices and the standard queues. The argument picks one.

mod counters;
mod currents;
mod facing;
mod grid;
mod jumps;
mod keys;
mod knight;
mod maze;
mod puzzle;

use std::io::{self, BufWriter, Write};
use std::str::SplitAsciiWhitespace;

const FOUR_WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

struct Words<'a>(SplitAsciiWhitespace<'a>);

impl Words<'_> {
    fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }

    fn pair(&mut self) -> (usize, usize) {
        (self.number(), self.number())
    }

    /// The next `rows` words, end to end.
    fn cells(&mut self, rows: usize) -> Vec<u8> {
        self.0.by_ref().take(rows).collect::<String>().into_bytes()
    }
}

#[inline(always)]
fn step(from: (usize, usize), by: (isize, isize), sizes: (usize, usize)) -> Option<(usize, usize)> {
    let row = from.0.wrapping_add_signed(by.0);
    let col = from.1.wrapping_add_signed(by.1);
    (row < sizes.0 && col < sizes.1).then_some((row, col))
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let words = &mut Words(text.split_ascii_whitespace());
    let output = &mut BufWriter::new(io::stdout());

    match std::env::args().nth(1).unwrap().as_str() {
        "counters" => counters::solve(words, output),
        "currents" => currents::solve(words, output),
        "facing" => facing::solve(words, output),
        "grid" => grid::solve(words, output),
        "jumps" => jumps::solve(words, output),
        "keys" => keys::solve(words, output),
        "knight" => knight::solve(words, output),
        "maze" => maze::solve(words, output),
        "puzzle" => puzzle::solve(words, output),
        other => panic!("no statement is called {other}"),
    }?;
    output.flush()
}
