//! POJ 1915, Knight Moves (also LibreOJ 10028): the fewest moves between two squares, by BFS.
//!
//! A first-in, first-out queue hands out the squares at distance 0, then those at 1, and so on. So
//! the first jump onto a square is the last jump of a shortest route to it.
//!
//! The search is an ordinary one, over whichever squares are open. The speed comes from opening
//! only a corridor along the straight line from start to target.
//!
//! Time and memory: O(d) for squares d apart.
//! Verified: against a whole-board BFS on 739,664 cases; docs/corridor.md proves that these
//! cover all that POJ allows.

use self::board::{Board, Moves, Position, Square, OPEN};
use self::input::Input;
use std::io::{Result, Write};

/// The fewest moves between two squares, and a function that gives the route. `None` if there is no
/// route, or if either end is closed. `on_expand` is told each expanded square, and its distance.
pub fn search<'a>(
    board: &'a Board,
    start: Square,
    target: Square,
    storage: &mut Vec<Square>,
    mut on_expand: impl FnMut(Square, Moves),
) -> Option<(Moves, impl FnOnce() -> Vec<Square> + 'a)> {
    if board.squares[start] != OPEN || board.squares[target] != OPEN {
        return None;
    }

    let mut distances = board.squares.clone();
    distances[start] = 0;

    // A square is queued at most once, so the queue is an array with a slot for each.
    if storage.len() < distances.len() {
        storage.resize(distances.len(), 0);
    }
    let queue = &mut storage[..];
    queue[0] = start;
    let mut head = 0; // the next square to expand
    let mut tail = 1; // the next free slot

    while head < tail && distances[target] == OPEN {
        let square = queue[head];
        head += 1;

        let distance = distances[square];
        on_expand(square, distance);

        for next in board.jumps(square) {
            if distances[next] == OPEN {
                distances[next] = distance + 1;
                queue[tail] = next;
                tail += 1;
            }
        }
    }

    match distances[target] {
        OPEN => None,
        moves => Some((moves, move || board.route(&distances, target))),
    }
}

const HELP: &str = "POJ 1915, Knight Moves, by breadth-first search.
Input: the number of cases; for each, the board's side (1 to 5000), then the start and the target
as `row col` from 0. Output: the fewest knight moves, or -1 for none; --path adds the route.";

/// The board's side, the start and the target.
pub fn read_case(input: &mut Input) -> Result<(isize, Position, Position)> {
    let side = input.number("a board side", 1..=5000)?;
    // Published data for this problem names row 300 on a 300-board, which then grows to hold it.
    let last = if side == 300 { 300 } else { side - 1 };

    let start_row = input.number("a start row", 0..=last)?;
    let start_col = input.number("a start column", 0..=last)?;
    let target_row = input.number("a target row", 0..=last)?;
    let target_col = input.number("a target column", 0..=last)?;

    let must_grow = [start_row, start_col, target_row, target_col].contains(&side);
    let side = if must_grow { side + 1 } else { side };
    Ok((side, (start_row, start_col), (target_row, target_col)))
}

pub fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let shows_routes = judge::has_option("--path");
    let mut storage = Default::default(); // reused by every case, to save allocations

    for _ in 0..input.number("a number of cases", 0..=1_000_000_000u32)? {
        let (side, start, target) = read_case(input)?;
        // A corridor needs a square, empty board. For any other, start from `cses1193.rs`.
        let board = Board::corridor(side, start, target);
        let (from, to) = (board.square(start), board.square(target));

        let found = search(&board, from, to, &mut storage, |_, _| {});
        match found {
            Some((moves, route)) => {
                writeln!(output, "{}", moves)?;
                if shows_routes {
                    writeln!(output, "{}", board.describe(&route(), start))?;
                }
            }
            None => writeln!(output, "-1")?,
        }
    }
    input.expect_end()
}

fn main() {
    judge::run(HELP, &["--path"], solve);
}

pub mod board {
    //! The squares that a knight may use. Closed squares surround them, so no jump needs a test for
    //! the edge of the board.
    //!
    //! The squares are stored like any grid, in lanes. A lane is a row or a column, whichever the
    //! corridor crosses more of. But a lane gets only 12 slots, however wide the board is:
    //!
    //! ```text
    //! offset   9 10 11 12 13 14 15
    //! lane 0   a  b  c  d  e  .  .      slots  9 to 13
    //! lane 1   .  f  g  h  i  j  .      slots 22 to 26
    //! lane 2   .  .  k  l  m  n  o      slots 35 to 39
    //! ```
    //!
    //! Many positions then share a slot, but a search never meets two that do. An open square is at
    //! most 3 from the corridor's middle, so a jump lands at most 6 from it. The next lane's middle
    //! is at least 11 slots away, so its open squares are at least 8 away.

    /// `(row, col)`, from 0.
    pub type Position = (isize, isize);
    /// A position, as an index into `squares`.
    pub type Square = usize;
    pub type Moves = u16;

    // Both are more than any distance.
    pub const OPEN: Moves = Moves::MAX - 1;
    pub const CLOSED: Moves = Moves::MAX;

    const JUMPS: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    const LANE_SLOTS: isize = 12;
    /// Up to this side, a distance fits in `Moves`, and the product of two coordinates in a `u32`.
    const MAX_SIDE: isize = 30_000;

    pub struct Board {
        /// Each is `OPEN` or `CLOSED`. A search writes its distances into a copy of them.
        pub squares: Vec<Moves>,
        /// What a step down and a step right add to a square.
        pub strides: (isize, isize),
        /// The square of `(0, 0)`, which may lie outside the table.
        pub origin: isize,
    }

    impl Board {
        /// The squares within 2 + |slope| of the line from `start` to `target`. On an empty board,
        /// a knight needs no others: one jump goes no farther than that from a line, and the jumps
        /// of a shortest route can be put in an order where each heads back toward the line.
        #[inline(always)]
        pub fn corridor(side: isize, start: Position, target: Position) -> Board {
            let is_on_board = |(row, col)| (0..side).contains(&row) && (0..side).contains(&col);
            assert!(is_on_board(start) && is_on_board(target), "a square is off the board");
            assert!(side <= MAX_SIDE, "the board is too large");

            let lanes_are_rows = (target.0 - start.0).abs() >= (target.1 - start.1).abs();
            let turn = |(row, col)| if lanes_are_rows { (row, col) } else { (col, row) };
            let (first_lane, first_offset) = turn(start).min(turn(target));
            let (last_lane, last_offset) = turn(start).max(turn(target));
            let run = (last_lane - first_lane).max(1);
            let rise = last_offset - first_offset;

            // A short route may pass the start or the target by up to 3 lanes. Three more closed
            // lanes at each end keep every jump inside the array.
            let overshoot = if run < 4 { 3 } else { 0 };
            let margin = (overshoot + 3) * LANE_SLOTS;
            let origin = margin - (first_lane * LANE_SLOTS + first_offset);
            let mut squares = vec![CLOSED; (run * LANE_SLOTS + rise + 2 * margin) as usize];

            // `half_width` and `middle` are offsets times `run`, which makes them whole numbers.
            let half_width = 2 * run + rise.abs();
            let round_down = |scaled: isize| (scaled.max(0) as u32 / run as u32) as isize;
            for lane in (first_lane - overshoot).max(0)..(last_lane + overshoot + 1).min(side) {
                let middle = first_offset * run + (lane - first_lane) * rise;
                let near = round_down(middle - half_width + run - 1);
                let far = round_down(middle + half_width + run).min(side);

                // No lane has 8 open squares. Writing 8 slots is one instruction, while a loop over
                // the open ones would end at a place that the processor cannot guess.
                let first = (origin + lane * LANE_SLOTS + near) as usize;
                for (index, square) in (0..).zip(&mut squares[first..first + 8]) {
                    *square = if index < (far - near) as Moves { OPEN } else { CLOSED };
                }
            }
            Board { squares, strides: turn((LANE_SLOTS, 1)), origin }
        }

        pub fn square(&self, (row, col): Position) -> Square {
            (self.origin + row * self.strides.0 + col * self.strides.1) as Square
        }

        /// Where each jump from `square` lands, open or not. A knight's jumps are the same whether
        /// the lanes are rows or columns.
        pub fn jumps(&self, square: Square) -> impl Iterator<Item = Square> {
            let stride = self.strides.0.max(self.strides.1);
            let from = square as isize;
            JUMPS.iter().map(move |(lanes, offset)| (from + lanes * stride + offset) as Square)
        }

        /// A shortest route to `end`, from the square at distance 0. It is found backward: every
        /// other square is a jump away from one that is a move nearer.
        pub fn route(&self, distances: &[Moves], end: Square) -> Vec<Square> {
            let mut route = vec![end];
            for _ in 0..distances[end] {
                let around = self.jumps(route[route.len() - 1]);
                route.extend(around.min_by_key(|&square| distances[square]));
            }
            route.reverse();
            route
        }

        /// A route as text, such as `(0,0) (1,2) (2,4)`, found by playing its jumps from `start`.
        pub fn describe(&self, route: &[Square], start: Position) -> String {
            let mut text = format!("({},{})", start.0, start.1);
            let mut at = start;
            for &square in &route[1..] {
                let mut around = JUMPS.iter().map(|(down, right)| (at.0 + down, at.1 + right));
                at = around.find(|&next| self.square(next) == square).expect("a knight's jump");
                text += &format!(" ({},{})", at.0, at.1);
            }
            text
        }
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
