//! One case from stdin, as plain data. The solutions' own `read_case` reads it, errors and all.

use crate::adapter::{grid_dijkstra, poj1915};
use crate::reference::case::{Grid, Knight};
use std::io::{self, Error, Result};

const MAX_SIDE: usize = 300;
const MAX_CASES: usize = 1_000_000_000;

pub fn grid(wanted: usize) -> Result<Grid> {
    let mut input = grid_dijkstra::input::Input::new(io::stdin());
    let count = input.number("a number of cases", 0..=MAX_CASES)?;
    let case = one_case(wanted, count, || grid_dijkstra::read_case(&mut input))?;
    input.expect_end()?;

    let (rows, cols) = case.grid.sizes();
    if rows.max(cols) > MAX_SIDE {
        return Err(too_large(rows, cols));
    }
    let ground = Grid::new(rows, cols, |at| case.grid.cost(case.grid.open_cell(at)?));
    Ok(Grid { start: case.start, target: case.target, ..ground })
}

pub fn knight(wanted: usize) -> Result<Knight> {
    let mut input = poj1915::input::Input::new(io::stdin());
    let count = input.number("a number of cases", 0..=MAX_CASES)?;
    let case = one_case(wanted, count, || poj1915::read_case(&mut input))?;
    input.expect_end()?;

    // A 300-board that has grown to hold row 300 is drawn too.
    let knight = Knight { side: case.side.min(MAX_SIDE), start: case.start, target: case.target };
    if knight.true_side() != case.side {
        return Err(too_large(case.side, case.side));
    }
    Ok(knight)
}

/// Reads all `count` cases, so that a mistake in any shows, and keeps number `wanted`, from 1.
fn one_case<T>(wanted: usize, count: usize, mut read: impl FnMut() -> Result<T>) -> Result<T> {
    let mut kept = None;
    for number in 1..=count {
        let case = read()?;
        if number == wanted {
            kept = Some(case);
        }
    }
    kept.ok_or_else(|| Error::other(format!("there is no case {wanted}: the input has {count}")))
}

fn too_large(rows: usize, cols: usize) -> Error {
    let limit = format!("a picture shows at most {MAX_SIDE} x {MAX_SIDE}");
    Error::other(format!("this case is {rows} x {cols}, and {limit}"))
}
