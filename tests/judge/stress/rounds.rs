//! The loop of a stress test: which size comes next, and when to stop.

use super::tally::Tally;
use crate::cases::Case;
use crate::files::{hash, read_file};
use crate::options::Plan;
use crate::printing::progress::Progress;
use crate::reference::problem::MAX_SIZE;
use crate::reference::random::Random;
use crate::verdict::Failure;
use std::time::Instant;

const DEFAULT_SECONDS: f64 = 5.0;
const ROUNDS_PER_SIZE: usize = 3;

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
    let mut tally = Tally::default();

    for size in (1..=MAX_SIZE).cycle().flat_map(|size| [size; ROUNDS_PER_SIZE]) {
        round(&mut random, size)?;
        tally.add(size, hash(read_file(&files.input)?));

        let elapsed = began.elapsed().as_secs_f64();
        let is_done = match plan.seconds {
            Some(seconds) => elapsed >= seconds,
            None => elapsed >= DEFAULT_SECONDS && tally.size == MAX_SIZE,
        };
        if is_done {
            break;
        }
        let inputs = tally.inputs();
        progress.show(&format!("{inputs} agreed, up to size {} of {MAX_SIZE}", tally.size));
    }
    Ok(tally)
}
