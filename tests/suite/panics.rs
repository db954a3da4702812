//! Catches the panic that a misuse should cause.

use std::panic::{self, AssertUnwindSafe};

/// What `work` returns, or the message of its panic.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast::<&str>().unwrap().to_string(),
    })
}

#[track_caller]
pub fn assert_panics<T>(needle: &str, work: impl FnOnce() -> T) {
    let message = caught(work).err().expect("no panic");
    assert!(message.contains(needle), "{message}");
}
