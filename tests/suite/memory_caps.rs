//! A judge caps the address space, so room that is reserved and never used can still abort a run.

use crate::process::Outcome;
use crate::project::{executable, run_command, GRIDS, KNIGHTS};
use crate::reference::case::{counted, Grid, Knight, Layout};
use crate::reference::generate;
use std::process::Command;

fn run_within(megabytes: usize, solution: &str, input: &str) -> Outcome {
    let script = format!("ulimit -v {} && exec \"$0\"", megabytes * 1024);
    run_command(Command::new("bash").args(["-c", &script]).arg(executable(solution)), input)
}

#[test]
fn knights_need_no_room_for_the_board() {
    let hop = |at| Knight { side: 5000, start: (at, 4998 - at), target: (at + 2, 4999 - at) };
    let across = Knight { side: 5000, start: (0, 0), target: (4998, 2499) };
    let cases: Vec<Knight> = (0..4000).map(hop).chain([across]).collect();
    for solution in KNIGHTS {
        let outcome = run_within(16, solution, &counted(&cases));
        assert_eq!(outcome.stdout, "1\n".repeat(4000) + "2499\n", "{}", outcome.stderr);
    }
}

#[test]
fn a_grid_that_is_cut_short_gets_its_error_and_no_room() {
    for (input, message) in [
        ("1\n1 25000000\n0 0\n0 0\n1\n", "line 5: expected 25000000 cells in this row, found 1"),
        ("1\n1 25000000\n0 0\n0 0\n999 1", "line 5: expected 25000000 cells in this row, found 2"),
        (
            "1\n25000000 1\n0 0\n0 0\n999",
            "line 5: expected a row of cells, found the end of the input",
        ),
        ("1\n5000 5000\n0 0\n0 0", "line 4: expected a row of cells, found the end of the input"),
    ] {
        for solution in GRIDS {
            assert_eq!(run_within(16, solution, input).stderr, format!("{solution}: {message}\n"));
        }
    }
}

#[test]
fn a_grid_of_small_costs_gets_no_room_for_large_ones() {
    // The text and the cells take 4 MB each, and a table of large costs would take 16.
    let grid = Grid { layout: Layout::Packed, ..Grid::new(2000, 2000, |_| Some(2)) };
    assert_eq!(run_within(22, "grid_dijkstra", &counted(&[grid])).stdout, "7996\n");
}

#[test]
fn waves_of_corrections_do_not_pile_up_in_the_bfs() {
    let input = counted(&[generate::lane(8000)]);
    let [bfs, dijkstra] = ["grid_bfs", "grid_dijkstra"].map(|name| run_within(16, name, &input));
    assert_eq!((bfs.code(), bfs.stdout), (Some(0), dijkstra.stdout));
}
