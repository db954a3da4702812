//! The functions of unix.rs for other systems, using only std. Memory and processor time are not
//! measured, the system sets no limits, and Ctrl-C ends the judge and its child at once.

use super::{Exit, Limits};
use std::io::Result;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

pub const MEASURES_MEMORY: bool = false;
/// The linker sets the stack size. It is always 256 MB, since there is no memory limit here.
pub const RUSTC_STACK_FLAGS: &[&str] = if cfg!(target_env = "msvc") {
    &["-C", "link-arg=/STACK:268435456"]
} else {
    &["-C", "link-arg=-Wl,--stack,268435456"]
};

pub fn catch_interruptions() {}

pub fn interruption() -> Option<u8> {
    None
}

pub fn set_limits(_: &mut Command, _: Limits) {}

pub fn is_out_of_time(_: ExitStatus) -> bool {
    false
}

pub fn shell_command(program: String, _: u64) -> String {
    program
}

pub fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn()
}

pub fn try_wait(child: &mut Child) -> Result<Option<Exit>> {
    Ok(child.try_wait()?.map(|status| Exit { status, processor_time: None, peak_bytes: None }))
}

pub fn kill_all(child: &mut Child) {
    let _ = child.kill(); // it may have ended already
}

pub fn resident_bytes(_: &Child) -> Option<u64> {
    None
}

pub fn is_executable(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "bat" || extension == "cmd")
        || is_binary(file)
}

pub fn is_binary(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "exe")
}
