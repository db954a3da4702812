//! The cheapest route on a weighted grid, by A* with the Manhattan distance.
//!
//! This is Dijkstra's algorithm with the frontier in order of an estimate: a cell's distance from
//! the start, plus a heuristic for the rest of the way. The heuristic is the number of steps left
//! times the cost of the cheapest cell. A step lowers it by no more than the step costs, so
//! estimates never fall along a route, and a cell's distance is final when it leaves the frontier.
//!
//! Among equal estimates the newest cell goes first, so on open ground the search goes straight to
//! the target. Cells of cost 0, or random costs, make the heuristic weak, and A* is then a slower
//! Dijkstra. For turns, keys or other moves, start from `spoj_shop.rs`.
//!
//! Time: O(n log C) for n cells and costs up to C, on a radix heap. Memory: O(n).
//! Verified: against Bellman-Ford on random grids, routes included.

use self::best::Best;
use self::grid::{Cell, Grid, Position};
use self::input::Input;
use self::radix_heap::RadixHeap;
use std::io::{Result, Write};

/// The least cost between two cells, and a function that gives the route. `None` if there is no
/// route, or if either end is a wall. `on_expand` is told each expanded cell, and its distance.
pub fn search<'a>(
    grid: &'a Grid,
    start: Cell,
    target: Cell,
    frontier: &mut RadixHeap,
    mut on_expand: impl FnMut(Cell, u64),
) -> Option<(u64, impl FnOnce() -> Vec<Cell> + 'a)> {
    if grid.is_wall(start) || grid.is_wall(target) {
        return None;
    }

    let cheapest_step = cheapest::except(grid, start); // no route needs to enter the start
    let target_position = grid.position(target);
    let heuristic = |cell| cheapest_step * manhattan_distance(grid.position(cell), target_position);

    let mut best = Best::new(grid, start);
    frontier.clear();
    frontier.push(heuristic(start), start);

    while let Some((estimate, cell)) = frontier.pop() {
        let distance = best.distance(cell);
        if estimate > distance + heuristic(cell) {
            continue; // stale: the cell has had a better offer since
        }
        if cell == target {
            let route = move || steps::route(grid, start, target, |cell| best.step_into(cell));
            return Some((distance, route));
        }
        on_expand(cell, distance);

        for (step, next) in (0..).zip(grid.neighbours(cell)) {
            if let Some(cost) = grid.cost(next) {
                let offer = distance + cost;
                if offer < best.distance(next) {
                    best.set(next, offer, step);
                    frontier.push(offer + heuristic(next), next);
                }
            }
        }
    }
    None
}

/// The fewest steps from one position to another, if there were no walls.
fn manhattan_distance(from: Position, to: Position) -> u64 {
    let rows_apart = from.0.max(to.0) - from.0.min(to.0);
    let cols_apart = from.1.max(to.1) - from.1.min(to.1);
    (rows_apart + cols_apart) as u64
}

const HELP: &str = "The cheapest route on a weighted grid, by A* with the Manhattan distance.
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

pub mod best {
    //! The least distance known for each cell, and the step into the cell that gave it.
    //!
    //! Both tables begin as zeros, which cost nothing until they are touched. So a search that
    //! ends early pays only for the part of the grid that it has seen.

    use super::grid::{Cell, Grid};
    use super::steps::Step;

    const UNREACHED: u64 = u64::MAX;

    pub struct Best {
        distances: Vec<u64>,
        /// 0 for a cell that is unreached, and otherwise 1 plus the step.
        steps: Vec<u8>,
    }

    impl Best {
        /// The start is at distance 0, and every other cell is `UNREACHED`.
        pub fn new(grid: &Grid, start: Cell) -> Best {
            let cells = grid.bytes.len();
            let mut best = Best { distances: vec![0; cells], steps: vec![0; cells] };
            best.set(start, 0, 0); // the start's step is never read
            best
        }

        pub fn distance(&self, cell: Cell) -> u64 {
            match self.steps[cell as usize] {
                0 => UNREACHED,
                _ => self.distances[cell as usize],
            }
        }

        pub fn step_into(&self, cell: Cell) -> Step {
            self.steps[cell as usize] - 1
        }

        pub fn set(&mut self, cell: Cell, distance: u64, step: Step) {
            self.distances[cell as usize] = distance;
            self.steps[cell as usize] = step + 1;
        }
    }
}

pub mod cheapest {
    //! The cost that the heuristic counts for each step.

    use super::grid::{Cell, Grid, LARGE};

    /// The least cost of any open cell but `exception`, or 0 if there is none.
    pub fn except(grid: &Grid, exception: Cell) -> u64 {
        // A small cost is its own byte, and bytes can be compared many at once.
        let least = |bytes: &[u8]| bytes.iter().fold(LARGE, |least, &byte| least.min(byte));
        let before = least(&grid.bytes[..exception as usize]);
        let after = least(&grid.bytes[exception as usize + 1..]);
        if before.min(after) < LARGE {
            return u64::from(before.min(after));
        }

        let others = (0..grid.bytes.len() as Cell).filter(|&cell| cell != exception);
        others.filter_map(|cell| grid.cost(cell)).min().unwrap_or(0)
    }
}

pub mod radix_heap {
    //! A priority queue for keys that never fall below the last one popped, as in Dijkstra's
    //! algorithm. It sorts items into buckets, a digit at a time.
    //!
    //! Write the keys in base 64. An item waits on the level of the highest digit in which its key
    //! differs from the last one popped, in the bucket for its own value of that digit. In base 10,
    //! with 352 popped last, that would be:
    //!
    //! ```text
    //! level 0    352 in bucket 2    357 in bucket 7
    //! level 1    361 and 368 in bucket 6
    //! level 2    420 and 499 in bucket 4
    //! ```
    //!
    //! So the first bucket in use holds the least key. Level 0 is called near: all items in one of
    //! its buckets have the same key, which is not stored. When a far bucket is the first in use,
    //! its items move to lower levels. So an item moves at most once for each digit of its key.

    use std::mem;

    pub type Item = u32;

    const DIGIT_BITS: usize = 6;
    const BASE: usize = 1 << DIGIT_BITS;
    const LEVELS: usize = 11; // the digits in a u64

    /// An empty bucket with more room than this frees it. Otherwise each could hold on to a lot.
    const KEPT_ROOM: usize = 4096;

    pub struct RadixHeap {
        pub(super) last_key: u64,
        near: [Vec<Item>; BASE],
        /// By level and digit, for as many levels as have been needed. Level 0 stays empty.
        far: Vec<[Vec<(u64, Item)>; BASE]>,
        /// For each level, a bit for each bucket that has items.
        in_use: [u64; LEVELS],
    }

    impl Default for RadixHeap {
        fn default() -> Self {
            RadixHeap { last_key: 0, near: buckets(), far: Vec::new(), in_use: [0; LEVELS] }
        }
    }

    impl RadixHeap {
        #[inline(always)]
        pub fn push(&mut self, key: u64, item: Item) {
            debug_assert!(key >= self.last_key, "a key fell below the last one popped");

            let difference = key ^ self.last_key;
            if difference < BASE as u64 {
                let digit = key as usize % BASE;
                self.near[digit].push(item);
                self.in_use[0] |= 1 << digit;
            } else {
                let highest_bit = 63 - difference.leading_zeros() as usize;
                let level = highest_bit / DIGIT_BITS;
                let digit = (key >> (DIGIT_BITS * level)) as usize % BASE;
                if level >= self.far.len() {
                    self.far.resize_with(level + 1, buckets);
                }
                self.far[level][digit].push((key, item));
                self.in_use[level] |= 1 << digit;
            }
        }

        /// The least key, and the newest item that has it.
        #[inline(always)]
        pub fn pop(&mut self) -> Option<(u64, Item)> {
            let (key, ties) = self.least()?;
            Some((key, ties.pop()?))
        }

        /// The least key, and the items that have it, for the caller to take out.
        #[inline(always)]
        pub fn least(&mut self) -> Option<(u64, &mut Vec<Item>)> {
            loop {
                let digit = self.last_key as usize % BASE;
                if !self.near[digit].is_empty() {
                    return Some((self.last_key, &mut self.near[digit]));
                }
                empty(&mut self.near[digit]);
                self.in_use[0] &= !(1 << digit);

                match self.in_use.iter().position(|&buckets| buckets != 0)? {
                    0 => self.last_key += (self.in_use[0] >> digit).trailing_zeros() as u64,
                    level => self.deal_out(level),
                }
            }
        }

        /// Moves the items of a level's first bucket down to lower levels.
        #[inline(always)]
        fn deal_out(&mut self, level: usize) {
            let digit = self.in_use[level].trailing_zeros() as usize;
            let mut items = mem::take(&mut self.far[level][digit]);
            self.in_use[level] ^= 1 << digit;

            self.last_key = items.iter().map(|&(key, _)| key).min().unwrap_or(self.last_key);
            for &(key, item) in &items {
                self.push(key, item);
            }

            empty(&mut items);
            self.far[level][digit] = items;
        }
    }

    fn buckets<T>() -> [Vec<T>; BASE] {
        [(); BASE].map(|_| Vec::new())
    }

    #[inline(always)]
    fn empty<T>(bucket: &mut Vec<T>) {
        bucket.clear();
        if bucket.capacity() > KEPT_ROOM {
            *bucket = Vec::new();
        }
    }
}

pub mod heap_reuse {
    //! Lets one heap serve every case, so that its buckets keep their memory.

    use super::radix_heap::RadixHeap;

    impl RadixHeap {
        /// Removes every item. Keys may then start from 0 again.
        pub fn clear(&mut self) {
            while let Some((_, ties)) = self.least() {
                ties.clear();
            }
            self.last_key = 0;
        }
    }
}

pub mod steps {
    //! A route, from the step that entered each cell on it.

    use super::grid::{Cell, Grid};

    /// Up, right, down or left, as 0 to 3.
    pub type Step = u8;

    pub fn route(
        grid: &Grid,
        start: Cell,
        end: Cell,
        step_into: impl Fn(Cell) -> Step,
    ) -> Vec<Cell> {
        let mut cell = end;
        let mut route = vec![cell];
        while cell != start {
            let step_back = (step_into(cell) + 2) % 4;
            cell = grid.neighbours(cell)[usize::from(step_back)];
            route.push(cell);
        }
        route.reverse();
        route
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
