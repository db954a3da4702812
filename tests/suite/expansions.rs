//! What each search expands shows that it is the algorithm that it is named for.

use crate::adapter::{GridSearch, ASTAR, BFS, DFS, DIJKSTRA};
use crate::adapter::{KNIGHT_BFS, KNIGHT_BIDIR, KNIGHT_SEARCHES};
use crate::common::knight_board::Open;
use crate::common::trace::Trace;
use crate::reference::case::{Grid, Knight, Position};
use crate::reference::random::Random;
use crate::reference::{generate, solvers};
use std::collections::{HashSet, VecDeque};

fn positions(trace: &Trace) -> Vec<Position> {
    trace.expansions.iter().map(|expansion| expansion.position).collect()
}

fn expanded(search: GridSearch, grid: &Grid) -> Vec<Position> {
    positions(&search.trace(grid))
}

#[test]
fn astar_expands_far_fewer_cells_than_dijkstra_on_the_hill() {
    let hill = generate::the_hill();
    assert!(2 * expanded(ASTAR, &hill).len() < expanded(DIJKSTRA, &hill).len());
}

#[test]
fn astar_crosses_open_ground_in_a_line() {
    let ends = [(0, 0), (0, 99), (99, 0), (99, 99), (50, 0), (0, 50), (99, 50), (50, 99), (31, 57)];
    for cost in [1, 7, 126, 127, 255, generate::MAX_COST] {
        for (start, target) in ends.iter().flat_map(|&start| ends.map(|target| (start, target))) {
            // A free start must not weaken the heuristic.
            let ground =
                Grid::new(100, 100, |position| Some(if position == start { 0 } else { cost }));
            let count = expanded(ASTAR, &Grid { start, target, ..ground }).len();
            let steps = start.0.abs_diff(target.0) + start.1.abs_diff(target.1);
            assert_eq!(count, steps, "cost {cost}, from {start:?} to {target:?}");
        }
    }
}

#[test]
fn only_the_bfs_expands_a_cell_twice() {
    let mut random = Random(2);
    let grids: Vec<Grid> = (0..300).map(|_| generate::grid(&mut random, 20)).collect();
    let repeats = |search| {
        let cells = grids.iter().map(move |grid| expanded(search, grid));
        cells.filter(|cells| cells.iter().collect::<HashSet<_>>().len() < cells.len()).count()
    };
    assert_eq!([repeats(DIJKSTRA), repeats(ASTAR), repeats(DFS)], [0, 0, 0]);
    assert!(repeats(BFS) > 0);
}

#[test]
fn every_grid_search_tells_the_cost_so_far_and_never_expands_the_target() {
    let corridor = Grid::new(1, 4, |(_, col)| Some(10 * col as u64));
    for search in [DIJKSTRA, ASTAR, BFS, DFS] {
        let expansions = search.trace(&corridor).expansions;
        let told: Vec<_> = expansions.iter().map(|seen| (seen.position, seen.cost)).collect();
        assert_eq!(told, [((0, 0), 0), ((0, 1), 10), ((0, 2), 30)], "{}", search.name);
        assert_eq!(expanded(search, &Grid { target: (0, 0), ..corridor.clone() }), []);
    }
}

#[test]
fn dijkstra_expands_cells_in_order_of_cost() {
    let grid = generate::uniform(&mut Random(3), (12, 12), 0, 1000);
    let cost = |target| solvers::cheapest(&Grid { target, ..grid.clone() });
    let costs: Vec<_> = expanded(DIJKSTRA, &grid).into_iter().map(cost).collect();
    assert!(costs.len() > 100 && costs.is_sorted());
}

#[test]
fn the_bfs_is_a_plain_queue_on_the_hill() {
    let hill = generate::the_hill();
    let mut best = [[u64::MAX; 11]; 11];
    let mut order = Vec::new();
    let mut queue = VecDeque::from([(hill.start, 0)]);
    best[hill.start.0][hill.start.1] = 0;
    while let Some((from, so_far)) = queue.pop_front() {
        if so_far == best[from.0][from.1] && so_far < best[hill.target.0][hill.target.1] {
            order.push(from);
            for ((row, col), cost) in hill.steps(from) {
                if so_far + cost < best[row][col] {
                    best[row][col] = so_far + cost;
                    queue.push_back(((row, col), so_far + cost));
                }
            }
        }
    }
    assert_eq!(expanded(BFS, &hill), order);
}

#[test]
fn the_bfs_stays_under_4_expansions_a_cell_on_hard_cases() {
    let random = &mut Random(4);
    for size in [(21, 21), (61, 61), (201, 201), (9, 2001), (2001, 9)] {
        let hard_cases = [
            generate::winding(random, size),
            generate::with_outlier(generate::winding(random, size), (1, 0)),
            generate::log_uniform(random, size),
            generate::with_outlier(generate::uniform(random, size, 1, 9), (5, 5)),
            generate::uniform(random, size, 0, generate::MAX_COST),
            generate::comb(size, 1 << 29),
            generate::lane(size.0 * size.1 / 5),
            generate::room(size.0.max(size.1).min(401), 0),
            generate::room(size.0.max(size.1).min(401), 9999),
        ];
        for (kind, grid) in hard_cases.iter().enumerate() {
            let trace = BFS.trace(grid);
            let count = trace.expansions.len();
            assert!(count < 4 * grid.cells(), "{count} expansions on kind {kind}, {size:?}");
            assert_eq!(trace.answer, DIJKSTRA.trace(grid).answer);
        }
    }
}

#[test]
fn the_corridor_makes_a_knight_search_linear() {
    let case = Knight { side: 1000, start: (990, 20), target: (15, 700) };
    for search in KNIGHT_SEARCHES {
        let trace = search.trace(&case, Open::Corridor);
        assert!(trace.expansions.len() <= 7 * (975 + 7));
    }
}

#[test]
fn two_searches_expand_about_half_as_much_as_one() {
    let case = Knight { side: 300, start: (120, 125), target: (170, 160) };
    let [one, two] =
        KNIGHT_SEARCHES.map(|search| search.trace(&case, Open::WholeBoard).expansions.len());
    assert!(10 * two < 6 * one, "{two} against {one}");
}

#[test]
fn the_knight_bfs_expands_squares_in_order_of_distance_and_stops_at_the_target() {
    let case = Knight { side: 40, start: (20, 18), target: (9, 30) };
    let distances = solvers::knight_distances(&case);
    let squares = positions(&KNIGHT_BFS.trace(&case, Open::WholeBoard));
    let levels: Vec<u64> = squares.iter().map(|&(row, col)| distances[row][col].unwrap()).collect();
    assert!(levels.is_sorted());
    assert_eq!(levels.last().map(|level| level + 1), distances[9][30]);
}

#[test]
fn the_bidirectional_search_grows_whole_levels_smaller_frontier_first() {
    let mut random = Random(5);
    for _ in 0..300 {
        let case = generate::knight_on(&mut random, 30);
        let distances = [case.start, case.target]
            .map(|start| solvers::knight_distances(&Knight { start, ..case }).concat());
        let level = |side: usize, depth| -> HashSet<Position> {
            let squares = (0..900).filter(|&index| distances[side][index] == Some(depth));
            squares.map(|index| (index / 30, index % 30)).collect()
        };
        let trace = KNIGHT_BIDIR.trace(&case, Open::WholeBoard);
        let mut rest = &trace.expansions[..];
        let mut depths = [0, 0];
        while let Some(first) = rest.first() {
            let side = usize::from(first.from_target);
            let frontier = level(side, depths[side]);
            assert!(frontier.len() <= level(1 - side, depths[1 - side]).len(), "{case:?}");
            // Only the last level may be cut short, by the meeting.
            let (turn, later) = rest.split_at(frontier.len().min(rest.len()));
            for expansion in turn {
                assert_eq!(expansion.from_target, first.from_target, "{case:?}");
                assert!(frontier.contains(&expansion.position), "{case:?}");
            }
            depths[side] += 1;
            rest = later;
        }
        assert_eq!(trace.answer, Some(depths[0] + depths[1]));
    }
}
