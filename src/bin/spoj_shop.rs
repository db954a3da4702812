//! SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm on a binary heap.
//!
//! Cells leave the frontier in order of cost, and no cost is negative, so the first time that the
//! target leaves it, its cost is the least. This is the textbook form, with a table of costs to
//! relax and stale entries skipped. It stays right when the cost of a step depends on both ends.
//!
//! Time: O(n log n) for n cells. Memory: O(n).
//! Verified: against Bellman-Ford on random shops. It has not been submitted to SPOJ.

use self::{input::is_gap, input::Input, judge::Output};
use std::io::{Result, Write};
use std::{cmp::Reverse, collections::BinaryHeap};

pub type Position = (usize, usize); // (row, col), from 0

/// The least cost from start to target, and the cell that each was reached from. `costs` tells
/// what it costs to enter each cell, or `None` for a wall.
pub fn search(
    costs: &[Vec<Option<u64>>],
    start: Position,
    target: Position,
    mut on_expand: impl FnMut(Position, u64),
) -> Option<(u64, Vec<Vec<Position>>)> {
    let mut best = vec![vec![u64::MAX; costs[0].len()]; costs.len()];
    let mut came_from = vec![vec![start; costs[0].len()]; costs.len()];
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    best[start.0][start.1] = 0;
    while let Some(Reverse((cost_so_far, (row, col)))) = frontier.pop() {
        if (row, col) == target {
            return Some((cost_so_far, came_from));
        } else if cost_so_far > best[row][col] {
            continue; // stale: a cheaper entry for this cell came first
        }
        on_expand((row, col), cost_so_far);
        for (down, right) in STEPS {
            // A step off the top or left wraps round to a huge index, which `get` refuses too.
            let (r, c) = ((row as isize + down) as usize, (col as isize + right) as usize);
            let cost = costs.get(r).and_then(|cells| *cells.get(c)?);
            if let Some(cost) = cost.filter(|cost| cost_so_far + cost < best[r][c]) {
                best[r][c] = cost_so_far + cost;
                came_from[r][c] = (row, col);
                frontier.push(Reverse((best[r][c], (r, c))));
            }
        }
    }
    None
}

/// A step, as `(rows down, columns right)`.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const MAX_SIDE: usize = 25;

const HELP: &str = "usage: spoj_shop < input
SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm.
Input: for each case, `width height` (up to 25), then one word per row, of X (a wall), S (the
start), D (the destination) and 1 to 9 (the cost of entering); `0 0` or the end of the input ends
it. Entering S or D is free. Output: the least cost from S to D, or -1 for none.";

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    while let width @ 1.. = input.number("a width", 0, MAX_SIDE)? {
        let height = input.number("a height", 1, MAX_SIDE)?;
        let (mut costs, mut start, mut target) = (vec![Vec::new(); height], None, None);
        for (row, cells) in costs.iter_mut().enumerate() {
            for (col, symbol) in input.line("a row of cells")?.trim_matches(is_gap).char_indices() {
                cells.push(match symbol {
                    'X' => None,
                    '1'..='9' => symbol.to_digit(10).map(u64::from),
                    'S' if start.replace((row, col)).is_none() => Some(0),
                    'D' if target.replace((row, col)).is_none() => Some(0),
                    'S' | 'D' => return Err(input.error(&format!("one {}", symbol), "a second")),
                    _ => return Err(input.expected("a row of one word, of X, S, D and 1 to 9")),
                });
            }
            if cells.len() != width {
                let wanted = format!("{} cell{}", width, if width == 1 { "" } else { "s" });
                return Err(input.error(&(wanted + " in this row"), &cells.len().to_string()));
            }
        }
        let start = start.ok_or_else(|| input.error("an S in this shop", "none"))?;
        let target = target.ok_or_else(|| input.error("a D in this shop", "none"))?;
        let found = search(&costs, start, target, |_, _| {});
        writeln!(output, "{}", found.map_or(-1, |(cost, _)| cost as i64))?;
        if input.left() == 0 {
            return Ok(());
        }
    }
    // Whatever follows the closing `0 0` stays unread.
    input.number("", 0, 0).map(drop).map_err(|_| input.expected("a second 0, to end the input"))
}

fn main() {
    judge::run(HELP, solve);
}

pub mod input {
    //! Words, numbers and lines from the input, and errors that name the line.
    #![allow(dead_code)]

    use std::{fmt::Debug, io::Error, io::ErrorKind, io::Result, str::FromStr};

    #[derive(Clone)]
    pub struct Input<'a> {
        text: &'a str,
        last: &'a str,
        rest: &'a str,
    }

    /// What people put between values, down to Ctrl-Z, pasted spaces and the byte order mark.
    pub fn is_gap(c: char) -> bool {
        matches!(c, ' ' | '\n' | '\r' | '\t' | ',' | ';' | '\x1a')
            || matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
    }

    impl<'a> Input<'a> {
        pub fn new(text: &'a str) -> Input<'a> {
            Input { text, last: "", rest: text.trim_start_matches('\u{feff}') }
        }

        /// The next word, on this line or a later one.
        #[inline(always)]
        pub fn word(&mut self) -> Option<&'a str> {
            let rest = &self.rest[self.rest.len() - self.left()..];
            let end = rest.find(|c: char| !c.is_ascii_digit() && is_gap(c)); // digits: a short cut
            self.last = &rest[..end.unwrap_or(rest.len())];
            self.rest = &rest[self.last.len()..];
            Some(self.last).filter(|word| !word.is_empty())
        }

        /// The next word, as any type of integer from `lo` to `hi`. `what` names it in the error.
        #[inline(always)]
        pub fn number<T: FromStr + Ord + Debug>(&mut self, what: &str, lo: T, hi: T) -> Result<T> {
            match self.word().filter(|word| !word.starts_with('+')).map(str::parse) {
                Some(Ok(number)) if lo <= number && number <= hi => Ok(number),
                _ => Err(self.expected(&format!("{} from {:?} to {:?}", what, lo, hi))),
            }
        }

        /// The next line that is not blank, spaces and all. Fails if this one has a word left.
        pub fn line(&mut self, what: &str) -> Result<&'a str> {
            let is_end = |&c: &u8| c == b'\n' || c == b'\r';
            let gap = &self.rest.as_bytes()[..self.rest.len() - self.left()];
            let start = gap.iter().rposition(is_end).map_or(0, |end| end + 1);
            if gap.len() == self.rest.len() || start == 0 && !self.last.is_empty() {
                let place = self.word().map_or("", |_| " on a new line");
                return Err(self.expected(&format!("{}{}", what, place)));
            }
            // A test with no early exit runs on eight bytes at once.
            let is_clear = |eight: &&[u8]| eight.iter().fold(true, |all, &c| all & (c > b'\r'));
            let bytes = &self.rest.as_bytes()[start..];
            let clear = 8 * bytes.chunks_exact(8).take_while(is_clear).count();
            let end = start + clear + bytes[clear..].iter().take_while(|c| !is_end(c)).count();
            self.last = &self.rest[start..end];
            self.rest = &self.rest[end..];
            Ok(self.last)
        }

        /// How many bytes are left, from the next word on.
        #[inline(always)]
        pub fn left(&self) -> usize {
            self.rest.find(|c| !is_gap(c)).map_or(0, |word| self.rest.len() - word)
        }

        /// An error that quotes the word or line that was read last.
        pub fn expected(&self, what: &str) -> Error {
            self.error(what, if self.last.is_empty() { "the end of the input" } else { self.last })
        }

        pub fn error(&self, expected: &str, found: &str) -> Error {
            let read = &self.text[..self.text.len() - self.rest.len()];
            let line = 1 + read.matches(&['\n', '\r'][..]).count() - read.matches("\r\n").count();
            let shown: String = found.chars().take(24).flat_map(char::escape_debug).collect();
            let cut = found.chars().nth(24).map_or("", |_| "...");
            let message = format!("line {}: expected {}, found {}{}", line, expected, shown, cut);
            Error::new(ErrorKind::InvalidData, message)
        }
    }
}

pub mod judge {
    //! Options, standard input and output, and the exit status.

    use super::input::Input;
    use std::io::{self, BufWriter, Error, ErrorKind::*, Read, Result, Stdout, Write};
    use std::{env, process};

    /// Print with `writeln!(output, ..)`. A `println!` would overtake what waits in this buffer.
    pub type Output = BufWriter<Stdout>;

    pub fn has_option(option: &str) -> bool {
        env::args_os().skip(1).any(|argument| argument == option)
    }

    /// Runs `solve` on all of stdin. The first line of `help` is `usage: NAME [OPTION]... < input`.
    pub fn run(help: &str, solve: fn(&mut Input, &mut Output) -> Result<()>) {
        let usage = help.lines().next().unwrap_or("");
        let name = usage.split(' ').nth(1).unwrap_or("error");
        let mut words = env::args_os().skip(1).map(|word| format!("[{}]", word.to_string_lossy()));
        let known = words.all(|word| word == "[-h]" || word == "[--help]" || usage.contains(&word));
        let mut output = BufWriter::new(io::stdout());
        let solved = match has_option("-h") || has_option("--help") {
            _ if !known => Err(InvalidInput.into()),
            true => writeln!(output, "{}", help),
            false => read_stdin().and_then(|text| solve(&mut Input::new(&text), &mut output)),
        };
        let (status, message) = match solved.and(output.flush()) {
            Err(_) if !known => (2, usage.to_string()),
            Err(e) if e.kind() == InvalidData => (1, format!("{}: {}", name, e)),
            Err(e) if e.kind() != BrokenPipe => (1, format!("{}: cannot write: {}", name, e)),
            _ => return,
        };
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(status)
    }

    pub fn read_stdin() -> Result<String> {
        let (mut stdin, mut text) = (io::stdin().take((512 << 20) + 1), String::new());
        match stdin.read_to_string(&mut text) {
            _ if stdin.limit() == 0 => Err(Error::new(InvalidData, "the input is over 512 MiB")),
            Err(e) => Err(Error::new(InvalidData, format!("cannot read the input: {}", e))),
            Ok(_) => Ok(text),
        }
    }
}
