//! The time that the submitted code takes to read and to search, beside textbook searches.

#[path = "../../tests/common/mod.rs"]
mod common;
mod heap_only;
#[path = "../inputs/mod.rs"]
mod inputs;
mod textbook;

use common::adapter::{
    grid_dijkstra, maze_dijkstra, maze_search, poj1915, Open, DFS, GRID_SEARCHES, KNIGHT_SEARCHES,
    WHOLE_BOARD,
};
use common::reference::case::Grid;
use criterion::measurement::WallTime;
use criterion::{criterion_group, criterion_main, BatchSize, BenchmarkGroup, BenchmarkId};
use criterion::{Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use std::time::Duration;
use textbook::FlatGrid;

const CELLS: [usize; 2] = [100_000, 1_000_000];
/// The plain queue is quadratic on a winding corridor, so that kind stays small.
const WINDING_CELLS: [usize; 2] = [2_000, 20_000];
const KNIGHT_CASES: usize = 200;

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    group
}

fn total_cells(grids: &[Grid]) -> Throughput {
    Throughput::Elements(grids.iter().map(|grid| grid.cells() as u64).sum())
}

fn reading(criterion: &mut Criterion) {
    let mut group = group(criterion, "read");
    for kind in ["digits", "packed", "wide", "hills", "rubble", "many"] {
        for cells in CELLS {
            let grids = inputs::grids(kind, cells);
            let text: String = grids.iter().map(Grid::rows).collect();
            group.throughput(total_cells(&grids));
            group.bench_function(BenchmarkId::new(kind, cells), |bencher| {
                bencher.iter(|| {
                    let mut input = grid_dijkstra::input::Input::new(&text);
                    for size in grids.iter().map(Grid::size) {
                        black_box(grid_dijkstra::grid::Grid::read(&mut input, size, &[]).unwrap());
                    }
                })
            });
        }
    }
    for count in [10_000, 100_000] {
        let text: String =
            inputs::knights("mixed", 300, count).iter().map(|c| c.to_string()).collect();
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(BenchmarkId::new("knights", count), |bencher| {
            bencher.iter(|| {
                let mut input = poj1915::input::Input::new(&text);
                (0..5 * count).map(|_| input.number("a number", 0, 5000).unwrap()).sum::<usize>()
            })
        });
    }
}

fn grid_searches(criterion: &mut Criterion) {
    for kind in ["digits", "wide", "hills", "rubble", "many", "winding"] {
        let mut group = group(criterion, kind);
        for cells in if kind == "winding" { WINDING_CELLS } else { CELLS } {
            let grids = inputs::grids(kind, cells);
            let flat: Vec<FlatGrid> = grids.iter().map(FlatGrid::new).collect();
            let least: Vec<_> = flat.iter().map(FlatGrid::binary_heap_dijkstra).collect();
            assert!(least.iter().all(Option::is_some), "{kind} has no route");
            group.throughput(total_cells(&grids));
            for search in GRID_SEARCHES {
                group.bench_function(BenchmarkId::new(search.name, cells), |bencher| {
                    bencher.iter_batched(
                        || (search.prepare)(&grids),
                        |run| assert!(black_box(run()) == least || search.name == DFS.name),
                        BatchSize::PerIteration,
                    )
                });
            }
            group.bench_function(BenchmarkId::new("heap_only", cells), |bencher| {
                bencher.iter_batched(
                    || grids.iter().map(heap_only::build).collect::<Vec<_>>(),
                    |maps| {
                        let found = maps
                            .into_iter()
                            .zip(&grids)
                            .map(|(map, case)| heap_only::search(map, case));
                        assert!(found.eq(least.iter().copied()))
                    },
                    BatchSize::PerIteration,
                )
            });
            let mut beside = |name, search: fn(&FlatGrid) -> Option<u64>| {
                group.bench_function(BenchmarkId::new(name, cells), |bencher| {
                    bencher.iter(|| assert!(flat.iter().map(search).eq(least.iter().copied())))
                });
            };
            beside("textbook_dijkstra", FlatGrid::binary_heap_dijkstra);
            beside("plain_fifo", FlatGrid::plain_fifo);
        }
    }
}

fn maze_searches(criterion: &mut Criterion) {
    let mut group = group(criterion, "maze");
    for kind in ["open", "rubble", "corridor"] {
        let mazes = inputs::grids(kind, 1_000_000);
        let (bfs, dijkstra) = (maze_search(&mazes[0]), maze_dijkstra(&mazes[0]));
        assert!(bfs().is_some() && bfs() == dijkstra(), "{kind}");
        group.throughput(total_cells(&mazes));
        group.bench_function(BenchmarkId::new("cses1193", kind), |bencher| bencher.iter(&bfs));
        group.bench_function(BenchmarkId::new("grid_dijkstra", kind), |bencher| {
            bencher.iter(&dijkstra)
        });
    }
}

fn knight_searches(criterion: &mut Criterion) {
    for kind in ["mixed", "far"] {
        let mut group = group(criterion, &format!("knights_{kind}"));
        group.throughput(Throughput::Elements(KNIGHT_CASES as u64));
        for side in [30, 300] {
            let cases = inputs::knights(kind, side, KNIGHT_CASES);
            for search in KNIGHT_SEARCHES {
                for (squares, open) in [("corridor", Open::Corridor), ("whole_board", WHOLE_BOARD)]
                {
                    let id = BenchmarkId::new(format!("{}_{squares}", search.name), side);
                    group.bench_function(id, |bencher| {
                        bencher.iter(|| (search.answers)(&cases, open))
                    });
                }
            }
        }
    }
}

criterion_group!(benches, reading, grid_searches, maze_searches, knight_searches);
criterion_main!(benches);
