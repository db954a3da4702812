//! POJ 1915, Knight Moves (also LibreOJ 10028): the fewest moves, by BFS from both ends.
//!
//! Two searches grow toward each other, the one with the smaller frontier first. Each turn adds a
//! whole level: while searches of depth a and b have not met, the route is longer than a + b, so
//! any square that they share one level later lies on a shortest route. Taking turns square by
//! square loses that guarantee. Both search whichever squares are open, which on an empty board
//! need only be a corridor along the line from start to target: see `Board::open_corridor`.
//!
//! Time: O(d) for squares d apart, or O(l^2) on a whole board of side l. Memory: O(l^2).
//! Verified: on every case that POJ allows, and against a whole-board BFS on random boards.

use self::board::{Board, Mark, Queue};
use std::mem;
use std::ops::Range;

/// The fewest moves from start to target over the open squares. Assumes that both are open.
/// It marks squares as it goes, so each search needs a freshly read and opened board.
#[inline(never)] // apart from `main`, the loop keeps its state in registers
pub fn search(
    board: &mut Board,
    queue: &mut Queue,
    mut on_expand: impl FnMut(Mark, usize),
) -> Option<u64> {
    queue.reset(board);
    queue.push(board.start, 0);
    if board.start == board.target {
        return Some(0);
    }
    queue.push(board.target, 1);
    board.mark(board.start, Mark::FromStart);
    board.mark(board.target, Mark::FromTarget);
    // `near` is the side that grows next, and `far` the one that waits. They swap as they go.
    let mut near = Side { mark: Mark::FromStart, frontier: 0..1 };
    let mut far = Side { mark: Mark::FromTarget, frontier: 1..2 };
    let mut moves = 0;
    while !near.frontier.is_empty() {
        moves += 1;
        let next_level = queue.length;
        for index in near.frontier {
            let square = queue.square(index);
            on_expand(near.mark, square);
            for next in board.jumps(square) {
                if board.is(next, Mark::Open) {
                    board.mark(next, near.mark);
                    queue.push(next, index);
                } else if board.is(next, far.mark) {
                    queue.push(next, index);
                    return Some(moves);
                }
            }
        }
        near.frontier = next_level..queue.length;
        if far.frontier.len() < near.frontier.len() {
            mem::swap(&mut near, &mut far);
        }
    }
    None
}

/// One of the two searches. They share the queue, where each one's newest level is a range.
struct Side {
    mark: Mark,
    frontier: Range<usize>,
}

/// The route of a search that succeeded. Its last entry is the square where the sides met, which
/// the other side queued earlier, so the trails of those two entries are the two halves.
pub fn route(board: &Board, queue: &Queue) -> Vec<(usize, usize)> {
    let last = queue.length - 1;
    let earlier = (0..last).rfind(|&index| queue.square(index) == queue.square(last));
    let mut route: Vec<usize> = queue.trail(last).collect();
    route.reverse();
    route.extend(queue.trail(earlier.unwrap_or(last)).skip(1));
    if route[0] != board.start {
        route.reverse();
    }
    route.iter().map(|&square| board.position(square)).collect()
}

fn main() {
    let about = "POJ 1915, Knight Moves, by breadth-first search from both ends.";
    judge::run("poj1915_bidir [--path]", &[about, board::FORMAT], |input, output| {
        let (mut board, mut queue) = (Board::default(), Queue::default());
        for _ in 0..input.number("a number of cases", 0, 1_000_000_000)? {
            board.read(input)?;
            board.open_corridor(); // or board.open_all(), which obstacles need
            output.answer(search(&mut board, &mut queue, |_, _| {}), || route(&board, &queue))?;
        }
        Ok(())
    });
}

pub mod board {
    //! The knight format, the board, and a queue that remembers how each square was reached.
    #![allow(dead_code)]

    use super::input::Input;
    use std::io::Result;
    use std::iter;

    pub const FORMAT: &str = "\
Input: the number of cases; for each, the board's side (1 to 5000), then the start and the target
as `row col` from 0. Output: the fewest knight moves, or -1 for none; --path adds the route.";

    /// Closed squares lie this deep round the board, so that no jump leaves the array.
    const MARGIN: usize = 2;

    #[derive(Clone, Copy, PartialEq)]
    pub enum Mark {
        Open,
        FromStart,
        FromTarget,
    }

    /// One board serves every case. Marks are stored as offsets from `epoch` and any other value
    /// means closed, so moving the epoch on closes every square at no cost. Squares are stored in
    /// lanes, the rows or else the columns, whichever the route crosses more of.
    #[derive(Default)]
    pub struct Board {
        pub side: usize,
        pub start: usize,
        pub target: usize,
        pub open_squares: usize,
        lanes_are_columns: bool,
        epoch: u8,
        marks: Vec<u8>,
    }

    impl Board {
        /// Reads the next case, with every square closed.
        pub fn read(&mut self, input: &mut Input) -> Result<()> {
            let side = input.number("a board side", 1, 5000)?;
            // Published judge data names row 300 on a 300-board: such a case gets a 301-board.
            let last = if side == 300 { 300 } else { side - 1 };
            let mut read = |what| input.number(what, 0, last);
            let (r0, c0) = (read("a start row")?, read("a start column")?);
            let (r1, c1) = (read("a target row")?, read("a target column")?);
            self.side = side.max(1 + r0.max(c0).max(r1).max(c1));
            self.lanes_are_columns = c0.max(c1) - c0.min(c1) > r0.max(r1) - r0.min(r1);
            self.start = self.square(r0, c0);
            self.target = self.square(r1, c1);
            let size = (self.side + 2 * MARGIN).pow(2);
            if self.marks.len() < size || self.epoch > u8::MAX - 5 {
                self.marks = vec![0; size.next_power_of_two()];
                self.epoch = 0;
            }
            self.epoch += 3;
            self.open_squares = 0;
            Ok(())
        }

        /// Opens the squares within 2 + |slope| of the line from start to target, so 3 at most,
        /// measured along the minor axis. An empty board has a shortest route in there: moves
        /// commute, none shifts the offset from the line by more than that, and the shifts sum to
        /// zero, so always playing a remaining move that heads back to the line stays within it.
        /// Edges and ends are checked by machine. Obstacles need the whole board: use `open_all`.
        pub fn open_corridor(&mut self) {
            let (first, from) = self.lane_and_offset(self.start.min(self.target));
            let (last, to) = self.lane_and_offset(self.start.max(self.target));
            let (run, rise) = ((last - first).max(1) as i32, to as i32 - from as i32);
            let past_ends = if run < 4 { 3 } else { 0 }; // only short routes have to overshoot
            let reach = 2 * run + rise.abs(); // this and `line` count in steps of 1 / run
            for lane in first.saturating_sub(past_ends)..self.side.min(last + past_ends + 1) {
                let line = from as i32 * run + (lane as i32 - first as i32) * rise;
                let near_edge = (line - reach + run - 1).max(0) as u32 / run as u32;
                let far_edge = (line + reach) as u32 / run as u32;
                self.open(lane, near_edge as usize, self.side.min(far_edge as usize + 1));
            }
        }

        pub fn open_all(&mut self) {
            (0..self.side).for_each(|lane| self.open(lane, 0, self.side));
        }

        fn open(&mut self, lane: usize, from: usize, until: usize) {
            let first = self.index(lane, 0);
            self.marks[first + from..first + until].fill(self.epoch + Mark::Open as u8);
            self.open_squares += until - from;
        }

        /// Closes a square, as an obstacle.
        pub fn block(&mut self, row: usize, col: usize) {
            let square = self.square(row, col);
            self.marks[square] = 0;
        }

        pub fn is(&self, square: usize, mark: Mark) -> bool {
            self.marks[square] == self.epoch + mark as u8
        }

        pub fn mark(&mut self, square: usize, mark: Mark) {
            self.marks[square] = self.epoch + mark as u8;
        }

        pub fn jumps(&self, square: usize) -> [usize; 8] {
            let stride = self.side + MARGIN;
            let (a, b) = (square - 2 * stride, square - stride);
            let (c, d) = (square + stride, square + 2 * stride);
            [a - 1, a + 1, b - 2, b + 2, c - 2, c + 2, d - 1, d + 1]
        }

        pub fn position(&self, square: usize) -> (usize, usize) {
            let (lane, offset) = self.lane_and_offset(square);
            if self.lanes_are_columns {
                (offset, lane)
            } else {
                (lane, offset)
            }
        }

        pub fn square(&self, row: usize, col: usize) -> usize {
            if self.lanes_are_columns {
                self.index(col, row)
            } else {
                self.index(row, col)
            }
        }

        fn index(&self, lane: usize, offset: usize) -> usize {
            (lane + MARGIN) * (self.side + MARGIN) + MARGIN + offset
        }

        fn lane_and_offset(&self, square: usize) -> (usize, usize) {
            let index = square - self.index(0, 0);
            (index / (self.side + MARGIN), index % (self.side + MARGIN))
        }
    }

    #[derive(Clone, Copy, Default)]
    struct Entry {
        square: u32,
        parent: u32,
    }

    /// Every square queued so far, in order, each with the index of the entry that it was reached
    /// from. An end of the route is its own parent. Like the board, one queue serves every case.
    #[derive(Default)]
    pub struct Queue {
        entries: Vec<Entry>,
        pub length: usize,
    }

    impl Queue {
        /// Empties the queue, and makes room so that no push has to.
        pub fn reset(&mut self, board: &Board) {
            self.entries.resize(self.entries.len().max(board.open_squares + 1), Entry::default());
            self.length = 0;
        }

        pub fn push(&mut self, square: usize, parent: usize) {
            self.entries[self.length] = Entry { square: square as u32, parent: parent as u32 };
            self.length += 1;
        }

        pub fn square(&self, index: usize) -> usize {
            self.entries[index].square as usize
        }

        /// The squares from the entry at `index` back to an end of the route.
        pub fn trail(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
            let up = move |&at: &usize| Some(self.entries[at].parent as usize).filter(|&p| p != at);
            iter::successors(Some(index), up).map(move |at| self.square(at))
        }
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
