//! What the judge needs from Linux and macOS and std lacks: limits, memory use and signals.

use super::{Exit, Limits};
use crate::files::first_bytes;
use std::ffi::{c_int, c_long, c_uint};
use std::io::{Error, ErrorKind, Result};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

pub const MEASURES_MEMORY: bool = true;
/// No flags are needed, because the stack size is set when the program starts.
pub const RUSTC_STACK_FLAGS: &[&str] = &[];

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGALRM: c_int = 14;
const SIGTERM: c_int = 15;
const SIGXCPU: c_int = 24;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;

const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

/// What a shell reports for a program that SIGINT or SIGTERM ended.
const INTERRUPTED: u8 = 130;
const TERMINATED: u8 = 143;

const KILOBYTE: u64 = 1024;
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { KILOBYTE };
const EXECUTE_BITS: u32 = 0o111;

/// `struct rlimit`, whose fields have 64 bits on macOS and musl, even on a 32-bit machine. In glibc
/// they are as wide as a `long`, so there the judge calls the functions for `struct rlimit64`.
#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: u64,
    hard: u64,
}

const _: () = assert!(std::mem::size_of::<Limit>() == 16);

/// `struct timeval`. On macOS, its microseconds have 32 bits, and padding follows them.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

const _: () = assert!(std::mem::size_of::<Time>() == 2 * std::mem::size_of::<c_long>());

impl Time {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

/// `struct rusage`
#[repr(C)]
#[derive(Default)]
struct Usage {
    user_time: Time,
    system_time: Time,
    peak_resident: c_long,
    counters: [c_long; 13],
}

extern "C" {
    fn alarm(seconds: c_uint) -> c_uint;
    #[cfg_attr(target_env = "gnu", link_name = "getrlimit64")]
    fn getrlimit(resource: c_int, limit: *mut Limit) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    #[cfg_attr(target_env = "gnu", link_name = "setrlimit64")]
    fn setrlimit(resource: c_int, limit: *const Limit) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    #[cfg(target_env = "gnu")]
    fn malloc_trim(pad: usize) -> c_int;
    #[cfg(target_os = "macos")]
    fn proc_pid_rusage(pid: c_int, flavour: c_int, info: *mut [u64; 12]) -> c_int;
}

static INTERRUPTION: AtomicU8 = AtomicU8::new(0);

pub fn catch_interruptions() {
    extern "C" fn note(signal: c_int) {
        INTERRUPTION.store(if signal == SIGINT { INTERRUPTED } else { TERMINATED }, Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            let before = signal(number, note as extern "C" fn(c_int) as usize);
            if number == SIGHUP && before == SIG_IGN {
                signal(number, SIG_IGN); // under nohup, keep ignoring it
            }
        }
    }
}

/// The status to exit with, once a signal has asked the judge to stop.
pub fn interruption() -> Option<u8> {
    Some(INTERRUPTION.load(Relaxed)).filter(|&status| status != 0)
}

/// A soft limit of `wanted`, or the most that the system allows if that is less.
fn limit(resource: c_int, wanted: u64) -> Limit {
    let mut limit = Limit::default();
    // SAFETY: the pointer is to a live `Limit`. With a known resource the call cannot fail.
    unsafe { getrlimit(resource, &mut limit) };
    limit.soft = wanted.min(limit.hard);
    limit
}

/// Makes the system stop a program even if the judge is suspended or killed. These limits are a
/// little above the judge's own, so a program that reaches one has really broken a limit.
///
/// The alarm ends a program that sleeps. The other limits also apply to processes that it starts.
pub fn set_limits(command: &mut Command, limits: Limits) {
    let seconds = limits.time.as_secs_f64().ceil() as u64 + 1;
    let processor = limit(RLIMIT_CPU, seconds);
    let file = limit(RLIMIT_FSIZE, limits.output + 1);
    let stack = limit(RLIMIT_STACK, limits.stack);

    // SAFETY: these calls are safe after a fork, and the closure owns what the pointers point to.
    unsafe {
        command.pre_exec(move || {
            setrlimit(RLIMIT_CPU, &processor);
            setrlimit(RLIMIT_FSIZE, &file);
            setrlimit(RLIMIT_STACK, &stack);
            alarm(seconds as c_uint);
            Ok(())
        });
    }
}

/// Whether one of the system's time limits ended the program.
pub fn is_out_of_time(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(SIGALRM | SIGXCPU))
}

/// A command for the user's shell that starts `program` as the judge does: in an empty folder, and
/// with the same stack.
pub fn shell_command(program: String, stack_bytes: u64) -> String {
    let kilobytes = limit(RLIMIT_STACK, stack_bytes).soft / KILOBYTE;
    format!("(ulimit -s {kilobytes}; cd \"$(mktemp -d)\" && {program})")
}

/// Starts a child in a process group of its own, with no core dumps.
///
/// On Linux, a child's peak memory starts at its parent's peak after `posix_spawn`, but only at the
/// parent's current size after `fork`. `pre_exec` makes std use `fork`, and `malloc_trim` keeps the
/// current size small.
pub fn spawn(command: &mut Command) -> Result<Child> {
    // SAFETY: `malloc_trim` takes no pointer, and `setrlimit` may be called after a fork.
    unsafe {
        #[cfg(target_env = "gnu")]
        malloc_trim(0);
        command.pre_exec(|| {
            setrlimit(RLIMIT_CORE, &Limit { soft: 0, hard: 0 });
            Ok(())
        });
    }
    command.process_group(0).spawn()
}

pub fn try_wait(child: &mut Child) -> Result<Option<Exit>> {
    let mut status = 0;
    let mut usage = Usage::default();
    // SAFETY: both pointers are to live values of the sizes that `wait4` writes.
    match unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut usage) } {
        -1 if Error::last_os_error().kind() != ErrorKind::Interrupted => {
            Err(Error::last_os_error())
        }
        -1 | 0 => Ok(None),
        _ => Ok(Some(Exit {
            status: ExitStatus::from_raw(status),
            processor_time: Some(usage.user_time.duration() + usage.system_time.duration()),
            peak_bytes: Some(usage.peak_resident as u64 * PEAK_UNIT),
        })),
    }
}

pub fn kill_all(child: &mut Child) {
    // SAFETY: no pointer is passed. A negative id names the group that `spawn` made.
    unsafe { kill(-(child.id() as c_int), SIGKILL) };
}

/// The bytes that a running child holds.
#[cfg(not(target_os = "macos"))]
pub fn resident_bytes(child: &Child) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let (_, size) = status.split_once("VmRSS:")?;
    let kilobytes: u64 = size.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * KILOBYTE)
}

#[cfg(target_os = "macos")]
pub fn resident_bytes(child: &Child) -> Option<u64> {
    const RESIDENT_SIZE: usize = 8;
    let mut info = [0; 12];
    // SAFETY: flavour 0 writes a `rusage_info_v0`, which is 96 bytes.
    let failed = unsafe { proc_pid_rusage(child.id() as c_int, 0, &mut info) };
    (failed == 0).then_some(info[RESIDENT_SIZE])
}

/// Text with no `#!` line does not count, because the system would run any text as a shell script.
pub fn is_executable(file: &Path) -> bool {
    may_execute(file) && first_bytes(file).starts_with(b"#!") || is_binary(file)
}

/// An executable that is not a script. Every such format has a zero byte near its start.
pub fn is_binary(file: &Path) -> bool {
    may_execute(file) && first_bytes(file).contains(&0)
}

fn may_execute(file: &Path) -> bool {
    file.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & EXECUTE_BITS != 0)
}
