//! All that the judge needs of the operating system beyond std: a child's peak memory, killing
//! whatever it started, and Ctrl-C.

pub use platform::*;

#[cfg(unix)]
mod platform {
    use std::ffi::{c_int, c_long};
    use std::fs::File;
    use std::io::{Error, ErrorKind, Read, Result};
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    pub const MEASURES_MEMORY: bool = true;

    const SIGHUP: c_int = 1;
    const SIGINT: c_int = 2;
    const SIGQUIT: c_int = 3;
    const SIGKILL: c_int = 9;
    const SIGTERM: c_int = 15;
    const SIG_IGN: usize = 1;
    const WNOHANG: c_int = 1;
    const RLIMIT_CORE: c_int = 4;
    /// `struct rusage` is two `timeval`s and 14 `long`s, of which `ru_maxrss` is the first.
    type Usage = [c_long; 18];
    const MAXRSS: usize = 4;
    const MAXRSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

    extern "C" {
        fn kill(pid: c_int, signal: c_int) -> c_int;
        fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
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
            INTERRUPTION.store(if signal == SIGINT { 130 } else { 143 }, Relaxed);
        }
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            // SAFETY: the handler only stores to an atomic.
            unsafe {
                let before = signal(number, note as extern "C" fn(c_int) as usize);
                if number == SIGHUP && before == SIG_IGN {
                    signal(number, SIG_IGN); // as nohup asked
                }
            }
        }
    }

    /// The status to exit with, once a signal has asked the judge to stop.
    pub fn interruption() -> Option<u8> {
        Some(INTERRUPTION.load(Relaxed)).filter(|&status| status != 0)
    }

    /// Starts a child in a group of its own, with no core dumps.
    ///
    /// On Linux a child's peak starts at its parent's: the peak so far under `posix_spawn`, but
    /// only the present size under `fork`. `pre_exec` makes std fork, and trimming keeps it small.
    pub fn spawn(command: &mut Command) -> Result<Child> {
        // SAFETY: `malloc_trim` takes no pointer, and `setrlimit` may be called after a fork.
        unsafe {
            #[cfg(target_env = "gnu")]
            malloc_trim(0);
            command.pre_exec(|| {
                setrlimit(RLIMIT_CORE, &[0, 0]);
                Ok(())
            });
        }
        command.process_group(0).spawn()
    }

    /// The child's status and its peak memory in bytes, if it has ended.
    pub fn try_wait(child: &mut Child) -> Result<Option<(ExitStatus, Option<u64>)>> {
        let (mut status, mut usage) = (0, [0; 18]);
        // SAFETY: both pointers are to live values of the sizes that `wait4` writes.
        match unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut usage) } {
            -1 if Error::last_os_error().kind() != ErrorKind::Interrupted => {
                Err(Error::last_os_error())
            }
            -1 | 0 => Ok(None),
            _ => Ok(Some((ExitStatus::from_raw(status), Some(usage[MAXRSS] as u64 * MAXRSS_UNIT)))),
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
        Some(1024 * status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()?)
    }

    #[cfg(target_os = "macos")]
    pub fn resident_bytes(child: &Child) -> Option<u64> {
        const RESIDENT_SIZE: usize = 8;
        let mut info = [0; 12];
        // SAFETY: flavour 0 writes a `rusage_info_v0`, which is 96 bytes.
        let failed = unsafe { proc_pid_rusage(child.id() as c_int, 0, &mut info) };
        (failed == 0).then_some(info[RESIDENT_SIZE])
    }

    /// Text with no `#!` line does not count: it would be run as a shell script, whatever it is.
    pub fn is_executable(file: &Path) -> bool {
        let mut start = Vec::new();
        file.metadata()
            .is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
            && File::open(file).and_then(|open| open.take(64).read_to_end(&mut start)).is_ok()
            && (start.starts_with(b"#!") || start.contains(&0))
    }
}

/// With std alone, Ctrl-C ends the judge and its child at once, and memory goes unmeasured.
#[cfg(not(unix))]
mod platform {
    use std::io::Result;
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};

    pub const MEASURES_MEMORY: bool = false;

    pub fn catch_interruptions() {}

    pub fn interruption() -> Option<u8> {
        None
    }

    pub fn spawn(command: &mut Command) -> Result<Child> {
        command.spawn()
    }

    pub fn try_wait(child: &mut Child) -> Result<Option<(ExitStatus, Option<u64>)>> {
        Ok(child.try_wait()?.map(|status| (status, None)))
    }

    pub fn kill_all(child: &mut Child) {
        let _ = child.kill(); // it may have ended already
    }

    pub fn resident_bytes(_: &Child) -> Option<u64> {
        None
    }

    pub fn is_executable(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ["exe", "bat", "cmd"].iter().any(|e| ending == *e))
    }
}
