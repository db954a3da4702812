//! Every test, in one executable, so that the solutions and the oracle are compiled once.

#[path = "../adapter/mod.rs"]
mod adapter;
#[path = "../oracle/mod.rs"]
mod oracle;
mod project;

mod bad_input;
mod command_line;
mod differential;
mod expansions;
mod expected_files;
mod input_module;
mod knight_corridor;
#[cfg(unix)]
mod local_judge;
#[cfg(target_os = "linux")]
mod memory_caps;
mod picture;
mod radix_heap;
mod recipes;
mod saved_input;
mod source_files;
