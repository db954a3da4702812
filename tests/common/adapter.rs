//! The searches of src/bin behind one interface, for the tests, the benches and the picture.
//! Each file has its own `Grid` or `Board` type, which is built here from a case's plain data.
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

use super::reference::case::{Grid, Knight, Position};
use super::trace::{Answer, Expansion, Trace};
use poj1915_bidir::End;
use std::io::Result;

type OnExpand<'a> = &'a mut dyn FnMut(Expansion);

/// A file's `solve`, from the text of an input to that of the output.
pub type Solve = fn(&[u8], &mut Vec<u8>) -> Result<()>;

#[derive(Clone, Copy)]
pub struct GridSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    search: fn(&Grid, OnExpand) -> Option<Answer>,
}

pub const GRID_SEARCHES: [GridSearch; 4] = [DIJKSTRA, ASTAR, BFS, DFS];

pub const DIJKSTRA: GridSearch = GridSearch {
    name: "grid_dijkstra",
    title: "Dijkstra",
    solve: |text, output| grid_dijkstra::solve(&mut grid_dijkstra::input::Input::new(text), output),
    search: |case, on_expand| {
        let grid = grid_dijkstra::grid::Grid::new(case.size(), |at| cost(case, at));
        let space = &mut grid_dijkstra::Space::default();
        let found = grid_dijkstra::search(&grid, case.start, case.target, space, tell(on_expand))?;
        Some(Answer::new(found.cost, found.route()))
    },
};

pub const ASTAR: GridSearch = GridSearch {
    name: "grid_astar",
    title: "A*",
    solve: |text, output| grid_astar::solve(&mut grid_astar::input::Input::new(text), output),
    search: |case, on_expand| {
        let grid = grid_astar::grid::Grid::new(case.size(), |at| cost(case, at));
        let space = &mut grid_astar::Space::default();
        let found = grid_astar::search(&grid, case.start, case.target, space, tell(on_expand))?;
        Some(Answer::new(found.cost, found.route()))
    },
};

pub const BFS: GridSearch = GridSearch {
    name: "grid_bfs",
    title: "Label-correcting BFS",
    solve: |text, output| grid_bfs::solve(&mut grid_bfs::input::Input::new(text), output),
    search: |case, on_expand| {
        let grid = grid_bfs::grid::Grid::new(case.size(), |at| cost(case, at));
        let space = &mut grid_bfs::Space::default();
        let found = grid_bfs::search(&grid, case.start, case.target, space, tell(on_expand))?;
        Some(Answer::new(found.cost, found.route()))
    },
};

pub const DFS: GridSearch = GridSearch {
    name: "grid_dfs",
    title: "DFS",
    solve: |text, output| grid_dfs::solve(&mut grid_dfs::input::Input::new(text), output),
    search: |case, on_expand| {
        let grid = grid_dfs::grid::Grid::new(case.size(), |at| cost(case, at));
        let space = &mut grid_dfs::Space::default();
        let found = grid_dfs::search(&grid, case.start, case.target, space, tell(on_expand))?;
        Some(Answer::new(found.cost, found.route()))
    },
};

impl GridSearch {
    pub fn trace(&self, case: &Grid) -> Trace {
        let mut trace = Trace::of(|on_expand| (self.search)(case, on_expand));
        // The DFS expands a cell as soon as it reaches it, so it has no frontier.
        if self.name != DFS.name {
            trace.note_reached(&[case.start], |at| case.steps(at).map(|(next, _)| next).collect());
        }
        trace
    }
}

fn cost(case: &Grid, (row, col): Position) -> Option<u32> {
    case.costs[row][col].map(|cost| cost as u32)
}

/// The `on_expand` of a search that begins only at the start.
fn tell<Cost: Into<u64>>(on_expand: OnExpand<'_>) -> impl FnMut(Position, Cost) + '_ {
    |position, cost| on_expand(Expansion { position, cost: cost.into(), from_target: false })
}

/// Which squares a knight search may use.
#[derive(Clone, Copy)]
pub enum Open {
    Corridor,
    WholeBoard,
}

#[derive(Clone, Copy)]
pub struct KnightSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub solve: Solve,
    search: fn(&Knight, Open, OnExpand) -> Option<Answer>,
}

pub const KNIGHT_SEARCHES: [KnightSearch; 2] = [KNIGHT_BFS, KNIGHT_BIDIR];

pub const KNIGHT_BFS: KnightSearch = KnightSearch {
    name: "poj1915",
    title: "BFS",
    solve: |text, output| poj1915::solve(&mut poj1915::input::Input::new(text), output),
    search: |case, open, on_expand| {
        let board = board(case, open);
        let space = &mut poj1915::Space::default();
        let found = poj1915::search(&board, case.start, case.target, space, tell(on_expand))?;
        Some(Answer::new(found.cost.into(), found.route()))
    },
};

pub const KNIGHT_BIDIR: KnightSearch = KnightSearch {
    name: "poj1915_bidir",
    title: "Bidirectional BFS",
    solve: |text, output| poj1915_bidir::solve(&mut poj1915_bidir::input::Input::new(text), output),
    search: |case, open, on_expand| {
        use poj1915_bidir::board::Board;
        let board = match open {
            Open::Corridor => Board::corridor(case.true_side(), case.start, case.target),
            Open::WholeBoard => Board::whole(case.true_side()),
        };
        let tell = |position, moves: u16, end| {
            let from_target = matches!(end, End::Target);
            on_expand(Expansion { position, cost: moves.into(), from_target })
        };

        let space = &mut poj1915_bidir::Space::default();
        let found = poj1915_bidir::search(&board, case.start, case.target, space, tell)?;
        let meeting = Some(board.position(found.meeting));
        Some(Answer { cost: found.cost.into(), route: found.route(), meeting })
    },
};

impl KnightSearch {
    pub fn trace(&self, case: &Knight, open: Open) -> Trace {
        let mut trace = Trace::of(|on_expand| (self.search)(case, open, on_expand));
        let both_ends = [case.start, case.target];
        let ends = if self.name == KNIGHT_BIDIR.name { &both_ends } else { &both_ends[..1] };

        let board = board(case, open);
        trace.note_reached(ends, |at| {
            let landings = board.jumps(board.open_square(at).unwrap());
            let open = landings.filter(|&next| board.slots()[next] == poj1915::board::OPEN);
            open.map(|next| board.position(next)).collect()
        });
        trace
    }
}

pub fn board(case: &Knight, open: Open) -> poj1915::board::Board {
    match open {
        Open::Corridor => {
            poj1915::board::Board::corridor(case.true_side(), case.start, case.target)
        }
        Open::WholeBoard => poj1915::board::Board::whole(case.true_side()),
    }
}
