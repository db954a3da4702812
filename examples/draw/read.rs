//! One case from stdin, as plain data. The solutions' own `read_case` reads it, errors and all.

use crate::adapter::{grid_dijkstra, poj1915};
use crate::reference::case::{Grid, Knight};
use std::io::{self, Error, Result};

const MAX_SIDE: usize = 300;
const MAX_CASES: usize = 1_000_000_000;

pub fn grid(wanted: usize) -> Result<Grid> {
    let mut input = grid_dijkstra::input::Input::new(io::stdin());
    let count = input.number("a number of cases", 0..=MAX_CASES)?;
    let (grid, start, target) = one_case(wanted, count, || grid_dijkstra::read_case(&mut input))?;
    input.expect_end()?;

    // The last byte is the corner of the border, one row below and one column beside the grid.
    let (rows, cols) = grid.position(grid.bytes.len() as u32 - 1);
    if rows.max(cols) > MAX_SIDE {
        return Err(too_large(rows, cols));
    }
    let ground = Grid::new(rows, cols, |at| grid.cost(grid.cell(at)));
    Ok(Grid { start: grid.position(start), target: grid.position(target), ..ground })
}

pub fn knight(wanted: usize) -> Result<Knight> {
    let mut input = poj1915::input::Input::new(io::stdin());
    let count = input.number("a number of cases", 0..=MAX_CASES)?;
    let (side, start, target) = one_case(wanted, count, || poj1915::read_case(&mut input))?;
    input.expect_end()?;

    let side = side as usize;
    let [start, target] = [start, target].map(|(row, col)| (row as usize, col as usize));
    // A 300-board that has grown to hold row 300 is drawn too.
    let knight = Knight { side: side.min(MAX_SIDE), start, target };
    if knight.true_side() != side {
        return Err(too_large(side, side));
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
