//! SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm.
//!
//! Start from this file when moves differ in cost, and edit only `solve`. The search knows nothing
//! of shops. It works on states, and a state is all that decides which moves are open and what
//! they cost: a position, and perhaps a level, a facing or the keys in hand.
//!
//! Each state holds the least distance offered to it so far, and the nearest state that waits is
//! expanded next. Any other route to that state passes through one that is no nearer, and no cost
//! is negative, so its distance is final.
//!
//! Time: O(n + m log C) for n states, m moves and costs up to C, on a radix heap. Memory: O(n + m).
//! Verified: against Bellman-Ford on random graphs and shops. Not yet submitted to SPOJ.

use self::input::Input;
use self::radix_heap::RadixHeap;
use self::state::{Index, State};
use self::table::Table;
use std::io::{Result, Write};

/// Searches outward from all of the `starts` at once, and stops at the nearest goal. If `is_goal`
/// never holds, it finds the distance to every state.
///
/// `moves` is given a state and its distance, and calls `go.to(next, cost)` for each move from
/// there. A cost may depend on the distance, as a wait for a green light does, so long as setting
/// out later never arrives sooner: only the earliest arrival at a state is expanded.
///
/// Panics on a state that is outside `sizes`, on more states than a `u32` can count, and on a
/// cost or a distance past `LIMIT`.
pub fn search<S: State>(
    sizes: S,
    starts: impl IntoIterator<Item = S>,
    mut is_goal: impl FnMut(S) -> bool,
    mut moves: impl FnMut(S, u64, &mut Frontier<S>),
) -> Found<S> {
    let mut frontier = Frontier::new(sizes);
    for start in starts {
        frontier.start_at(start);
    }

    while let Some((state, distance)) = frontier.pop_nearest() {
        if is_goal(state) {
            return Found { goal: Some(state), frontier };
        }
        moves(state, distance, &mut frontier);
    }
    Found { goal: None, frontier }
}

const NO_STATE: Index = Index::MAX;
const UNREACHED: u64 = u64::MAX;
/// The most that a cost or a distance may be. Two of them add up without wrapping round, and a
/// negative number that has been cast to `u64` is more.
const LIMIT: u64 = i64::MAX as u64;

/// The states that wait to be expanded, and the least distance offered to each state.
pub struct Frontier<S> {
    heap: RadixHeap,
    distance: Table<S, u64>,
    /// The state that made that offer.
    parent: Table<S, Index>,
    /// The state that is being expanded, and its distance.
    expanding: Index,
    distance_so_far: u64,
}

impl<S: State> Frontier<S> {
    fn new(sizes: S) -> Self {
        Frontier {
            heap: RadixHeap::default(),
            distance: Table::filled(sizes, UNREACHED),
            parent: Table::filled(sizes, 0),
            expanding: NO_STATE,
            distance_so_far: 0,
        }
    }

    fn start_at(&mut self, start: S) {
        assert!(self.expanding == NO_STATE, "a move cannot add a start");
        if self.distance[start] == UNREACHED {
            let index = self.distance.index_of(start);
            self.distance.set(index, 0);
            self.parent.set(index, index);
            self.heap.push(0, index);
        }
    }

    /// Relaxes a move from the state that is being expanded.
    #[inline(always)]
    pub fn to(&mut self, next: S, cost: u64) {
        assert!(cost <= LIMIT, "a cost is negative, or too great");

        let index = self.distance.index_of(next);
        let offer = self.distance_so_far + cost;
        if offer < *self.distance.at(index) {
            self.distance.set(index, offer);
            self.parent.set(index, self.expanding);
            self.heap.push(offer, index);
        }
    }

    /// The nearest state that has not been expanded, and its distance.
    #[inline(always)]
    fn pop_nearest(&mut self) -> Option<(S, u64)> {
        while let Some((distance, index)) = self.heap.pop() {
            if distance > *self.distance.at(index) {
                continue; // stale: the state has had a better offer since
            }
            assert!(distance <= LIMIT, "a distance is too great");

            self.expanding = index;
            self.distance_so_far = distance;
            return Some((self.distance.state_at(index), distance));
        }
        None
    }
}

/// What a search has found.
pub struct Found<S> {
    /// The goal that it stopped at, or `None` if it ran out of states.
    pub goal: Option<S>,
    frontier: Frontier<S>,
}

#[allow(dead_code)] // each statement uses a part
impl<S: State> Found<S> {
    /// The least cost to a goal, or `None` if there is no route.
    pub fn goal_distance(&self) -> Option<u64> {
        self.distance(self.goal?)
    }

    /// The least cost to `state`, or `None` if there is no route. Panics if the search stopped at
    /// a nearer goal, since a better offer might still have come.
    pub fn distance(&self, state: S) -> Option<u64> {
        let distance = self.frontier.distance[state];
        let is_final = distance <= self.frontier.distance_so_far || self.goal.is_none();
        assert!(is_final, "the search stopped at a goal before it came to {:?}", state);
        Some(distance).filter(|&distance| distance != UNREACHED)
    }

    /// The states of a cheapest route, from a start to `end`. Panics if there is none.
    pub fn route(&self, end: S) -> impl Iterator<Item = S> + '_ {
        assert!(self.distance(end).is_some(), "there is no route to {:?}", end);
        routes::to(&self.frontier.parent, end)
    }
}

const HELP: &str = "SPOJ SHOP, Shopping: the cheapest way through a shop, by Dijkstra's algorithm.
Input: for each case, `width height` (up to 25), then one word per row, of X (a wall), S (the
start), D (the destination) and 1 to 9 (the cost of entering); `0 0` or the end of the input ends
it. Entering S or D is free. Output: the least cost from S to D, or -1 for none.";

fn solve(input: &mut Input, output: &mut impl Write) -> Result<()> {
    loop {
        let width = input.number("a width", 0..=25)?;
        if width == 0 {
            input.number("a closing height", 0..=0u32)?;
            return Ok(());
        }

        let height = input.number("a height", 1..=25)?;
        let shop = Table::read(input, (height, width), "XSD123456789")?;
        let start = shop.find_one(b'S', input)?;
        let target = shop.find_one(b'D', input)?;

        let is_target = |at| at == target;
        let found = search(shop.sizes(), [start], is_target, |at, _, go| {
            for next in shop.neighbours(at, &map::FOUR_WAYS) {
                match shop[next] {
                    b'X' => {}
                    b'S' | b'D' => go.to(next, 0),
                    digit => go.to(next, u64::from(digit - b'0')),
                }
            }
        });

        match found.goal_distance() {
            Some(cost) => writeln!(output, "{}", cost)?,
            None => writeln!(output, "-1")?,
        }
        if !input.has_more()? {
            return Ok(());
        }
    }
}

fn main() {
    judge::run(HELP, &[], solve);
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
    //! So the first bucket in use holds the least key. On level 0, which is called near, all of a
    //! bucket's items tie, and no key need be stored. A far bucket is dealt out to lower levels
    //! when its turn comes. An item thus moves at most once for each digit of its key.
    #![allow(dead_code)]

    use std::mem;

    pub type Item = u32;

    const DIGIT_BITS: usize = 6;
    const BASE: usize = 1 << DIGIT_BITS;
    const LEVELS: usize = 11; // the digits in a u64

    /// An emptied bucket gives back its room if it has more than this, as that would add up.
    const KEPT_ROOM: usize = 4096;

    pub struct RadixHeap {
        last_key: u64,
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
        /// Empties the heap, so that keys may start from 0 again.
        pub fn clear(&mut self) {
            while let Some((level, digit)) = self.first_bucket() {
                self.in_use[level] ^= 1 << digit;
                match level {
                    0 => empty(&mut self.near[digit]),
                    _ => empty(&mut self.far[level][digit]),
                }
            }
            self.last_key = 0;
        }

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
            let digit = self.advance()?;
            let bucket = &mut self.near[digit];
            let item = bucket.pop()?;
            if bucket.is_empty() {
                empty(bucket);
                self.in_use[0] ^= 1 << digit;
            }
            Some((self.last_key, item))
        }

        /// The least key. All of the items that have it are moved into `ties`.
        #[inline(always)]
        pub fn pop_ties(&mut self, ties: &mut Vec<Item>) -> Option<u64> {
            let digit = self.advance()?;
            empty(ties);
            mem::swap(ties, &mut self.near[digit]);
            self.in_use[0] ^= 1 << digit;
            Some(self.last_key)
        }

        /// Moves `last_key` up to the least key, and tells which near bucket has its items.
        #[inline(always)]
        fn advance(&mut self) -> Option<usize> {
            while self.in_use[0] == 0 {
                let (level, digit) = self.first_bucket()?;
                self.deal_out(level, digit);
            }
            let digit = self.in_use[0].trailing_zeros();
            self.last_key = self.last_key / BASE as u64 * BASE as u64 + u64::from(digit);
            Some(digit as usize)
        }

        #[inline(always)]
        fn deal_out(&mut self, level: usize, digit: usize) {
            let mut items = mem::take(&mut self.far[level][digit]);
            self.in_use[level] ^= 1 << digit;

            self.last_key = items.iter().map(|&(key, _)| key).min().unwrap_or(self.last_key);
            for &(key, item) in &items {
                self.push(key, item);
            }

            empty(&mut items);
            self.far[level][digit] = items;
        }

        /// The level and the digit of the first bucket in use.
        #[inline(always)]
        fn first_bucket(&self) -> Option<(usize, usize)> {
            let level = self.in_use.iter().position(|&buckets| buckets != 0)?;
            Some((level, self.in_use[level].trailing_zeros() as usize))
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

pub mod map {
    //! A `Table` of rows and columns: how to read one, and how to move about on it.
    #![allow(dead_code)]

    use super::input::{self, is_gap, Input, Integer};
    use super::state::State;
    use super::table::Table;
    use std::io;
    use std::ops::RangeInclusive;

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

        /// Where each of `steps` leads, if that is on the map. Walls are the statement's business.
        #[inline(always)]
        pub fn neighbours<'a>(
            &'a self,
            from: Position,
            steps: &'a [Step],
        ) -> impl Iterator<Item = Position> + 'a {
            steps.iter().filter_map(move |&step| self.step(from, step))
        }
    }

    /// A route of steps to the four neighbours, in the letters L, R, U and D. Panics on any other.
    pub fn letters(route: impl IntoIterator<Item = Position>) -> String {
        let mut letters = String::new();
        let mut previous: Option<Position> = None;
        for (row, col) in route {
            if let Some((from_row, from_col)) = previous {
                let step = (row as isize - from_row as isize, col as isize - from_col as isize);
                let way = FOUR_WAYS.iter().position(|&way| way == step);
                let way = way.unwrap_or_else(|| panic!("the step {:?} has no letter", step));
                letters.push(['U', 'R', 'D', 'L'][way]);
            }
            previous = Some((row, col));
        }
        letters
    }

    impl Table<Position, u8> {
        /// Reads `(rows, cols)` characters, a row to a line. `symbols` lists those that may occur.
        /// A space or a comma is a cell if it is listed, and otherwise only pads a line.
        pub fn read(input: &mut Input, sizes: Position, symbols: &str) -> io::Result<Self> {
            read_rows(input, Extent::Sizes(sizes), Symbols::new(symbols))
        }

        /// The same for a map of any size, which is all the rest of the input.
        pub fn read_to_end(input: &mut Input, symbols: &str) -> io::Result<Self> {
            read_rows(input, Extent::ToEnd, Symbols::new(symbols))
        }

        /// The same for one of several maps, which ends at a blank line or with the input.
        pub fn read_to_blank(input: &mut Input, symbols: &str) -> io::Result<Self> {
            read_rows(input, Extent::ToBlank, Symbols::new(symbols))
        }
    }

    impl<S: State> Table<S, u8> {
        /// Where `letter` is. Unless there is exactly one, that is an error in the input.
        pub fn find_one(&self, letter: u8, input: &Input) -> io::Result<S> {
            let places: Vec<S> = self.find_all(letter).collect();
            if places.len() != 1 {
                let expected = format!("one {} in the map that ends here", char::from(letter));
                return Err(input.error(&expected, places.len()));
            }
            Ok(places[0])
        }
    }

    impl<T: Integer> Table<Position, T> {
        /// Reads `(rows, cols)` spaced numbers, a row to a line.
        pub fn read_numbers(
            input: &mut Input,
            sizes: Position,
            range: RangeInclusive<T>,
        ) -> io::Result<Self> {
            read_rows(input, Extent::Sizes(sizes), range)
        }

        /// The same for a map of any size, which is all the rest of the input.
        pub fn read_numbers_to_end(
            input: &mut Input,
            range: RangeInclusive<T>,
        ) -> io::Result<Self> {
            read_rows(input, Extent::ToEnd, range)
        }
    }

    /// Where a map ends. With no sizes, its first row sets the width.
    #[derive(Clone, Copy, PartialEq)]
    enum Extent {
        Sizes(Position),
        ToBlank,
        ToEnd,
    }

    fn read_rows<T>(
        input: &mut Input,
        extent: Extent,
        format: impl RowFormat<T>,
    ) -> io::Result<Table<Position, T>> {
        const ROW: &str = "a row of cells";

        let sizes = match extent {
            Extent::Sizes(sizes) => Some(sizes),
            Extent::ToBlank | Extent::ToEnd => None,
        };
        let (most_rows, mut cols) = sizes.unwrap_or((usize::MAX, 0));
        let mut rows = 0;
        let mut cells = Vec::new();

        while rows < most_rows {
            let may_end = sizes.is_none() && rows > 0;
            // Among rows whose floor is a space, an empty line is a row that has been trimmed.
            let may_be_blank = rows == 0 || format.pads(b' ');

            let line = input.line(ROW)?.map(|line| input::trim(line, |byte| format.pads(byte)));
            let line = match line {
                None if may_end => break,
                Some([]) => {
                    if may_end && (extent == Extent::ToBlank || !input.has_more()?) {
                        break;
                    }
                    if may_be_blank {
                        continue;
                    }
                    &[]
                }
                Some(line) => line,
                None => return Err(input.error(ROW, input::THE_END)),
            };

            if let Err(found) = format.append(line, &mut cells) {
                return Err(input.error(&format.name(), found));
            }
            let length = cells.len() - rows * cols;
            if sizes.is_none() && rows == 0 {
                cols = length;
            } else if length != cols {
                return Err(input.error(&input::name_row_length(cols), length));
            }
            rows += 1;
        }
        Ok(Table::from_values((rows, cols), cells))
    }

    /// How the cells of a row are written.
    trait RowFormat<T> {
        /// What an error says was expected.
        fn name(&self) -> String;

        fn pads(&self, byte: u8) -> bool;

        /// Adds the cells of `line`, or quotes what is wrong with it.
        fn append(&self, line: &[u8], cells: &mut Vec<T>) -> Result<(), String>;
    }

    struct Symbols<'a> {
        list: &'a str,
        is_listed: [bool; 256],
    }

    impl<'a> Symbols<'a> {
        fn new(list: &'a str) -> Self {
            assert!(list.is_ascii(), "a map's symbols must be ASCII");
            let mut is_listed = [false; 256];
            for symbol in list.bytes() {
                is_listed[usize::from(symbol)] = true;
            }
            Symbols { list, is_listed }
        }

        fn contains(&self, byte: u8) -> bool {
            self.is_listed[usize::from(byte)]
        }
    }

    impl RowFormat<u8> for Symbols<'_> {
        fn name(&self) -> String {
            format!("a row of the symbols {:?}", self.list)
        }

        fn pads(&self, byte: u8) -> bool {
            is_gap(byte) && !self.contains(byte)
        }

        fn append(&self, line: &[u8], cells: &mut Vec<u8>) -> Result<(), String> {
            if let Some(found) = input::quote_bad_symbol(line, |byte| self.contains(byte)) {
                return Err(found);
            }
            cells.extend_from_slice(line);
            Ok(())
        }
    }

    impl<T: Integer> RowFormat<T> for RangeInclusive<T> {
        fn name(&self) -> String {
            input::name_range("a cell", self)
        }

        fn pads(&self, byte: u8) -> bool {
            is_gap(byte)
        }

        fn append(&self, mut line: &[u8], cells: &mut Vec<T>) -> Result<(), String> {
            while !line.is_empty() {
                match input::split_number(line, self) {
                    Some((number, after)) => {
                        cells.push(number);
                        line = input::trim(after, is_gap);
                    }
                    None => return Err(input::quote(input::first_word(line))),
                }
            }
            Ok(())
        }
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
