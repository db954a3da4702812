//! A knight's board, with what only the tests and the picture need: a board that is all open, and
//! a way back from a square to its position.
#![allow(dead_code)] // the tests, the benches and the picture each use a part

use super::adapter::poj1915::board::{Board, Square, CLOSED, OPEN};
use super::reference::case::{Knight, Position};

/// Which squares a knight search may use.
#[derive(Clone, Copy)]
pub enum Open {
    Corridor,
    WholeBoard,
}

pub struct KnightBoard {
    pub board: Board,
    /// The open squares lie around the line through `anchor` that has this slope across the lanes.
    anchor: Position,
    slope: f64,
}

impl KnightBoard {
    pub fn new(case: &Knight, open: Open) -> KnightBoard {
        match open {
            Open::Corridor => KnightBoard::corridor(case),
            Open::WholeBoard => KnightBoard::whole(case.true_side()),
        }
    }

    fn corridor(case: &Knight) -> KnightBoard {
        let (start, target) = (signed(case.start), signed(case.target));
        let board = Board::corridor(case.true_side() as isize, start, target);

        let (down, right) = (target.0 - start.0, target.1 - start.1);
        let (run, rise) = if board.strides.1 == 1 { (down, right) } else { (right, down) };
        let slope = if run == 0 { 0.0 } else { rise as f64 / run as f64 };
        KnightBoard { board, anchor: case.start, slope }
    }

    fn whole(side: usize) -> KnightBoard {
        const BORDER: usize = 2; // the farthest that a jump goes

        let stride = side + 2 * BORDER;
        let origin = BORDER * stride + BORDER;
        let mut squares = vec![CLOSED; stride * stride];
        for row in 0..side {
            squares[origin + row * stride..][..side].fill(OPEN);
        }

        let board = Board { squares, strides: (stride as isize, 1), origin: origin as isize };
        KnightBoard { board, anchor: (0, side / 2), slope: 0.0 }
    }

    pub fn square(&self, position: Position) -> Square {
        self.board.square(signed(position))
    }

    /// Of the positions that share an open square's slot, this is the one nearest to the line.
    pub fn position(&self, square: Square) -> Position {
        let strides = self.board.strides;
        let lane_slots = strides.0.max(strides.1);
        let slots = square as isize - self.square(self.anchor) as isize;

        let lanes = (slots as f64 / (lane_slots as f64 + self.slope)).round() as isize;
        let offset = slots - lanes * lane_slots;
        let (down, right) = if strides.1 == 1 { (lanes, offset) } else { (offset, lanes) };
        (self.anchor.0.wrapping_add_signed(down), self.anchor.1.wrapping_add_signed(right))
    }

    pub fn is_open(&self, position: Position) -> bool {
        let square = self.square(position);
        self.board.squares.get(square) == Some(&OPEN) && self.position(square) == position
    }

    /// The open positions that are one jump away, in the order that a search tries them.
    pub fn jumps(&self, from: Position) -> Vec<Position> {
        let landings = self.board.jumps(self.square(from));
        let open = landings.filter(|&next| self.board.squares[next] == OPEN);
        open.map(|next| self.position(next)).collect()
    }
}

fn signed((row, col): Position) -> (isize, isize) {
    (row as isize, col as isize)
}
