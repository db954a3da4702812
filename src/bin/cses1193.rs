//! CSES 1193, Labyrinth: a shortest route through a maze, by breadth-first search (BFS).
//!
//! Start from this file when every move costs the same, and edit only `solve`. The search knows
//! nothing of mazes. It works on states, and a state is all that decides which moves are open: a
//! position, and perhaps a level, a facing or the keys in hand.
//!
//! A first-in, first-out queue hands out the states at distance 0, then those at 1, and so on. So
//! the first move into a state is the last move of a shortest route to it.
//!
//! Time: O(n + m) for n states and m moves. Memory: O(n).
//! Verified: against Bellman-Ford on random graphs and mazes. Not yet submitted to CSES.

use self::input::Input;
use self::lengths::Lengths;
use self::state::{Index, State};
use self::table::Table;
use std::io::{Result, Write};
use std::mem;

/// Searches outward from all of the `starts` at once, and stops at the nearest goal. If `is_goal`
/// never holds, it finds the distance to every state.
///
/// `moves` is given a state and its distance, and calls `go.to(next)` for each move from there.
/// It may forbid a move for coming too late, but not for coming too early: only the first arrival
/// at a state is expanded. To wait for a door or a tide, put the time into the state.
///
/// Panics on a state that is outside `sizes`, and on more states than a `u32` can count.
pub fn search<S: State>(
    sizes: S,
    starts: impl IntoIterator<Item = S>,
    mut is_goal: impl FnMut(S) -> bool,
    mut moves: impl FnMut(S, u32, &mut Frontier<S>),
) -> Found<S> {
    let mut frontier = Frontier::new(sizes);
    for start in starts {
        frontier.start_at(start);
    }

    while let Some((state, distance)) = frontier.pop() {
        if is_goal(state) {
            return Found::new(Some(state), frontier);
        }
        moves(state, distance, &mut frontier);
    }
    Found::new(None, frontier)
}

const UNREACHED: Index = Index::MAX;

/// The queue of states that wait to be expanded, and the state that each was reached from.
///
/// The queue of a BFS never holds more than two distances, so it is kept as two lists.
pub struct Frontier<S> {
    /// The states at distance `depth`, of which the first `popped` have left the queue.
    level: Vec<S>,
    depth: u32,
    popped: usize,
    next_level: Vec<S>,
    parent: Table<S, Index>,
    /// The state that is being expanded, or `UNREACHED` if there is none.
    expanding: Index,
}

impl<S: State> Frontier<S> {
    fn new(sizes: S) -> Self {
        Frontier {
            level: Vec::new(),
            depth: 0,
            popped: 0,
            next_level: Vec::new(),
            parent: Table::filled(sizes, UNREACHED),
            expanding: UNREACHED,
        }
    }

    fn start_at(&mut self, start: S) {
        assert!(self.expanding == UNREACHED, "a move cannot add a start");
        if self.parent[start] == UNREACHED {
            self.parent[start] = self.parent.index_of(start);
            self.level.push(start);
        }
    }

    /// Makes a move from the state that is being expanded.
    #[inline(always)]
    pub fn to(&mut self, next: S) {
        let parent = &mut self.parent[next];
        if *parent == UNREACHED {
            *parent = self.expanding;
            self.next_level.push(next);
        }
    }

    /// The state that has waited longest, and its distance.
    #[inline(always)]
    fn pop(&mut self) -> Option<(S, u32)> {
        if self.popped == self.level.len() {
            self.level.clear();
            mem::swap(&mut self.level, &mut self.next_level);
            self.depth += 1;
            self.popped = 0;
            self.expanding = UNREACHED;
        }

        let state = *self.level.get(self.popped)?;
        self.popped += 1;
        self.expanding = self.parent.index_of(state);
        Some((state, self.depth))
    }
}

/// What a search has found.
pub struct Found<S> {
    /// The goal that it stopped at, or `None` if it ran out of states.
    pub goal: Option<S>,
    frontier: Frontier<S>,
    distances: Lengths<S>,
}

#[allow(dead_code)] // each statement uses a part
impl<S: State> Found<S> {
    fn new(goal: Option<S>, frontier: Frontier<S>) -> Self {
        Found { goal, frontier, distances: Lengths::uncounted() }
    }

    /// The fewest moves to a goal, or `None` if there is no route.
    pub fn goal_distance(&self) -> Option<u32> {
        self.goal.map(|_| self.frontier.depth)
    }

    /// The fewest moves to `state`, or `None` if there is no route.
    pub fn distance(&self, state: S) -> Option<u32> {
        self.has_route(state).then(|| self.distances.to(&self.frontier.parent, state))
    }

    /// The states of a shortest route, from a start to `end`. Panics if there is none.
    pub fn route(&self, end: S) -> impl Iterator<Item = S> + '_ {
        assert!(self.has_route(end), "there is no route to {:?}", end);
        routes::to(&self.frontier.parent, end)
    }

    /// Panics if the search stopped at a goal before it could tell.
    fn has_route(&self, state: S) -> bool {
        let is_reached = self.frontier.parent[state] != UNREACHED;
        let is_final = is_reached || self.goal.is_none();
        assert!(is_final, "the search stopped at a goal before it came to {:?}", state);
        is_reached
    }
}

/// Flood fill: the number of states in each connected area that holds one of the `starts`.
///
/// `moves` is given a state and the number of its area, from 0. Every move must have a move back,
/// so no start may be on a wall.
///
/// The floods share one frontier, so each state is expanded once, however many areas there are.
#[allow(dead_code)]
pub fn areas<S: State>(
    sizes: S,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S, usize, &mut Frontier<S>),
) -> Vec<usize> {
    let mut frontier = Frontier::new(sizes);
    let mut areas = Vec::new();

    for start in starts {
        frontier.start_at(start);
        let mut states = 0;
        while let Some((state, _)) = frontier.pop() {
            states += 1;
            moves(state, areas.len(), &mut frontier);
        }
        if states > 0 {
            areas.push(states);
        }
    }
    areas
}

const HELP: &str = "CSES 1193, Labyrinth: a shortest route through a maze, by breadth-first search.
Input: `rows cols` (up to 1000), then one word per row, of . (floor), # (a wall) and exactly one A
and one B. Output: NO, or three lines: YES, the fewest steps from A to B, and a route in LRUD.";

fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    let rows = input.number("a number of rows", 1..=1000)?;
    let cols = input.number("a number of columns", 1..=1000)?;
    let maze = Table::read(input, (rows, cols), ".#AB")?;
    let start = maze.find_one(b'A', input)?;
    let target = maze.find_one(b'B', input)?;

    let is_target = |at| at == target;
    let found = search(maze.sizes(), [start], is_target, |at, _, go| {
        for step in map::FOUR_WAYS {
            match maze.step(at, step) {
                Some(next) if maze[next] != b'#' => go.to(next),
                _ => {} // a wall, or off the map
            }
        }
    });

    match found.goal_distance() {
        Some(steps) => writeln!(output, "YES\n{}\n{}", steps, map::letters(found.route(target)))?,
        None => writeln!(output, "NO")?,
    }
    input.expect_end()
}

fn main() {
    judge::run(HELP, &[], solve);
}

pub mod state {
    //! Where a search can be: a `usize`, or a tuple of up to four states, such as `(row, col)`,
    //! `(level, row, col)` or `((row, col), facing)`.
    //!
    //! The `sizes` have the same shape as a state, and each number in a state is below its size.
    //! States are given indices in the way that digits make a number: the last one counts fastest.

    use std::fmt::Debug;

    pub type Index = u32;

    pub trait State: Copy + Debug {
        /// How many states there are, or `usize::MAX` if there are more than that.
        fn count(sizes: Self) -> usize;

        /// `None` if the state is outside its sizes.
        fn to_index(self, sizes: Self) -> Option<usize>;

        fn from_index(index: Index, sizes: Self) -> Self;
    }

    impl State for usize {
        #[inline(always)]
        fn count(size: usize) -> usize {
            size
        }

        #[inline(always)]
        fn to_index(self, size: usize) -> Option<usize> {
            Some(self).filter(|&number| number < size)
        }

        #[inline(always)]
        fn from_index(index: Index, _size: usize) -> usize {
            index as usize
        }
    }

    impl<A: State, B: State> State for (A, B) {
        #[inline(always)]
        fn count((a, b): Self) -> usize {
            A::count(a).saturating_mul(B::count(b))
        }

        #[inline(always)]
        fn to_index(self, (a, b): Self) -> Option<usize> {
            Some(self.0.to_index(a)? * B::count(b) + self.1.to_index(b)?)
        }

        #[inline(always)]
        fn from_index(index: Index, (a, b): Self) -> Self {
            let base = B::count(b) as Index;
            (A::from_index(index / base, a), B::from_index(index % base, b))
        }
    }

    impl<A: State, B: State, C: State> State for (A, B, C) {
        #[inline(always)]
        fn count((a, b, c): Self) -> usize {
            State::count(((a, b), c))
        }

        #[inline(always)]
        fn to_index(self, (a, b, c): Self) -> Option<usize> {
            ((self.0, self.1), self.2).to_index(((a, b), c))
        }

        #[inline(always)]
        fn from_index(index: Index, (a, b, c): Self) -> Self {
            let ((first, second), third) = State::from_index(index, ((a, b), c));
            (first, second, third)
        }
    }

    impl<A: State, B: State, C: State, D: State> State for (A, B, C, D) {
        #[inline(always)]
        fn count((a, b, c, d): Self) -> usize {
            State::count(((a, b), c, d))
        }

        #[inline(always)]
        fn to_index(self, (a, b, c, d): Self) -> Option<usize> {
            ((self.0, self.1), self.2, self.3).to_index(((a, b), c, d))
        }

        #[inline(always)]
        fn from_index(index: Index, (a, b, c, d): Self) -> Self {
            let ((first, second), third, fourth) = State::from_index(index, ((a, b), c, d));
            (first, second, third, fourth)
        }
    }
}

pub mod table {
    //! One type for maps, distances and parents: a value for each state, as in `map[(row, col)]`.
    #![allow(dead_code)]

    use super::state::{Index, State};
    use std::ops;

    #[derive(Clone)]
    pub struct Table<S, T> {
        sizes: S,
        values: Vec<T>,
    }

    impl<S: State, T> Table<S, T> {
        /// A table of `value(state)` for each state.
        pub fn new(sizes: S, value: impl FnMut(S) -> T) -> Self {
            Table { sizes, values: states(sizes).map(value).collect() }
        }

        pub fn filled(sizes: S, value: T) -> Self
        where
            T: Clone,
        {
            Table { sizes, values: vec![value; count(sizes)] }
        }

        /// A table of `values`, which come in the order of `states`: row by row, for a map.
        pub fn from_values(sizes: S, values: Vec<T>) -> Self {
            assert!(values.len() == count(sizes), "{:?} are not the sizes of these values", sizes);
            Table { sizes, values }
        }

        pub fn sizes(&self) -> S {
            self.sizes
        }

        pub fn states(&self) -> impl Iterator<Item = S> {
            states(self.sizes)
        }

        /// Each state that holds `wanted`, in order.
        pub fn find_all(&self, wanted: T) -> impl Iterator<Item = S> + '_
        where
            T: PartialEq,
        {
            let found = self.values.iter().enumerate().filter(move |&(_, value)| *value == wanted);
            found.map(move |(index, _)| self.state_at(index as Index))
        }

        /// Panics if `state` is outside the sizes.
        #[inline(always)]
        pub fn index_of(&self, state: S) -> Index {
            match state.to_index(self.sizes) {
                Some(index) => index as Index,
                None => outside(state, self.sizes),
            }
        }

        #[inline(always)]
        pub fn state_at(&self, index: Index) -> S {
            S::from_index(index, self.sizes)
        }

        /// The value for the state that has this index.
        #[inline(always)]
        pub fn at(&self, index: Index) -> &T {
            &self.values[index as usize]
        }

        #[inline(always)]
        pub fn set(&mut self, index: Index, value: T) {
            self.values[index as usize] = value;
        }
    }

    impl<S: State, T> ops::Index<S> for Table<S, T> {
        type Output = T;

        #[inline(always)]
        fn index(&self, state: S) -> &T {
            self.at(self.index_of(state))
        }
    }

    impl<S: State, T> ops::IndexMut<S> for Table<S, T> {
        #[inline(always)]
        fn index_mut(&mut self, state: S) -> &mut T {
            let index = self.index_of(state);
            &mut self.values[index as usize]
        }
    }

    fn count<S: State>(sizes: S) -> usize {
        let count = S::count(sizes);
        assert!(count < Index::MAX as usize, "{:?} makes more states than an index holds", sizes);
        count
    }

    fn states<S: State>(sizes: S) -> impl Iterator<Item = S> {
        (0..count(sizes) as Index).map(move |index| S::from_index(index, sizes))
    }

    #[cold]
    fn outside<S: State>(state: S, sizes: S) -> ! {
        panic!("the state {:?} is outside its sizes, {:?}", state, sizes)
    }
}

pub mod routes {
    //! Routes, from a table of parents. A state's parent is the index of the state that it was
    //! reached from, and a start is its own parent.
    #![allow(dead_code)]

    use super::state::{Index, State};
    use super::table::Table;

    /// The states from a start to `end`, which has been reached.
    pub fn to<S: State>(parent: &Table<S, Index>, end: S) -> impl Iterator<Item = S> + '_ {
        let mut index = parent.index_of(end);
        let mut backward = vec![index];
        while *parent.at(index) != index {
            index = *parent.at(index);
            backward.push(index);
        }
        backward.into_iter().rev().map(move |index| parent.state_at(index))
    }
}

pub mod lengths {
    //! The number of moves on each route, counted along the parents when it is first asked for. A
    //! BFS that keeps no such table as it goes touches half as much memory, and is a fifth faster.
    #![allow(dead_code)]

    use super::state::{Index, State};
    use super::table::Table;
    use std::cell::RefCell;

    pub struct Lengths<S> {
        /// 0 for a start, and for a state that has not been counted.
        counted: RefCell<Option<Table<S, u32>>>,
    }

    impl<S: State> Lengths<S> {
        pub fn uncounted() -> Self {
            Lengths { counted: RefCell::new(None) }
        }

        /// No state is counted twice, so asking for every state takes linear time in all.
        pub fn to(&self, parent: &Table<S, Index>, end: S) -> u32 {
            let mut counted = self.counted.borrow_mut();
            let counted = counted.get_or_insert_with(|| Table::filled(parent.sizes(), 0));

            let mut index = parent.index_of(end);
            let mut moves_back = 0;
            while *counted.at(index) == 0 && *parent.at(index) != index {
                index = *parent.at(index);
                moves_back += 1;
            }
            let length = counted.at(index) + moves_back;

            let mut index = parent.index_of(end);
            for back in 0..moves_back {
                counted.set(index, length - back);
                index = *parent.at(index);
            }
            length
        }
    }
}

pub mod map {
    //! A `Table` of rows and columns, and how to move about on it.
    #![allow(dead_code)]

    use super::state::State;
    use super::table::Table;
    use std::fmt::{self, Display, Formatter, Write};

    /// `(row, col)`, from 0.
    pub type Position = (usize, usize);
    /// `(rows down, columns right)`.
    pub type Step = (isize, isize);

    /// Up, right, down and left.
    pub const FOUR_WAYS: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    /// Up, and then clockwise.
    pub const EIGHT_WAYS: [Step; 8] =
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

    pub const DIGITS: &str = "0123456789";
    /// Every ASCII letter, digit and mark, except the comma and the semicolon.
    pub const ANY: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789\
                           !\"#$%&'()*+-./:<=>?@[\\]^_`{|}~";

    impl<T> Table<Position, T> {
        /// Where a step of any length leads, or `None` if that is off the map.
        #[inline(always)]
        pub fn step(&self, (row, col): Position, (down, right): Step) -> Option<Position> {
            // A step off the top or the left wraps round to a huge number.
            let next = (row.wrapping_add(down as usize), col.wrapping_add(right as usize));
            next.to_index(self.sizes()).map(|_| next)
        }

        /// Where each of `steps` leads, if that is on the map. It may be a wall.
        #[inline(always)]
        pub fn neighbours<'a>(
            &'a self,
            from: Position,
            steps: &'a [Step],
        ) -> impl Iterator<Item = Position> + 'a {
            steps.iter().filter_map(move |&step| self.step(from, step))
        }
    }

    impl<T: Copy> Table<Position, T> {
        /// This map with a `border` all around it, so `(0, 0)` moves to `(1, 1)`.
        pub fn padded(&self, border: T) -> Self {
            let (rows, cols) = self.sizes();
            let value = |at| self.step(at, (-1, -1)).map_or(border, |inside| self[inside]);
            Table::new((rows + 2, cols + 2), value)
        }
    }

    /// A map of characters prints as its rows, with no line break after the last.
    impl<T: Copy + Into<char>> Display for Table<Position, T> {
        fn fmt(&self, text: &mut Formatter) -> fmt::Result {
            for (row, col) in self.states() {
                if row > 0 && col == 0 {
                    text.write_char('\n')?;
                }
                text.write_char(self[(row, col)].into())?;
            }
            Ok(())
        }
    }

    /// A route of steps to the four neighbours, in the letters L, R, U and D. Panics on any other.
    #[track_caller]
    pub fn letters(route: impl IntoIterator<Item = Position>) -> String {
        let mut letters = String::new();
        let mut route = route.into_iter();
        let mut from = route.next().unwrap_or_default();
        for to in route {
            letters.push(
                match (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize) {
                    (-1, 0) => 'U',
                    (0, 1) => 'R',
                    (1, 0) => 'D',
                    (0, -1) => 'L',
                    step => panic!("the step {:?} has no letter", step),
                },
            );
            from = to;
        }
        letters
    }
}

pub mod map_reader {
    //! Reads a map, one row from each line.
    #![allow(dead_code)]

    use super::input::{is_gap, mistake, parse, Input, Number};
    use super::lines::wrong_length;
    use super::map::Position;
    use super::state::State;
    use super::table::Table;
    use std::io;
    use std::ops::RangeInclusive;

    type Map<T> = Table<Position, T>;

    impl Map<u8> {
        /// Reads `(rows, cols)` characters, written as `A.#` or as `A . #`. `symbols` lists those
        /// that may occur. A space or a comma is a cell only if it is listed.
        #[track_caller]
        pub fn read(input: &mut Input, sizes: Position, symbols: &str) -> io::Result<Self> {
            read_symbols(input, Extent::Sizes(sizes), symbols)
        }

        /// The same for a map of any size, which is all the rest of the input.
        #[track_caller]
        pub fn read_to_end(input: &mut Input, symbols: &str) -> io::Result<Self> {
            read_symbols(input, Extent::ToEnd, symbols)
        }

        /// The same for one of several maps, which ends at a blank line or with the input.
        #[track_caller]
        pub fn read_to_blank(input: &mut Input, symbols: &str) -> io::Result<Self> {
            read_symbols(input, Extent::ToBlank, symbols)
        }
    }

    impl<S: State> Table<S, u8> {
        /// Where `letter` is. Unless there is exactly one, that is an error in the input.
        pub fn find_one(&self, letter: u8, input: &Input) -> io::Result<S> {
            let places: Vec<S> = self.find_all(letter).collect();
            if places.len() != 1 {
                let expected = format!("one {} in the map that ends here", char::from(letter));
                return Err(input.error(mistake(&expected, &places.len().to_string())));
            }
            Ok(places[0])
        }
    }

    impl<T: Number> Map<T> {
        /// Reads `(rows, cols)` spaced numbers.
        pub fn read_numbers(
            input: &mut Input,
            sizes: Position,
            range: RangeInclusive<T>,
        ) -> io::Result<Self> {
            read_spaced_numbers(input, Extent::Sizes(sizes), range)
        }

        /// The same for a map of any size, which is all the rest of the input.
        pub fn read_numbers_to_end(
            input: &mut Input,
            range: RangeInclusive<T>,
        ) -> io::Result<Self> {
            read_spaced_numbers(input, Extent::ToEnd, range)
        }
    }

    /// Where a map ends. With no sizes, its first row sets the width.
    #[derive(Clone, Copy, PartialEq)]
    enum Extent {
        Sizes(Position),
        ToBlank,
        ToEnd,
    }

    #[track_caller]
    fn read_symbols(input: &mut Input, extent: Extent, symbols: &str) -> io::Result<Map<u8>> {
        assert!(symbols.is_ascii(), "a map's symbols must be ASCII");
        let mut listed = [false; 256];
        for symbol in symbols.bytes() {
            listed[usize::from(symbol)] = true;
        }
        let is_symbol = |byte| listed[usize::from(byte)];
        let is_separator = |byte| is_gap(byte) && !is_symbol(byte);

        read_rows(input, extent, is_separator, |line, cells| {
            let is_packed = words(line, is_separator).nth(1).is_none();
            for word in words(line, is_separator) {
                let bad = word.bytes().position(|byte| !is_symbol(byte));
                if bad.is_some() || (word.len() > 1 && !is_packed) {
                    let expected = format!("a row of the symbols {:?}, packed or spaced", symbols);
                    return Err(mistake(&expected, &word[bad.unwrap_or(0).saturating_sub(10)..]));
                }
                cells.extend_from_slice(word.as_bytes());
            }
            Ok(())
        })
    }

    fn read_spaced_numbers<T: Number>(
        input: &mut Input,
        extent: Extent,
        range: RangeInclusive<T>,
    ) -> io::Result<Map<T>> {
        read_rows(input, extent, is_gap, |line, cells| {
            for word in words(line, is_gap) {
                cells.push(parse(word, "a cell", &range)?);
            }
            Ok(())
        })
    }

    /// `push_row` adds the cells of a line, or says what is wrong with it.
    fn read_rows<T>(
        input: &mut Input,
        extent: Extent,
        is_separator: impl Fn(u8) -> bool + Copy,
        push_row: impl Fn(&str, &mut Vec<T>) -> Result<(), String>,
    ) -> io::Result<Map<T>> {
        const ROW: &str = "a row of cells";

        let (most_rows, mut cols) = match extent {
            Extent::Sizes((rows, cols)) => (rows, Some(cols)),
            Extent::ToBlank | Extent::ToEnd => (usize::MAX, None),
        };
        let has_sizes = cols.is_some();
        let mut rows = 0;
        let mut cells = Vec::new();
        let mut indent = None;

        while rows < most_rows {
            let may_end = !has_sizes && rows > 0;
            let line = match input.next_line(ROW)? {
                Some(line) => line,
                None if may_end => break,
                None => return Err(input.error(mistake(ROW, ""))),
            };

            let before = cells.len();
            let mut outcome = push_row(line, &mut cells);
            let length = cells.len() - before;
            if !has_sizes && length > 0 {
                outcome = outcome.and(check_commas(line, is_separator, &mut indent));
            }
            outcome.map_err(|mistake| input.error(mistake))?;

            if length == 0 {
                // Where the floor is a space, an empty line among the rows has lost its spaces.
                let is_a_row = rows > 0 && !is_separator(b' ');
                if may_end && (extent == Extent::ToBlank || (is_a_row && !input.has_more()?)) {
                    break;
                }
                if !is_a_row {
                    continue;
                }
            }
            let wanted = *cols.get_or_insert(length);
            if length != wanted {
                return Err(input.error(wrong_length(wanted, length)));
            }
            rows += 1;
        }
        Ok(Table::from_values((rows, cols.unwrap_or(0)), cells))
    }

    /// With no sizes to check against, `1,,3` would pass for two cells and `1,000 2,000` for four.
    /// So commas must have one cell between them, after an `indent` that is the same in every row.
    fn check_commas(
        line: &str,
        is_separator: impl Fn(u8) -> bool + Copy,
        indent: &mut Option<usize>,
    ) -> Result<(), String> {
        let row = line.trim_end_matches(|c: char| c.is_ascii() && is_separator(c as u8));
        let comma = if row.contains(';') { ';' } else { ',' };
        let mut cells_in_fields = Vec::new();
        if is_separator(comma as u8) && row.contains(comma) {
            cells_in_fields
                .extend(row.split(comma).map(|field| words(field, is_separator).count()));
        }

        let empty = cells_in_fields.iter().take_while(|&&cells| cells == 0).count();
        if empty != *indent.get_or_insert(empty) || cells_in_fields[empty..].iter().any(|&n| n != 1)
        {
            return Err(mistake("one cell in each comma-separated field", row));
        }
        Ok(())
    }

    fn words(text: &str, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
        let pieces = text.split(move |c: char| c.is_ascii() && is_separator(c as u8));
        pieces.filter(|piece| !piece.is_empty())
    }
}

pub mod words {
    //! Words and lines from the input, for a statement that has more than numbers and maps.
    #![allow(dead_code)]

    use super::input::{is_gap, mistake, Input};
    use std::io::Result;

    impl Input<'_> {
        /// The next word, on this line or a later one.
        pub fn word(&mut self, what: &str) -> Result<String> {
            let word = self.next_word()?.to_string();
            if word.is_empty() || word.contains(char::REPLACEMENT_CHARACTER) {
                return Err(self.error(mistake(what, &word)));
            }
            Ok(word)
        }

        /// The next line with all of its spaces, or `None` at the end of the input. It is an error
        /// if the line before has a word left.
        pub fn line(&mut self, what: &str) -> Result<Option<&[u8]>> {
            Ok(self.next_line(what)?.map(str::as_bytes))
        }

        /// Whether a word is left. It only looks, so a row of spaces is still there to be read.
        pub fn has_more(&mut self) -> Result<bool> {
            let mut checked = 0;
            // From the back, or a long run of blank lines would be searched again for each line.
            while self.block[self.cursor + checked..].bytes().rev().all(is_gap) {
                checked = self.block.len() - self.cursor;
                if !self.load_block()? {
                    return Ok(false);
                }
            }
            Ok(true)
        }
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
                let left_over = trim(self.take_until(|text| text.find('\n'))?);
                if !left_over.is_empty() {
                    let mistake = mistake(&format!("{} on a new line", what), left_over);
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

    /// `line` without the gaps at its two ends.
    #[inline(always)]
    pub fn trim(line: &str) -> &str {
        let before = line.bytes().take_while(|&byte| is_gap(byte)).count();
        let after = line[before..].bytes().rev().take_while(|&byte| is_gap(byte)).count();
        &line[before..line.len() - after]
    }

    /// The words of an error about a row of the wrong length.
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
        /// Just after what was read last. At first, that is an empty line 0.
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
                self.cursor -= length; // the word is still there to be read in another way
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

    /// What people put between values, down to the Ctrl-Z that ends a DOS file.
    #[inline(always)]
    pub fn is_gap(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' | 0x1a)
    }

    pub trait Number: FromStr + PartialOrd + Display {}

    impl<T: FromStr + PartialOrd + Display> Number for T {}

    #[inline(always)]
    pub fn parse<T: Number>(
        word: &str,
        what: &str,
        range: &RangeInclusive<T>,
    ) -> Result<T, String> {
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(mistake(&format!("{} from {} to {}", what, range.start(), range.end()), word)),
        }
    }

    /// The words of an error. `found` is cut short if it is long, and made safe to print.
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

        // The answers before an error are still printed. A closed pipe wants no more of them.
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
