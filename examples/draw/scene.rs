//! What there is to draw: one case, read by the solutions' own code, and each search's trace.

use crate::adapter::{grid_dijkstra, poj1915};
use crate::adapter::{Open, Position, Trace, GRID_SEARCHES, KNIGHT_SEARCHES, WHOLE_BOARD};
use std::io::{Error, Result};

const MAX_SIDE: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Cost(u64),
    Wall,
    Square,
    OutsideCorridor,
}

pub struct Panel {
    pub title: String,
    /// Row by row.
    pub ground: Vec<Ground>,
    pub trace: Trace,
}

pub struct Scene {
    pub rows: usize,
    pub cols: usize,
    pub start: Position,
    pub target: Position,
    pub is_knight: bool,
    pub panels: Vec<Panel>,
}

/// Reads all of stdin as the solution in `$file` does, and gives the text of one case.
macro_rules! case_text {
    ($file:ident, $case:expr, $read:expr) => {{
        let (mut text, mut count) = (None, 0);
        $file::judge::with_stdin(|input| {
            count = input.number("a number of cases", 0, 1_000_000_000)?;
            for case in 1..=count {
                let from = input.at;
                $read(input)?;
                if case == $case {
                    text = Some(input.text[from..input.at].to_string());
                }
            }
            Ok(())
        })?;
        text.ok_or_else(|| {
            Error::other(format!("there is no case {}: the input has {count}", $case))
        })
    }};
}

fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows.max(cols) > MAX_SIDE {
        let limit = format!("a picture shows at most {MAX_SIDE} x {MAX_SIDE}");
        return Err(Error::other(format!("this case is {rows} x {cols}, and {limit}")));
    }
    Ok(())
}

impl Scene {
    pub fn of_grid(case: usize) -> Result<Scene> {
        use grid_dijkstra::{grid::Grid, input::Input};
        let read = |input: &mut Input| Grid::read(input, false);
        let text = case_text!(grid_dijkstra, case, read)?;
        let grid = read(&mut Input { text: &text, at: 0 })?;
        let (rows, cols) = (grid.cells.len() / grid.stride - 2, grid.stride - 1);
        check_size(rows, cols)?;
        let cells = (1..=rows).flat_map(|row| row * grid.stride..row * grid.stride + cols);
        let ground: Vec<_> =
            cells.map(|cell| grid.cost(cell).map_or(Ground::Wall, Ground::Cost)).collect();
        let panels = GRID_SEARCHES.map(|search| Panel {
            title: search.title.to_string(),
            ground: ground.clone(),
            trace: (search.trace)(&text),
        });
        let (start, target) = (grid.position(grid.start), grid.position(grid.target));
        Ok(Scene { rows, cols, start, target, is_knight: false, panels: panels.into() })
    }

    pub fn of_knight(case: usize) -> Result<Scene> {
        use poj1915::board::{Board, Mark};
        use poj1915::input::Input;
        let mut board = Board::default();
        let mut read = |input: &mut Input| board.read(input);
        let text = case_text!(poj1915, case, read)?;
        // The side as written, since a 300-board that names row 300 is solved on a 301-board.
        let written = Input { text: &text, at: 0 }.number("a board side", 1, 5000)?;
        check_size(written, written)?;
        board.read(&mut Input { text: &text, at: 0 })?;
        board.open_corridor();

        let side = board.side;
        let in_corridor =
            |index| match board.is(board.square(index / side, index % side), Mark::Open) {
                true => Ground::Square,
                false => Ground::OutsideCorridor,
            };
        let views = [
            ("whole board", WHOLE_BOARD, vec![Ground::Square; side * side]),
            ("corridor", Open::Corridor, (0..side * side).map(in_corridor).collect()),
        ];
        let panels = views.iter().flat_map(|(view, open, ground)| {
            KNIGHT_SEARCHES.map(|search| Panel {
                title: format!("{}, {view}", search.title),
                ground: ground.clone(),
                trace: (search.trace)(&text, *open),
            })
        });
        let (start, target) = (board.position(board.start), board.position(board.target));
        Ok(Scene {
            rows: side,
            cols: side,
            start,
            target,
            is_knight: true,
            panels: panels.collect(),
        })
    }
}
