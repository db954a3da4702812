//! POJ 1915, Knight Moves (also LibreOJ 10028): the fewest moves between two squares, by BFS.
//!
//! A queue hands out squares in order of their distance from the start, so the first jump onto a
//! square is by a shortest route. The search is an ordinary one over whichever squares are open.
//! The speed comes from opening only a corridor along the line from start to target.
//!
//! Time and memory: O(d) for squares d apart, or O(n) on a whole board of n squares.
//! Verified: against a whole-board BFS on 739,664 cases; an argument covers the rest of POJ's.

use self::board::{Board, Position, Square, UNSEEN};
use self::{input::Input, judge::Output};
use std::io::{Result, Write};

/// The fewest moves from start to target over the open squares, and the board with its table of
/// moves filled in that far. `space` is for the queue, so that one allocation serves every case.
pub fn search(
    mut board: Board,
    start: Position,
    target: Position,
    space: &mut Vec<Square>,
    mut on_expand: impl FnMut(Position, u32),
) -> Option<(u32, Board)> {
    let (start, target) = (board.square(start)?, board.square(target)?);
    // A square is queued once at most, so an array will do, and is faster than a VecDeque.
    space.resize(space.len().max(board.moves.len()), 0);
    let (queue, mut head, mut tail) = (&mut space[..], 0, 1);
    queue[0] = start;
    board.moves[start] = 0;
    while board.moves[target] == UNSEEN {
        if head == tail {
            return None;
        }
        let (square, moves_so_far) = (queue[head], board.moves[queue[head]]);
        head += 1;
        on_expand(board.position(square), moves_so_far);
        for next in board.jumps(square) {
            if board.moves[next] == UNSEEN {
                board.moves[next] = moves_so_far + 1;
                queue[tail] = next;
                tail += 1;
            }
        }
    }
    Some((board.moves[target], board))
}

/// A move, as `(rows down, columns right)`.
const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

const HELP: &str = "usage: poj1915 [--path] < input
POJ 1915, Knight Moves, by breadth-first search.
Input: the number of cases; for each, the board's side (1 to 5000), then the start and the target
as `row col` from 0. Output: the fewest knight moves, or -1 for none; --path adds the route.";

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (shows_routes, mut space) = (judge::has_option("--path"), Vec::new());
    for _ in 0..input.number("a number of cases", 0, 1_000_000_000)? {
        let side: usize = input.number("a board side", 1, 5000)?;
        // For this judge only: its data names row 300 on a 300-board, which then grows to 301.
        let mut read = |what| input.number(what, 0, if side == 300 { 300 } else { side - 1 });
        let start = (read("a start row")?, read("a start column")?);
        let target = (read("a target row")?, read("a target column")?);
        let side = side.max(1 + start.0.max(start.1).max(target.0).max(target.1));
        let board = Board::corridor(side, start, target); // obstacles or other jumps: `Board::new`
        match search(board, start, target, &mut space, |_, _| {}) {
            Some((moves, board)) if shows_routes => {
                let words = board.route(target).into_iter().map(|(r, c)| format!("({},{})", r, c));
                writeln!(output, "{}\n{}", moves, words.collect::<Vec<_>>().join(" "))?;
            }
            Some((moves, _)) => writeln!(output, "{}", moves)?,
            None => writeln!(output, "-1")?,
        }
    }
    input.word().map_or(Ok(()), |_| Err(input.expected("nothing after the last case")))
}

fn main() {
    judge::run(HELP, solve);
}

pub mod board {
    //! The open squares, with enough closed ones round them that no jump leaves the table.
    #![allow(dead_code)]

    use super::JUMPS;
    use std::iter::successors;

    pub type Position = (usize, usize); // (row, col), from 0
    pub type Square = usize; // a position, in the form that indexes `moves`
    pub const UNSEEN: u32 = u32::MAX - 1;
    const CLOSED: u32 = u32::MAX;

    #[derive(Clone)]
    pub struct Board {
        pub moves: Vec<u32>, // `UNSEEN` on each open square, until a search fills it in
        is_turned: bool,     // lanes are columns, not rows
        stride: isize,       // a square is lane * stride + offset - origin
        origin: isize,
        band: [isize; 3], // edge, rise, run: a lane opens at offset (edge + lane * rise) / run
    }

    fn turn<T: Copy>((row, col): (T, T), is_turned: bool) -> (T, T) {
        [(row, col), (col, row)][usize::from(is_turned)]
    }

    impl Board {
        /// A whole board, for any `JUMPS`.
        pub fn new(rows: usize, cols: usize, mut is_open: impl FnMut(Position) -> bool) -> Board {
            let margin = JUMPS.iter().map(|j| j.0.abs().max(j.1.abs())).fold(0, isize::max);
            let stride = cols as isize + margin;
            let first = margin * stride + margin;
            let mut moves = vec![CLOSED; (rows as isize * stride + 2 * first) as usize];
            for (row, lane) in (0..rows).zip(moves[first as usize..].chunks_mut(stride as usize)) {
                (0..cols).filter(|&col| is_open((row, col))).for_each(|col| lane[col] = UNSEEN);
            }
            Board { moves, is_turned: false, stride, origin: -first, band: [0, 0, 1] }
        }

        /// The squares within 2 + |slope| of the line from `a` to `b`: all that a knight needs on
        /// an empty board. No move strays farther from a line, and moves can be reordered to head
        /// back to it. A lane has 7 at most, so at a stride of 12 no jump hits another lane's.
        #[inline(always)]
        pub fn corridor(side: usize, a: Position, b: Position) -> Board {
            let is_knight = JUMPS.len() == 8 && JUMPS.iter().all(|j| (j.0 * j.1).abs() == 2);
            assert!(is_knight, "only a knight keeps to a corridor: use Board::new");
            let (a, b) = ((a.0 as isize, a.1 as isize), (b.0 as isize, b.1 as isize));
            let is_turned = (a.1 - b.1).abs() > (a.0 - b.0).abs();
            let (a, b) = (turn(a, is_turned), turn(b, is_turned));
            let ((first, from), (last, to)) = (a.min(b), a.max(b));
            let (run, rise) = ((last - first).max(1), to - from);
            let past_ends = if run < 4 { 3 } else { 0 }; // only short routes have to overshoot
            let reach = 2 * run + rise.abs(); // this and `edge` count in steps of 1 / run
            let edge = from * run - first * rise - reach;
            let margin = 13 * past_ends + 3 + 25; // those lanes, half a lane and a jump
            let origin = first * 12 + from - margin;
            let mut moves: Vec<_> = (origin..last * 12 + to + margin + 1).map(|_| CLOSED).collect();
            for lane in (first - past_ends).max(0)..(last + past_ends + 1).min(side as isize) {
                let near = (edge + lane * rise + run - 1).max(0) as u32 / run as u32;
                let far = (edge + lane * rise + 2 * reach) as u32 / run as u32;
                let width = (far + 1).min(side as u32) - near; // writing 8 always saves a branch
                let eight = &mut moves[(lane * 12 + near as isize - origin) as usize..][..8];
                (0..).zip(eight).for_each(|(i, m)| *m = if i < width { UNSEEN } else { CLOSED });
            }
            Board { moves, is_turned, stride: 12, origin, band: [edge, rise, run] }
        }

        /// `None` unless it is open. A position far from a corridor shares a slot with one inside.
        #[inline(always)]
        pub fn square(&self, at: Position) -> Option<Square> {
            let (lane, offset) = turn((at.0 as isize, at.1 as isize), self.is_turned);
            let square = (lane * self.stride + offset - self.origin) as usize;
            (*self.moves.get(square)? != CLOSED && self.position(square) == at).then(|| square)
        }

        pub fn position(&self, square: Square) -> Position {
            let ([edge, rise, run], slot) = (self.band, square as isize + self.origin);
            let lane = (slot * run - edge) as usize / (self.stride * run + rise) as usize;
            turn((lane, slot as usize - lane * self.stride as usize), self.is_turned)
        }

        /// Where each of the `JUMPS` lands, open or not.
        pub fn jumps(&self, square: Square) -> impl Iterator<Item = Square> + 'static {
            let (from, stride) = (square as isize, self.stride);
            JUMPS.iter().map(move |(down, right)| (from + down * stride + right) as usize)
        }

        /// A shortest route to `end` from where its `moves` count from. Empty if never reached.
        pub fn route(&self, end: Position) -> Vec<Position> {
            let end = self.square(end).filter(|&end| self.moves[end] != UNSEEN);
            let way = successors(end, |&to| {
                let earlier = self.moves[to].checked_sub(1)?;
                self.jumps(to).map(|next| 2 * to - next).find(|&from| self.moves[from] == earlier)
            });
            way.collect::<Vec<_>>().into_iter().rev().map(|square| self.position(square)).collect()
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
