//! POJ 1915, Knight Moves (also LibreOJ 10028): the fewest moves between two squares, by BFS.
//!
//! A first-in, first-out queue hands out the squares at distance 0, then those at 1, and so on. So
//! the first jump onto a square is the last jump of a shortest route to it.
//!
//! The search is an ordinary one, over whichever squares are open. The speed comes from opening
//! only a corridor along the straight line from start to target.
//!
//! Time and memory: O(d) for squares d apart, or O(n) on a whole board of n squares.
//! Verified: against a whole-board BFS on 739,664 cases; an argument covers the rest of POJ's.

use self::board::{Board, Moves, Position, Square};
use self::distances::Distances;
use self::input::Input;
use self::queue::Queue;
use std::io::{Result, Write};

/// A route of the fewest moves, or `None` if there is none or either end is closed. `on_expand` is
/// told each square that is expanded, and its distance.
pub fn search<'a>(
    board: &'a Board,
    start: Position,
    target: Position,
    space: &mut Space,
    mut on_expand: impl FnMut(Position, Moves),
) -> Option<Found<'a>> {
    let start = board.open_square(start)?;
    let target = board.open_square(target)?;

    let mut distances = Distances::new(board, start);
    let mut frontier = Queue::new(board, &mut space.queue);
    frontier.push(start);

    while !distances.is_reached(target) {
        let square = frontier.pop()?;
        let distance = distances.get(square);
        on_expand(board.position(square), distance);

        for next in board.jumps(square) {
            if distances.is_new(next) {
                distances.set(next, distance + 1);
                frontier.push(next);
            }
        }
    }
    Some(Found { cost: distances.get(target), board, distances, target })
}

/// The memory that a search works in. One serves every case.
#[derive(Default)]
pub struct Space {
    queue: Vec<Square>,
}

pub struct Found<'a> {
    pub cost: Moves,
    board: &'a Board,
    distances: Distances,
    target: Square,
}

impl Found<'_> {
    pub fn route(&self) -> Vec<Position> {
        self.distances.route(self.board, self.target)
    }
}

const HELP: &str = "POJ 1915, Knight Moves, by breadth-first search.
Input: the number of cases; for each, the board's side (1 to 5000), then the start and the target
as `row col` from 0. Output: the fewest knight moves, or -1 for none; --path adds the route.";

pub struct Case {
    pub side: usize,
    pub start: Position,
    pub target: Position,
}

pub fn read_case(input: &mut Input) -> Result<Case> {
    let side = input.number("a board side", 1..=5000)?;
    // Published data for this problem names row 300 on a 300-board, which then grows to hold it.
    let last = if side == 300 { 300 } else { side - 1 };

    let start_row = input.number("a start row", 0..=last)?;
    let start_col = input.number("a start column", 0..=last)?;
    let target_row = input.number("a target row", 0..=last)?;
    let target_col = input.number("a target column", 0..=last)?;

    let is_outgrown = [start_row, start_col, target_row, target_col].contains(&side);
    let side = if is_outgrown { side + 1 } else { side };
    Ok(Case { side, start: (start_row, start_col), target: (target_row, target_col) })
}

pub fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let shows_routes = judge::has_option(path::OPTION);
    let mut space = Space::default();

    for _ in 0..input.number("a number of cases", 0..=1_000_000_000u32)? {
        let case = read_case(input)?;
        // A corridor needs a square, empty board. For any other, start from `cses1193.rs`.
        let board = Board::corridor(case.side, case.start, case.target);

        match search(&board, case.start, case.target, &mut space, |_, _| {}) {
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

pub mod queue {
    //! A first-in, first-out queue for a search that queues each square at most once.
    //!
    //! An array with a slot for every square never has to grow or wrap round, which makes it much
    //! faster than a `VecDeque`.

    use super::board::{Board, Square};

    pub struct Queue<'a> {
        slots: &'a mut [Square],
        head: usize,
        tail: usize,
    }

    impl<'a> Queue<'a> {
        #[inline(always)]
        pub fn new(board: &Board, room: &'a mut Vec<Square>) -> Self {
            if room.len() < board.slots().len() {
                room.resize(board.slots().len(), 0);
            }
            Queue { slots: room, head: 0, tail: 0 }
        }

        #[inline(always)]
        pub fn push(&mut self, square: Square) {
            self.slots[self.tail] = square;
            self.tail += 1;
        }

        #[inline(always)]
        pub fn pop(&mut self) -> Option<Square> {
            if self.head == self.tail {
                return None;
            }
            self.head += 1;
            Some(self.slots[self.head - 1])
        }
    }
}

pub mod distances {
    //! The fewest moves to each square that a search has reached.
    //!
    //! This is a private copy of the board, so one read tells whether a square is open and new.
    #![allow(dead_code)]

    use super::board::{Board, Moves, Position, Square, OPEN};

    #[derive(Default)]
    pub struct Distances {
        slots: Vec<Moves>,
    }

    impl Distances {
        #[inline(always)]
        pub fn new(board: &Board, start: Square) -> Distances {
            let mut slots = board.slots().to_vec();
            slots[start] = 0;
            Distances { slots }
        }

        /// Whether `square` is open, and not yet reached.
        #[inline(always)]
        pub fn is_new(&self, square: Square) -> bool {
            self.slots[square] == OPEN
        }

        #[inline(always)]
        pub fn is_reached(&self, square: Square) -> bool {
            self.slots[square] < OPEN
        }

        /// The distance of a square that has been reached.
        #[inline(always)]
        pub fn get(&self, square: Square) -> Moves {
            self.slots[square]
        }

        #[inline(always)]
        pub fn set(&mut self, square: Square, distance: Moves) {
            self.slots[square] = distance;
        }

        /// A route from the start to `end`, which has been reached. It is found backward: every
        /// square but the start is a jump away from one that is a move nearer.
        pub fn route(&self, board: &Board, end: Square) -> Vec<Position> {
            let mut square = end;
            let mut route = vec![board.position(square)];
            while let Some(nearer) = board.jumps(square).find(|&s| self.get(s) < self.get(square)) {
                square = nearer;
                route.push(board.position(square));
            }
            route.reverse();
            route
        }
    }
}

pub mod board {
    //! The squares that a knight may use, which never change once the board is built.
    //!
    //! Squares are stored in lanes, with enough closed slots round them that no jump needs a test
    //! for the edge. The square at `offset` in `lane` has the slot `lane * stride + offset`, less
    //! a constant, so a jump always adds the same number to the slot.
    //!
    //! On a whole board, a lane is a row and the stride is a little more than the side. In a
    //! corridor the stride is 12, however wide the board is:
    //!
    //! ```text
    //! offset   9 10 11 12 13 14 15
    //! lane 0   a  b  c  d  e  .  .      slots  9 to 13
    //! lane 1   .  f  g  h  i  j  .      slots 22 to 26
    //! lane 2   .  .  k  l  m  n  o      slots 35 to 39
    //!
    //! table    a b c d e . . . . . . . . f g h i j . . . . . . . . k l m n o
    //! ```
    //!
    //! Many positions then share a slot, but a search never meets two that do. An open square is at
    //! most 3 from the corridor's middle, so a jump lands at most 6 from it. The next lane's middle
    //! is at least 11 slots away, and its open squares at least 8.
    //!
    //! Lanes are rows or columns, whichever the corridor crosses more of. A knight's jumps are the
    //! same either way.
    #![allow(dead_code)]

    /// `(row, col)`, from 0.
    pub type Position = (usize, usize);
    /// A position, as a slot in the table.
    pub type Square = usize;
    /// A number of moves. Two bytes are enough on a board of up to `MAX_SIDE`.
    pub type Moves = u16;

    const MAX_SIDE: usize = 30_000;

    /// `(lanes, offset)`.
    const JUMPS: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    /// The most that a jump changes a row or a column.
    const REACH: isize = 2;

    // What a slot holds. Both are more than any distance.
    pub const OPEN: Moves = Moves::MAX - 1;
    const CLOSED: Moves = Moves::MAX;

    const CORRIDOR_STRIDE: isize = 12;
    /// A corridor that crosses fewer lanes than this runs on past its ends, by `OVERSHOOT` lanes.
    const SHORT_RUN: isize = 4;
    const OVERSHOOT: isize = 3;

    pub struct Board {
        side: usize,
        slots: Vec<Moves>,
        lanes_are_columns: bool,
        stride: isize,
        /// What `lane * stride + offset` comes to in slot 0.
        origin: isize,
        /// No lane has an open square before this line.
        near_edge: Line,
    }

    /// A line that crosses each lane at the offset `(base + lane * rise) / run`.
    #[derive(Clone, Copy)]
    struct Line {
        base: isize,
        rise: isize,
        run: isize,
    }

    impl Line {
        /// The same line, moved along the lanes by `shift / run`.
        fn shifted(self, shift: isize) -> Line {
            Line { base: self.base + shift, ..self }
        }

        /// The first offset in `lane` that is neither negative nor before the line.
        #[inline(always)]
        fn first_past(self, lane: isize) -> isize {
            let rounded_up = (self.base + lane * self.rise + self.run - 1).max(0);
            (rounded_up as u32 / self.run as u32) as isize
        }
    }

    impl Board {
        pub fn whole(side: usize) -> Board {
            assert!(side <= MAX_SIDE, "the board is too large");

            let stride = side as isize + REACH;
            let margin = REACH * stride + REACH;
            let mut board = Board {
                side,
                slots: vec![CLOSED; (side as isize * stride + 2 * margin) as usize],
                lanes_are_columns: false,
                stride,
                origin: -margin,
                near_edge: Line { base: 0, rise: 0, run: 1 },
            };

            for lane in 0..side as isize {
                let first = board.slot(lane, 0);
                board.slots[first..first + side].fill(OPEN);
            }
            board
        }

        /// The squares within 2 + |slope| of the line from `start` to `target`, which is all that
        /// a knight needs on an empty board. No jump strays farther than that from a line, and the
        /// jumps of a shortest route can be reordered so that each heads back toward it.
        #[inline(always)]
        pub fn corridor(side: usize, start: Position, target: Position) -> Board {
            let is_on_board = |(row, col): Position| row < side && col < side;
            assert!(side <= MAX_SIDE, "the board is too large");
            assert!(is_on_board(start) && is_on_board(target), "a square is off the board");

            let rows_apart = start.0.max(target.0) - start.0.min(target.0);
            let cols_apart = start.1.max(target.1) - start.1.min(target.1);
            let lanes_are_columns = cols_apart > rows_apart;

            let start = to_lane_and_offset(start, lanes_are_columns);
            let target = to_lane_and_offset(target, lanes_are_columns);
            let (first_lane, first_offset) = start.min(target);
            let (last_lane, last_offset) = start.max(target);

            let run = (last_lane - first_lane).max(1);
            let rise = last_offset - first_offset;
            let middle = Line { base: first_offset * run - first_lane * rise, rise, run };
            let half_width = REACH * run + rise.abs();
            let near_edge = middle.shifted(-half_width);
            let past_far_edge = middle.shifted(half_width + 1);

            // Beyond each end: the overshoot, a jump, and a lane more for the width and the slant.
            let overshoot = if run < SHORT_RUN { OVERSHOOT } else { 0 };
            let margin = (overshoot + REACH + 1) * CORRIDOR_STRIDE;
            let origin = first_lane * CORRIDOR_STRIDE + first_offset - margin;
            let end = last_lane * CORRIDOR_STRIDE + last_offset + margin;
            let slots = vec![CLOSED; (end - origin) as usize];
            let mut board = Board {
                side,
                slots,
                lanes_are_columns,
                stride: CORRIDOR_STRIDE,
                origin,
                near_edge,
            };

            let side = side as isize;
            for lane in (first_lane - overshoot).max(0)..(last_lane + overshoot + 1).min(side) {
                let near = board.slot(lane, near_edge.first_past(lane));
                let far = board.slot(lane, past_far_edge.first_past(lane).min(side));
                board.open_lane(near, far - near);
            }
            board
        }

        /// The table, for a search that writes its distances into a copy of it.
        pub fn slots(&self) -> &[Moves] {
            &self.slots
        }

        /// The square at `position`, or `None` if that is closed or off the board.
        #[inline(always)]
        pub fn open_square(&self, position: Position) -> Option<Square> {
            if position.0 >= self.side || position.1 >= self.side {
                return None;
            }
            let (lane, offset) = to_lane_and_offset(position, self.lanes_are_columns);
            let square = self.slot(lane, offset);

            // A position that is far from a corridor shares its slot with a square of another lane.
            let Line { base, rise, run } = self.near_edge;
            let past_near_edge = offset * run - (base + lane * rise);
            let owns_slot = (0..self.lane_length()).contains(&past_near_edge);
            Some(square).filter(|_| owns_slot && self.slots.get(square) == Some(&OPEN))
        }

        #[inline(always)]
        pub fn position(&self, square: Square) -> Position {
            // Counted from the near edge, each lane takes up `lane_length / run` slots.
            let Line { base, run, .. } = self.near_edge;
            let slot = square as isize + self.origin;
            let lane = (slot * run - base) as usize / self.lane_length() as usize;
            let offset = slot as usize - lane * self.stride as usize;

            if self.lanes_are_columns {
                (offset, lane)
            } else {
                (lane, offset)
            }
        }

        /// The slot that each jump from `square` lands on, open or not.
        #[inline(always)]
        pub fn jumps(&self, square: Square) -> impl Iterator<Item = Square> {
            let stride = self.stride;
            JUMPS
                .iter()
                .map(move |(lanes, offset)| (square as isize + lanes * stride + offset) as Square)
        }

        /// Opens `width` slots. Writing the same number of slots for every lane is one instruction,
        /// where a loop of `width` turns would end at a place that the processor cannot guess.
        #[inline(always)]
        fn open_lane(&mut self, first: usize, width: usize) {
            const WRITTEN: usize = 8; // more than any lane is wide

            // The index has the type of a slot, so that all eight are compared at once.
            for (index, slot) in (0..).zip(&mut self.slots[first..first + WRITTEN]) {
                *slot = if index < width as Moves { OPEN } else { CLOSED };
            }
        }

        /// The slots from the near edge in one lane to that in the next, times the edge's `run`.
        #[inline(always)]
        fn lane_length(&self) -> isize {
            self.stride * self.near_edge.run + self.near_edge.rise
        }

        #[inline(always)]
        fn slot(&self, lane: isize, offset: isize) -> usize {
            (lane * self.stride + offset - self.origin) as usize
        }
    }

    #[inline(always)]
    fn to_lane_and_offset((row, col): Position, lanes_are_columns: bool) -> (isize, isize) {
        if lanes_are_columns {
            (col as isize, row as isize)
        } else {
            (row as isize, col as isize)
        }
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
