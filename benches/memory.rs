//! The most heap that the submitted code reserves, its block of input included. Pages that are
//! reserved but never touched count here and not on a judge, so these are upper bounds.

#[path = "../tests/common/mod.rs"]
mod common;
mod inputs;

use common::adapter::{Solve, GRID_SEARCHES, KNIGHT_SEARCHES};
use common::reference::case::counted;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(freed: usize, taken: usize) {
    IN_USE.fetch_sub(freed, Relaxed);
    PEAK.fetch_max(IN_USE.fetch_add(taken, Relaxed) + taken, Relaxed);
}

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        System.dealloc(block, layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        System.realloc(block, layout, size)
    }
}

fn peak_bytes(solve: Solve, input: &str) -> f64 {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    solve(input.as_bytes(), &mut Vec::new()).unwrap();
    (PEAK.load(Relaxed) - before) as f64
}

fn main() {
    const CELLS: usize = 1_000_000;

    let names = GRID_SEARCHES.map(|search| format!("{:>14}", search.name));
    println!("{:14}{}", "bytes a cell", names.concat());
    for kind in ["digits", "wide", "hills", "rubble", "winding", "comb", "lane", "room", "row"] {
        let input = counted(&inputs::grids(kind, CELLS));
        let peaks = GRID_SEARCHES.map(|search| peak_bytes(search.solve, &input) / CELLS as f64);
        println!("{kind:14}{}", peaks.map(|peak| format!("{peak:14.1}")).concat());
    }

    for side in [300, 5000] {
        let input = counted(&inputs::knights("far", side, 20));
        for search in KNIGHT_SEARCHES {
            let kib = peak_bytes(search.solve, &input) / 1024.0;
            println!("{} on boards of {side}: {kib:.0} KiB", search.name);
        }
    }
}
