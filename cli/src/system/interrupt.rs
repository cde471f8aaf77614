//! Ctrl-C. The first one stops the searches, so that what is known gets written. A later one, or
//! one that comes while waiting for input, ends the process at once.

use std::fs::File;
use std::io::{IsTerminal, stderr};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use signal_hook::consts::SIGINT;
use signal_hook::low_level;
use slide_engine::Cancel;

/// What shells report for a process that SIGINT ended.
const STATUS: i32 = 130;
/// Signals this close together are one: `timeout` signals its child and then the child's group.
const SAME_SIGNAL_MILLIS: u64 = 250;

/// Until when, in milliseconds of listening, a signal repeats the first. Zero before the first.
static REPEATS_UNTIL: AtomicU64 = AtomicU64::new(0);
static IS_IDLE: AtomicBool = AtomicBool::new(false);

/// Starts listening, and returns the switch that Ctrl-C throws.
#[allow(unsafe_code)]
pub(crate) fn listen() -> Cancel {
    let (cancel, started) = (Cancel::default(), Instant::now());
    let switch = cancel.clone();
    let on_signal = move || {
        let now = started.elapsed().as_millis() as u64;
        let first = REPEATS_UNTIL.compare_exchange(0, now + SAME_SIGNAL_MILLIS, SeqCst, SeqCst);
        switch.cancel();
        if IS_IDLE.load(SeqCst) || first.is_err_and(|until| now > until) {
            end_process();
        }
    };
    // SAFETY: the handler takes no lock and allocates nothing. It uses atomics, and system calls that
    // are allowed in a handler. The safe way, a thread that waits for signals, would slow every start.
    // If no handler can be set, Ctrl-C ends the process as it would have anyway.
    let _ = unsafe { low_level::register(SIGINT, on_signal) };
    cancel
}

pub(crate) fn has_happened() -> bool {
    REPEATS_UNTIL.load(SeqCst) > 0
}

/// A shell ends a loop only if its child died of the signal, so at a terminal this does. Elsewhere
/// it exits with the status that programs expect.
pub(crate) fn end_process() -> ! {
    // `/dev/tty` is the terminal even when every stream is redirected.
    let has_terminal = stderr().is_terminal() || File::open("/dev/tty").is_ok();
    // A container's first process cannot die of a signal.
    if cfg!(unix) && has_terminal && std::process::id() != 1 {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
    low_level::exit(STATUS)
}

/// Does `wait`, which may block for ever, unless Ctrl-C has come. All output must be flushed.
pub(crate) fn while_idle<T>(wait: impl FnOnce() -> T) -> Option<T> {
    IS_IDLE.store(true, SeqCst);
    let result = (!has_happened()).then(wait);
    IS_IDLE.store(false, SeqCst);
    result
}
