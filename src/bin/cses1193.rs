//! CSES 1193, Labyrinth: a shortest route through a maze, by breadth-first search (BFS).
//!
//! Start from this file when every move costs the same, and edit only `solve`. The search knows
//! nothing of mazes. It works on states. A state is everything that decides which moves are
//! possible: a position, and perhaps a level, a facing or the keys in hand.
//!
//! A first-in, first-out queue hands out the states at distance 0, then those at 1, and so on. So
//! the first move into a state is the last move of a shortest route to it.
//!
//! Time: O(n + m) for the n states and m moves that it reaches. Memory: O(n).
//! Verified: against Bellman-Ford on random graphs and mazes. Not yet submitted to CSES.
//!
//! SPOJ and Luogu take about 50,000 bytes. To submit this file there, shorten its modules first:
//!
//! ```sh
//! sed '/^pub mod /,${/^ *\/\//d; s/^ *//;}' src/bin/cses1193.rs > small.rs
//! ```

use self::input::Input;
use self::reached::{Numbering, StateId, ValuesById, NO_STATE};
use self::state::State;
#[allow(unused_imports)] // a statement may have no map
use self::table::Table;
use std::io::{Result, Write};

/// Searches outward from all of the `starts` at once, and stops at the nearest goal. If `is_goal`
/// never holds, it finds the distance to every state. Panics on a state that is outside `sizes`.
///
/// `moves` is given a state and its distance, and calls `go.to(next)` for each move from there.
/// Only the first arrival at a state is expanded. So to wait for a door that opens later, put the
/// time into the state.
///
/// `is_goal` is asked when a state leaves the queue, and not when it enters. So every nearer state
/// is expanded before the search stops. Counting routes in `moves` depends on this.
#[inline(never)] // the loop is faster when it is not inlined into `solve`
#[track_caller]
pub fn search<S: State>(
    sizes: S,
    starts: impl IntoIterator<Item = S>,
    mut is_goal: impl FnMut(S) -> bool,
    mut moves: impl FnMut(S, u32, &mut Frontier<S>),
) -> Found<S> {
    let mut found = Found::new(sizes);
    // The queue never holds more than two distances, so it is kept as two lists.
    let mut level = Vec::new();
    let mut next_level = Vec::new();
    for start in starts {
        Frontier::new(NO_STATE, &mut found, &mut level).to(start);
    }

    let mut distance = 0;
    while !level.is_empty() {
        for &id in &level {
            let state = found.ids.state(id);
            if is_goal(state) {
                return Found { goal: Some(state), last_distance: distance, ..found };
            }
            moves(state, distance, &mut Frontier::new(id, &mut found, &mut next_level));
        }
        level.clear();
        std::mem::swap(&mut level, &mut next_level);
        distance += 1;
    }
    found
}

/// The parent of a state that has not been reached. A table starts as zeros, and no id is 0.
const UNREACHED: StateId = 0;

/// Takes the moves `from` one state, and queues each state that is reached for the first time.
pub struct Frontier<'a, S> {
    from: StateId,
    found: &'a mut Found<S>,
    queue: &'a mut Vec<StateId>,
    /// Whether `to` has been called, which `areas` needs to know.
    has_moved: bool,
}

impl<'a, S: State> Frontier<'a, S> {
    fn new(from: StateId, found: &'a mut Found<S>, queue: &'a mut Vec<StateId>) -> Self {
        Frontier { from, found, queue, has_moved: false }
    }

    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, next: S) {
        self.has_moved = true;
        let id = self.found.ids.of(next);
        let parent = self.found.parents.get_mut(id);
        if *parent == UNREACHED {
            *parent = self.from;
            self.queue.push(id);
        }
    }
}

/// What a search has found.
pub struct Found<S> {
    /// The goal that it stopped at, or `None` if it ran out of states.
    pub goal: Option<S>,
    last_distance: u32,
    ids: Numbering<S>,
    parents: ValuesById<StateId>,
    distances: std::cell::RefCell<ValuesById<u32>>,
}

#[allow(dead_code)] // a `solve` may not use all of these
impl<S: State> Found<S> {
    fn new(sizes: S) -> Self {
        let ids = Numbering::new(sizes);
        let parents = ids.values();
        Found { goal: None, last_distance: 0, distances: ids.values().into(), parents, ids }
    }

    /// The fewest moves to a goal, or `None` if there is no route.
    pub fn goal_distance(&self) -> Option<u32> {
        self.goal.map(|_| self.last_distance)
    }

    /// The fewest moves to `state`, or `None` if there is no route. Panics if the search stopped at
    /// a goal before it could tell.
    #[track_caller]
    pub fn distance(&self, state: S) -> Option<u32> {
        let id = self.id_if_reached(state)?;
        Some(lengths::count(&mut self.distances.borrow_mut(), &self.parents, id))
    }

    /// The states of a shortest route, from a start to `end`. Panics if there is none.
    #[track_caller]
    pub fn route(&self, end: S) -> impl Iterator<Item = S> + '_ {
        assert!(self.id_if_reached(end).is_some(), "there is no route to {:?}", end);
        self.ids.route(&self.parents, end)
    }

    #[track_caller]
    fn id_if_reached(&self, state: S) -> Option<StateId> {
        let id = Some(self.ids.find(state)).filter(|&id| self.parents.get(id) != UNREACHED);
        let is_final = id.is_some() || self.goal.is_none();
        assert!(is_final, "the search stopped at a goal before it came to {:?}", state);
        id
    }
}

/// Flood fill: the number of states in each connected area that holds one of the `starts`.
///
/// `moves` is given a state and the number of its area, from 0. Every move must have a move back.
/// So do not start on a wall, and do not skip cells that you have seen: `areas` does that itself.
/// Panics if a start has moves and none leads back to it.
#[allow(dead_code)]
#[track_caller]
pub fn areas<S: State>(
    sizes: S,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S, usize, &mut Frontier<S>),
) -> Vec<usize> {
    let mut found = Found::new(sizes);
    let mut level = Vec::new();
    let mut next_level = Vec::new();
    let mut areas = Vec::new();

    for start in starts {
        let start_id = found.ids.of(start);
        if found.parents.get(start_id) != UNREACHED {
            continue;
        }

        // The start is not marked as reached yet, so that we can see if a move leads back to it.
        let mut go = Frontier::new(start_id, &mut found, &mut next_level);
        let mut states = 0;
        level.push(start_id);
        while !level.is_empty() {
            for &id in &level {
                let is_start_again = id == start_id && states > 0;
                if !is_start_again {
                    states += 1;
                    moves(go.found.ids.state(id), areas.len(), &mut go);
                }
            }
            level.clear();
            std::mem::swap(&mut level, go.queue);
        }

        let is_one_way = go.has_moved && found.parents.get(start_id) == UNREACHED;
        let hint = "is it on a wall, or does `moves` skip cells that it has seen?";
        assert!(!is_one_way, "no move leads back to the start {:?}: {}", start, hint);
        *found.parents.get_mut(start_id) = NO_STATE;
        areas.push(states);
    }
    areas
}

const HELP: &str = "CSES 1193, Labyrinth: a shortest route through a maze, by breadth-first search.
Input: `rows cols` (up to 1000), then one line per row, of . (floor), # (a wall) and exactly one A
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

pub mod lengths {
    //! The number of moves on each route, counted along the parents when it is first asked for. A
    //! BFS that kept distances as it went would use twice the memory, and be slower.

    use super::reached::{StateId, ValuesById, NO_STATE};

    /// `counted` is 0 for a start, and for a state that has not been counted. No state is counted
    /// twice, so asking for every state takes linear time in all.
    #[inline(always)]
    pub fn count(
        counted: &mut ValuesById<u32>,
        parents: &ValuesById<StateId>,
        end: StateId,
    ) -> u32 {
        let mut id = end;
        let mut moves_back = 0;
        while counted.get(id) == 0 && parents.get(id) != NO_STATE {
            id = parents.get(id);
            moves_back += 1;
        }
        let length = counted.get(id) + moves_back;

        let mut id = end;
        for back in 0..moves_back {
            *counted.get_mut(id) = length - back;
            id = parents.get(id);
        }
        length
    }
}

pub mod reached {
    //! The states that a search has reached: a four-byte id for each, and values kept by id.
    //! Every value starts as 0, and ids start from 1.

    use super::state::{Index, State};
    use std::collections::HashMap;
    use std::hash::{BuildHasherDefault, Hasher};
    use std::mem;

    pub type StateId = Index;
    pub const NO_STATE: StateId = StateId::MAX;
    const EMPTY: StateId = 0;
    const MEGABYTE: usize = 1 << 20;

    /// Gives each state an id. That is 1 plus its index, if every index fits in an id. Otherwise
    /// the states are packed into words, and numbered in the order in which they come.
    pub struct Numbering<S> {
        sizes: S,
        is_packed: bool,
        /// `sizes`, or zeros if `is_packed`. With zeros, `to_index` always gives `None`, which
        /// saves `of` a test in every move.
        indexed: S,
        bits: S,
        packed: PackedStates,
        /// Room to pack one state, so that a move need not allocate.
        words: Vec<usize>,
    }

    impl<S: State> Numbering<S> {
        pub fn new(sizes: S) -> Self {
            let is_packed = S::count(sizes) >= NO_STATE as usize;
            let mut indexed = sizes;
            if is_packed {
                indexed.visit(sizes, &mut |size, _| *size = 0);
            }
            let bits = S::bits(sizes);
            let packed = PackedStates::default();
            Numbering { sizes, is_packed, indexed, bits, packed, words: Vec::new() }
        }

        #[inline(always)]
        #[track_caller]
        pub fn of(&mut self, state: S) -> StateId {
            match state.to_index(self.indexed) {
                Some(index) => index as StateId + 1,
                None => self.of_packed(state),
            }
        }

        /// If the states are packed, every move comes here. It is still `#[cold]`, to keep it out
        /// of the tight loop of a search by index. A call costs little, compared with hashing.
        #[cold]
        #[track_caller]
        fn of_packed(&mut self, state: S) -> StateId {
            state.index_within(self.sizes); // panics if the state is outside its sizes
            self.words.clear();
            state.pack(self.bits, &mut self.words);
            self.packed.find_or_add(&self.words)
        }

        /// The same as `of`, but `EMPTY` for a state that has no id.
        #[track_caller]
        pub fn find(&self, state: S) -> StateId {
            let index = state.index_within(self.sizes);
            if !self.is_packed {
                return index as StateId + 1;
            }
            let mut words = Vec::new();
            state.pack(self.bits, &mut words);
            self.packed.find(&words)
        }

        #[inline(always)]
        pub fn state(&self, id: StateId) -> S {
            if !self.is_packed {
                return S::from_index(id - 1, self.sizes);
            }
            S::unpack(self.packed.words_of(id), self.bits)
        }

        pub fn values<T>(&self) -> ValuesById<T> {
            let count = (!self.is_packed).then(|| S::count(self.sizes));
            ValuesById { count, few: HashMap::default(), table: Vec::new() }
        }

        /// The states from a start to `end`. A start's parent is `NO_STATE`.
        pub fn route(&self, parents: &ValuesById<StateId>, end: S) -> impl Iterator<Item = S> + '_ {
            let mut backward = Vec::new();
            let mut id = self.find(end);
            while id != NO_STATE {
                backward.push(id);
                id = parents.get(id);
            }
            backward.into_iter().rev().map(move |id| self.state(id))
        }
    }

    /// A hash table of packed states. A `HashMap` would take more time and memory.
    ///
    /// Ids are below the number of slots, so a slot holds its id in its low bits. Its high bits are
    /// a tag, copied from the state's hash. If the tag differs from the one that we look for, the
    /// state's words are not read, which saves a wait for memory.
    #[derive(Default)]
    struct PackedStates {
        count: usize,
        /// The states end to end, in the order of their ids. Each takes `width` words.
        words: Vec<usize>,
        width: usize,
        /// The length is a power of two, and at least half of the slots are `EMPTY`.
        slots: Vec<StateId>,
    }

    impl PackedStates {
        fn find(&self, words: &[usize]) -> StateId {
            if self.count == 0 {
                return EMPTY;
            }
            self.id_in(self.slot_for(words, hash(words)))
        }

        #[inline(always)]
        fn find_or_add(&mut self, words: &[usize]) -> StateId {
            if 2 * self.count == self.slots.len() {
                self.grow();
            }

            let hash = hash(words);
            let slot = self.slot_for(words, hash);
            if self.slots[slot] == EMPTY {
                self.count += 1;
                self.width = words.len();
                self.words.extend_from_slice(words);
                self.slots[slot] = self.tag(hash) | self.count as StateId;
            }
            self.id_in(slot)
        }

        /// Doubles the slots, and puts each id back.
        #[cold]
        fn grow(&mut self) {
            self.slots = vec![EMPTY; 2 * self.slots.len().max(1)];
            for id in 1..=self.count as StateId {
                let words = self.words_of(id);
                let hash = hash(words);
                let slot = self.slot_for(words, hash);
                self.slots[slot] = self.tag(hash) | id;
            }
        }

        /// Linear probing: tries the slots in turn, until one is empty or has these `words`.
        #[inline(always)]
        fn slot_for(&self, words: &[usize], hash: usize) -> usize {
            let last = self.slots.len() - 1;
            let mut slot = hash & last;
            while self.slots[slot] != EMPTY {
                let has_tag = self.slots[slot] & !self.id_mask() == self.tag(hash);
                if has_tag && self.words_of(self.id_in(slot)).iter().eq(words) {
                    break;
                }
                slot = (slot + 1) & last;
            }
            slot
        }

        fn id_in(&self, slot: usize) -> StateId {
            self.slots[slot] & self.id_mask()
        }

        fn id_mask(&self) -> StateId {
            (self.slots.len() - 1) as StateId
        }

        fn tag(&self, hash: usize) -> StateId {
            hash as StateId & !self.id_mask()
        }

        fn words_of(&self, id: StateId) -> &[usize] {
            &self.words[(id as usize - 1) * self.width..][..self.width]
        }
    }

    /// While few of the states have been reached, their values are in a hash map. So a short search
    /// takes little memory, whatever its sizes. Later they move to a table, which is much faster.
    pub struct ValuesById<T> {
        /// How many states are possible. `None` if they are packed: the table then grows with them.
        count: Option<usize>,
        few: HashMap<StateId, T, BuildHasherDefault<QuickHash>>,
        table: Vec<T>,
    }

    impl<T: Copy + Default> ValuesById<T> {
        #[inline(always)]
        pub fn get(&self, id: StateId) -> T {
            self.table.get(id as usize).copied().unwrap_or_else(|| self.get_from_few(id))
        }

        #[cold]
        fn get_from_few(&self, id: StateId) -> T {
            self.few.get(&id).copied().unwrap_or_default()
        }

        #[inline(always)]
        pub fn get_mut(&mut self, id: StateId) -> &mut T {
            match id as usize {
                slot if slot < self.table.len() => &mut self.table[slot],
                _ => self.make_room(id),
            }
        }

        /// Hashed states come here all the time. As with `of_packed`, `#[cold]` is for the sake of
        /// the searches that have a table, where a move takes only a few instructions.
        #[cold]
        fn make_room(&mut self, id: StateId) -> &mut T {
            match self.count {
                Some(count) if self.few.len() < Self::most_in_few(count) => {
                    return self.few.entry(id).or_default();
                }
                Some(count) => self.move_to_table(count),
                None => self.table.resize(id as usize + 1, T::default()),
            }
            &mut self.table[id as usize]
        }

        /// A table of 1 MB is made once 1 state in 4,096 is reached. One of 2 MB waits for 1 in
        /// 2,048, and so on, but none waits for more than 1 in 32.
        fn most_in_few(count: usize) -> usize {
            const EARLIEST_ONE_IN: usize = 4096;
            const LATEST_ONE_IN: usize = 32;

            let one_in = EARLIEST_ONE_IN / Self::megabytes(count).max(1);
            count / one_in.max(LATEST_ONE_IN)
        }

        fn move_to_table(&mut self, count: usize) {
            // `vec!` takes no memory until written. A small table is faster if `resize` fills it.
            const SMALL_MEGABYTES: usize = 8;

            if Self::megabytes(count) <= SMALL_MEGABYTES {
                self.table.resize(count + 1, T::default());
            } else {
                self.table = vec![T::default(); count + 1];
            }
            for (id, value) in mem::take(&mut self.few) {
                self.table[id as usize] = value;
            }
        }

        fn megabytes(count: usize) -> usize {
            count.saturating_mul(mem::size_of::<T>()) / MEGABYTE
        }
    }

    pub fn hash(words: &[usize]) -> usize {
        let mut hash = QuickHash::default();
        for &word in words {
            hash.write_usize(word);
        }
        hash.finish() as usize
    }

    /// Hashes with one `mix` for each number, which is quicker than the standard hash.
    #[derive(Default)]
    pub struct QuickHash(u64);

    impl Hasher for QuickHash {
        fn write(&mut self, bytes: &[u8]) {
            for eight in bytes.chunks(8) {
                let number = eight.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
                self.0 = mix(self.0 ^ number);
            }
        }

        /// Mixes once more, or evenly spaced states, as on a diagonal, could crowd together.
        fn finish(&self) -> u64 {
            mix(self.0)
        }
    }

    /// Multiplies by a large odd number, and folds the product's high half into its low half. Low
    /// bits pick the slot, so with no fold all multiples of 2^32 would collide.
    fn mix(number: u64) -> u64 {
        let product = u128::from(number) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }
}

pub mod state {
    //! Where a search can be: a `usize`, an array of states, or a tuple of up to four states, such
    //! as `(row, col)` or `((row, col), facing)`.
    //!
    //! The `sizes` have the same shape as a state, and each number in a state is below its size.
    //! States are given indices in the way that digits make a number: the last one counts fastest.

    use std::fmt::Debug;

    pub type Index = u32;

    const WORD_BITS: usize = usize::BITS as usize;

    pub trait State: Copy + Debug + Eq {
        /// Gives `each` every number with its size, from the last to the first.
        fn visit(&mut self, sizes: Self, each: &mut impl FnMut(&mut usize, usize));

        /// How many states there are, or `usize::MAX` if there are more than that.
        fn count(mut sizes: Self) -> usize {
            let mut count: usize = 1;
            sizes.visit(sizes, &mut |_, size| count = count.saturating_mul(size));
            count
        }

        /// `None` if the state is outside its sizes. The index wraps round if `count` is too great.
        #[inline(always)]
        fn to_index(mut self, sizes: Self) -> Option<usize> {
            let mut is_inside = true;
            let mut index: usize = 0;
            let mut place_value: usize = 1;
            self.visit(sizes, &mut |number, size| {
                is_inside &= *number < size;
                index = index.wrapping_add(number.wrapping_mul(place_value));
                place_value = place_value.wrapping_mul(size);
            });
            Some(index).filter(|_| is_inside)
        }

        fn from_index(mut index: Index, sizes: Self) -> Self {
            let mut state = sizes;
            state.visit(sizes, &mut |number, size| {
                // Division is slow, and the index that is left for the first number needs none.
                if index < size as Index {
                    *number = index as usize;
                    index = 0;
                } else {
                    *number = (index % size as Index) as usize;
                    index /= size as Index;
                }
            });
            state
        }

        /// How many bits each number needs, in the shape of a state.
        fn bits(sizes: Self) -> Self {
            let mut bits = sizes;
            bits.visit(sizes, &mut |bits, size| {
                // A size of 1 still gets 1 bit, or `unpack` would shift by a whole word.
                let greatest = size.max(2) - 1;
                *bits = WORD_BITS - greatest.leading_zeros() as usize;
            });
            bits
        }

        /// Adds this state to `words`. A number that does not fit starts the next word.
        #[inline(always)]
        fn pack(mut self, bits: Self, words: &mut Vec<usize>) {
            let mut word = 0;
            let mut used = 0;
            self.visit(bits, &mut |number, bits| {
                if used + bits > WORD_BITS {
                    words.push(word);
                    word = 0;
                    used = 0;
                }
                word |= *number << used;
                used += bits;
            });
            words.push(word);
        }

        /// Undoes `pack`: shifts each number to the low end of its word, and masks off the rest.
        fn unpack(mut words: &[usize], bits: Self) -> Self {
            let mut state = bits;
            let mut used = 0;
            state.visit(bits, &mut |number, bits| {
                if used + bits > WORD_BITS {
                    words = &words[1..];
                    used = 0;
                }
                *number = (words[0] >> used) & (usize::MAX >> (WORD_BITS - bits));
                used += bits;
            });
            state
        }

        #[inline(always)]
        #[track_caller]
        fn index_within(self, sizes: Self) -> usize {
            match self.to_index(sizes) {
                Some(index) => index,
                None => outside(self, sizes),
            }
        }
    }

    #[cold]
    #[track_caller]
    fn outside<S: State>(state: S, sizes: S) -> ! {
        panic!("the state {:?} is outside its sizes, {:?}", state, sizes)
    }

    impl State for usize {
        fn visit(&mut self, size: Self, each: &mut impl FnMut(&mut usize, usize)) {
            each(self, size);
        }
    }

    /// Makes a tuple of states a state. A pair's `visit` visits `self.1`, and then `self.0`.
    macro_rules! tuple {
        ($($Part:ident),* in order $($i:tt),*) => {
            impl<$($Part: State),*> State for ($($Part),*) {
                #[inline(always)]
                fn visit(&mut self, sizes: Self, each: &mut impl FnMut(&mut usize, usize)) {
                    $(self.$i.visit(sizes.$i, each);)*
                }
            }
        };
    }
    tuple!(A, B in order 1, 0);
    tuple!(A, B, C in order 2, 1, 0);
    tuple!(A, B, C, D in order 3, 2, 1, 0);

    impl<A: State, const N: usize> State for [A; N] {
        #[inline(always)]
        fn visit(&mut self, sizes: Self, each: &mut impl FnMut(&mut usize, usize)) {
            for i in (0..N).rev() {
                self[i].visit(sizes[i], each);
            }
        }
    }
}

pub mod table {
    //! A value for each state, as in `map[(row, col)]`.
    #![allow(dead_code)]

    use super::state::{Index, State};
    use std::ops;

    #[derive(Clone)]
    pub struct Table<S, T> {
        pub(super) sizes: S,
        /// In the order of `states`: row by row, for a map.
        pub(super) values: Vec<T>,
    }

    impl<S: State, T> Table<S, T> {
        /// A table of `value(state)` for each state.
        #[track_caller]
        pub fn new(sizes: S, value: impl FnMut(S) -> T) -> Self {
            Table { sizes, values: Table::filled(sizes, ()).states().map(value).collect() }
        }

        #[track_caller]
        pub fn filled(sizes: S, value: T) -> Self
        where
            T: Clone,
        {
            let count = S::count(sizes);
            assert!(count < Index::MAX as usize, "{:?} is too many states for a table", sizes);
            Table { sizes, values: vec![value; count] }
        }

        pub fn sizes(&self) -> S {
            self.sizes
        }

        pub fn states(&self) -> impl Iterator<Item = S> {
            let sizes = self.sizes;
            (0..self.values.len() as Index).map(move |index| S::from_index(index, sizes))
        }

        /// Each state that holds `wanted`, in order.
        pub fn find_all(&self, wanted: T) -> impl Iterator<Item = S> + '_
        where
            T: PartialEq,
        {
            let found = self.values.iter().enumerate().filter(move |&(_, value)| *value == wanted);
            found.map(move |(index, _)| S::from_index(index as Index, self.sizes))
        }
    }

    impl<S: State, T> ops::Index<S> for Table<S, T> {
        type Output = T;

        #[inline(always)]
        #[track_caller]
        fn index(&self, state: S) -> &T {
            &self.values[state.index_within(self.sizes)]
        }
    }

    impl<S: State, T> ops::IndexMut<S> for Table<S, T> {
        #[inline(always)]
        #[track_caller]
        fn index_mut(&mut self, state: S) -> &mut T {
            &mut self.values[state.index_within(self.sizes)]
        }
    }
}

pub mod map {
    //! A `Table` of rows and columns, and how to move about on it.
    #![allow(dead_code)]

    use super::state::State;
    use super::table::Table;
    use std::fmt::{self, Display, Formatter};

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
            let line = |row: &[T]| row.iter().map(|&cell| cell.into()).collect();
            let lines: Vec<String> = self.values.chunks(self.sizes.1.max(1)).map(line).collect();
            text.write_str(&lines.join("\n"))
        }
    }

    /// A route of steps to the four neighbours, in the letters L, R, U and D. Panics on any other.
    #[track_caller]
    pub fn letters(route: impl IntoIterator<Item = Position>) -> String {
        let mut letters = String::new();
        let mut route = route.into_iter();
        let mut from = route.next().unwrap_or_default();
        for to in route {
            let letter = match (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize) {
                (-1, 0) => 'U',
                (0, 1) => 'R',
                (1, 0) => 'D',
                (0, -1) => 'L',
                step => panic!("the step {:?} has no letter", step),
            };
            letters.push(letter);
            from = to;
        }
        letters
    }
}

pub mod reader {
    //! Reads lists, words, lines and maps. A map has one row on each line.
    #![allow(dead_code)]

    use super::input::{is_gap, mistake, parse, Input, Number};
    use super::lines::wrong_length;
    use super::map::Position;
    use super::state::{Index, State};
    use super::table::Table;
    use std::io::Result;
    use std::ops::RangeInclusive;

    type Map<T> = Table<Position, T>;

    impl Input<'_> {
        /// The next `count` numbers, on any lines.
        pub fn numbers<T: Number + Copy>(
            &mut self,
            count: usize,
            what: &str,
            range: RangeInclusive<T>,
        ) -> Result<Vec<T>> {
            (0..count).map(|_| self.number(what, range.clone())).collect()
        }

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
            // Search from the end, so that many blank lines do not take quadratic time.
            while self.block[self.cursor + checked..].bytes().rev().all(is_gap) {
                checked = self.block.len() - self.cursor;
                if !self.load_block()? {
                    return Ok(false);
                }
            }
            Ok(true)
        }
    }

    impl Map<u8> {
        /// Reads `(rows, cols)` characters, written as `A.#` or as `A . #`. `symbols` lists those
        /// that may occur. A space or a comma is a cell only if it is listed.
        #[track_caller]
        pub fn read(input: &mut Input, sizes: Position, symbols: &str) -> Result<Self> {
            read_rows(input, Extent::Sizes(sizes), symbols, characters(symbols))
        }

        /// The same for a map of any size, which is all the rest of the input.
        #[track_caller]
        pub fn read_to_end(input: &mut Input, symbols: &str) -> Result<Self> {
            read_rows(input, Extent::ToEnd, symbols, characters(symbols))
        }

        /// The same for one of several maps, which ends at a blank line or with the input.
        #[track_caller]
        pub fn read_to_blank(input: &mut Input, symbols: &str) -> Result<Self> {
            read_rows(input, Extent::ToBlank, symbols, characters(symbols))
        }
    }

    impl<S: State> Table<S, u8> {
        /// Where `letter` is. Unless there is exactly one, that is an error in the input.
        pub fn find_one(&self, letter: u8, input: &Input) -> Result<S> {
            let first = self.values.iter().position(|&value| value == letter);
            if let Some(only) = first.filter(|index| !self.values[index + 1..].contains(&letter)) {
                return Ok(S::from_index(only as Index, self.sizes));
            }
            let expected = format!("one {} in the map that ends here", char::from(letter));
            Err(input.error(mistake(&expected, &self.find_all(letter).count().to_string())))
        }
    }

    impl<T: Number> Map<T> {
        /// Reads `(rows, cols)` spaced numbers.
        pub fn read_numbers(
            input: &mut Input,
            sizes: Position,
            range: RangeInclusive<T>,
        ) -> Result<Self> {
            read_rows(input, Extent::Sizes(sizes), "", numbers(range))
        }

        /// The same for a map of any size, which is all the rest of the input.
        pub fn read_numbers_to_end(input: &mut Input, range: RangeInclusive<T>) -> Result<Self> {
            read_rows(input, Extent::ToEnd, "", numbers(range))
        }
    }

    /// Where a map ends. With no sizes, its first row sets the width.
    #[derive(Clone, Copy, PartialEq)]
    enum Extent {
        Sizes(Position),
        ToBlank,
        ToEnd,
    }

    /// Whether the cells of a row were added, or else what is wrong with the row.
    type Added = std::result::Result<(), String>;

    fn numbers<T: Number>(range: RangeInclusive<T>) -> impl Fn(&str, &mut Vec<T>) -> Added {
        move |row, cells| {
            for word in words(row, "") {
                cells.push(parse(word, "a cell", &range)?);
            }
            Ok(())
        }
    }

    #[track_caller]
    fn characters(symbols: &str) -> impl Fn(&str, &mut Vec<u8>) -> Added + '_ {
        assert!(symbols.is_ascii(), "a map's symbols must be ASCII");
        let mut is_symbol = [false; 256];
        for symbol in symbols.bytes() {
            is_symbol[usize::from(symbol)] = true;
        }

        move |row, cells| {
            if row.bytes().fold(true, |all, byte| all & is_symbol[usize::from(byte)]) {
                cells.extend(row.as_bytes());
                return Ok(());
            }
            for word in words(row, symbols) {
                let good = word.bytes().take_while(|&byte| is_symbol[usize::from(byte)]).count();
                if word.len() > 1 || good == 0 {
                    let expected = format!("cells from {:?}, packed or spaced", symbols);
                    return Err(mistake(&expected, &word[good.saturating_sub(10)..]));
                }
                cells.extend(word.as_bytes());
            }
            Ok(())
        }
    }

    fn read_rows<T>(
        input: &mut Input,
        extent: Extent,
        symbols: &str,
        add_row: impl Fn(&str, &mut Vec<T>) -> Added,
    ) -> Result<Map<T>> {
        const ROW: &str = "a row of cells";

        let (most_rows, mut cols) = match extent {
            Extent::Sizes((rows, cols)) => (rows, Some(cols)),
            Extent::ToBlank | Extent::ToEnd => (usize::MAX, None),
        };
        let has_sizes = cols.is_some();
        let mut rows = 0;
        let mut cells = Vec::new();

        while rows < most_rows {
            let may_end = !has_sizes && rows > 0;
            let line = match input.next_line(ROW)? {
                Some(line) => line,
                None if may_end => break,
                None => return Err(input.error(mistake(ROW, ""))),
            };

            let before = cells.len();
            let mut added = add_row(line.trim_matches(separator(symbols)), &mut cells);
            if !has_sizes && has_odd_field(line, symbols) {
                added = Err(mistake("one cell in each comma-separated field", line));
            }
            added.map_err(|mistake| input.error(mistake))?;

            // If a space is a cell, an empty line inside the map is an error: it lost its spaces.
            match cells.len() - before {
                0 if may_end && extent == Extent::ToBlank => break,
                0 if rows == 0 || !symbols.contains(' ') => {}
                0 if may_end && !input.has_more()? => break,
                length if length == *cols.get_or_insert(length) => rows += 1,
                length => return Err(input.error(wrong_length(cols.unwrap_or(0), length))),
            }
        }
        Ok(Table { sizes: (rows, cols.unwrap_or(0)), values: cells })
    }

    /// With no sizes to check against, `1,,3` would pass for two cells and `1,000 2,000` for four.
    fn has_odd_field(line: &str, symbols: &str) -> bool {
        let row = line.trim_end_matches(separator(symbols));
        let comma = if row.contains(';') { ';' } else { ',' };
        let has_fields = row.contains(comma) && !symbols.contains(comma);
        has_fields && row.split(comma).any(|field| words(field, symbols).count() != 1)
    }

    fn words<'a>(text: &'a str, symbols: &'a str) -> impl Iterator<Item = &'a str> {
        text.split(separator(symbols)).filter(|word| !word.is_empty())
    }

    /// A gap separates cells, unless it is one of the `symbols`.
    fn separator(symbols: &str) -> impl Fn(char) -> bool + '_ {
        move |gap| gap.is_ascii() && is_gap(gap as u8) && !symbols.contains(gap)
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
