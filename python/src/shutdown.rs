//! Gets daemon threads out of their callbacks before the interpreter ends.
//!
//! Until Python 3.14 it ends such a thread by unwinding its stack, which aborts the process if the
//! stack passes through Rust.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::SeqCst};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::{PyResult, Python, pyfunction};

const PATIENCE: Duration = Duration::from_secs(2);

static UNDER_WAY: AtomicIsize = AtomicIsize::new(0);
/// The thread that is ending the interpreter.
static ENDING: OnceLock<ThreadId> = OnceLock::new();

/// Runs the user's code, unless this thread should end.
pub(crate) fn call_back<T>(call: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    if ENDING.get().is_some_and(|&ending| ending != thread::current().id()) {
        return Err(PySystemExit::new_err(()));
    }
    UNDER_WAY.fetch_add(1, SeqCst);
    let result = call();
    UNDER_WAY.fetch_sub(1, SeqCst);
    result
}

/// A forked child has none of its parent's other threads to wait for.
pub(crate) fn forget_callbacks() {
    UNDER_WAY.store(0, SeqCst);
}

#[pyfunction]
pub(crate) fn before_exit(py: Python) {
    ENDING.get_or_init(|| thread::current().id());
    let start = Instant::now();
    while UNDER_WAY.load(SeqCst) > 0 && start.elapsed() < PATIENCE {
        py.detach(|| thread::sleep(Duration::from_millis(5)));
    }
}
