//! The cheapest route on a weighted grid, by A* with the Manhattan distance.
//!
//! This is Dijkstra's algorithm ordered by an estimate: the cost so far plus a heuristic for the
//! rest. No step lowers that sum, so a cell's cost is final when it leaves the frontier. Ties leave
//! newest first, so open ground is crossed in a line. Free cells or random costs undo that gain.
//!
//! Time: O(n log C) for n cells and costs up to C, on a radix heap. Memory: O(n).
//! Verified: against Bellman-Ford on random grids, routes included.

use self::grid::{Grid, Position, START};
use self::{input::Input, judge::Output, radix_heap::RadixHeap};
use std::io::{Result, Write};

/// The least cost from start to target, and the searched grid, whose `route` leads there.
pub fn search(
    mut grid: Grid,
    start: Position,
    target: Position,
    frontier: &mut RadixHeap<(u32, u8)>, // a cell, and the step into it; one heap serves every case
    mut on_expand: impl FnMut(Position, u64),
) -> Option<(u64, Grid)> {
    // The best cost offered to each cell. Cells share slots: a clash only queues one twice.
    let slots = grid.cells.next_power_of_two().min(1 << 14);
    let mut best_offers = vec![(0, 0); slots];
    let others = (0..grid.cell(start)).chain(grid.cell(start) + 1..grid.cells);
    let cheapest = others.map(|cell| grid.cost(cell).unwrap_or(MAX_COST.into())).min().unwrap_or(0);
    let heuristic = |at, step| cheapest * fewest_steps(at, step, target); // never too high
    frontier.clear();
    frontier.push(heuristic(start, (0, 0)), (grid.cell(start) as u32, START));
    while let Some((estimate, (cell, step))) = frontier.pop() {
        let (cell, at) = (cell as usize, grid.position(cell as usize));
        if grid.cost(cell).is_none() {
            continue; // stale: already closed, by a cheaper entry
        }
        grid.close(cell, step);
        let cost_so_far = estimate - heuristic(at, (0, 0));
        if at == target {
            return Some((cost_so_far, grid));
        }
        on_expand(at, cost_so_far);
        for (step, next) in grid.neighbours(cell) {
            if let Some(cost) = grid.cost(next) {
                let (offer, best) = (cost_so_far + cost, &mut best_offers[next & (slots - 1)]);
                if best.0 != next || offer < best.1 {
                    *best = (next, offer);
                    let estimate = offer + heuristic(at, STEPS[usize::from(step)]);
                    frontier.push(estimate, (next as u32, step));
                }
            }
        }
    }
    None
}

/// The Manhattan distance from `at + step` to the target. If `STEPS` changes, this must too.
fn fewest_steps(at: Position, step: (isize, isize), target: Position) -> u64 {
    let (row, col) = (at.0 as isize + step.0, at.1 as isize + step.1);
    ((row - target.0 as isize).abs() + (col - target.1 as isize).abs()) as u64
}

const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)]; // rows down, columns right
const MAX_COST: u32 = 1_000_000_000;

/// What it costs to enter a cell that is written as this character.
const fn meaning(symbol: u8) -> u32 {
    match symbol {
        b'0'..=b'9' => (symbol - b'0') as u32,
        b'.' => 1,
        b'#' => grid::WALL,
        _ => grid::UNKNOWN,
    }
}

const HELP: &str = "usage: grid_astar [--path] < input
The cheapest route on a weighted grid, by A* with the Manhattan distance.
Input: the number of cases; for each, `rows cols`, the start and target as `row col` from 0, then a
line per row, spaced (1 20 #) or packed (12#), of costs up to 1000000000, . (cost 1) and # (a wall);
0 and 1 are costs, never walls. Output: the sum of the cells entered, or -1. --path adds a route.";

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (shows_routes, mut frontier) = (judge::has_option("--path"), RadixHeap::empty());
    for _ in 0..input.number("a number of cases", 0, 1_000_000_000)? {
        let rows = input.number("a number of rows", 1, 25_000_000)?;
        let cols = input.number("a number of columns", 1, 25_000_000 / rows)?;
        let mut read = |what, size| input.number(what, 0, size - 1);
        let start = (read("a start row", rows)?, read("a start column", cols)?);
        let target = (read("a target row", rows)?, read("a target column", cols)?);
        let open = [("an open start", start), ("an open target", target)];
        let grid = Grid::read(input, (rows, cols), &open)?;
        let found = search(grid, start, target, &mut frontier, |_, _| {});
        writeln!(output, "{}", found.as_ref().map_or(-1, |found| found.0 as i64))?;
        if let Some((_, grid)) = found.filter(|_| shows_routes) {
            for at in grid.route(target) {
                write!(output, "({},{}){}", at.0, at.1, if at == target { '\n' } else { ' ' })?;
            }
        }
    }
    input.word().map_or(Ok(()), |_| Err(input.expected("nothing after the last case")))
}

fn main() {
    judge::run(HELP, solve);
}

pub mod radix_heap {
    //! A priority queue for keys that never fall below the last one popped. Ties go newest first.
    //! Write keys in base 64. An item waits on the level of the highest digit where its key differs
    //! from the last one popped, in that digit's bucket, so the first bucket in use has the least.
    //! Above level 0 it is dealt out anew, which moves an item at most once for each digit.

    pub struct RadixHeap<T> {
        last_key: u64,
        buckets: [[Vec<(u64, T)>; 64]; 11],
        in_use: [u64; 11], // a bit for each bucket
    }

    impl<T> RadixHeap<T> {
        pub fn empty() -> Self {
            let buckets = [(); 11].map(|_| [(); 64].map(|_| Vec::new()));
            RadixHeap { last_key: 0, buckets, in_use: [0; 11] }
        }

        pub fn clear(&mut self) {
            while self.pop().is_some() {}
            self.last_key = 0;
        }

        #[inline(always)]
        pub fn push(&mut self, key: u64, item: T) {
            debug_assert!(key >= self.last_key, "a key fell: is a heuristic too high?");
            if key ^ self.last_key >= 64 {
                return self.file(key, item);
            }
            self.buckets[0][key as usize % 64].push((key, item)); // the usual case, kept short
            self.in_use[0] |= 1 << (key % 64);
        }

        fn file(&mut self, key: u64, item: T) {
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
                self.buckets[0][tie].shrink_to(512); // more room would add up over the buckets
                self.in_use[0] &= !(1 << tie);
                let level = self.in_use.iter().position(|&bits| bits != 0)?;
                let digit = self.in_use[level].trailing_zeros() as usize;
                let bucket = &mut self.buckets[level][digit];
                self.last_key = bucket[0].0;
                self.in_use[level] ^= 1 << digit;
                if bucket.len() == 1 {
                    return bucket.pop();
                } else if level > 0 {
                    self.last_key &= !0 << (6 * level); // the least that this bucket could hold
                    let mut items = ::std::mem::take(bucket);
                    items.drain(..).for_each(|(key, item)| self.file(key, item));
                    items.shrink_to(512);
                    self.buckets[level][digit] = items;
                }
            }
        }
    }
}

pub mod grid {
    //! A map of costs and walls, with enough walls round it that no step leaves the table.
    #![allow(dead_code)]

    use super::{input::is_gap, input::Input, meaning, MAX_COST, STEPS};
    use std::{io::Result, iter::successors};

    pub type Position = (usize, usize); // (row, col), from 0
    pub type Cell = usize; // a position, as an index below `grid.cells`
    pub const START: u8 = 100; // in place of a step, which is an index into `STEPS`
    pub const WALL: u32 = u32::MAX; // in place of a cost
    pub const UNKNOWN: u32 = WALL - 1; // the `meaning` of a character that is no cell
    const LARGE: u32 = 127;
    const CLOSED: u32 = 128;
    static MEANINGS: [u32; 256] = {
        let (mut table, mut c) = ([UNKNOWN; 256], 0);
        while c < 128 {
            table[c] = meaning(c as u8);
            c += 1;
        }
        table
    };

    #[derive(Clone)]
    pub struct Grid {
        pub cells: usize,
        bytes: Vec<u8>, // to stay in cache: a cost, `LARGE`, `CLOSED` plus a step, or a wall
        large_costs: Vec<u32>, // empty until there is one
        stride: usize,
    }

    fn margin() -> usize {
        STEPS.iter().map(|step| step.0.abs().max(step.1.abs())).fold(0, isize::max) as usize
    }

    impl Grid {
        /// `cost` tells what it costs to enter each position, or `WALL`.
        pub fn new(rows: usize, cols: usize, mut cost: impl FnMut(Position) -> u32) -> Grid {
            let bytes = vec![WALL as u8; (rows + 2 * margin()) * (cols + margin()) + margin()];
            let (cells, stride) = (bytes.len(), cols + margin());
            let mut grid = Grid { cells, bytes, large_costs: Vec::new(), stride };
            for row in 0..rows {
                let costs = (0..cols).map(|col| (col, cost((row, col)))).filter(|c| c.1 < UNKNOWN);
                costs.for_each(|(col, cost)| grid.set(grid.cell((row, col)), cost));
            }
            grid
        }

        pub fn cell(&self, (row, col): Position) -> Cell {
            (row + margin()) * self.stride + margin() + col
        }

        pub fn position(&self, cell: Cell) -> Position {
            (cell / self.stride - margin(), cell % self.stride - margin())
        }

        /// What it costs to enter `cell`, or `None` if it is a wall or closed.
        #[inline(always)]
        pub fn cost(&self, cell: Cell) -> Option<u64> {
            let byte = self.bytes[cell].into();
            let cost = if byte == LARGE { self.large_costs[cell] } else { byte };
            Some(cost.into()).filter(|_| byte < CLOSED)
        }

        #[inline(always)]
        pub fn set(&mut self, cell: Cell, cost: u32) {
            self.bytes[cell] = cost as u8;
            if (LARGE..WALL).contains(&cost) {
                self.bytes[cell] = LARGE as u8;
                if self.large_costs.is_empty() {
                    self.large_costs = vec![0; self.cells];
                }
                self.large_costs[cell] = cost;
            }
        }

        /// Shuts `cell` to the search, and records which of the `STEPS` entered it.
        pub fn close(&mut self, cell: Cell, step: u8) {
            self.bytes[cell] = CLOSED as u8 + step;
        }

        /// Each step, with the cell or wall that it leads to.
        pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (u8, Cell)> + 'static {
            let (from, stride) = (cell as isize, self.stride as isize);
            (0..u8::MAX).zip(STEPS.iter().map(move |to| (from + to.0 * stride + to.1) as usize))
        }

        /// The route from a `START` to `end`, which must be closed.
        pub fn route(&self, end: Position) -> Vec<Position> {
            let step = |to: Cell| usize::from(self.bytes[to] - CLOSED as u8);
            let back = |&to: &Cell| Some(2 * to - self.neighbours(to).nth(step(to))?.1);
            let way: Vec<_> = successors(Some(self.cell(end)), back).collect();
            way.iter().rev().map(|&cell| self.position(cell)).collect()
        }

        /// Reads a line for each row, spaced or packed. `open` names cells that must be no wall.
        pub fn read(input: &mut Input, size: Position, open: &[(&str, Position)]) -> Result<Grid> {
            let ((rows, cols), left) = (size, input.left()); // reserve no more than can be filled
            let mut grid = Grid::new(rows.min(left / cols + 1), cols.min(left), |_| WALL);
            let mut is_packed = false;
            for row in 0..rows {
                let line = input.line("a row of cells")?;
                let words = line.split(is_gap).filter(|word| !word.is_empty());
                is_packed |= row == 0 && cols > 1 && words.clone().nth(1).is_none();
                if grid.fill(row, line.as_bytes(), is_packed) != (cols, true) {
                    let words: Vec<_> = words.collect(); // an untidy line gets a second try
                    let (found, is_whole) = grid.fill(row, words.join(" ").as_bytes(), is_packed);
                    if !is_whole && is_packed {
                        return Err(input.expected("a packed row (one word of known symbols)"));
                    } else if !is_whole {
                        let cell = format!("a cell (a known symbol or a cost up to {})", MAX_COST);
                        return Err(input.error(&cell, words[found]));
                    } else if found != cols {
                        let cells = format!("{} cell{}", cols, if cols == 1 { "" } else { "s" });
                        return Err(input.error(&(cells + " in this row"), &found.to_string()));
                    }
                }
                let is_wall = |at: Position| at.0 == row && grid.cost(grid.cell(at)).is_none();
                if let Some((what, _)) = open.iter().find(|named| is_wall(named.1)) {
                    return Err(input.error(what, "a wall"));
                }
            }
            Ok(grid)
        }

        /// Reads cells that are packed or one space apart. Tells how many, and if that was all.
        fn fill(&mut self, row: usize, mut rest: &[u8], is_packed: bool) -> (usize, bool) {
            let (first, cols, mut found) = (self.cell((row, 0)), self.stride - margin(), 0);
            let symbol = |c: &[u8]| MEANINGS[usize::from(c[0])];
            let is_plain = |c: &&[u8]| c[1] == b' ' && !(LARGE..WALL).contains(&symbol(c));
            loop {
                // Most spaced cells are one character, and a run of those needs no arithmetic.
                let run = rest.chunks_exact(2).take_while(|c| !is_packed && is_plain(c));
                let cells = self.bytes[first..first + cols].iter_mut().skip(found);
                let count = run.zip(cells).map(|(c, cell)| *cell = symbol(c) as u8).count();
                let (cost, after) = match &rest[2 * count..] {
                    c @ [_, after @ ..] if is_packed || after.is_empty() => (symbol(c), after),
                    c @ [_, b' ', after @ ..] => (symbol(c), after),
                    word => number(word),
                };
                found += count;
                if cost == UNKNOWN {
                    return (found, rest.len() == 2 * count);
                } else if found < cols {
                    self.set(first + found, cost);
                }
                rest = after;
                found += 1;
            }
        }
    }

    /// The cost that `bytes` begin with, and what follows it and its space.
    #[inline(always)]
    fn number(mut bytes: &[u8]) -> (u32, &[u8]) {
        let (mut value, length) = (0, bytes.len());
        // Long numbers go eight digits at once, merged in twos, then fours, then eights.
        if let [a, b, c, d, e, f, g, h, ..] = *bytes {
            let digits = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ 0x3030303030303030;
            if (digits | digits.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0 == 0 {
                let twos = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
                let fours = (twos * 100 + (twos >> 16)) & 0x0000ffff0000ffff;
                value = (fours & 0xffff) * 10_000 + (fours >> 32);
                bytes = &bytes[8..];
            }
        }
        while let ([digit @ b'0'..=b'9', after @ ..], true) = (bytes, value <= MAX_COST.into()) {
            value = value * 10 + u64::from(digit - b'0');
            bytes = after;
        }
        let cost = if value < 10 { meaning(b'0' + value as u8) } else { value as u32 };
        let is_cost = bytes.len() < length && value <= MAX_COST.into();
        match bytes {
            [b' ', after @ ..] | after @ [] if is_cost => (cost, after),
            _ => (UNKNOWN, bytes),
        }
    }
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
