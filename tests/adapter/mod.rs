//! The searches of src/bin behind one interface, for the tests, the benches and the picture.
//! Each file has its own `Grid` or `Board` type, so cases cross over as input text.
#![allow(dead_code)] // no user calls `main`, and each uses a part of the rest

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

pub type Position = (usize, usize);

pub struct Expansion {
    pub position: Position,
    pub from_target: bool,
}

/// All that a search did on one case.
pub struct Trace {
    pub answer: Option<u64>,
    /// Empty where there is no route.
    pub route: Vec<Position>,
    pub expansions: Vec<Expansion>,
}

/// Cases that have been read, and can be searched once.
pub type Ready = Box<dyn FnOnce() -> Vec<Option<u64>>>;

/// Its functions take the text of valid cases, without the number of cases.
#[derive(Clone, Copy)]
pub struct GridSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub trace: fn(&str) -> Trace,
    /// Reads every case now, and leaves the searches, with no hook, for later.
    pub read: fn(&str) -> Ready,
}

/// Which squares a knight search may use.
#[derive(Clone, Copy)]
pub enum Open<'a> {
    Corridor,
    AllBut(&'a [Position]),
}

pub const WHOLE_BOARD: Open = Open::AllBut(&[]);

/// Its functions take the text of valid cases, without the number of cases.
#[derive(Clone, Copy)]
pub struct KnightSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub trace: fn(&str, Open) -> Trace,
    /// Answers every case on one board with no hook, as `main` does.
    pub answers: fn(&str, Open) -> Vec<Option<u64>>,
}

macro_rules! grid_search {
    ($file:ident, $title:expr) => {{
        use $file::input::{is_gap, Input};
        use $file::{grid::Grid, search};
        GridSearch {
            name: stringify!($file),
            title: $title,
            trace: |text| {
                let mut grid = Grid::read(&mut Input { text, at: 0 }, true).unwrap();
                let mut cells = Vec::new();
                let answer = search(&mut grid, &mut Default::default(), |cell| cells.push(cell));
                let expansion =
                    |cell| Expansion { position: grid.position(cell), from_target: false };
                let route = answer.map_or(Vec::new(), |_| grid.route());
                Trace { answer, route, expansions: cells.into_iter().map(expansion).collect() }
            },
            read: |text| {
                let (mut input, mut grids) = (Input { text, at: 0 }, Vec::new());
                while input.skip(is_gap).is_some() {
                    grids.push(Grid::read(&mut input, false).unwrap());
                }
                Box::new(move || {
                    let mut frontier = Default::default();
                    grids.iter_mut().map(|grid| search(grid, &mut frontier, |_| {})).collect()
                })
            },
        }
    }};
}

macro_rules! knight_search {
    ($file:ident, $title:expr) => {{
        use $file::board::{Board, Mark, Queue};
        use $file::input::{is_gap, Input};
        use $file::{route, search};
        fn set_up(board: &mut Board, input: &mut Input, open: Open) {
            board.read(input).unwrap();
            match open {
                Open::Corridor => board.open_corridor(),
                Open::AllBut(obstacles) => {
                    board.open_all();
                    obstacles.iter().for_each(|&(row, col)| board.block(row, col));
                }
            }
        }
        KnightSearch {
            name: stringify!($file),
            title: $title,
            trace: |text, open| {
                let (mut board, mut queue, mut seen) = (Board::default(), Queue::default(), vec![]);
                set_up(&mut board, &mut Input { text, at: 0 }, open);
                let answer =
                    search(&mut board, &mut queue, |mark, square| seen.push((mark, square)));
                let expansion = |(mark, square)| Expansion {
                    position: board.position(square),
                    from_target: mark == Mark::FromTarget,
                };
                let route = answer.map_or(Vec::new(), |_| route(&board, &queue));
                Trace { answer, route, expansions: seen.into_iter().map(expansion).collect() }
            },
            answers: |text, open| {
                let (mut board, mut queue) = (Board::default(), Queue::default());
                let (mut input, mut answers) = (Input { text, at: 0 }, Vec::new());
                while input.skip(is_gap).is_some() {
                    set_up(&mut board, &mut input, open);
                    answers.push(search(&mut board, &mut queue, |_, _| {}));
                }
                answers
            },
        }
    }};
}

pub const DIJKSTRA: GridSearch = grid_search!(grid_dijkstra, "Dijkstra");
pub const ASTAR: GridSearch = grid_search!(grid_astar, "A*");
pub const BFS: GridSearch = grid_search!(grid_bfs, "Label-correcting BFS");
pub const DFS: GridSearch = grid_search!(grid_dfs, "DFS");
pub const GRID_SEARCHES: [GridSearch; 4] = [DIJKSTRA, ASTAR, BFS, DFS];

pub const KNIGHT_BFS: KnightSearch = knight_search!(poj1915, "BFS");
pub const KNIGHT_BIDIR: KnightSearch = knight_search!(poj1915_bidir, "Bidirectional BFS");
pub const KNIGHT_SEARCHES: [KnightSearch; 2] = [KNIGHT_BFS, KNIGHT_BIDIR];
