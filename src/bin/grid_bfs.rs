//! The cheapest route on a weighted grid, by label-correcting breadth-first search (SPFA).
//!
//! Each cell is labelled with the least distance known for it. Cells wait in a first-in, first-out
//! queue, and go back in whenever a step corrects their label. When the queue is empty, no step
//! can improve on the target's label, so that is the least cost. Merely reaching the target is no
//! reason to stop, as a route of more steps may be cheaper.
//!
//! A plain queue can take quadratic time to settle. So the queue is worked through in rounds, and
//! between rounds `guard` parks the dear cells if corrections are piling up.
//!
//! Time: O(n log(nC)) expansions, for n cells and costs up to C. Memory: O(n), plus what is parked.
//! Verified: against Bellman-Ford on random grids, routes included.

use self::grid::{Cell, Grid, Position, STEPS};
use self::guard::{Guard, Offer};
use self::input::Input;
use self::labels::{Labels, UNREACHED};
use std::io::{Result, Write};
use std::mem;

/// The cheapest route, or `None` if there is none or either end is a wall. `on_expand` is told
/// each cell that is expanded, and its label at the time.
#[inline(never)] // kept out of `solve`, the loop has the registers to itself
pub fn search<'a>(
    grid: &'a Grid,
    start: Position,
    target: Position,
    space: &mut Space,
    mut on_expand: impl FnMut(Position, u64),
) -> Option<Found<'a>> {
    let start = grid.open_cell(start)?;
    let target = grid.open_cell(target)?;

    let mut labels = Labels::new(grid, start);
    let mut guard = Guard::default();
    let Space { round, queue } = space;
    queue.push(Offer { cell: start, distance: 0 });

    while !queue.is_empty() {
        mem::swap(round, queue);
        queue.clear();

        for &Offer { cell, distance } in round.iter() {
            let is_stale = distance > labels.get(cell);
            let is_too_dear = distance >= labels.get(target);
            if is_stale || is_too_dear {
                continue;
            }
            on_expand(grid.position(cell), distance);

            for step in STEPS {
                let next = grid.neighbour(cell, step);
                let offer = distance + grid.cost_if_open(next); // a wall refuses any offer
                if offer < labels.get(next) {
                    guard.count_correction_if(labels.get(next) != UNREACHED);
                    labels.set(next, offer);
                    queue.push(Offer { cell: next, distance: offer });
                }
            }
        }
        guard.review(queue, &labels);
    }

    match labels.get(target) {
        UNREACHED => None,
        cost => Some(Found { cost, grid, labels, start, target }),
    }
}

/// The memory that a search works in. One serves every case.
#[derive(Default)]
pub struct Space {
    round: Vec<Offer>,
    queue: Vec<Offer>,
}

pub struct Found<'a> {
    pub cost: u64,
    grid: &'a Grid,
    labels: Labels,
    start: Cell,
    target: Cell,
}

impl Found<'_> {
    pub fn route(&self) -> Vec<Position> {
        self.labels.route(self.grid, self.start, self.target)
    }
}

const HELP: &str = "The cheapest route on a weighted grid, by label-correcting BFS.
Input: the number of cases; for each, `rows cols`, the start and target as `row col` from 0, then a
line per row, spaced (1 20 #) or packed (12#), of costs up to 1000000000, . (cost 1) and # (a wall);
0 and 1 are costs, never walls. Output: the sum of the cells entered, or -1. --path adds a route.";

pub struct Case {
    pub grid: Grid,
    pub start: Position,
    pub target: Position,
}

pub fn read_case(input: &mut Input) -> Result<Case> {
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
    Ok(Case { grid, start, target })
}

pub fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let shows_routes = judge::has_option(path::OPTION);
    let mut space = Space::default();

    for _ in 0..input.number("a number of cases", 0..=1_000_000_000u32)? {
        let case = read_case(input)?;
        match search(&case.grid, case.start, case.target, &mut space, |_, _| {}) {
            Some(found) => {
                writeln!(output, "{}", found.cost)?;
                if shows_routes {
                    path::write(output, &found.route())?;
                }
            }
            None => writeln!(output, "-1")?,
        }
    }
    input.expect_end()
}

fn main() {
    judge::run(HELP, &[path::OPTION], solve);
}

pub mod guard {
    //! Keeps a first-in, first-out queue from correcting the same labels over and over.
    //!
    //! Corrections have an allowance. When they overrun it, the queue is split at the midpoint of
    //! its least and greatest distance. That midpoint becomes a floor, and every offer above it is
    //! parked on a pile until all that is below has settled. Piles may be split in turn.
    //!
    //! # Why there are O(n log(nC)) expansions
    //!
    //! Call an offer live if it waits in the queue or on a pile, and is still its cell's label.
    //! Labels only fall, and the least live offer only rises. So until a cell's label is final, two
    //! gaps never grow. The first runs from the least live offer up to that label. The second runs
    //! from the least live offer up to the lowest floor that is not below the label, and is endless
    //! while there is no such floor.
    //!
    //! At a split, the queue holds the least live offer, and nothing above the lowest floor. So the
    //! new floor is at most halfway from that offer up to the floor before.
    //!
    //! Between one split that a cell is in and the next, one of its gaps halves. If the cell stays
    //! in the queue, it is under the new floor, and that is its second gap. If it is parked, it
    //! comes back in one of two ways. Its pile may be taken up: the least live offer has then
    //! passed the floor, which halves the first gap. Or it may be corrected to under the floor,
    //! even only just, and then it is the second gap that halves.
    //!
    //! A gap that is not endless is at most nC, and when one is 0 the label is final. So a cell is
    //! in O(log(nC)) splits, and the queues of all the splits hold O(n log(nC)) offers together.
    //!
    //! A split adds the length of its queue, which is not empty, and a constant to the allowance.
    //! An overrun stays owed. So a round either follows a split, and is no longer than that split's
    //! queue, or it holds only offers that the n first labels and the allowance cover. No offer is
    //! in two rounds, so each kind of round sums to the bound.
    //!
    //! That counts expansions, and not time: parking an offer takes a binary search of the piles.

    use super::grid::Cell;
    use super::labels::Labels;

    /// Lets a small grid run unguarded, which is faster.
    const FIRST_ALLOWANCE: usize = 200;
    const ALLOWANCE_PER_SPLIT: usize = 16;

    /// A distance that has been offered to a cell.
    #[derive(Clone, Copy)]
    pub struct Offer {
        pub cell: Cell,
        pub distance: u64,
    }

    struct Pile {
        floor: u64,
        /// Each is above this floor, and not above that of the pile before.
        offers: Vec<Offer>,
    }

    #[derive(Default)]
    pub struct Guard {
        corrections: usize,
        allowance_from_splits: usize,
        /// From the highest floor to the lowest.
        piles: Vec<Pile>,
    }

    impl Guard {
        #[inline(always)]
        pub fn count_correction_if(&mut self, is_correction: bool) {
            self.corrections += usize::from(is_correction);
        }

        /// Parks or takes back offers between rounds. Leaves `queue` empty only if none is left.
        pub fn review(&mut self, queue: &mut Vec<Offer>, labels: &Labels) {
            self.park(queue);
            self.split_if_due(queue, labels);

            while queue.is_empty() {
                match self.piles.pop() {
                    Some(lowest) => *queue = lowest.offers,
                    None => return,
                }
                self.split_if_due(queue, labels);
            }
        }

        fn split_if_due(&mut self, queue: &mut Vec<Offer>, labels: &Labels) {
            if self.corrections <= FIRST_ALLOWANCE + self.allowance_from_splits {
                return;
            }

            queue.retain(|offer| offer.distance == labels.get(offer.cell));
            let distances = queue.iter().map(|offer| offer.distance);
            let floor = match (distances.clone().min(), distances.max()) {
                (Some(least), Some(greatest)) => least + (greatest - least) / 2,
                _ => return,
            };

            self.allowance_from_splits += queue.len() + ALLOWANCE_PER_SPLIT;
            if self.lowest_floor() != Some(floor) {
                self.piles.push(Pile { floor, offers: Vec::new() });
            }
            self.park(queue);
        }

        /// Moves each offer that is above the lowest floor to its pile.
        fn park(&mut self, queue: &mut Vec<Offer>) {
            if let Some(lowest_floor) = self.lowest_floor() {
                queue.retain(|&offer| {
                    let stays = offer.distance <= lowest_floor;
                    if !stays {
                        let pile = self.piles.partition_point(|pile| pile.floor >= offer.distance);
                        self.piles[pile].offers.push(offer);
                    }
                    stays
                });
            }
        }

        fn lowest_floor(&self) -> Option<u64> {
            self.piles.last().map(|pile| pile.floor)
        }
    }
}

pub mod labels {
    //! Each cell's label: the least distance known for it.
    //!
    //! A wall is labelled 0, which no offer can beat. That saves the search a test for walls, whose
    //! outcome the processor could not guess.

    use super::grid::{Cell, Grid, Position, STEPS};

    pub const UNREACHED: u64 = u64::MAX;

    pub struct Labels {
        distances: Vec<u64>,
    }

    impl Labels {
        /// The start is at distance 0, and every other open cell is `UNREACHED`.
        pub fn new(grid: &Grid, start: Cell) -> Labels {
            let first_label = |is_wall| if is_wall { 0 } else { UNREACHED };
            let mut labels = Labels { distances: grid.walls().map(first_label).collect() };
            labels.set(start, 0);
            labels
        }

        #[inline(always)]
        pub fn get(&self, cell: Cell) -> u64 {
            self.distances[cell as usize]
        }

        #[inline(always)]
        pub fn set(&mut self, cell: Cell, distance: u64) {
            self.distances[cell as usize] = distance;
        }

        /// A cheapest route, once the labels have settled. Any route will do in which each step
        /// costs just the difference between two labels, so this floods along such steps.
        pub fn route(&self, grid: &Grid, start: Cell, target: Cell) -> Vec<Position> {
            let mut step_into = vec![None; grid.cells()];
            let mut stack = vec![start];

            while let Some(cell) = stack.pop() {
                for step in STEPS {
                    let next = grid.neighbour(cell, step);
                    let offer = grid.cost(next).map(|cost| self.get(cell) + cost);
                    if offer == Some(self.get(next)) && step_into[next as usize].is_none() {
                        step_into[next as usize] = Some(step);
                        stack.push(next);
                    }
                }
            }
            grid.route(start, target, |cell| step_into[cell as usize].expect("a flooded cell"))
        }
    }
}

pub mod grid {
    //! A map of costs and walls, which never changes once it is built.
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
    #![allow(dead_code)]

    use super::input::{self, is_gap, Input};
    use std::io;

    /// `(row, col)`, from 0.
    pub type Position = (usize, usize);
    /// A position, as an index below `grid.cells()`.
    pub type Cell = u32;

    #[derive(Clone, Copy)]
    pub enum Step {
        Up,
        Right,
        Down,
        Left,
    }

    impl Step {
        fn opposite(self) -> Step {
            match self {
                Step::Up => Step::Down,
                Step::Right => Step::Left,
                Step::Down => Step::Up,
                Step::Left => Step::Right,
            }
        }
    }

    pub const STEPS: [Step; 4] = [Step::Up, Step::Right, Step::Down, Step::Left];

    const MAX_COST: u32 = 1_000_000_000;

    /// A bit that is clear in the byte of every open cell.
    pub const BLOCKED: u8 = 128;

    // A cell's byte is its cost, or one of these.
    const LARGE: u8 = BLOCKED - 1; // the cost is in `large_costs`
    const WALL: u8 = BLOCKED;
    const NOT_A_CELL: u8 = u8::MAX;

    pub struct Grid {
        stride: Cell,
        bytes: Vec<u8>,
        /// Empty until a cost does not fit in a byte.
        large_costs: Vec<u32>,
    }

    impl Grid {
        /// `cost` tells what it costs to enter each position, or `None` for a wall.
        pub fn new((rows, cols): Position, cost: impl Fn(Position) -> Option<u32>) -> Grid {
            let mut grid = Grid::without_rows((rows, cols));
            grid.bytes.resize((rows + 2) * (cols + 1), WALL);
            for row in 0..rows {
                for col in 0..cols {
                    if let Some(cost) = cost((row, col)) {
                        grid.set_cost(grid.cell((row, col)) as usize, cost);
                    }
                }
            }
            grid
        }

        /// `(rows, cols)`.
        pub fn sizes(&self) -> Position {
            let stride = self.stride as usize;
            (self.cells() / stride - 2, stride - 1)
        }

        /// How many cells there are, the border included.
        pub fn cells(&self) -> usize {
            self.bytes.len()
        }

        /// The cell at `position`, or `None` if that is a wall or off the grid.
        pub fn open_cell(&self, (row, col): Position) -> Option<Cell> {
            let (rows, cols) = self.sizes();
            if row >= rows || col >= cols {
                return None;
            }
            Some(self.cell((row, col))).filter(|&cell| self.cost(cell).is_some())
        }

        #[inline(always)]
        pub fn position(&self, cell: Cell) -> Position {
            ((cell / self.stride - 1) as usize, (cell % self.stride) as usize)
        }

        #[inline(always)]
        pub fn neighbour(&self, cell: Cell, step: Step) -> Cell {
            match step {
                Step::Up => cell - self.stride,
                Step::Right => cell + 1,
                Step::Down => cell + self.stride,
                Step::Left => cell - 1,
            }
        }

        /// What it costs to enter `cell`, or `None` for a wall.
        #[inline(always)]
        pub fn cost(&self, cell: Cell) -> Option<u64> {
            match self.bytes[cell as usize] {
                WALL => None,
                byte => Some(self.decode(byte, cell)),
            }
        }

        /// The same without the test. For a wall it is a small number that means nothing.
        #[inline(always)]
        pub fn cost_if_open(&self, cell: Cell) -> u64 {
            self.decode(self.bytes[cell as usize], cell)
        }

        /// For each cell in order, whether it is a wall.
        pub fn walls(&self) -> impl Iterator<Item = bool> + '_ {
            self.bytes.iter().map(|&byte| byte == WALL)
        }

        /// The byte of each cell, for a search that marks a copy of them.
        pub fn bytes(&self) -> &[u8] {
            &self.bytes
        }

        /// The cost of an open `cell`, whose byte is already at hand.
        #[inline(always)]
        pub fn decode(&self, byte: u8, cell: Cell) -> u64 {
            match byte {
                LARGE => u64::from(self.large_costs[cell as usize]),
                small => u64::from(small),
            }
        }

        /// The least cost of any open cell but `exception`, or 0 if there is none.
        pub fn cheapest_except(&self, exception: Cell) -> u64 {
            let least = |bytes: &[u8]| bytes.iter().fold(WALL, |least, &byte| least.min(byte));
            let before = least(&self.bytes[..exception as usize]);
            let after = least(&self.bytes[exception as usize + 1..]);
            if before.min(after) < LARGE {
                return u64::from(before.min(after));
            }

            let others = (0..self.cells() as Cell).filter(|&cell| cell != exception);
            others.filter_map(|cell| self.cost(cell)).min().unwrap_or(0)
        }

        /// The route from `start` to `end`, given the step that entered each cell on it.
        pub fn route(&self, start: Cell, end: Cell, step: impl Fn(Cell) -> Step) -> Vec<Position> {
            let mut cell = end;
            let mut route = vec![self.position(cell)];
            while cell != start {
                cell = self.neighbour(cell, step(cell).opposite());
                route.push(self.position(cell));
            }
            route.reverse();
            route
        }

        fn without_rows((rows, cols): Position) -> Grid {
            const FIRST_ROOM: usize = 1 << 20;

            let cells = rows.saturating_add(2).saturating_mul(cols.saturating_add(1));
            assert!(cells <= Cell::MAX as usize / STEPS.len(), "the grid has too many cells");

            let bytes = Vec::with_capacity(cells.min(FIRST_ROOM));
            Grid { stride: cols as Cell + 1, bytes, large_costs: Vec::new() }
        }

        fn cell(&self, (row, col): Position) -> Cell {
            (row as Cell + 1) * self.stride + col as Cell
        }

        #[inline(always)]
        fn set_cost(&mut self, index: usize, cost: u32) {
            self.bytes[index] = cost.min(u32::from(LARGE)) as u8;
            if cost >= u32::from(LARGE) {
                if index >= self.large_costs.len() {
                    self.large_costs.resize(self.bytes.len(), 0);
                }
                self.large_costs[index] = cost;
            }
        }
    }

    /// What was expected of a row, and what was found.
    struct Mistake {
        expected: String,
        found: String,
    }

    impl Grid {
        /// Reads a line for each row. `open` names the positions that must not be walls.
        ///
        /// The grid grows as its rows arrive, so a size that is a typing slip takes no memory.
        pub fn read(
            input: &mut Input,
            sizes: Position,
            open: &[(&str, Position)],
        ) -> io::Result<Grid> {
            const ROW: &str = "a row of cells";

            let (rows, cols) = sizes;
            let mut grid = Grid::without_rows(sizes);
            let mut is_packed = false;

            let mut row = 0;
            while row < rows {
                let line = match input.line(ROW)?.map(|line| input::trim(line, is_gap)) {
                    Some([]) => continue,
                    Some(line) => line,
                    None => return Err(input.error(ROW, input::THE_END)),
                };
                if row == 0 {
                    is_packed = cols > 1 && input::first_word(line).len() == line.len();
                }

                if let Err(mistake) = grid.add_row(line, is_packed) {
                    return Err(input.error(&mistake.expected, mistake.found));
                }
                for &(what, position) in open {
                    if position.0 == row && grid.cost(grid.cell(position)).is_none() {
                        return Err(input.error(what, "a wall"));
                    }
                }
                row += 1;
            }

            grid.bytes.resize((rows + 2) * (cols + 1), WALL);
            Ok(grid)
        }

        fn add_row(&mut self, line: &[u8], is_packed: bool) -> Result<(), Mistake> {
            let cols = self.stride as usize - 1;
            // A line has no more cells than bytes. One that is shorter than a row is sure to be
            // refused, and gets room only for what it has.
            let room = cols.min(line.len());
            if self.bytes.is_empty() {
                self.bytes.resize(room + 1, WALL); // the top border
            }
            let first = self.bytes.len();
            self.bytes.resize(first + room + 1, WALL);

            let cells = &mut self.bytes[first..first + room];
            let filled = if is_packed {
                fill_with_symbols::<1>(cells, line)
            } else {
                fill_with_symbols::<2>(cells, line)
            };
            let count = match filled {
                Some(count) => count,
                None if is_packed => count_packed(line)?,
                None => self.fill_with_words(first, room, line)?,
            };

            if count != cols {
                let expected = input::name_row_length(cols);
                return Err(Mistake { expected, found: count.to_string() });
            }
            Ok(())
        }

        /// The plain loop, for any spaced row. Counts its cells, and stores the first `room`.
        #[inline(never)]
        fn fill_with_words(
            &mut self,
            first: usize,
            room: usize,
            line: &[u8],
        ) -> Result<usize, Mistake> {
            let mut rest = line;
            let mut count = 0;

            while !rest.is_empty() {
                if let Some((cost, after)) = input::split_number(rest, &(0..=MAX_COST)) {
                    if count < room {
                        self.set_cost(first + count, cost);
                    }
                    count += 1;
                    rest = after;
                } else if !is_gap(rest[0]) {
                    let byte = one_symbol(input::first_word(rest))?;
                    if count < room {
                        self.bytes[first + count] = byte;
                    }
                    count += 1;
                    rest = &rest[1..];
                }
                // Whether or not a cell was read, what comes next is a gap or the end.
                rest = rest.get(1..).unwrap_or_default();
            }
            Ok(count)
        }
    }

    /// The fast path, for a row with a one-character cell every `WIDTH` bytes. Counts its cells, or
    /// gives `None` if `line` is not such a row. The loop has no branch and no early exit, so the
    /// compiler runs it on many cells at once.
    fn fill_with_symbols<const WIDTH: usize>(cells: &mut [u8], line: &[u8]) -> Option<usize> {
        let last = cells.len() - 1;
        if line.len() != WIDTH * last + 1 {
            return None;
        }
        // In a spaced row, every gap must be the same as the first.
        let gap = line.get(1).copied().filter(|&byte| is_gap(byte)).unwrap_or(b' ');

        cells[last] = meaning(line[WIDTH * last]);
        let mut are_all_cells = cells[last] != NOT_A_CELL;
        for (cell, text) in cells[..last].iter_mut().zip(line.chunks_exact(WIDTH)) {
            let symbol = if WIDTH == 1 { text[0] } else { symbol_before(gap, text) };
            *cell = meaning(symbol);
            are_all_cells &= *cell != NOT_A_CELL;
        }
        Some(cells.len()).filter(|_| are_all_cells)
    }

    /// The first of two bytes if the second is `gap`, and otherwise 255, which is no symbol. Read
    /// as one number, the two come to under 256 only where the gap cancels out.
    #[inline(always)]
    fn symbol_before(gap: u8, text: &[u8]) -> u8 {
        let pair = u16::from_le_bytes([text[0], text[1]]) ^ u16::from_le_bytes([0, gap]);
        pair.min(255) as u8
    }

    fn count_packed(line: &[u8]) -> Result<usize, Mistake> {
        if let Some(found) = input::quote_bad_symbol(line, |byte| meaning(byte) != NOT_A_CELL) {
            let expected = "a packed row (one word of digits, . and #)".to_string();
            return Err(Mistake { expected, found });
        }
        Ok(line.len())
    }

    #[inline(always)]
    fn one_symbol(word: &[u8]) -> Result<u8, Mistake> {
        match *word {
            [symbol] if meaning(symbol) != NOT_A_CELL => Ok(meaning(symbol)),
            _ => {
                let expected = format!("a cell (., # or a cost up to {})", MAX_COST);
                Err(Mistake { expected, found: input::quote(word) })
            }
        }
    }

    /// The byte for a cell that is written as one character.
    #[inline(always)]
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

pub mod path {
    //! The option that prints each route, as in `(0,0) (1,2) (2,4)`.

    use std::io::{Result, Write};

    pub const OPTION: &str = "--path";

    pub fn write(output: &mut impl Write, route: &[(usize, usize)]) -> Result<()> {
        let mut gap = "";
        for (row, col) in route {
            write!(output, "{}({},{})", gap, row, col)?;
            gap = " ";
        }
        writeln!(output)
    }
}

pub mod input {
    //! Numbers, words and lines from the input, and errors that name the line.
    //!
    //! The input is read a block of whole lines at a time. One block is used over and over, which
    //! is faster than loading everything into fresh memory, and than reading line by line.
    #![allow(dead_code)]

    use std::convert::TryFrom;
    use std::fmt::Display;
    use std::io::{BufRead, BufReader, Error, ErrorKind, Read, Result};
    use std::ops::RangeInclusive;
    use std::str::{self, FromStr};

    pub const THE_END: &str = "the end of the input";

    const BLOCK_BYTES: usize = 1 << 16;
    const MOST_BYTES: usize = 512 << 20;

    pub struct Input<'a> {
        source: BufReader<Box<dyn Read + 'a>>,
        bytes_loaded: usize,
        has_loaded_all: bool,
        block: Vec<u8>,
        cursor: usize,
        /// The line that the cursor is on, from 1.
        line_number: usize,
        last_line_read: usize,
    }

    impl<'a> Input<'a> {
        pub fn new(source: impl Read + 'a) -> Self {
            Input {
                source: BufReader::with_capacity(BLOCK_BYTES, Box::new(source)),
                bytes_loaded: 0,
                has_loaded_all: false,
                block: Vec::new(),
                cursor: 0,
                line_number: 1,
                last_line_read: 0,
            }
        }

        /// The next word, as an integer of any type. `what` names it in an error.
        #[inline(always)]
        pub fn number<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
            self.skip_gaps()?;
            let rest = &self.block[self.cursor..];
            match split_number(rest, &range) {
                Some((number, after)) => {
                    self.cursor = self.block.len() - after.len();
                    self.last_line_read = self.line_number;
                    Ok(number)
                }
                None => Err(self.unexpected(&name_range(what, &range))),
            }
        }

        /// The next word, on this line or a later one.
        pub fn word(&mut self, what: &str) -> Result<String> {
            self.skip_gaps()?;
            match str::from_utf8(first_word(&self.block[self.cursor..])) {
                Ok(word) if !word.is_empty() => {
                    self.cursor += word.len();
                    self.last_line_read = self.line_number;
                    Ok(word.to_string())
                }
                _ => Err(self.unexpected(what)),
            }
        }

        /// The next line with all of its spaces, or `None` at the end of the input. It is an error
        /// if the line before has a word left.
        pub fn line(&mut self, what: &str) -> Result<Option<&[u8]>> {
            while self.line_number == self.last_line_read && self.cursor < self.block.len() {
                if !is_gap(self.block[self.cursor]) {
                    return Err(self.unexpected(&format!("{} on a new line", what)));
                }
                self.skip_byte();
            }
            if self.cursor == self.block.len() && !self.load_block()? {
                return Ok(None);
            }

            let line = first_line(&self.block[self.cursor..]);
            self.cursor += line.len();
            self.last_line_read = self.line_number;
            Ok(Some(line))
        }

        /// Whether a word is left. It only looks, so a row of spaces is still there to be read.
        pub fn has_more(&mut self) -> Result<bool> {
            let mut checked = 0;
            while self.block[self.cursor + checked..].iter().all(|&byte| is_gap(byte)) {
                checked = self.block.len() - self.cursor;
                if !self.load_block()? {
                    return Ok(false);
                }
            }
            Ok(true)
        }

        /// Makes data after the last case an error.
        pub fn expect_end(&mut self) -> Result<()> {
            if self.skip_gaps()? {
                return Err(self.unexpected("nothing after the last case"));
            }
            Ok(())
        }

        /// Reads to the end, so that a program that is writing the input can finish.
        pub fn skip_rest(&mut self) -> Result<()> {
            while self.load_block()? {
                self.cursor = self.block.len();
            }
            Ok(())
        }

        /// An error on the line that was read last.
        pub fn error(&self, expected: &str, found: impl Display) -> Error {
            refusal(format!("line {}: expected {}, found {}", self.line_number, expected, found))
        }

        /// An error that quotes the word at the cursor.
        fn unexpected(&self, expected: &str) -> Error {
            match first_word(&self.block[self.cursor..]) {
                [] => self.error(expected, THE_END),
                word => self.error(expected, quote(word)),
            }
        }

        /// Moves to the next word, and tells whether there is one.
        #[inline(always)]
        fn skip_gaps(&mut self) -> Result<bool> {
            loop {
                match self.block.get(self.cursor).copied() {
                    Some(byte) if is_gap(byte) => self.skip_byte(),
                    Some(_) => return Ok(true),
                    None if self.load_block()? => {}
                    None => return Ok(false),
                }
            }
        }

        #[inline(always)]
        fn skip_byte(&mut self) {
            let byte = self.block[self.cursor];
            self.cursor += 1;

            let is_lone_cr = byte == b'\r' && self.block.get(self.cursor) != Some(&b'\n');
            self.line_number += usize::from(byte == b'\n' || is_lone_cr);
        }

        /// Drops what has been read and adds more lines. Tells whether there were any.
        #[inline(never)]
        fn load_block(&mut self) -> Result<bool> {
            self.block.drain(..self.cursor);
            self.cursor = 0;
            let kept = self.block.len();

            while !self.has_loaded_all {
                let bytes = self.source.fill_buf().map_err(cannot_read)?;
                let whole_lines = length_of_whole_lines(bytes);
                let length = whole_lines.unwrap_or(bytes.len());

                self.has_loaded_all = length == 0;
                self.bytes_loaded += length;
                if self.bytes_loaded > MOST_BYTES {
                    return Err(refusal(format!("the input is over {} MiB", MOST_BYTES >> 20)));
                }

                self.block.extend_from_slice(&bytes[..length]);
                self.source.consume(length);
                if whole_lines.is_some() {
                    break;
                }
            }

            if !self.block[kept..].is_ascii() {
                let lines = self.block.split_off(kept);
                append_with_plain_spaces(&mut self.block, &lines);
            }
            Ok(self.block.len() > kept)
        }
    }

    /// Any of the integer types.
    pub trait Integer: TryFrom<u64> + FromStr + Ord + Display {}

    impl<T: TryFrom<u64> + FromStr + Ord + Display> Integer for T {}

    /// If the first word of `bytes` is a number in `range`: that number, and what follows it.
    #[inline(always)]
    pub fn split_number<'a, T: Integer>(
        bytes: &'a [u8],
        range: &RangeInclusive<T>,
    ) -> Option<(T, &'a [u8])> {
        const MOST_DIGITS: usize = 19; // this many always fit in a u64

        let mut value = 0u64;
        let mut digits = 0;
        for digit in bytes.iter().take_while(|byte| byte.is_ascii_digit()) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            digits += 1;
        }

        let goes_on = matches!(bytes.get(digits), Some(&byte) if !is_gap(byte));
        let (number, after) = if (1..=MOST_DIGITS).contains(&digits) && !goes_on {
            (T::try_from(value).ok()?, &bytes[digits..])
        } else if digits > MOST_DIGITS || bytes.starts_with(b"-") {
            split_rare_number(bytes)?
        } else {
            return None;
        };
        Some((number, after)).filter(|(number, _)| range.contains(number))
    }

    /// A negative or very long number is left to the standard library.
    #[cold]
    fn split_rare_number<T: Integer>(bytes: &[u8]) -> Option<(T, &[u8])> {
        let word = str::from_utf8(first_word(bytes)).ok()?;
        Some((word.parse().ok()?, &bytes[word.len()..]))
    }

    /// What people put between values, down to the Ctrl-Z that ends a DOS file.
    #[inline(always)]
    pub fn is_gap(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' | 0x1a)
    }

    pub fn first_word(bytes: &[u8]) -> &[u8] {
        &bytes[..bytes.iter().take_while(|&&byte| !is_gap(byte)).count()]
    }

    /// `line` without the padding at its two ends.
    pub fn trim(line: &[u8], is_padding: impl Fn(u8) -> bool) -> &[u8] {
        let before = line.iter().take_while(|&&byte| is_padding(byte)).count();
        let after = line[before..].iter().rev().take_while(|&&byte| is_padding(byte)).count();
        &line[before..line.len() - after]
    }

    fn is_line_end(byte: u8) -> bool {
        byte == b'\n' || byte == b'\r'
    }

    /// Long lines are searched for their ends this many bytes at a time.
    const CHUNK: usize = 16;

    /// A quick test, since a minimum has no early exit and runs on the whole chunk at once.
    #[inline(always)]
    fn surely_has_no_line_end(chunk: &&[u8]) -> bool {
        let past_lf = chunk.iter().map(|byte| byte.wrapping_sub(b'\n'));
        past_lf.fold(u8::MAX, u8::min) > b'\r' - b'\n'
    }

    fn first_line(bytes: &[u8]) -> &[u8] {
        let passed = CHUNK * bytes.chunks_exact(CHUNK).take_while(surely_has_no_line_end).count();
        let rest = bytes[passed..].iter().take_while(|&&byte| !is_line_end(byte)).count();
        &bytes[..passed + rest]
    }

    fn length_of_whole_lines(bytes: &[u8]) -> Option<usize> {
        // A CR in the last place may be half of a CRLF.
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        let passed = CHUNK * bytes.rchunks_exact(CHUNK).take_while(surely_has_no_line_end).count();
        let last_end = bytes[..bytes.len() - passed].iter().rposition(|&byte| is_line_end(byte))?;
        Some(last_end + 1)
    }

    /// Text that is pasted from a web page has spaces that are not ASCII.
    fn append_with_plain_spaces(block: &mut Vec<u8>, lines: &[u8]) {
        const BYTE_ORDER_MARK: &str = "\u{feff}";
        const SPACES: [&str; 5] = ["\u{a0}", "\u{2007}", "\u{202f}", "\u{3000}", BYTE_ORDER_MARK];

        let mut rest = lines.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(lines);
        while let Some((&byte, after_byte)) = rest.split_first() {
            let after_space = SPACES.iter().find_map(|space| rest.strip_prefix(space.as_bytes()));
            block.push(if after_space.is_some() { b' ' } else { byte });
            rest = after_space.unwrap_or(after_byte);
        }
    }

    const MOST_QUOTED: usize = 24;

    /// A piece of the input, made short and safe to print in an error.
    pub fn quote(bytes: &[u8]) -> String {
        match str::from_utf8(bytes) {
            Ok(text) => {
                let start = text.chars().take(MOST_QUOTED).flat_map(char::escape_debug);
                let cut = if text.chars().count() > MOST_QUOTED { "..." } else { "" };
                start.collect::<String>() + cut
            }
            Err(_) => "bytes that are not UTF-8".to_string(),
        }
    }

    /// If `row` has a byte that is not a symbol: a quote of the row that shows it.
    pub fn quote_bad_symbol(row: &[u8], is_symbol: impl Fn(u8) -> bool) -> Option<String> {
        match row.iter().position(|&byte| !is_symbol(byte))? {
            place if place < MOST_QUOTED => Some(quote(row)),
            place => Some(format!("...{}", quote(&row[place..]))),
        }
    }

    pub fn name_range<T: Integer>(what: &str, range: &RangeInclusive<T>) -> String {
        if range.start() == range.end() {
            return format!("{} of {}", what, range.start());
        }
        format!("{} from {} to {}", what, range.start(), range.end())
    }

    pub fn name_row_length(cells: usize) -> String {
        format!("{} cell{} in this row", cells, if cells == 1 { "" } else { "s" })
    }

    fn cannot_read(cause: Error) -> Error {
        refusal(format!("cannot read the input: {}", cause))
    }

    fn refusal(message: String) -> Error {
        Error::new(ErrorKind::InvalidData, message)
    }
}

pub mod judge {
    //! Options, standard input and output, and the exit status.

    use super::input::Input;
    use std::io::{self, BufWriter, ErrorKind, Result, Stdout, Write};
    use std::path::Path;
    use std::{env, process};

    const HELP_OPTIONS: [&str; 2] = ["-h", "--help"];
    const FAILURE: i32 = 1;
    const BAD_USAGE: i32 = 2;

    /// Print with `writeln!(output, ..)`. A `println!` would overtake what waits in this buffer.
    type Output = BufWriter<Stdout>;

    /// Runs `solve` on standard input and output. `options` are those that it may ask about.
    pub fn run(help: &str, options: &[&str], solve: fn(&mut Input, &mut Output) -> Result<()>) {
        for argument in env::args_os().skip(1) {
            if !options.iter().chain(&HELP_OPTIONS).any(|&option| argument == option) {
                exit(BAD_USAGE, &usage(options));
            }
        }

        let outcome = if HELP_OPTIONS.iter().any(|option| has_option(option)) {
            writeln!(io::stdout(), "{}\n{}", usage(options), help)
        } else {
            answer(solve)
        };

        if let Err(error) = outcome {
            match error.kind() {
                ErrorKind::BrokenPipe => {} // the reader has all that it wants
                ErrorKind::InvalidData => exit(FAILURE, &format!("{}: {}", name(), error)),
                _ => exit(FAILURE, &format!("{}: cannot write: {}", name(), error)),
            }
        }
    }

    pub fn has_option(option: &str) -> bool {
        env::args_os().skip(1).any(|argument| argument == option)
    }

    fn answer(solve: fn(&mut Input, &mut Output) -> Result<()>) -> Result<()> {
        let mut input = Input::new(io::stdin());
        let mut output = BufWriter::new(io::stdout());

        let solved = solve(&mut input, &mut output);
        let flushed = output.flush(); // the answers before an error still stand
        solved.and(flushed)?;
        input.skip_rest()
    }

    /// The name of this source file, so that a copy goes by its own.
    fn name() -> String {
        Path::new(file!()).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn usage(options: &[&str]) -> String {
        let listed: String = options.iter().map(|option| format!(" [{}]", option)).collect();
        format!("usage: {}{} < input", name(), listed)
    }

    fn exit(status: i32, message: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}", message);
        process::exit(status)
    }
}
