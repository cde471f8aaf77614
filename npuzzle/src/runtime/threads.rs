//! Shares a fixed number of threads between the boards being solved.
//!
//! This is not `rayon` because a thread that waits there runs other jobs meanwhile, and would
//! deadlock if it held the lock on a table that such a job needs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, scope};

pub(crate) struct Threads {
    size: usize,
    busy: AtomicUsize,
}

/// A thread's right to work, given back on drop.
pub(crate) struct Permit<'a>(&'a AtomicUsize);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Threads {
    pub(crate) fn new(size: usize) -> Self {
        Self { size, busy: AtomicUsize::new(0) }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// Counts the calling thread as busy.
    pub(crate) fn join(&self) -> Permit<'_> {
        self.busy.fetch_add(1, Relaxed);
        Permit(&self.busy)
    }

    fn spare_permit(&self) -> Option<Permit<'_>> {
        let taken =
            self.busy.fetch_update(Relaxed, Relaxed, |busy| (busy < self.size).then_some(busy + 1));
        taken.ok().map(|_| Permit(&self.busy))
    }

    /// Does `work` on each job, in order of starting, on the calling thread and on any that are
    /// or become idle. Each thread has its own `scratch`. The first error ends the work.
    pub(crate) fn share<Job, Scratch, Error: Send>(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        scratch: impl Fn() -> Scratch + Sync,
        work: impl Fn(&mut Scratch, Job) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let queue = Mutex::new(Ok(jobs));
        let drain = |between_jobs: &dyn Fn()| {
            let mut scratch = scratch();
            let next = || lock(&queue).as_mut().ok().and_then(Iterator::next);
            while let Some(job) = next() {
                between_jobs();
                if let Err(error) = work(&mut scratch, job) {
                    *lock(&queue) = Err(error);
                }
            }
        };
        scope(|scope| {
            drain(&|| {
                while let Some(permit) = self.spare_permit() {
                    let help = || {
                        let _permit = permit;
                        drain(&|| ());
                    };
                    // If the system has no thread to give, the others do the work.
                    if Builder::new().spawn_scoped(scope, help).is_err() {
                        break;
                    }
                }
            });
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }
}

/// Locks `mutex`. Nothing that is guarded here is left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
