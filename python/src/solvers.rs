//! Keeps solvers, and so their tables, between calls.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use pyo3::prelude::{PyResult, Python, pyfunction};
use slide_engine::{Options, Solver};
use slide_host::{MemoryCap, for_searches};

use crate::call::lock;
use crate::keywords::Keywords;
use crate::shutdown::forget_callbacks;

/// Each has a memory limit of its own, so few are kept.
const MOST_KEPT: usize = 2;

/// The latest comes last.
static KEPT: Mutex<Vec<(Storage, Arc<Solver>)>> = Mutex::new(Vec::new());

/// Only the thread that holds the interpreter can fork it, so a fork never finds this locked.
fn kept(_: Python) -> MutexGuard<'static, Vec<(Storage, Arc<Solver>)>> {
    lock(&KEPT)
}

/// Where tables may live: what cannot differ between solvers that share them.
#[derive(Clone, PartialEq)]
pub(crate) struct Storage {
    pub(crate) memory_limit: Option<u64>,
    cache_dir: Option<PathBuf>,
}

/// A solver with one call's options and a kept solver's tables.
pub(crate) struct Lease {
    pub(crate) solver: Solver,
    pub(crate) mark: InUse,
}

/// Shows a forked child that some other thread may have been changing the tables.
pub(crate) struct InUse {
    _kept: Option<Arc<Solver>>,
}

impl Storage {
    pub(crate) fn of(keywords: &Keywords) -> PyResult<Self> {
        Ok(Self { memory_limit: keywords.memory_limit()?, cache_dir: keywords.cache_dir()? })
    }

    /// Gives `options` their memory limit and cache.
    pub(crate) fn apply(&self, mut options: Options) -> Options {
        options.limits.memory =
            Some(for_searches(MemoryCap::of_process().limit(self.memory_limit)));
        options.cache = self.cache_dir.clone();
        options
    }

    pub(crate) fn lease(&self, py: Python, options: Options) -> Lease {
        let mut kept = kept(py);
        let shared = match kept.iter().position(|(storage, _)| storage == self) {
            Some(index) => kept.remove(index).1,
            None => Arc::new(Solver::new(self.apply(Options::default()))),
        };
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((self.clone(), shared.clone()));
        Lease { solver: shared.with_options(options), mark: InUse { _kept: Some(shared) } }
    }

    /// A solver that shares nothing, for work that waits on Python while it holds memory. Another
    /// call could otherwise wait for that memory for ever.
    pub(crate) fn apart(&self, options: Options) -> Lease {
        Lease { solver: Solver::new(self.apply(options)), mark: InUse { _kept: None } }
    }
}

impl Deref for Lease {
    type Target = Solver;

    fn deref(&self) -> &Solver {
        &self.solver
    }
}

#[pyfunction]
pub(crate) fn forget_solvers(py: Python) {
    kept(py).clear();
}

#[pyfunction]
pub(crate) fn before_fork() {
    slide_npuzzle::prepare_to_fork();
}

/// The child has lost the threads that were using some solvers, and inherits the rest with their tables.
#[pyfunction]
pub(crate) fn after_fork(py: Python) {
    kept(py).retain(|(_, solver)| Arc::strong_count(solver) == 1);
    forget_callbacks();
}
