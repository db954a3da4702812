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

use super::reference::case::{Grid, Knight, Position};
use poj1915_bidir::{Meeting, FROM_TARGET};
use std::collections::HashMap;

pub struct Expansion {
    pub position: Position,
    /// From the end of the route that this side of the search began at.
    pub cost: u64,
    pub from_target: bool,
}

/// All that a search did on one case.
#[derive(Default)]
pub struct Trace {
    pub answer: Option<u64>,
    /// Empty where there is no route.
    pub route: Vec<Position>,
    pub expansions: Vec<Expansion>,
    /// Each cell that joined the frontier, and after how many expansions it first did.
    pub reached: HashMap<Position, usize>,
    /// Where the two sides of a bidirectional search met.
    pub meeting: Option<Position>,
}

/// For a search that begins at `ends`, and queues all the open cells `around` each one it expands.
fn reached(
    ends: &[Position],
    expansions: &[Expansion],
    around: impl Fn(Position) -> Vec<Position>,
) -> HashMap<Position, usize> {
    let mut reached: HashMap<_, _> = ends.iter().map(|&end| (end, 0)).collect();
    for (count, expansion) in (1..).zip(expansions) {
        for next in around(expansion.position) {
            reached.entry(next).or_insert(count);
        }
    }
    reached
}

/// Maps that have been built, and can be searched once.
pub type Ready = Box<dyn FnOnce() -> Vec<Option<u64>>>;

#[derive(Clone, Copy)]
pub struct GridSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub trace: fn(&Grid) -> Trace,
    /// Builds every map now, and leaves the searches, with no hook, for later.
    pub prepare: fn(&[Grid]) -> Ready,
}

/// Which squares a knight search may use.
#[derive(Clone, Copy)]
pub enum Open<'a> {
    Corridor,
    AllBut(&'a [Position]),
}

pub const WHOLE_BOARD: Open = Open::AllBut(&[]);

#[derive(Clone, Copy)]
pub struct KnightSearch {
    pub name: &'static str,
    pub title: &'static str,
    pub trace: fn(&Knight, Open) -> Trace,
    /// Answers every case with no hook, as `solve` does.
    pub answers: fn(&[Knight], Open) -> Vec<Option<u64>>,
}

/// A case's map, as the `Grid` of the solution in `$file`.
macro_rules! grid_of {
    ($file:ident, $case:expr) => {{
        let ((rows, cols), costs) = ($case.size(), &$case.costs);
        let cost = |(row, col): Position| costs[row][col].map(|cost| cost as u32);
        $file::grid::Grid::new(rows, cols, |at| cost(at).unwrap_or($file::grid::WALL))
    }};
}

/// `$space` makes the queue that `search` takes, `$lend` is `&` where it borrows its grid, and
/// `$route` gets the route from the case and the search's result.
macro_rules! grid_search {
    ($file:ident, $title:expr, $space:expr, [$($lend:tt)?], $route:expr) => {
        GridSearch {
            name: stringify!($file),
            title: $title,
            trace: |case| {
                let (map, mut expansions) = (grid_of!($file, case), Vec::new());
                let note = |position, cost| {
                    expansions.push(Expansion { position, cost, from_target: false })
                };
                let (start, target) = (case.start, case.target);
                let found = $file::search($($lend)? map.clone(), start, target, &mut $space, note);
                let answer = found.as_ref().map(|found| found.0);
                let route = found.map_or(Vec::new(), |found| $route(case, found.1));
                let reached = reached(&[start], &expansions, |at| {
                    let cells = map.neighbours(map.cell(at)).map(|(_, next)| next);
                    let open = cells.filter(|&next| map.cost(next).is_some());
                    open.map(|next| map.position(next)).collect()
                });
                Trace { answer, route, expansions, reached, meeting: None }
            },
            prepare: |cases| {
                let build = |case: &Grid| (grid_of!($file, case), case.start, case.target);
                let maps: Vec<_> = cases.iter().map(build).collect();
                Box::new(move || {
                    let mut space = $space;
                    let answer = |(grid, start, target)| {
                        Some($file::search($($lend)? grid, start, target, &mut space, |_, _| {})?.0)
                    };
                    maps.into_iter().map(answer).collect()
                })
            },
        }
    };
    ($file:ident, $title:expr, $space:expr) => {
        grid_search!($file, $title, $space, [], |case: &Grid, searched: $file::grid::Grid| {
            searched.route(case.target)
        })
    };
}

/// `$finish` gets the route, the searched board and the jump that joined two sides, if there is
/// one, from the case and the search's result.
macro_rules! knight_search {
    ($file:ident, $title:expr, both_ends: $both_ends:expr, $finish:expr) => {{
        use $file::board::{Board, UNSEEN};
        use $file::search;
        fn board(case: &Knight, open: Open) -> Board {
            let side = case.true_side();
            match open {
                Open::Corridor => Board::corridor(side, case.start, case.target),
                Open::AllBut(obstacles) => Board::new(side, side, |at| !obstacles.contains(&at)),
            }
        }
        fn trace(case: &Knight, open: Open) -> Trace {
            let (map, mut expansions) = (board(case, open), Vec::new());
            let note = |position, moves: u32| {
                let (cost, from_target) = ((moves % FROM_TARGET).into(), moves >= FROM_TARGET);
                expansions.push(Expansion { position, cost, from_target })
            };
            let found = search(map.clone(), case.start, case.target, &mut Vec::new(), note);
            let ends = &[case.start, case.target][..if $both_ends { 2 } else { 1 }];
            let mut reached = reached(ends, &expansions, |at| {
                let squares = map.square(at).into_iter().flat_map(|square| map.jumps(square));
                let open = squares.filter(|&next| map.moves[next] == UNSEEN);
                open.map(|next| map.position(next)).collect()
            });
            let Some((moves, result)) = found else {
                return Trace { expansions, reached, ..Trace::default() };
            };
            let (route, searched, jump): (_, Board, Option<[usize; 2]>) = $finish(case, result);
            // A meeting cuts the last expansion short.
            reached.retain(|&at, _| map.square(at).is_some_and(|s| searched.moves[s] != UNSEEN));
            let last = expansions.last().map(|expansion| expansion.position);
            let mut joined = jump.into_iter().flatten().map(|square| map.position(square));
            let meeting = joined.find(|&at| Some(at) != last);
            Trace { answer: Some(moves.into()), route, expansions, reached, meeting }
        }
        KnightSearch {
            name: stringify!($file),
            title: $title,
            trace,
            answers: |cases, open| {
                let mut space = Vec::new();
                let answer = |case: &Knight| {
                    let (board, start, target) = (board(case, open), case.start, case.target);
                    Some(search(board, start, target, &mut space, |_, _| {})?.0.into())
                };
                cases.iter().map(answer).collect()
            },
        }
    }};
}

/// Builds the maze of cses1193.rs now. What it returns searches it, and counts the route's steps.
pub fn maze_search(case: &Grid) -> impl Fn() -> Option<usize> {
    let ((rows, cols), width) = (case.size(), case.size().1 + 2);
    let is_open = |row: usize, col: usize| {
        (1..=rows).contains(&row)
            && (1..=cols).contains(&col)
            && case.costs[row - 1][col - 1].is_some()
    };
    let symbol = |cell| if is_open(cell / width, cell % width) { '.' } else { '#' };
    let maze: String = (0..(rows + 2) * width).map(symbol).collect();
    let [start, target] = [case.start, case.target].map(|(row, col)| (row + 1) * width + col + 1);
    move || {
        let (_, distance) = cses1193::search(&maze, width, start, target, |_, _| {})?;
        Some(cses1193::route(&distance, width, target).len())
    }
}

/// The same by grid_dijkstra.rs, which searches a copy of its grid.
pub fn maze_dijkstra(case: &Grid) -> impl Fn() -> Option<usize> {
    let (grid, start, target) = (grid_of!(grid_dijkstra, case), case.start, case.target);
    move || {
        let frontier = &mut grid_dijkstra::radix_heap::RadixHeap::empty();
        let (_, searched) =
            grid_dijkstra::search(grid.clone(), start, target, frontier, |_, _| {})?;
        Some(searched.route(target).len() - 1)
    }
}

pub const DIJKSTRA: GridSearch =
    grid_search!(grid_dijkstra, "Dijkstra", grid_dijkstra::radix_heap::RadixHeap::empty());
pub const ASTAR: GridSearch =
    grid_search!(grid_astar, "A*", grid_astar::radix_heap::RadixHeap::empty());
pub const BFS: GridSearch = grid_search!(
    grid_bfs,
    "Label-correcting BFS",
    Default::default(),
    [&],
    |case: &Grid, labels: Vec<u64>| {
        grid_bfs::route(grid_of!(grid_bfs, case), &labels, case.start, case.target)
    }
);
pub const DFS: GridSearch = {
    const ANY: GridSearch = grid_search!(grid_dfs, "DFS", Vec::new());
    // It expands a cell as soon as it reaches it, so it has no frontier.
    GridSearch { trace: |case| Trace { reached: HashMap::new(), ..(ANY.trace)(case) }, ..ANY }
};
pub const GRID_SEARCHES: [GridSearch; 4] = [DIJKSTRA, ASTAR, BFS, DFS];

pub const KNIGHT_BFS: KnightSearch = knight_search!(
    poj1915,
    "BFS",
    both_ends: false,
    |case: &Knight, board: Board| (board.route(case.target), board, None)
);
pub const KNIGHT_BIDIR: KnightSearch = knight_search!(
    poj1915_bidir,
    "Bidirectional BFS",
    both_ends: true,
    |_, met: Meeting| (poj1915_bidir::route(&met), met.0, Some(met.1))
);
pub const KNIGHT_SEARCHES: [KnightSearch; 2] = [KNIGHT_BFS, KNIGHT_BIDIR];
