//! Regular patterns of states, such as diagonals, spread over the starting files' hash tables.

use crate::adapter::cses1193::reached::{hash, QuickHash};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

/// How many states a pattern has. The tests of slopes try thousands of patterns, so they use `FEW`.
const MANY: usize = 1 << 16;
const FEW: usize = 1 << 11;

/// The bits that hold `FEW` steps of any slope from -4 to 4.
const NUMBER_BITS: u32 = 13;
const LAST_SHIFT: u32 = usize::BITS - NUMBER_BITS;

/// Fills half of a table by linear probing. Random hashes would take 1.5 probes for each state.
#[track_caller]
fn assert_spread<const N: usize>(states: usize, name: &str, words: impl Fn(usize) -> [usize; N]) {
    let mut is_taken = vec![false; 2 * states];
    let mut probes = 0;
    for step in 0..states {
        let mut slot = hash(&words(step)) % is_taken.len();
        probes += 1;
        while is_taken[slot] {
            slot = (slot + 1) % is_taken.len();
            probes += 1;
        }
        is_taken[slot] = true;
    }

    let each = probes as f64 / states as f64;
    assert!(each < 1.8, "{each:.2} probes for each state, with {name}");
}

/// Number `i` changes by `slopes[i]` at each step, and starts at bit `shifts[i]` of one word.
#[track_caller]
fn assert_line_is_spread<const N: usize>(slopes: [isize; N], shifts: [u32; N]) {
    assert_spread(FEW, &format!("the slopes {slopes:?} at the shifts {shifts:?}"), |step| {
        let mut word = 0;
        for (slope, shift) in slopes.into_iter().zip(shifts) {
            let steps_from_zero = if slope > 0 { step } else { FEW - 1 - step };
            word |= (slope.unsigned_abs() * steps_from_zero) << shift;
        }
        [word]
    });
}

#[test]
fn one_number_spreads_at_every_shift() {
    for shift in 0..=usize::BITS - MANY.ilog2() {
        assert_spread(MANY, &format!("the shift {shift}"), |number| [number << shift]);
    }
}

/// `(row, col)` on a diagonal, with `1 << 32` columns, has the slopes [1, 1] at the shifts [32, 0].
#[test]
fn two_numbers_that_move_together_spread_at_every_shift() {
    for slopes in [[1, 1], [1, -1], [1, 2], [1, -2], [2, 1], [-2, 1], [3, 3], [3, -4]] {
        for low in 0..=LAST_SHIFT {
            for high in low + NUMBER_BITS..=LAST_SHIFT {
                assert_line_is_spread(slopes, [high, low]);
            }
        }
    }
}

#[test]
fn three_numbers_that_move_together_spread_at_every_shift() {
    for slopes in [[1, 1, 1], [1, 1, -1], [1, -1, 1], [-1, 1, 1], [1, -2, 1], [2, 3, -4]] {
        for low in 0..=LAST_SHIFT {
            for middle in low + NUMBER_BITS..=LAST_SHIFT {
                for high in middle + NUMBER_BITS..=LAST_SHIFT {
                    assert_line_is_spread(slopes, [high, middle, low]);
                }
            }
        }
    }
}

#[test]
fn states_spread_whichever_words_they_differ_in() {
    assert_spread(MANY, "the first word", |number| [number, 7, 7]);
    assert_spread(MANY, "the middle word", |number| [7, number, 7]);
    assert_spread(MANY, "the last word", |number| [7, 7, number]);
    assert_spread(MANY, "equal words", |number| [number, number]);
    assert_spread(MANY, "a square", |number| [number / 256, number % 256]);
}

/// A `HashMap` tells the keys in neighbouring slots apart by the top seven bits of their hashes.
#[test]
fn ids_vary_in_the_top_bits_of_their_hashes() {
    let hasher = BuildHasherDefault::<QuickHash>::default();
    let tops: HashSet<_> = (1..=FEW as u32).map(|id| hasher.hash_one(id) >> (64 - 7)).collect();
    assert_eq!(tops.len(), 1 << 7);
}

#[test]
fn every_byte_that_is_written_changes_the_hash() {
    let mut hashes = HashSet::new();
    for place in 0..20 {
        let mut bytes = [0; 20];
        bytes[place] = 1;
        let mut hash = QuickHash::default();
        hash.write(&bytes);
        assert!(hashes.insert(hash.finish()), "byte {place}");
    }
}
