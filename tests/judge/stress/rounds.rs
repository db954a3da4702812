//! The loop of a stress test: which size comes next, when to stop, and what has been tried.

use crate::cases::Case;
use crate::files::{hash, read_file};
use crate::options::Plan;
use crate::printing::progress::Progress;
use crate::reference::problem::MAX_SIZE;
use crate::reference::random::Random;
use crate::verdict::Failure;
use std::collections::HashSet;
use std::time::Instant;

const DEFAULT_SECONDS: f64 = 5.0;
const ROUNDS_PER_SIZE: usize = 3;
/// Counting stops here, because a large judge would raise the memory that Linux reports for a run.
const MOST_COUNTED: usize = 100_000;
/// With fewer retries than this, a generator could repeat itself by chance.
const FEWEST_RETRIES: usize = 20;

#[derive(Default)]
pub struct Tally {
    pub rounds: usize,
    /// An input that came several times counts once.
    pub inputs: usize,
    /// The largest size that was reached.
    pub size: usize,
    /// The rounds that had the same size as the round before, and so differed only in their seed.
    retries: usize,
    /// The retries that gave the same input as the round before.
    repeats: usize,
}

impl Tally {
    /// Nine in ten is enough, since a generator that starts from the clock changes once a second.
    pub fn ignores_seed(&self) -> bool {
        self.retries >= FEWEST_RETRIES && 10 * self.repeats >= 9 * self.retries
    }
}

/// `round` writes one input of the given size to `files`, and judges it. The inputs do not depend
/// on the clock, so a seed gives the same ones on any machine.
pub fn rounds(
    plan: &Plan,
    files: &Case,
    mut round: impl FnMut(&mut Random, usize) -> Result<(), Failure>,
) -> Result<Tally, Failure> {
    let began = Instant::now();
    let mut random = Random(plan.seed);
    let mut progress = Progress::start();
    let mut hashes = HashSet::new();
    let mut last_round = None;
    let mut tally = Tally::default();

    for size in (1..=MAX_SIZE).cycle().flat_map(|size| [size; ROUNDS_PER_SIZE]) {
        round(&mut random, size)?;
        let input = hash(read_file(&files.input)?);
        if hashes.len() < MOST_COUNTED {
            hashes.insert(input);
        }
        if let Some((_, last_input)) = last_round.filter(|&(last_size, _)| last_size == size) {
            tally.retries += 1;
            tally.repeats += usize::from(input == last_input);
        }
        last_round = Some((size, input));

        tally.rounds += 1;
        tally.inputs = hashes.len();
        tally.size = tally.size.max(size);

        let elapsed = began.elapsed().as_secs_f64();
        let is_done = match plan.seconds {
            Some(seconds) => elapsed >= seconds,
            None => elapsed >= DEFAULT_SECONDS && tally.size == MAX_SIZE,
        };
        if is_done {
            break;
        }
        progress.show(&format!("{} agree, up to size {} of {MAX_SIZE}", tally.inputs, tally.size));
    }
    Ok(tally)
}
