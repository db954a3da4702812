//! A judge caps the address space, so room that is reserved and never used can still abort a run.

use crate::errors::Complaint;
use crate::process::Outcome;
use crate::project::{executable, run_command, GRIDS, KNIGHTS};
use crate::reference::case::{counted, Grid, Knight, Layout};
use crate::reference::generate;
use std::process::Command;

fn run_within(megabytes: usize, solution: &str, input: &str) -> Outcome {
    let script = format!("ulimit -v {} && exec \"$0\"", megabytes * 1024);
    run_command(Command::new("sh").args(["-c", &script]).arg(executable(solution)), input)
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
    for (input, line, found) in [
        ("1\n1 25000000\n0 0\n0 0\n1\n", 5, "1"),
        ("1\n1 25000000\n0 0\n0 0\n999 1", 5, "2"),
        ("1\n25000000 1\n0 0\n0 0\n999", 5, "the end of the input"),
        ("1\n5000 5000\n0 0\n0 0", 4, "the end of the input"),
    ] {
        for solution in GRIDS {
            let outcome = run_within(16, solution, input);
            assert_eq!(Complaint::of(solution, &outcome), Complaint::new(line, found));
        }
    }
}

#[test]
fn a_row_that_is_far_too_long_is_only_counted() {
    for cell in ["1", "1 ", "1,", "1000\t"] {
        let input = format!("1\n2 2\n0 0\n1 1\n{}\n", cell.repeat(10_000_000));
        for solution in GRIDS {
            let outcome = run_within(128, solution, &input);
            assert_eq!(Complaint::of(solution, &outcome), Complaint::new(5, "10000000"));
        }
    }
}

#[test]
fn memory_does_not_grow_with_the_number_of_cases() {
    let spaces = " ".repeat(400);
    for (solution, heading, case, answer) in [
        ("poj1915", "50000\n", "8 0 0 7 0", "5\n"),
        ("grid_dijkstra", "50000\n", "1 2 0 0 0 1\n1 5", "5\n"),
        ("spoj_shop", "", "3 1\nS5D", "5\n"),
    ] {
        let input = heading.to_string() + &format!("{case}{spaces}\n").repeat(50_000);
        for end in ["\n", "\r"] {
            let outcome = run_within(16, solution, &input.replace('\n', end));
            assert!(outcome.stdout == answer.repeat(50_000), "{solution}: {}", outcome.stderr);
        }
    }
}

#[test]
fn the_heap_gives_back_the_room_of_large_buckets() {
    // Each case sends 100,000 cells through a far bucket and a near one that no other case uses.
    let teeth =
        |digit: u64| generate::with_outlier(generate::comb((390, 390), 65 * digit), (389, 389));
    let input = counted(&(1..64).map(teeth).collect::<Vec<_>>());
    for solution in ["grid_dijkstra", "grid_astar"] {
        let outcome = run_within(24, solution, &input);
        assert_eq!(outcome.stdout, "1000000000\n".repeat(63), "{}", outcome.stderr);
    }
}

#[test]
fn a_grid_of_small_costs_gets_no_room_for_large_ones() {
    // The cells and the search's copy take 4 MB each, and a table of large costs would take 16.
    let grid = Grid { layout: Layout::Packed, ..Grid::new(2000, 2000, |_| Some(2)) };
    assert_eq!(run_within(22, "grid_dijkstra", &counted(&[grid])).stdout, "7996\n");
}

#[test]
fn waves_of_corrections_do_not_pile_up_in_the_bfs() {
    let input = counted(&[generate::lane(8000)]);
    let [bfs, dijkstra] = ["grid_bfs", "grid_dijkstra"].map(|name| run_within(16, name, &input));
    assert_eq!((bfs.code(), bfs.stdout), (Some(0), dijkstra.stdout));
}
