//! Ctrl-C, and the signals that ask a process to end. The first stops the searches, so that what is
//! known gets written. A later one, or one that comes while waiting for input, ends the process at once.

use std::ffi::c_int;
use std::fs::File;
use std::io::{IsTerminal, stderr};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU64};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;
use slide_engine::Cancel;

const SIGNALS: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    libc::SIGHUP,
];
/// Signals this close together are one: `timeout` signals its child and then the child's group.
const SAME_SIGNAL_MILLIS: u64 = 250;

/// Until when, in milliseconds of listening, a signal repeats the first. Zero before the first.
static REPEATS_UNTIL: AtomicU64 = AtomicU64::new(0);
static IS_IDLE: AtomicBool = AtomicBool::new(false);
/// The latest signal.
static SIGNAL: AtomicI32 = AtomicI32::new(SIGINT);

/// Starts listening, and returns the switch that a signal throws.
#[allow(unsafe_code)]
pub(crate) fn listen() -> Cancel {
    let (cancel, started) = (Cancel::default(), Instant::now());
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        let switch = cancel.clone();
        let on_signal = move || {
            SIGNAL.store(signal, SeqCst);
            let now = started.elapsed().as_millis() as u64;
            let first = REPEATS_UNTIL.compare_exchange(0, now + SAME_SIGNAL_MILLIS, SeqCst, SeqCst);
            switch.cancel();
            if IS_IDLE.load(SeqCst) || first.is_err_and(|until| now > until) {
                end_process();
            }
        };
        // SAFETY: the handler takes no lock and allocates nothing. It uses atomics, and system calls that
        // are allowed in a handler. The safe way, a thread that waits for signals, would slow every start.
        // If no handler can be set, the signal ends the process as it would have anyway.
        let _ = unsafe { low_level::register(signal, on_signal) };
    }
    cancel
}

/// As `nohup` and a shell's `&` ask.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_signal: c_int) -> bool {
    false
}

pub(crate) fn has_happened() -> bool {
    REPEATS_UNTIL.load(SeqCst) > 0
}

/// Dies of the signal, which is how a shell knows to end a loop and a service manager knows that
/// nothing failed. After Ctrl-C with no terminal, it exits with the status that shells give.
pub(crate) fn end_process() -> ! {
    let signal = SIGNAL.load(SeqCst);
    // `/dev/tty` is the terminal even when every stream is redirected.
    let has_terminal = || stderr().is_terminal() || File::open("/dev/tty").is_ok();
    // A container's first process cannot die of a signal.
    if cfg!(unix) && (signal != SIGINT || has_terminal()) && std::process::id() != 1 {
        let _ = low_level::emulate_default_handler(signal);
    }
    low_level::exit(128 + signal)
}

/// Does `wait`, which may block for ever, unless a signal has come. All output must be flushed.
pub(crate) fn while_idle<T>(wait: impl FnOnce() -> T) -> Option<T> {
    IS_IDLE.store(true, SeqCst);
    let result = (!has_happened()).then(wait);
    IS_IDLE.store(false, SeqCst);
    result
}
