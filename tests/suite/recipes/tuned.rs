//! The statements of the recipes for the tuned files.

use super::trial::{exactly, line, Trial};
use crate::reference::case::{counted, Grid, Knight};
use crate::reference::random::Random;
use crate::reference::{generate, solvers};

pub fn tiled(random: &mut Random, size: usize) -> Trial {
    let (rows, cols) = (1 + random.below(size.min(5)), 1 + random.below(size.min(5)));
    let tile = generate::uniform(random, (rows, cols), 1, 9);

    let whole = Grid::new(5 * rows, 5 * cols, |(row, col)| {
        let mut cost = tile.costs[row % rows][col % cols]?;
        for _ in 0..row / rows + col / cols {
            cost = if cost == 9 { 1 } else { cost + 1 };
        }
        Some(cost)
    });
    exactly(tile.rows().replace(' ', ""), line(solvers::cheapest(&whole)))
}

pub fn knights_from_1(random: &mut Random, size: usize) -> Trial {
    let case = generate::knight_on(random, size * size);
    let [start, target] = [case.start, case.target].map(|(row, col)| (row + 1, col + 1));
    exactly(counted(&[Knight { start, target, ..case }]), line(solvers::knight_moves(&case)))
}
