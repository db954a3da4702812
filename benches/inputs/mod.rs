//! Seeded inputs of each kind that the benches measure.
#![allow(dead_code)] // each bench uses a part

pub mod statements;

use crate::common::reference::case::{Grid, Knight};
use crate::common::reference::generate::{self, MAX_COST};
use crate::common::reference::random::Random;

/// About `cells` cells of one kind, in one grid or several.
pub fn grids(kind: &str, cells: usize) -> Vec<Grid> {
    let random = &mut Random(1);
    let side = cells.isqrt();
    let square = (side, side);
    let grid = match kind {
        "digits" => generate::uniform(random, square, 1, 9),
        "wide" => generate::uniform(random, square, 0, MAX_COST),
        "hills" => generate::hills(side),
        "rubble" => generate::with_walls(random, Grid::new(side, side, |_| Some(1)), 4, 10),
        "open" => Grid::new(side, side, |_| Some(1)),
        "corridor" => {
            let winding = generate::winding(random, square);
            let walled = Grid::new(side, side, |(row, col)| {
                winding.costs[row][col].filter(|&cost| cost == 1)
            });
            Grid { target: ((side - 1) / 2 * 2, side / 2), ..walled }
        }
        "winding" => generate::winding(random, square),
        "comb" => generate::comb(square, 1 << 29),
        "lane" => generate::lane(cells / 5),
        "room" => generate::room(side, 9999),
        "row" => generate::uniform(random, (1, cells), 0, MAX_COST),
        "many" => {
            return (0..cells / 100).map(|_| generate::uniform(random, (10, 10), 1, 9)).collect()
        }
        _ => panic!("no kind of grid is called {kind}"),
    };
    vec![grid]
}

/// Cases of one kind on boards of up to `side`.
pub fn knights(kind: &str, side: usize, count: usize) -> Vec<Knight> {
    let random = &mut Random(1);
    let case = |_| match kind {
        "mixed" => {
            let side = random.between(4, side as u64) as usize;
            generate::knight_on(random, side)
        }
        "far" => {
            let near = generate::knight_on(random, side / 10);
            Knight { side, target: (side - 1 - near.target.0, side - 1 - near.target.1), ..near }
        }
        _ => panic!("no kind of knight case is called {kind}"),
    };
    (0..count).map(case).collect()
}
