//! What there is to draw: one case, and each search's trace.

use crate::adapter::poj1915::board::Board;
use crate::adapter::{Open, Trace, GRID_SEARCHES, KNIGHT_SEARCHES, WHOLE_BOARD};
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
        let ground =
            case.costs.iter().flatten().map(|cost| cost.map_or(Ground::Wall, Ground::Cost));
        let panels = GRID_SEARCHES.map(|search| Panel {
            title: search.title.to_string(),
            ground: ground.clone().collect(),
            trace: (search.trace)(case),
        });
        let ((rows, cols), start, target) = (case.size(), case.start, case.target);
        Scene { rows, cols, start, target, is_knight: false, panels: panels.into() }
    }

    pub fn of_knight(case: &Knight) -> Scene {
        let (side, start, target) = (case.true_side(), case.start, case.target);
        let corridor = Board::corridor(side, start, target);
        let in_corridor = |index| match corridor.square((index / side, index % side)) {
            Some(_) => Ground::Square,
            None => Ground::OutsideCorridor,
        };
        let views = [
            ("whole board", WHOLE_BOARD, vec![Ground::Square; side * side]),
            ("corridor", Open::Corridor, (0..side * side).map(in_corridor).collect()),
        ];
        let panels = views.iter().flat_map(|(view, open, ground)| {
            KNIGHT_SEARCHES.map(|search| Panel {
                title: format!("{}, {view}", search.title),
                ground: ground.clone(),
                trace: (search.trace)(case, *open),
            })
        });
        Scene { rows: side, cols: side, start, target, is_knight: true, panels: panels.collect() }
    }
}
