//! One case from stdin, as plain data. The solutions' own modules read it, so errors are theirs.

use crate::adapter::grid_dijkstra::{grid, input::Input, judge};
use crate::reference::case::{Grid, Knight, Position};
use std::io::{Error, Result};

const MAX_SIDE: usize = 300;

/// Case number `wanted`, counting from 1, once the whole input has proved sound.
fn one_case<T>(wanted: usize, read: impl Fn(&mut Input) -> Result<T>) -> Result<T> {
    let text = judge::read_stdin()?;
    let (mut input, mut kept) = (Input::new(&text), None);
    let count = input.number("a number of cases", 0, 1_000_000_000)?;
    for number in 1..=count {
        kept = Some(read(&mut input)?).filter(|_| number == wanted).or(kept);
    }
    input.word().map_or(Ok(()), |_| Err(input.expected("nothing after the last case")))?;
    kept.ok_or_else(|| Error::other(format!("there is no case {wanted}: the input has {count}")))
}

fn ends(input: &mut Input, (rows, cols): (usize, usize)) -> Result<[Position; 2]> {
    let mut read = |end| -> Result<Position> {
        let row = input.number(&format!("a {end} row"), 0, rows - 1)?;
        Ok((row, input.number(&format!("a {end} column"), 0, cols - 1)?))
    };
    Ok([read("start")?, read("target")?])
}

fn check_size((rows, cols): (usize, usize)) -> Result<()> {
    if rows.max(cols) > MAX_SIDE {
        let limit = format!("a picture shows at most {MAX_SIDE} x {MAX_SIDE}");
        return Err(Error::other(format!("this case is {rows} x {cols}, and {limit}")));
    }
    Ok(())
}

pub fn grid(wanted: usize) -> Result<Grid> {
    let (map, size, [start, target]) = one_case(wanted, |input| {
        let rows = input.number("a number of rows", 1, 25_000_000)?;
        let size = (rows, input.number("a number of columns", 1, 25_000_000 / rows)?);
        let ends = ends(input, size)?;
        let open = [("an open start", ends[0]), ("an open target", ends[1])];
        Ok((grid::Grid::read(input, size, &open)?, size, ends))
    })?;
    check_size(size)?;
    Ok(Grid { start, target, ..Grid::new(size.0, size.1, |at| map.cost(map.cell(at))) })
}

pub fn knight(wanted: usize) -> Result<Knight> {
    let case = one_case(wanted, |input| {
        let side = input.number("a board side", 1, 5000)?;
        let named = if side == 300 { 301 } else { side }; // see `Knight::true_side`
        let [start, target] = ends(input, (named, named))?;
        Ok(Knight { side, start, target })
    })?;
    check_size((case.side, case.side))?;
    Ok(case)
}
