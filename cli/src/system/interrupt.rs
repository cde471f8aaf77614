//! Ctrl-C. The first one stops the searches, so that what is known gets written. A second one, or
//! one that comes while waiting for input, ends the process at once.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use slide_npuzzle::Cancel;

use crate::exit::Status;

static SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Starts listening, and returns the switch that Ctrl-C throws.
pub(crate) fn listen() -> Cancel {
    let cancelled = Arc::new(AtomicBool::new(false));
    // If a handler cannot be set, Ctrl-C ends the process as it would have anyway.
    for condition in [&IDLE, &SIGNALLED] {
        let _ = flag::register_conditional_shutdown(
            SIGINT,
            Status::Interrupted.code().into(),
            Arc::clone(condition),
        );
    }
    for raised in [&SIGNALLED, &cancelled] {
        let _ = flag::register(SIGINT, Arc::clone(raised));
    }
    cancelled.into()
}

pub(crate) fn has_happened() -> bool {
    SIGNALLED.load(SeqCst)
}

/// Does `wait`, which may block for ever, unless Ctrl-C has come. All output must be flushed.
pub(crate) fn while_idle<T>(wait: impl FnOnce() -> T) -> Option<T> {
    IDLE.store(true, SeqCst);
    let result = (!has_happened()).then(wait);
    IDLE.store(false, SeqCst);
    result
}
