//! What there is to draw: one case, and each search's trace.

use crate::adapter::{GridSearch, GRID_SEARCHES, KNIGHT_SEARCHES};
use crate::common::knight_board::{KnightBoard, Open};
use crate::common::trace::Trace;
use crate::reference::case::{Grid, Knight, Position};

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

impl Scene {
    /// Row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        (0..self.rows * self.cols).map(|index| (index / self.cols, index % self.cols))
    }

    pub fn costs(&self) -> impl Iterator<Item = (Position, u64)> + '_ {
        self.positions().zip(&self.panels[0].ground).filter_map(|(at, ground)| match ground {
            Ground::Cost(cost) => Some((at, *cost)),
            _ => None,
        })
    }

    pub fn of_grid(case: &Grid) -> Scene {
        let cells = case.costs.iter().flatten();
        let ground: Vec<_> = cells.map(|cost| cost.map_or(Ground::Wall, Ground::Cost)).collect();
        let panel = |search: &GridSearch| Panel {
            title: search.title.to_string(),
            ground: ground.clone(),
            trace: search.trace(case),
        };

        let (rows, cols) = case.size();
        let panels = GRID_SEARCHES.iter().map(panel).collect();
        Scene { rows, cols, start: case.start, target: case.target, is_knight: false, panels }
    }

    pub fn of_knight(case: &Knight) -> Scene {
        let side = case.true_side();
        let mut panels = Vec::new();

        for (view, open) in [("whole board", Open::WholeBoard), ("corridor", Open::Corridor)] {
            let board = KnightBoard::new(case, open);
            let ground = |index| match board.is_open((index / side, index % side)) {
                true => Ground::Square,
                false => Ground::OutsideCorridor,
            };
            for search in KNIGHT_SEARCHES {
                panels.push(Panel {
                    title: format!("{}, {view}", search.title),
                    ground: (0..side * side).map(ground).collect(),
                    trace: search.trace(case, open),
                });
            }
        }
        Scene {
            rows: side,
            cols: side,
            start: case.start,
            target: case.target,
            is_knight: true,
            panels,
        }
    }
}
