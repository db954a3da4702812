//! SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm on a binary heap.
//!
//! Cells leave the heap in order of cost, and no cost is negative, so the first time that the
//! destination leaves it, its cost is the least. This is the textbook form, with a table of costs
//! and stale entries skipped. A shop is at most 25 by 25, so it needs nothing cleverer.
//!
//! Time: O(n log n) for n cells. Memory: O(n).
//! Verified: against Bellman-Ford on random shops. It has not been submitted to SPOJ.

use self::input::{is_gap, Input};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Result;

/// The least cost from the start to the destination.
pub fn search(shop: &Shop) -> Option<u64> {
    let mut best = [[u64::MAX; SIZE]; SIZE];
    let mut frontier = BinaryHeap::new();
    best[shop.start.0][shop.start.1] = 0;
    frontier.push(Reverse((0, shop.start)));
    while let Some(Reverse((cost_so_far, (row, col)))) = frontier.pop() {
        if (row, col) == shop.destination {
            return Some(cost_so_far);
        }
        if cost_so_far > best[row][col] {
            continue; // a cheaper entry for this cell came first
        }
        for (r, c) in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
            if let Some(cost) = shop.costs[r][c].filter(|cost| cost_so_far + cost < best[r][c]) {
                best[r][c] = cost_so_far + cost;
                frontier.push(Reverse((best[r][c], (r, c))));
            }
        }
    }
    None
}

const MAX_SIDE: usize = 25;
/// Rows and columns count from 1, which leaves walls all round.
const SIZE: usize = MAX_SIDE + 2;

pub struct Shop {
    /// What it costs to enter each cell, or `None` for a wall.
    costs: [[Option<u64>; SIZE]; SIZE],
    start: (usize, usize),
    destination: (usize, usize),
}

impl Shop {
    /// The next shop, or `None` for the `0 0` that ends the input.
    fn read(input: &mut Input) -> Result<Option<Shop>> {
        let width = input.number("a width", 0, MAX_SIDE)?;
        if width == 0 {
            input.skip(is_gap);
            input.try_number(0, 0).ok_or_else(|| input.expected("a second 0, to end the input"))?;
            return Ok(None);
        }
        let height = input.number("a height", 1, MAX_SIDE)?;
        if !input.at_line_end() {
            return Err(input.expected("the first row on a new line"));
        }
        let (mut costs, mut start, mut destination) = ([[None; SIZE]; SIZE], None, None);
        for (row, cells) in costs.iter_mut().enumerate().skip(1).take(height) {
            input.skip(is_gap).ok_or_else(|| input.expected("a row of cells"))?;
            let word = input.word();
            for (col, symbol) in (1..=width).zip(word.chars()) {
                cells[col] = match symbol {
                    'X' => None,
                    '1'..='9' => symbol.to_digit(10).map(u64::from),
                    'S' if start.replace((row, col)).is_none() => Some(0),
                    'D' if destination.replace((row, col)).is_none() => Some(0),
                    'S' | 'D' => return Err(input.error(format!("one {}", symbol), "a second")),
                    _ => return Err(input.error("X, S, D or 1 to 9", symbol.escape_debug())),
                };
            }
            input.at += word.len();
            if !input.at_line_end() {
                return Err(input.expected("a row of one word"));
            }
            input.end_row(word.chars().count(), width)?;
        }
        let start = start.ok_or_else(|| input.error("an S in this shop", "none"))?;
        let destination = destination.ok_or_else(|| input.error("a D in this shop", "none"))?;
        Ok(Some(Shop { costs, start, destination }))
    }
}

const HELP: &str = "\
SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm.

Input: for each case, `width height` (up to 25), then one word per row, of X (a wall), S (the
start), D (the destination) and 1 to 9 (the cost of entering); `0 0` or the end of the input ends
it. Entering S or D is free. Output: the least cost from S to D, or -1 for none.";

fn main() {
    judge::run("spoj_shop", &[HELP], |input, output| {
        while let Some(shop) = Shop::read(input)? {
            output.answer(search(&shop), Vec::new)?;
            if input.skip(is_gap).is_none() {
                break;
            }
        }
        Ok(())
    });
}

pub mod input {
    //! Numbers and words from the input, and errors that name the line.
    #![allow(dead_code)]

    use std::fmt::Display;
    use std::io::{Error, ErrorKind, Result};

    /// The whole input, and how many of its bytes have been read.
    pub struct Input<'a> {
        pub text: &'a str,
        pub at: usize,
    }

    /// What people put between values, down to Ctrl-Z, the byte order mark and pasted spaces.
    fn is_space(c: char) -> bool {
        matches!(c, ' ' | '\t' | ',' | ';' | '\x1a' | '\u{feff}')
            || matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}')
    }

    pub fn is_gap(c: char) -> bool {
        c == '\n' || c == '\r' || is_space(c)
    }

    impl<'a> Input<'a> {
        /// The next number, on this line or a later one. `what` names it in the error.
        #[inline(always)]
        pub fn number(&mut self, what: &str, low: usize, high: usize) -> Result<usize> {
            self.skip(is_gap);
            let number = self.try_number(low as u64, high as u64);
            number.ok_or_else(|| self.expected(format!("{} from {} to {}", what, low, high)))
        }

        /// Reads the word at the cursor only if it is a number from `low` to `high` (below 10^18).
        #[inline(always)]
        pub fn try_number(&mut self, low: u64, high: u64) -> Option<usize> {
            let (bytes, mut end, mut value) = (self.text.as_bytes(), self.at, 0);
            // Long numbers go eight digits at once, merged in twos, then fours, then eights.
            if let [a, b, c, d, e, f, g, h, ..] = bytes[end..] {
                let digits = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ 0x3030303030303030;
                if (digits | digits.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0 == 0 {
                    let twos = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
                    let fours = (twos * 100 + (twos >> 16)) & 0x0000ffff0000ffff;
                    value = (fours & 0xffff) * 10_000 + (fours >> 32);
                    end += 8;
                }
            }
            while let Some(digit @ b'0'..=b'9') = bytes.get(end).filter(|_| value <= high) {
                value = value * 10 + u64::from(digit - b'0');
                end += 1;
            }
            self.at = match bytes.get(end) {
                _ if end == self.at || value < low || value > high => return None,
                Some(b' ') => end + 1,
                _ if self.text[end..].starts_with(|c| !is_gap(c)) => return None,
                _ => end,
            };
            Some(value as usize)
        }

        /// Checks that the line ends here, and that the cells `read` from it fill the `width`.
        pub fn end_row(&mut self, read: usize, width: usize) -> Result<()> {
            if self.at_line_end() && read == width {
                return Ok(());
            }
            let line = self.text[self.at..].split(&['\n', '\r'][..]).next().unwrap_or("");
            let found = read + line.split(is_space).filter(|word| !word.is_empty()).count();
            let cells = if width == 1 { "cell" } else { "cells" };
            Err(self.error(format!("{} {} in this row", width, cells), found))
        }

        /// Moves to the next word on this line, and tells if there is none.
        #[inline(always)]
        pub fn at_line_end(&mut self) -> bool {
            self.skip(is_space).map_or(true, is_gap)
        }

        /// Moves past every character that `is_skipped`, and shows the one after them.
        #[inline(always)]
        pub fn skip(&mut self, is_skipped: impl Fn(char) -> bool) -> Option<char> {
            loop {
                match self.text[self.at..].chars().next() {
                    Some(c) if is_skipped(c) => self.at += c.len_utf8(),
                    next => return next,
                }
            }
        }

        /// The word at the cursor, left unread.
        pub fn word(&self) -> &'a str {
            self.text[self.at..].split(is_gap).next().unwrap_or("")
        }

        /// An error that quotes the word at the cursor.
        pub fn expected(&self, what: impl Display) -> Error {
            let word = if self.word().is_empty() { "the end of the input" } else { self.word() };
            let shown: String = word.chars().take(24).collect();
            let cut = if shown.len() < word.len() { "..." } else { "" };
            self.error(what, format!("{}{}", shown.escape_debug(), cut))
        }

        pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
            let read = &self.text[..self.at];
            let line = 1 + read.matches(&['\n', '\r'][..]).count() - read.matches("\r\n").count();
            let message = format!("line {}: expected {}, found {}", line, expected, found);
            Error::new(ErrorKind::InvalidData, message)
        }
    }
}

pub mod judge {
    //! Options, standard input and output, and the exit status.

    use super::input::{is_gap, Input};
    use std::io::ErrorKind::{BrokenPipe, InvalidData};
    use std::io::{self, BufWriter, Error, Read, Result, Stdout, Write};
    use std::{env, process};

    pub struct Output {
        writer: BufWriter<Stdout>,
        pub shows_routes: bool,
    }

    /// The `(row, col)` positions from start to target.
    pub type Route = Vec<(usize, usize)>;

    impl Output {
        /// Prints an answer, or -1 for none. `route` is called only under `--path`.
        pub fn answer(&mut self, cost: Option<u64>, route: impl FnOnce() -> Route) -> Result<()> {
            writeln!(self.writer, "{}", cost.map_or(-1, |cost| cost as i64))?;
            if self.shows_routes && cost.is_some() {
                for (index, (row, col)) in route().into_iter().enumerate() {
                    write!(self.writer, "{}({},{})", if index == 0 { "" } else { " " }, row, col)?;
                }
                writeln!(self.writer)?;
            }
            Ok(())
        }
    }

    /// Runs `solve` on all of stdin. `usage` is the program's name, then the options it takes.
    pub fn run(usage: &str, help: &[&str], solve: fn(&mut Input, &mut Output) -> Result<()>) {
        let mut output = Output { writer: BufWriter::new(io::stdout()), shows_routes: false };
        let mut wants_help = false;
        for argument in env::args_os().skip(1) {
            match argument.to_str() {
                Some("--path") if usage.contains("--path") => output.shows_routes = true,
                Some("-h" | "--help") => wants_help = true,
                _ => exit(2, format!("usage: {} < input", usage)),
            }
        }
        let solved = if wants_help {
            writeln!(output.writer, "usage: {} < input\n\n{}", usage, help.join("\n\n"))
        } else {
            with_stdin(|input| solve(input, &mut output))
        };
        let name = usage.split(' ').next().unwrap_or(usage);
        match solved.and(output.writer.flush()) {
            Err(e) if e.kind() == InvalidData => exit(1, format!("{}: {}", name, e)),
            Err(e) if e.kind() != BrokenPipe => exit(1, format!("{}: cannot write: {}", name, e)),
            _ => {}
        }
    }

    /// Gives all of stdin to `solve`, and checks that it leaves nothing unread.
    pub fn with_stdin(solve: impl FnOnce(&mut Input) -> Result<()>) -> Result<()> {
        let (mut stdin, mut text) = (io::stdin().take((512 << 20) + 1), String::new());
        let read = stdin.read_to_string(&mut text);
        if stdin.limit() == 0 {
            return Err(Error::new(InvalidData, "the input is over 512 MiB"));
        }
        read.map_err(|e| Error::new(InvalidData, format!("cannot read the input: {}", e)))?;
        let mut input = Input { text: &text, at: 0 };
        solve(&mut input)?;
        input.skip(is_gap).map_or(Ok(()), |_| Err(input.expected("nothing after the last case")))
    }

    fn exit(status: i32, message: String) {
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(status)
    }
}
