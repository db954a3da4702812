//! What a stress test has tried, and what that shows of its generator.

use std::collections::HashSet;

/// Counting stops here, because a large judge would raise the memory that Linux reports for a run.
const MOST_COUNTED: usize = 100_000;
/// With fewer retries than this, a generator could repeat itself by chance.
const FEWEST_RETRIES: usize = 20;

#[derive(Default)]
pub struct Tally {
    pub rounds: usize,
    /// The largest size that was reached.
    pub size: usize,
    hashes: HashSet<u64>,
    /// The size of the last round, and the hash of its input.
    last_round: Option<(usize, u64)>,
    /// The rounds that had the same size as the round before, and so differed only in their seed.
    retries: usize,
    /// The retries that gave the same input as the round before.
    repeats: usize,
}

impl Tally {
    /// Counts one round, whose input has this `hash`.
    pub fn add(&mut self, size: usize, hash: u64) {
        self.rounds += 1;
        self.size = self.size.max(size);
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.insert(hash);
        }

        if let Some((_, last_hash)) = self.last_round.filter(|&(last_size, _)| last_size == size) {
            self.retries += 1;
            self.repeats += usize::from(hash == last_hash);
        }
        self.last_round = Some((size, hash));
    }

    /// An input that came several times counts once.
    pub fn inputs(&self) -> usize {
        self.hashes.len()
    }

    /// Nine in ten is enough, since a generator that starts from the clock changes once a second.
    pub fn ignores_seed(&self) -> bool {
        self.retries >= FEWEST_RETRIES && 10 * self.repeats >= 9 * self.retries
    }
}
