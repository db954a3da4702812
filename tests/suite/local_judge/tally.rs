//! When `--stress` says that a generator ignores SEED. The clock ends a real test, so these give
//! the judge's tally an exact number of runs.

#[path = "../../judge/stress/tally.rs"]
mod judge;

use judge::Tally;

/// A first run, then `retries` more at the same size. Only the first `changes` give a new input.
fn tally(retries: usize, changes: usize) -> Tally {
    let mut tally = Tally::default();
    for run in 0..=retries {
        tally.add(1, run.min(changes) as u64);
    }
    assert_eq!((tally.rounds, tally.inputs()), (retries + 1, changes + 1));
    tally
}

#[test]
fn it_takes_20_retries_to_blame_the_seed() {
    assert!(!tally(19, 0).ignores_seed());
    assert!(tally(20, 0).ignores_seed());
}

#[test]
fn it_takes_nine_repeats_in_ten() {
    assert!(tally(100, 10).ignores_seed());
    assert!(!tally(100, 11).ignores_seed());
}

#[test]
fn a_run_at_a_new_size_is_no_retry() {
    let mut tally = Tally::default();
    for size in 1..=46 {
        tally.add(size, 0);
    }
    assert!(!tally.ignores_seed());
}
