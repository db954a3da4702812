//! The first route that a depth-first search meets on a weighted grid. It need not be the cheapest.
//!
//! The search tries up, right, down and left in that order, and backtracks out of dead ends. Routes
//! run to millions of cells, so the route so far is kept on a stack of our own, and not in
//! recursive calls.
//!
//! A cell stays visited after the search backs out of it: all that it led to has failed, and would
//! fail again. Un-marking it would give the same route, but could take exponential time.
//!
//! Time and memory: O(n) for n cells.
//! Verified: against a recursive search on random grids, routes included.

use self::cell_set::CellSet;
use self::grid::{Cell, Grid};
use self::input::Input;
use std::io::{Result, Write};

/// The cost of the first route between two cells, and a function that gives the route. `None` if
/// there is no route, or if either end is a wall. `on_expand` is told each cell that is entered,
/// and the cost so far.
pub fn search<'a>(
    grid: &Grid,
    start: Cell,
    target: Cell,
    stack: &'a mut Vec<Stop>,
    mut on_expand: impl FnMut(Cell, u64),
) -> Option<(u64, impl FnOnce() -> Vec<Cell> + 'a)> {
    if grid.is_wall(start) || grid.is_wall(target) {
        return None;
    }

    let mut visited = CellSet::empty(grid);
    stack.clear();
    stack.push(Stop { cell: start, cost_so_far: 0 });

    while let Some(&Stop { cell, cost_so_far }) = stack.last() {
        if cell == target {
            return Some((cost_so_far, move || stack.iter().map(|stop| stop.cell).collect()));
        }
        if !visited.contains(cell) {
            visited.insert(cell);
            on_expand(cell, cost_so_far);
        }

        match first_way_on(grid, cell, &visited) {
            Some((next, cost)) => stack.push(Stop { cell: next, cost_so_far: cost_so_far + cost }),
            None => {
                stack.pop(); // a dead end, so backtrack
            }
        }
    }
    None
}

/// The first neighbour of `cell` that is open and not yet visited, and the cost of entering it.
fn first_way_on(grid: &Grid, cell: Cell, visited: &CellSet) -> Option<(Cell, u64)> {
    for next in grid.neighbours(cell) {
        match grid.cost(next) {
            Some(cost) if !visited.contains(next) => return Some((next, cost)),
            _ => {}
        }
    }
    None
}

/// A cell on the route so far.
pub struct Stop {
    cell: Cell,
    cost_so_far: u64,
}

const HELP: &str = "The first route that a depth-first search meets on a weighted grid.
Input: the number of cases; for each, `rows cols`, the start and target as `row col` from 0, then a
line per row, spaced (1 20 #) or packed (12#), of costs up to 1000000000, . (cost 1) and # (a wall);
0 and 1 are costs, never walls. Output: the sum of the cells entered, or -1. --path adds a route.";

/// The grid, the start and the target.
pub fn read_case(input: &mut Input) -> Result<(Grid, Cell, Cell)> {
    const MAX_CELLS: usize = 25_000_000;

    let rows = input.number("a number of rows", 1..=MAX_CELLS)?;
    let cols = input.number("a number of columns", 1..=MAX_CELLS / rows)?;

    let start_row = input.number("a start row", 0..=rows - 1)?;
    let start_col = input.number("a start column", 0..=cols - 1)?;
    let start = (start_row, start_col);

    let target_row = input.number("a target row", 0..=rows - 1)?;
    let target_col = input.number("a target column", 0..=cols - 1)?;
    let target = (target_row, target_col);

    let open = [("an open start", start), ("an open target", target)];
    let grid = Grid::read(input, (rows, cols), &open)?;
    let (start, target) = (grid.cell(start), grid.cell(target));
    Ok((grid, start, target))
}

pub fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let shows_routes = judge::has_option("--path");
    let mut storage = Default::default(); // reused by every case, to save allocations

    for _ in 0..input.number("a number of cases", 0..=1_000_000_000u32)? {
        let (grid, start, target) = read_case(input)?;

        let found = search(&grid, start, target, &mut storage, |_, _| {});
        match found {
            Some((cost, route)) => {
                writeln!(output, "{}", cost)?;
                if shows_routes {
                    write_route(output, &grid, &route())?;
                }
            }
            None => writeln!(output, "-1")?,
        }
    }
    input.expect_end()
}

/// Prints a route, as in `(0,0) (0,1) (1,1)`.
fn write_route(output: &mut impl Write, grid: &Grid, route: &[Cell]) -> Result<()> {
    let mut gap = "";
    for &cell in route {
        let (row, col) = grid.position(cell);
        write!(output, "{}({},{})", gap, row, col)?;
        gap = " ";
    }
    writeln!(output)
}

fn main() {
    judge::run(HELP, &["--path"], solve);
}

pub mod cell_set {
    //! A set of cells, at one bit each. A search that ends early then touches little memory.

    use super::grid::{Cell, Grid};

    const WORD_BITS: usize = 64;

    pub struct CellSet {
        words: Vec<u64>,
    }

    impl CellSet {
        pub fn empty(grid: &Grid) -> CellSet {
            CellSet { words: vec![0; grid.bytes.len() / WORD_BITS + 1] }
        }

        pub fn contains(&self, cell: Cell) -> bool {
            self.words[cell as usize / WORD_BITS] & bit(cell) != 0
        }

        pub fn insert(&mut self, cell: Cell) {
            self.words[cell as usize / WORD_BITS] |= bit(cell);
        }
    }

    fn bit(cell: Cell) -> u64 {
        1 << (cell as usize % WORD_BITS)
    }
}

pub mod grid {
    //! A map of costs and walls, which never changes once it is read.
    //!
    //! A cell takes one byte, so that a large grid stays in the cache. The rows lie end to end, and
    //! a border of walls means that no step needs a test for the edge. One wall serves as the right
    //! border of its row and the left border of the next:
    //!
    //! ```text
    //! # # # #
    //! 1 9 2 #    A step down adds the stride to a cell's index.
    //! 1 1 1 #    Here the stride is 4.
    //! # # # #
    //! ```

    use super::input::{is_gap, mistake, parse, Input};
    use super::lines::wrong_length;
    use std::io;

    /// `(row, col)`, from 0.
    pub type Position = (usize, usize);
    /// A position, as an index into the grid's bytes. It needs only 30 bits, so a search may store
    /// one of the four steps in the other two.
    pub type Cell = u32;

    const MAX_COST: u32 = 1_000_000_000;

    // A cell's byte is its cost, or one of these.
    pub const LARGE: u8 = 127; // the cost is in `large_costs`
    pub const WALL: u8 = 128;
    const NOT_A_CELL: u8 = 255;

    pub struct Grid {
        rows: usize,
        cols: usize,
        stride: Cell,
        pub bytes: Vec<u8>,
        /// Empty until a cost does not fit in a byte.
        large_costs: Vec<u32>,
    }

    impl Grid {
        /// Panics if the position is off the grid.
        pub fn cell(&self, (row, col): Position) -> Cell {
            assert!(row < self.rows && col < self.cols, "a position is off the grid");
            (row as Cell + 1) * self.stride + col as Cell
        }

        pub fn position(&self, cell: Cell) -> Position {
            ((cell / self.stride - 1) as usize, (cell % self.stride) as usize)
        }

        /// One step up, right, down and left, in that order.
        pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
            [cell - self.stride, cell + 1, cell + self.stride, cell - 1]
        }

        pub fn is_wall(&self, cell: Cell) -> bool {
            self.bytes[cell as usize] == WALL
        }

        /// What it costs to enter `cell`, or `None` for a wall.
        pub fn cost(&self, cell: Cell) -> Option<u64> {
            match self.bytes[cell as usize] {
                WALL => None,
                byte => Some(self.decode(byte, cell)),
            }
        }

        /// The cost of an open `cell`, given its byte.
        pub fn decode(&self, byte: u8, cell: Cell) -> u64 {
            match byte {
                LARGE => u64::from(self.large_costs[cell as usize]),
                small => u64::from(small),
            }
        }

        /// Reads a line for each row. `open` names the positions that must not be walls.
        pub fn read(
            input: &mut Input,
            (rows, cols): Position,
            open: &[(&str, Position)],
        ) -> io::Result<Grid> {
            const ROW: &str = "a row of cells";

            let cells = (rows + 2).saturating_mul(cols + 1);
            assert!(cells <= Cell::MAX as usize / 4, "the grid has too many cells");

            // The grid grows as its rows arrive, so a size that was mistyped takes little memory.
            let bytes = Vec::with_capacity(cells.min(1 << 20));
            let stride = cols as Cell + 1;
            let mut grid = Grid { rows, cols, stride, bytes, large_costs: Vec::new() };
            let mut is_packed = false;

            let mut row = 0;
            while row < rows {
                let line = match input.next_line(ROW)?.map(trim) {
                    Some("") => continue,
                    Some(line) => line,
                    None => return Err(input.error(mistake(ROW, ""))),
                };
                if row == 0 {
                    is_packed = cols > 1 && !line.bytes().any(is_gap);
                }
                grid.add_row(row, line, is_packed).map_err(|mistake| input.error(mistake))?;

                for &(what, position) in open {
                    if position.0 == row && grid.is_wall(grid.cell(position)) {
                        return Err(input.error(mistake(what, "a wall")));
                    }
                }
                row += 1;
            }
            grid.bytes.resize(cells, WALL);
            Ok(grid)
        }

        fn add_row(&mut self, row: usize, line: &str, is_packed: bool) -> Result<(), String> {
            let cols = self.cols;
            let first = self.cell((row, 0)) as usize;
            // A shorter line cannot be a full row. It gets no memory, and is only counted.
            if line.len() >= cols {
                self.bytes.resize(first + cols, WALL);
            }

            let cells = self.bytes.get_mut(first..).unwrap_or_default();
            let count = match is_packed {
                true if fill_with_symbols::<1>(cells, line.as_bytes()) => cols,
                false if fill_with_symbols::<2>(cells, line.as_bytes()) => cols,
                true => count_packed(line)?,
                false => self.fill_with_words(first, line)?,
            };
            if count != cols {
                return Err(wrong_length(cols, count));
            }
            Ok(())
        }

        /// The plain loop, for any spaced row. Counts its cells, and stores those that have room.
        #[inline(never)]
        fn fill_with_words(&mut self, first: usize, line: &str) -> Result<usize, String> {
            const MOST_DIGITS: usize = 19; // this many always fit in a u64

            let text = line.as_bytes();
            let mut index = first;
            let mut start = 0;
            while start < text.len() {
                let mut end = start;
                let mut number = 0u64;
                while end < text.len() && text[end].is_ascii_digit() {
                    number = number.wrapping_mul(10).wrapping_add(u64::from(text[end] - b'0'));
                    end += 1;
                }
                let mut is_cost = end - start <= MOST_DIGITS && number <= u64::from(MAX_COST);
                while end < text.len() && !is_gap(text[end]) {
                    is_cost = false;
                    end += 1;
                }

                if end > start {
                    let cost =
                        if is_cost { Some(number as u32) } else { cost_of(&line[start..end])? };
                    self.set(index, cost);
                    index += 1;
                }
                start = end + 1;
            }
            Ok(index - first)
        }

        #[inline(always)]
        fn set(&mut self, index: usize, cost: Option<u32>) {
            if index >= self.bytes.len() {
                return;
            }
            match cost {
                None => self.bytes[index] = WALL,
                Some(small) if small < u32::from(LARGE) => self.bytes[index] = small as u8,
                Some(large) => {
                    if self.large_costs.len() < self.bytes.len() {
                        self.large_costs.resize(self.bytes.len(), 0);
                    }
                    self.large_costs[index] = large;
                    self.bytes[index] = LARGE;
                }
            }
        }
    }

    /// `line` without the gaps at its two ends.
    #[inline(always)]
    fn trim(line: &str) -> &str {
        let before = line.bytes().take_while(|&byte| is_gap(byte)).count();
        let after = line[before..].bytes().rev().take_while(|&byte| is_gap(byte)).count();
        &line[before..line.len() - after]
    }

    /// The cost that a word stands for, or `None` for a wall.
    fn cost_of(word: &str) -> Result<Option<u32>, String> {
        match word {
            "#" => Ok(None),
            "." => Ok(Some(1)),
            _ => parse(word, "., # or a cost", &(0..=MAX_COST)).map(Some),
        }
    }

    /// The fast path. Tells whether `line` is a whole row, with a one-character cell every `WIDTH`
    /// bytes. The loop has no branch, so the compiler runs it on many cells at once.
    fn fill_with_symbols<const WIDTH: usize>(cells: &mut [u8], line: &[u8]) -> bool {
        if line.len() - 1 + WIDTH != WIDTH * cells.len() {
            return false;
        }
        // In a spaced row, every gap must be the same as the first.
        let gap = line.get(1).copied().filter(|&byte| is_gap(byte)).unwrap_or(b' ');

        let last = cells.len() - 1;
        cells[last] = meaning(line[WIDTH * last]);
        let mut are_all_cells = cells[last] != NOT_A_CELL;
        for (cell, text) in cells[..last].iter_mut().zip(line.chunks_exact(WIDTH)) {
            *cell = meaning(if WIDTH == 1 { text[0] } else { symbol_before(gap, text) });
            are_all_cells &= *cell != NOT_A_CELL;
        }
        are_all_cells
    }

    /// The first of two bytes if the second is `gap`, and otherwise 255, which is no symbol. The
    /// XOR makes the high byte 0 only if it equals `gap`, so any other pair is above 255.
    fn symbol_before(gap: u8, text: &[u8]) -> u8 {
        let pair = u16::from_le_bytes([text[0], text[1]]) ^ u16::from_le_bytes([0, gap]);
        pair.min(255) as u8
    }

    fn count_packed(line: &str) -> Result<usize, String> {
        match line.bytes().position(|symbol| meaning(symbol) == NOT_A_CELL) {
            Some(bad) => {
                let around = &line[bad.saturating_sub(10)..];
                Err(mistake("a packed row (one word of digits, . and #)", around))
            }
            None => Ok(line.len()),
        }
    }

    /// The byte for a cell that is written as one character. A `match` here would branch.
    fn meaning(symbol: u8) -> u8 {
        let mut byte = NOT_A_CELL;
        if symbol.is_ascii_digit() {
            byte = symbol - b'0';
        }
        if symbol == b'.' {
            byte = 1;
        }
        if symbol == b'#' {
            byte = WALL;
        }
        byte
    }
}

pub mod lines {
    //! Whole lines from the input, for the files that read a map.

    use super::input::{is_gap, mistake, Input};
    use std::io::Result;

    impl Input<'_> {
        /// Moves to the next line and returns it, or `None` at the end of the input. It is an error
        /// if the line before has a word left.
        #[inline(always)]
        pub fn next_line(&mut self, what: &str) -> Result<Option<&str>> {
            if !self.block[self.cursor..].starts_with('\n') {
                let left_over = self.take_until(|text| text.find('\n'))?;
                if !left_over.bytes().all(is_gap) {
                    let mistake = mistake(&format!("{} on a new line", what), left_over.trim());
                    return Err(self.error(mistake));
                }
            }
            if self.cursor < self.block.len() {
                self.cursor += 1;
                self.line_number += 1;
            }

            if self.cursor == self.block.len() && !self.load_block()? {
                return Ok(None);
            }
            Ok(Some(self.take_until(|text| text.find('\n'))?.trim_end_matches('\r')))
        }
    }

    /// The error message for a row of the wrong length.
    pub fn wrong_length(wanted: usize, found: usize) -> String {
        let cells = if wanted == 1 { "cell" } else { "cells" };
        mistake(&format!("{} {} in this row", wanted, cells), &found.to_string())
    }
}

pub mod input {
    //! Numbers from the input, and errors that name the line.
    //!
    //! The input is held one block at a time. That is faster than loading all of it into fresh
    //! memory, and faster than reading it line by line.

    use std::fmt::Display;
    use std::io::{self, BufRead, BufReader, Error, ErrorKind, Read, Take};
    use std::ops::RangeInclusive;
    use std::str::{self, FromStr};

    const BLOCK_BYTES: usize = 1 << 16;
    const MOST_BYTES: u64 = 512 << 20;

    pub struct Input<'a> {
        source: BufReader<Take<Box<dyn Read + 'a>>>,
        has_loaded_all: bool,
        pub(super) block: String,
        /// Just after what was read last. `block` starts as a line end, so line 1 is like the rest.
        pub(super) cursor: usize,
        pub(super) line_number: usize,
    }

    impl<'a> Input<'a> {
        pub fn new(source: impl Read + 'a) -> Self {
            let source: Box<dyn Read> = Box::new(source);
            let source = BufReader::with_capacity(BLOCK_BYTES, source.take(MOST_BYTES + 1));
            Input { source, has_loaded_all: false, block: "\n".into(), cursor: 0, line_number: 0 }
        }

        /// The next word, as a number of any type. `what` names it in an error.
        #[inline(always)]
        pub fn number<T: Number>(&mut self, what: &str, range: RangeInclusive<T>) -> io::Result<T> {
            let word = self.next_word()?;
            let length = word.len();
            parse(word, what, &range).map_err(|mistake| {
                self.cursor -= length; // so that the caller can still read it as a word
                self.error(mistake)
            })
        }

        /// Makes data after the last case an error.
        #[allow(dead_code)] // some statements allow such data
        pub fn expect_end(&mut self) -> io::Result<()> {
            let mistake = match self.next_word()? {
                "" => return Ok(()),
                word => mistake("nothing after the last case", word),
            };
            Err(self.error(mistake))
        }

        /// Reads to the end, so that a program that is writing the input can finish.
        pub fn skip_rest(&mut self) -> io::Result<()> {
            while !self.next_word()?.is_empty() {}
            Ok(())
        }

        /// An error on the line that was read last.
        pub fn error(&self, mistake: String) -> Error {
            Error::new(ErrorKind::InvalidData, format!("line {}: {}", self.line_number, mistake))
        }

        /// The next word, which is empty at the end of the input.
        #[inline(always)]
        pub(super) fn next_word(&mut self) -> io::Result<&str> {
            loop {
                match self.block.as_bytes().get(self.cursor).copied() {
                    Some(byte) if is_gap(byte) => {
                        self.cursor += 1;
                        self.line_number += usize::from(byte == b'\n');
                    }
                    None if self.load_block()? => {}
                    _ => return self.take_until(|text| text.bytes().position(is_gap)),
                }
            }
        }

        /// The text up to the place that `find` finds, or else up to the end of the input.
        #[inline(always)]
        pub(super) fn take_until(&mut self, find: fn(&str) -> Option<usize>) -> io::Result<&str> {
            let mut length = 0;
            loop {
                let unsearched = &self.block[self.cursor + length..];
                let place = find(unsearched);
                length += place.unwrap_or(unsearched.len());
                if place.is_some() || !self.load_block()? {
                    self.cursor += length;
                    return Ok(&self.block[self.cursor - length..self.cursor]);
                }
            }
        }

        /// Drops the text before the cursor, and adds more. Tells whether there was any.
        #[cold]
        pub(super) fn load_block(&mut self) -> io::Result<bool> {
            let is_first_block = self.source.get_ref().limit() > MOST_BYTES;

            // A block must not end in the middle of a CRLF, or of a character that is not ASCII.
            let mut bytes = Vec::new();
            while !self.has_loaded_all && matches!(bytes.last(), None | Some(b'\r' | 128..)) {
                let ready = self.source.fill_buf()?.len();
                let length = if bytes.is_empty() { ready } else { ready.min(1) };
                bytes.extend_from_slice(&self.source.buffer()[..length]);
                self.source.consume(length);
                self.has_loaded_all = length == 0;
            }
            if self.source.get_ref().limit() == 0 {
                return Err(self.error(format!("the input is over {} MiB", MOST_BYTES >> 20)));
            }

            self.block.drain(..self.cursor);
            self.cursor = 0;
            match str::from_utf8(&bytes) {
                Ok(text) if is_plain(&bytes) => self.block += text,
                _ => self.block += &made_plain(&String::from_utf8_lossy(&bytes), is_first_block),
            }
            Ok(!bytes.is_empty())
        }
    }

    /// Whether this is ASCII whose lines end in LF or CRLF, as nearly all input is. With no early
    /// exit, the compiler tests many bytes at once.
    fn is_plain(bytes: &[u8]) -> bool {
        let is_lone_cr = |pair: &[u8]| (pair[0] == b'\r') & (pair[1] != b'\n');
        bytes.is_ascii() && !bytes.windows(2).fold(false, |found, pair| found | is_lone_cr(pair))
    }

    /// Turns CR and CR CR LF into LF, and the odd spaces of web pages into plain ones. A byte order
    /// mark is dropped from the very start of the input, and is a space anywhere else.
    fn made_plain(text: &str, is_first_block: bool) -> String {
        let odd_spaces = &['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}', '\u{feff}'][..];
        let text = if is_first_block { text.trim_start_matches('\u{feff}') } else { text };
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        text.replace(odd_spaces, " ")
    }

    /// Whether this byte separates values. 0x1a is Ctrl-Z, which ends a DOS file.
    #[inline(always)]
    pub fn is_gap(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' | 0x1a)
    }

    pub trait Number: FromStr + PartialOrd + Display {}

    impl<T: FromStr + PartialOrd + Display> Number for T {}

    #[inline(always)]
    pub fn parse<T: Number>(word: &str, what: &str, span: &RangeInclusive<T>) -> Result<T, String> {
        match word.parse() {
            Ok(number) if span.contains(&number) => Ok(number),
            _ => Err(mistake(&format!("{} from {} to {}", what, span.start(), span.end()), word)),
        }
    }

    /// An error message. `found` is cut short if it is long, and made safe to print.
    pub fn mistake(expected: &str, found: &str) -> String {
        const MOST_SHOWN: usize = 24;

        let shown: String = found.chars().take(MOST_SHOWN).flat_map(char::escape_debug).collect();
        let found = match found {
            "" => "the end of the input".to_string(),
            _ if found.contains(char::REPLACEMENT_CHARACTER) => "bytes that are not UTF-8".into(),
            _ if found.chars().count() > MOST_SHOWN => shown + "...",
            _ => shown,
        };
        format!("expected {}, found {}", expected, found)
    }
}

pub mod judge {
    //! Options, standard input and output, and the exit status.

    use super::input::Input;
    use std::io::{self, BufWriter, ErrorKind, Result, Stdout, Write};
    use std::path::Path;
    use std::{env, process};

    /// Print with `writeln!(output, ..)`. A `println!` would come out before this buffer does.
    type Output = BufWriter<Stdout>;

    /// Runs `solve` on standard input and output. `options` are those that it may ask about.
    pub fn run(help: &str, options: &[&str], solve: fn(&mut Input, &mut Output) -> Result<()>) {
        let name = Path::new(file!()).file_stem().unwrap_or_default().to_string_lossy();
        let listed: String = options.iter().map(|option| format!(" [{}]", option)).collect();
        let usage = format!("usage: {}{} < input", name, listed);

        let known = [options, &["-h", "--help"]].concat();
        if env::args_os().skip(1).any(|given| known.iter().all(|&option| given != option)) {
            eprintln!("{}", usage);
            process::exit(2);
        }

        let mut input = Input::new(io::stdin());
        let mut output = BufWriter::new(io::stdout());
        let outcome = if has_option("-h") || has_option("--help") {
            writeln!(output, "{}\n{}", usage, help)
        } else {
            solve(&mut input, &mut output).and_then(|_| input.skip_rest())
        };

        // The answers before an error are still printed. A closed pipe (`| head`) is no error.
        match outcome.and(output.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                eprintln!("{}: {}", name, error);
                process::exit(1);
            }
            _ => {}
        }
    }

    pub fn has_option(option: &str) -> bool {
        env::args_os().skip(1).any(|given| given == option)
    }
}
