//! The searches of src/bin behind one interface, for the tests, the benches and the picture.
#![allow(dead_code)] // no user calls `main`, and each uses a part of the rest

#[path = "../../src/bin/cses1193.rs"]
pub mod cses1193;
#[path = "../../src/bin/grid_astar.rs"]
pub mod grid_astar;
#[path = "../../src/bin/grid_bfs.rs"]
pub mod grid_bfs;
#[path = "../../src/bin/grid_dfs.rs"]
pub mod grid_dfs;
#[path = "../../src/bin/grid_dijkstra.rs"]
pub mod grid_dijkstra;
#[path = "../../src/bin/poj1915.rs"]
pub mod poj1915;
#[path = "../../src/bin/poj1915_bidir.rs"]
pub mod poj1915_bidir;
#[path = "../../src/bin/spoj_shop.rs"]
pub mod spoj_shop;

use super::knight_board::{KnightBoard, Open};
use super::reference::case::{Grid, Knight};
use super::trace::{Expansion, Trace};
use std::io::Result;

/// A file's `solve`, from the text of an input to that of the output.
pub type Solve = fn(&[u8], &mut Vec<u8>) -> Result<()>;

#[derive(Clone, Copy)]
pub struct GridSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    search: fn(&Grid) -> Trace,
}

/// Each file has a `Grid` type of its own, so no one function can call them all.
macro_rules! grid_search {
    ($file:ident, $title:literal) => {
        GridSearch {
            name: stringify!($file),
            title: $title,
            solve: |text, output| $file::solve(&mut $file::input::Input::new(text), output),
            search: |case| {
                let text = case.to_string();
                let mut input = $file::input::Input::new(text.as_bytes());
                let (grid, start, target) = $file::read_case(&mut input).unwrap();

                let mut trace = Trace::default();
                let mut storage = Default::default();
                let on_expand =
                    |cell, cost| trace.expansions.push(Expansion::new(grid.position(cell), cost));
                let found = $file::search(&grid, start, target, &mut storage, on_expand);
                if let Some((cost, route)) = found {
                    trace.answer = Some(cost);
                    trace.route = route().into_iter().map(|cell| grid.position(cell)).collect();
                }
                trace
            },
        }
    };
}

pub const DIJKSTRA: GridSearch = grid_search!(grid_dijkstra, "Dijkstra");
pub const ASTAR: GridSearch = grid_search!(grid_astar, "A*");
pub const BFS: GridSearch = grid_search!(grid_bfs, "Label-correcting BFS");
pub const DFS: GridSearch = grid_search!(grid_dfs, "DFS");
pub const GRID_SEARCHES: [GridSearch; 4] = [DIJKSTRA, ASTAR, BFS, DFS];

impl GridSearch {
    pub fn trace(&self, case: &Grid) -> Trace {
        let mut trace = (self.search)(case);
        // The DFS expands a cell as soon as it reaches it, so it has no frontier.
        if self.name != DFS.name {
            trace.note_reached(&[case.start], |at| case.steps(at).map(|(next, _)| next).collect());
        }
        trace
    }
}

#[derive(Clone, Copy)]
pub struct KnightSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    search: fn(&Knight, &KnightBoard) -> Trace,
}

macro_rules! knight_search {
    ($file:ident, $title:literal) => {
        KnightSearch {
            name: stringify!($file),
            title: $title,
            solve: |text, output| $file::solve(&mut $file::input::Input::new(text), output),
            search: |case, view| {
                let board = $file::board::Board {
                    squares: view.board.squares.clone(),
                    strides: view.board.strides,
                    origin: view.board.origin,
                };
                let (start, target) = (view.square(case.start), view.square(case.target));

                let mut trace = Trace::default();
                let mut storage = Default::default();
                let on_expand = |square, moves: u16| {
                    trace.expansions.push(Expansion::new(view.position(square), moves.into()))
                };
                let found = $file::search(&board, start, target, &mut storage, on_expand);
                if let Some((moves, route)) = found {
                    trace.answer = Some(moves.into());
                    trace.route = route().into_iter().map(|square| view.position(square)).collect();
                }
                trace
            },
        }
    };
}

pub const KNIGHT_BFS: KnightSearch = knight_search!(poj1915, "BFS");
pub const KNIGHT_BIDIR: KnightSearch = knight_search!(poj1915_bidir, "Bidirectional BFS");
pub const KNIGHT_SEARCHES: [KnightSearch; 2] = [KNIGHT_BFS, KNIGHT_BIDIR];

impl KnightSearch {
    pub fn trace(&self, case: &Knight, open: Open) -> Trace {
        let board = KnightBoard::new(case, open);
        let mut trace = (self.search)(case, &board);

        let mut ends = vec![case.start];
        if self.name == KNIGHT_BIDIR.name {
            ends.push(case.target);
            trace.note_sides(case.target, |at| board.jumps(at));
        }
        trace.note_reached(&ends, |at| board.jumps(at));
        trace
    }
}
