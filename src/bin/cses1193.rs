//! CSES 1193, Labyrinth: a shortest route through a maze, by plain breadth-first search.
//!
//! Every step costs the same, so a first-in, first-out queue hands out cells in order of their
//! distance from the start, and the first step into a cell is by a shortest route. That route is
//! read backward from the table of distances, where each cell has a neighbour one step nearer.
//!
//! Time and memory: O(n) for n cells.
//! Verified: against Bellman-Ford on random mazes, routes included. Not yet submitted to CSES.

use self::{input::is_gap, input::Input, judge::Output};
use std::{collections::VecDeque, io::Result, io::Write};

pub const UNSEEN: u32 = u32::MAX;
const BLOCKED: u32 = UNSEEN - 1;

/// The fewest steps from start to target, and the table of distances as far as the search went.
/// `maze` has a border of walls, which counts in its `width`: (row, col) is `row * width + col`.
pub fn search(
    maze: &str,
    width: usize,
    start: usize,
    target: usize,
    mut on_expand: impl FnMut(usize, u32),
) -> Option<(u32, Vec<u32>)> {
    assert!(STEPS.iter().all(|s| s.0.abs().max(s.1.abs()) <= 1), "the border is one cell thick");
    let initial = |symbol| if symbol == WALL.as_bytes()[0] { BLOCKED } else { UNSEEN };
    let mut distance: Vec<u32> = maze.bytes().map(initial).collect();
    let mut queue = VecDeque::from([start]);
    distance[start] = 0;
    while let Some(cell) = queue.pop_front() {
        let steps_so_far = distance[cell];
        if cell == target {
            return Some((steps_so_far, distance));
        }
        on_expand(cell, steps_so_far);
        for (down, right, _) in STEPS {
            let next = (cell as isize + down * width as isize + right) as usize;
            if distance[next] == UNSEEN {
                distance[next] = steps_so_far + 1;
                queue.push_back(next);
            }
        }
    }
    None
}

/// The letters of a shortest route to `cell`, which the search has reached.
pub fn route(distance: &[u32], width: usize, mut cell: usize) -> String {
    let mut letters = String::new();
    while distance[cell] > 0 {
        let source = |down, right| (cell as isize - down * width as isize - right) as usize;
        let step = STEPS.iter().find(|s| distance[source(s.0, s.1)] == distance[cell] - 1).unwrap();
        cell = source(step.0, step.1);
        letters.push(step.2);
    }
    letters.chars().rev().collect()
}

/// Rows down, columns right, and the letter in a route.
const STEPS: [(isize, isize, char); 4] = [(0, -1, 'L'), (0, 1, 'R'), (-1, 0, 'U'), (1, 0, 'D')];
const WALL: &str = "#";

const HELP: &str = "usage: cses1193 < input
CSES 1193, Labyrinth: a shortest route through a maze, by breadth-first search.
Input: `rows cols` (up to 1000), then one word per row, of . (floor), # (a wall) and exactly one A
and one B. Output: NO, or three lines: YES, the fewest steps from A to B, and a route in LRUD.";

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let rows = input.number("a number of rows", 1, 1000)?;
    let cols = input.number("a number of columns", 1, 1000)?;
    let (mut maze, width) = (WALL.repeat(cols + 2), cols + 2);
    for _ in 0..rows {
        let line = input.line("a row of cells")?.trim_matches(is_gap);
        if !line.bytes().all(|c| [b'.', WALL.as_bytes()[0], b'A', b'B'].contains(&c)) {
            return Err(input.expected(&format!("a row of one word, of ., {}, A and B", WALL)));
        } else if line.len() != cols {
            return Err(input.error(&format!("a row of length {}", cols), &line.len().to_string()));
        }
        maze.extend([WALL, line, WALL]);
    }
    maze += &WALL.repeat(width);
    let find = |letter| match maze.match_indices(letter).collect::<Vec<_>>()[..] {
        [(cell, _)] => Ok(cell),
        ref all => Err(input.error(&format!("one {} in the maze", letter), &all.len().to_string())),
    };
    let (start, target) = (find('A')?, find('B')?);
    match search(&maze, width, start, target, |_, _| {}) {
        Some((n, table)) => writeln!(output, "YES\n{}\n{}", n, route(&table, width, target))?,
        None => writeln!(output, "NO")?,
    }
    input.word().map_or(Ok(()), |_| Err(input.expected("nothing after the last case")))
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
