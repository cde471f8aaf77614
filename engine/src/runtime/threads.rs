//! The one thread pool, shared by batches, hard boards and table builds.
//!
//! This is not `rayon` because a thread that waits there runs other jobs meanwhile, and would
//! deadlock if it held the lock on a table that such a job needs.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, scope};

/// No search recurses deeply, and stacks count against `ulimit -v`.
const STACK_BYTES: usize = 1 << 20;

/// Threads up to a limit, which the callers count towards.
pub struct Threads {
    limit: usize,
    busy: AtomicUsize,
}

/// Counts a thread as busy until it is dropped.
pub struct Permit<'a>(&'a AtomicUsize);

impl Drop for Permit<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Threads {
    /// A pool in which up to `limit` threads work at once.
    pub fn new(limit: usize) -> Self {
        Self { limit, busy: AtomicUsize::new(0) }
    }

    /// How many threads may work at once.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// A permit for the calling thread, which gets one even past the limit.
    #[inline]
    pub fn enter(&self) -> Permit<'_> {
        self.busy.fetch_add(1, Relaxed);
        Permit(&self.busy)
    }

    fn spare_permit(&self) -> Option<Permit<'_>> {
        let permit = self.enter();
        (self.busy.load(Relaxed) <= self.limit).then_some(permit)
    }

    /// Lends the calling thread's permit to others for the length of `wait`.
    pub(crate) fn idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.busy.fetch_sub(1, Relaxed);
        let result = wait();
        self.busy.fetch_add(1, Relaxed);
        result
    }

    /// Does `work` on each job, starting them in order. The caller, who holds a permit, is joined by
    /// a helper for each permit that is or becomes spare. Each thread has its own `scratch`. The
    /// first error ends the work.
    pub fn for_each<Job, Scratch, Error: Send>(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        scratch: impl Fn() -> Scratch + Sync,
        work: impl Fn(&mut Scratch, Job) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        // A helper that finds no job frees its permit at once, so permits alone are no bound.
        let most_helpers = self.limit.min(jobs.size_hint().1.unwrap_or(usize::MAX)).max(1) - 1;
        let queue = Mutex::new(Ok(jobs));
        let drain = |before_job: &mut dyn FnMut()| {
            let mut scratch = scratch();
            let next = || lock(&queue).as_mut().ok().and_then(Iterator::next);
            while let Some(job) = next() {
                before_job();
                if let Err(error) = work(&mut scratch, job) {
                    *lock(&queue) = Err(error);
                }
            }
        };
        scope(|scope| {
            let mut helpers = Vec::new();
            drain(&mut || {
                while helpers.len() < most_helpers
                    && let Some(permit) = self.spare_permit()
                {
                    let help = || {
                        let _permit = permit;
                        drain(&mut || ());
                    };
                    // If the system has no thread to give, the others do the work.
                    helpers.push(Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help));
                }
            });
            for helper in helpers.into_iter().flatten() {
                self.idle(|| helper.join())
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }
}

/// Locks `mutex`. Nothing that is guarded here is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::{AtomicUsize, Relaxed, Threads};

    #[test]
    fn helpers_that_find_no_work_are_not_replaced() {
        for (jobs, most_threads) in [(1, 1), (5, 5), (1000, 256)] {
            let (threads, started, done) =
                (Threads::new(256), AtomicUsize::new(0), AtomicUsize::new(0));
            let _permit = threads.enter();
            let result = threads.for_each(
                0..jobs,
                || assert!(started.fetch_add(1, Relaxed) < most_threads),
                |(), job| Ok::<_, ()>(_ = done.fetch_add(job + 1, Relaxed)),
            );
            assert_eq!((result, done.into_inner()), (Ok(()), jobs * (jobs + 1) / 2));
        }
    }
}
