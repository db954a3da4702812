//! Every test, in one executable, so that the solutions and the references are compiled once.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod panics;
mod process;
mod project;

use common::{adapter, reference};

mod bad_input;
mod command_line;
mod differential;
mod edited_tops;
mod expansions;
mod input_module;
mod knight_corridor;
mod labyrinth;
#[cfg(unix)]
mod local_judge;
mod map_module;
#[cfg(target_os = "linux")]
mod memory_caps;
mod picture;
mod radix_heap;
mod recipes;
mod saved_cases;
mod saved_input;
mod source_files;
mod starting_searches;
mod state_hash;
mod stored_states;
#[cfg(unix)]
mod walk_through;
