//! The cheapest route on a weighted grid, by A* with the Manhattan distance.
//!
//! This is Dijkstra's algorithm ordered by an estimate: the cost so far, plus the steps still
//! needed times the cheapest cell. No step lowers that estimate, so a cell's cost is final when it
//! first leaves the frontier. Among ties the newest entry leaves first, and a step toward the
//! target is pushed last, so open ground is crossed in a line. Where most cells cost well over the
//! cheapest, as with random costs from 1 to 9, the estimate prunes almost nothing.
//!
//! Time: O(n log C) for n cells and costs up to C, the logarithm in base 64. Memory: O(n).
//! Verified: against Bellman-Ford on random grids, routes included.

use self::grid::Grid;
use self::radix_heap::RadixHeap;
use self::Heading::{Away, Toward};

/// The least cost from start to target, after which `grid.route()` is such a route.
/// Assumes that costs sit on cells, not on edges, and that none is negative.
/// It closes cells as it goes, so search a clone if the grid is needed again.
pub fn search(
    grid: &mut Grid,
    frontier: &mut RadixHeap<Step>,
    mut on_expand: impl FnMut(usize),
) -> Option<u64> {
    let heuristic = Manhattan::new(grid);
    let mut best_offer = vec![Heading::Unset; grid.cells.len()];
    let start = Step { cell: grid.start as u32, parent: grid.start as u32 };
    frontier.clear();
    frontier.push(heuristic.at(grid, grid.start), start);
    while let Some((estimate, step)) = frontier.pop() {
        let cell = step.cell as usize;
        if grid.cost(cell).is_none() {
            continue; // a cheaper step has closed it
        }
        grid.close(cell, step.parent as usize);
        if cell == grid.target {
            return Some(estimate);
        }
        on_expand(cell);
        best_offer[cell] = Toward; // no offer can beat this one now
        for (next, heading) in heuristic.neighbours(grid, cell) {
            if heading > best_offer[next] {
                best_offer[next] = heading;
                if let Some(cost) = grid.cost(next) {
                    let step = Step { cell: next as u32, parent: step.cell };
                    frontier.push(heuristic.adjust(estimate + cost, heading), step);
                }
            }
        }
    }
    None
}

/// An offer to enter `cell` from `parent`, in 32 bits each to keep the frontier small.
pub struct Step {
    cell: u32,
    parent: u32,
}

/// Which way a step takes the Manhattan distance. Estimates only rise, so a later step into a cell
/// can beat an earlier one only with a better heading. That saves keeping a table of costs.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Heading {
    Unset,
    Away,
    Toward,
}

/// The heuristic: the fewest steps to the target, at the least that a step can cost.
struct Manhattan {
    target: (usize, usize),
    cheapest: u64,
}

impl Manhattan {
    fn new(grid: &Grid) -> Manhattan {
        // No route enters the start, so it is left out. Costs under `LARGE` are stored as bytes,
        // which are quick to scan; only a grid with none of them needs the slower look.
        let bytes = grid.cells[..grid.start].iter().chain(&grid.cells[grid.start + 1..]);
        let others = (0..grid.cells.len()).filter(|&cell| cell != grid.start);
        let cheapest = match bytes.fold(grid::LARGE, |least, &byte| least.min(byte)) {
            grid::LARGE => others.filter_map(|cell| grid.cost(cell)).min().unwrap_or(0),
            cost => cost.into(),
        };
        Manhattan { target: grid.position(grid.target), cheapest }
    }

    fn at(&self, grid: &Grid, cell: usize) -> u64 {
        let ((row, col), apart) = (grid.position(cell), |a: usize, b: usize| a.max(b) - a.min(b));
        self.cheapest * (apart(row, self.target.0) + apart(col, self.target.1)) as u64
    }

    /// `estimate`, with the heuristic in it moved on by one step.
    fn adjust(&self, estimate: u64, heading: Heading) -> u64 {
        match heading {
            Toward => estimate - self.cheapest,
            _ => estimate + self.cheapest,
        }
    }

    /// The neighbours of `cell`. The last is nearer the target, so that it wins ties.
    fn neighbours(&self, grid: &Grid, cell: usize) -> [(usize, Heading); 4] {
        let ((row, col), [up, right, down, left]) = (grid.position(cell), grid.neighbours(cell));
        let (far_row, near_row) = if row < self.target.0 { (up, down) } else { (down, up) };
        let (far_col, near_col) = if col < self.target.1 { (left, right) } else { (right, left) };
        // Once in the target's row or column, only one step leads nearer.
        let (in_row, in_col) = (row == self.target.0, col == self.target.1);
        let (third, last) = if in_col { (near_col, near_row) } else { (near_row, near_col) };
        let heading = if in_row || in_col { Away } else { Toward };
        [(far_row, Away), (far_col, Away), (third, heading), (last, Toward)]
    }
}

fn main() {
    let about = "The cheapest route on a weighted grid, by A* with the Manhattan distance.";
    judge::run("grid_astar [--path]", &[about, grid::FORMAT], |input, output| {
        let mut frontier = RadixHeap::default();
        for _ in 0..input.number("a number of cases", 0, 1_000_000_000)? {
            let mut grid = Grid::read(input, output.shows_routes)?;
            output.answer(search(&mut grid, &mut frontier, |_| {}), || grid.route())?;
        }
        Ok(())
    });
}

pub mod radix_heap {
    //! A priority queue for keys below 2^60 that never fall under the last one popped.
    //!
    //! Write keys in base 64. An item waits on the level of the highest digit where its key differs
    //! from the last one popped, in that digit's bucket. So the first bucket in use holds the least
    //! key, and on level 0 a bucket is all ties, which leave newest first. A higher bucket is dealt
    //! out to lower levels when its turn comes, so an item moves at most once for each digit.

    use std::mem;

    const LEVELS: usize = 10;
    /// An emptied bucket keeps room for this many items. More would add up over all the buckets.
    const KEPT: usize = 512;

    pub struct RadixHeap<T> {
        last_key: u64,
        buckets: [[Vec<(u64, T)>; 64]; LEVELS],
        in_use: [u64; LEVELS], // a bit for each bucket
    }

    impl<T> Default for RadixHeap<T> {
        fn default() -> Self {
            let buckets = [(); LEVELS].map(|_| [(); 64].map(|_| Vec::new()));
            RadixHeap { last_key: 0, buckets, in_use: [0; LEVELS] }
        }
    }

    impl<T> RadixHeap<T> {
        pub fn clear(&mut self) {
            while let Some((level, digit)) = self.first_in_use() {
                self.release(level, digit);
            }
            self.last_key = 0;
        }

        #[inline(always)]
        pub fn push(&mut self, key: u64, item: T) {
            let level = (63 - ((key ^ self.last_key) | 1).leading_zeros() as usize) / 6;
            let digit = (key >> (6 * level)) as usize % 64;
            self.buckets[level][digit].push((key, item));
            self.in_use[level] |= 1 << digit;
        }

        #[inline(always)]
        pub fn pop(&mut self) -> Option<(u64, T)> {
            loop {
                let tie = self.last_key as usize % 64;
                if let Some(entry) = self.buckets[0][tie].pop() {
                    return Some(entry);
                }
                self.release(0, tie);
                let (level, digit) = self.first_in_use()?;
                let bucket = &mut self.buckets[level][digit];
                self.last_key = bucket[0].0;
                if level > 0 {
                    if bucket.len() == 1 {
                        self.in_use[level] ^= 1 << digit;
                        return bucket.pop();
                    }
                    // The least key that this bucket could hold.
                    self.last_key = self.last_key >> (6 * level) << (6 * level);
                    let mut items = mem::take(bucket);
                    items.drain(..).for_each(|(key, item)| self.push(key, item));
                    self.buckets[level][digit] = items;
                    self.release(level, digit);
                }
            }
        }

        fn first_in_use(&self) -> Option<(usize, usize)> {
            let level = self.in_use.iter().position(|&bits| bits != 0)?;
            Some((level, self.in_use[level].trailing_zeros() as usize))
        }

        #[inline(always)]
        fn release(&mut self, level: usize, digit: usize) {
            self.buckets[level][digit].clear();
            self.buckets[level][digit].shrink_to(KEPT);
            self.in_use[level] &= !(1 << digit);
        }
    }
}

pub mod grid {
    //! The grid format, read into flat arrays with walls all round, so that no step leaves them.
    #![allow(dead_code)]

    use super::input::{is_gap, Input};
    use std::io::Result;

    pub const FORMAT: &str = "\
Input: the number of cases; for each, `rows cols`, the start and the target as `row col` from 0,
then one line per row, spaced (1 20 #) or packed (12#). A cell is a cost up to 1000000000,
. (cost 1) or # (a wall); 0 and 1 are costs, never walls. A step goes up, right, down or left
and costs the cell entered. Output: the route's cost, or -1 for none; --path adds the route.";

    // One byte a cell keeps most grids in cache. The byte is the cost, or one of these codes.
    pub const LARGE: u8 = 253; // the cost is in `large_costs`
    const WALL: u8 = 254;
    const NOT_A_CELL: u8 = 255;

    /// The byte for each cell that is written as one character.
    static SYMBOLS: [u8; 256] = {
        let (mut symbols, mut digit) = ([NOT_A_CELL; 256], 0);
        while digit < 10 {
            symbols[(b'0' + digit) as usize] = digit;
            digit += 1;
        }
        symbols[b'.' as usize] = 1;
        symbols[b'#' as usize] = WALL;
        symbols
    };

    #[derive(Clone)]
    pub struct Grid {
        pub start: usize,
        pub target: usize,
        pub stride: usize,
        pub cells: Vec<u8>,
        large_costs: Vec<u32>,
        parents: Vec<u32>, // empty unless the route is wanted
    }

    impl Grid {
        /// Up, right, down, left.
        pub fn neighbours(&self, cell: usize) -> [usize; 4] {
            [cell - self.stride, cell + 1, cell + self.stride, cell - 1]
        }

        /// What it costs to enter `cell`, or `None` if it is a wall or closed.
        pub fn cost(&self, cell: usize) -> Option<u64> {
            match self.cells[cell] {
                WALL => None,
                LARGE => Some(self.large_costs[cell].into()),
                cost => Some(cost.into()),
            }
        }

        /// Records that the route to `cell` comes from `parent`.
        pub fn link(&mut self, cell: usize, parent: usize) {
            self.parents.get_mut(cell).into_iter().for_each(|slot| *slot = parent as u32);
        }

        /// Links `cell` for good: from now on it counts as a wall.
        pub fn close(&mut self, cell: usize, parent: usize) {
            self.link(cell, parent);
            self.cells[cell] = WALL;
        }

        pub fn position(&self, cell: usize) -> (usize, usize) {
            (cell / self.stride - 1, cell % self.stride)
        }

        /// The positions from start to target. Needs `keeps_route`, and a search that succeeded.
        pub fn route(&self) -> Vec<(usize, usize)> {
            let (mut cell, mut route) = (self.target, vec![self.position(self.target)]);
            while cell != self.start {
                cell = self.parents[cell] as usize;
                route.push(self.position(cell));
            }
            route.reverse();
            route
        }

        pub fn read(input: &mut Input, keeps_route: bool) -> Result<Grid> {
            let rows = input.number("a number of rows", 1, 25_000_000)?;
            let cols = input.number("a number of columns", 1, 25_000_000 / rows)?;
            let (stride, size) = (cols + 1, (rows + 2) * (cols + 1));
            let start = (input.number("a start row", 0, rows - 1)? + 1) * stride
                + input.number("a start column", 0, cols - 1)?;
            let target = (input.number("a target row", 0, rows - 1)? + 1) * stride
                + input.number("a target column", 0, cols - 1)?;
            if !input.at_line_end() {
                return Err(input.expected("the first row on a new line"));
            }
            input.skip(is_gap);
            let mut after_first_word = Input { at: input.at + input.word().len(), ..*input };
            let is_packed = cols > 1 && after_first_word.at_line_end();
            let (mut cells, mut large_costs) = (vec![WALL; size], vec![0; size]);
            for first in (1..=rows).map(|row| row * stride) {
                input.skip(is_gap).ok_or_else(|| input.expected("a row of cells"))?;
                let (row, large) = (&mut cells[first..first + cols], &mut large_costs[first..]);
                let read = if is_packed { packed(input, row)? } else { spaced(input, row, large)? };
                input.end_row(read, cols)?;
                for &(what, cell) in &[("an open start", start), ("an open target", target)] {
                    if cell < first + cols && cells[cell] == WALL {
                        return Err(input.error(what, "a wall"));
                    }
                }
            }
            let parents = vec![0; if keeps_route { size } else { 0 }];
            Ok(Grid { start, target, stride, cells, large_costs, parents })
        }
    }

    fn symbol(c: u8) -> u8 {
        SYMBOLS[usize::from(c)]
    }

    /// Reads a row of one character a cell, and tells how many cells the line has.
    fn packed(input: &mut Input, row: &mut [u8]) -> Result<usize> {
        let bytes = &input.text.as_bytes()[input.at..];
        let length = bytes.iter().take_while(|&&c| symbol(c) != NOT_A_CELL).count();
        row.iter_mut().zip(bytes).for_each(|(cell, &c)| *cell = symbol(c));
        input.at += length;
        if !input.at_line_end() {
            return Err(input.expected("a packed row (one word of digits, . and #)"));
        }
        Ok(length)
    }

    /// Reads a row of one word a cell, and tells how many cells it got.
    fn spaced(input: &mut Input, row: &mut [u8], large_costs: &mut [u32]) -> Result<usize> {
        let bytes = input.text.as_bytes();
        for (col, cell) in row.iter_mut().enumerate() {
            let (byte, unread) = match bytes[input.at..] {
                // Most cells are one character, which needs no arithmetic.
                [c, b' ', ..] if symbol(c) != NOT_A_CELL => (symbol(c), 2),
                [c, b'\n', ..] if symbol(c) != NOT_A_CELL => (symbol(c), 1),
                _ if input.at_line_end() => return Ok(col),
                _ => match input.try_number(0, 1_000_000_000) {
                    Some(cost) if cost < LARGE.into() => (cost as u8, 0),
                    Some(cost) => {
                        large_costs[col] = cost as u32;
                        (LARGE, 0)
                    }
                    None => match *input.word().as_bytes() {
                        [c] if symbol(c) != NOT_A_CELL => (symbol(c), 1),
                        _ => return Err(input.expected("a cell (., # or a cost up to 1000000000)")),
                    },
                },
            };
            *cell = byte;
            input.at += unread;
        }
        Ok(row.len())
    }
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
