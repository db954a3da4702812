//! Every test, in one executable, so that the solutions and the references are compiled once.

#[path = "../common/mod.rs"]
mod common;
mod process;
mod project;

use common::{adapter, reference};

mod bad_input;
mod command_line;
mod differential;
mod expansions;
mod input_module;
mod knight_corridor;
mod labyrinth;
#[cfg(unix)]
mod local_judge;
#[cfg(target_os = "linux")]
mod memory_caps;
mod picture;
mod radix_heap;
mod recipes;
mod saved_cases;
mod saved_input;
mod source_files;
#[cfg(unix)]
mod walk_through;
