//! A user may edit how a tuned file reads its cases. What `read_case` then lets through must not
//! get a wrong answer.

use crate::adapter::{grid_astar, grid_bfs, grid_dfs, grid_dijkstra, poj1915, poj1915_bidir};
use crate::panics::assert_panics;

/// The cost from the first cell of a row to its last, when the ends need not be open.
macro_rules! cost_along {
    ($file:ident, $row:expr) => {{
        let cols = $row.split(' ').count();
        let mut input = $file::input::Input::new($row.as_bytes());
        let grid = $file::grid::Grid::read(&mut input, (1, cols), &[]).unwrap();
        let (start, target) = (grid.cell((0, 0)), grid.cell((0, cols - 1)));

        let mut storage = Default::default();
        let found = $file::search(&grid, start, target, &mut storage, |_, _| {});
        found.map(|(cost, _)| cost)
    }};
}

#[test]
fn a_grid_has_no_route_from_or_to_a_wall() {
    for (row, cost) in
        [("1 1 1", Some(2)), ("# 1 1", None), ("1 1 #", None), ("# 1 #", None), ("#", None)]
    {
        let costs = [
            cost_along!(grid_dijkstra, row),
            cost_along!(grid_astar, row),
            cost_along!(grid_bfs, row),
            cost_along!(grid_dfs, row),
        ];
        assert_eq!(costs, [cost; 4], "{row}");
    }
}

#[test]
fn a_position_off_the_grid_or_a_grid_that_is_too_large_is_a_panic() {
    use grid_dijkstra::{grid::Grid, input::Input};

    let read = |sizes| Grid::read(&mut Input::new(&b"11\n11"[..]), sizes, &[]);
    let grid = read((2, 2)).unwrap();
    for position in [(0, 2), (0, 3), (2, 0), (usize::MAX, 0)] {
        assert_panics("off the grid", || grid.cell(position));
    }
    assert_panics("too many cells", || read((1 << 15, 1 << 15)));
}

/// The fewest moves between two squares, on a board where those in `$closed` are closed.
macro_rules! knight_moves {
    ($file:ident, $side:expr, $start:expr, $target:expr, $closed:expr) => {{
        let mut board = $file::board::Board::corridor($side, $start, $target);
        for &position in $closed {
            let square = board.square(position);
            board.squares[square] = $file::board::CLOSED;
        }
        let (start, target) = (board.square($start), board.square($target));

        let mut storage = Default::default();
        let found = $file::search(&board, start, target, &mut storage, |_, _| {});
        found.map(|(moves, _)| moves)
    }};
}

#[test]
fn a_knight_has_no_route_from_or_to_a_closed_square() {
    for (closed, moves) in [(&[][..], Some(1)), (&[(0, 0)], None), (&[(1, 2)], None)] {
        assert_eq!(knight_moves!(poj1915, 8, (0, 0), (1, 2), closed), moves);
        assert_eq!(knight_moves!(poj1915_bidir, 8, (0, 0), (1, 2), closed), moves);
    }
}

#[test]
fn a_square_off_the_board_or_a_board_that_is_too_large_is_a_panic() {
    use poj1915::board::Board;

    for square in [(8, 0), (0, 8), (-1, 0), (0, -1)] {
        assert_panics("off the board", || Board::corridor(8, square, (0, 0)));
        assert_panics("off the board", || Board::corridor(8, (0, 0), square));
    }
    assert_panics("too large", || Board::corridor(30_001, (0, 0), (0, 0)));

    // Two jumps go 3 rows and 3 columns, and none do better.
    let (start, target) = ((2, 2), (29_999, 29_999));
    assert_eq!(knight_moves!(poj1915, 30_000, start, target, &[]), Some(19_998));
    assert_eq!(knight_moves!(poj1915_bidir, 30_000, start, target, &[]), Some(19_998));
}
