//! What one board has spent so far, shared by every stage and thread that works on it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use slide_engine::{Costs, Limits, StopReason};

use super::event::{Event, Observer};
use super::threads::{Permit, Threads};

/// How often a thread that waits for a lock looks at its limits.
const POLL: Duration = Duration::from_millis(2);

/// What all the boards of one solver share.
pub(crate) struct Runtime {
    pub(crate) threads: Threads,
    pub(crate) wide_beam: std::sync::Mutex<()>,
    observer: Option<Observer>,
}

impl Runtime {
    pub(crate) fn new(threads: usize, observer: Option<Observer>) -> Self {
        Self { threads: Threads::new(threads), wide_beam: Default::default(), observer }
    }

    /// Starts the clock for one piece of work on the calling thread.
    pub(crate) fn budget<'a>(&'a self, limits: &'a Limits) -> Budget<'a> {
        Budget {
            runtime: self,
            limits,
            _permit: self.threads.enter(),
            started: Instant::now(),
            expanded: AtomicU64::new(0),
            generated: AtomicU64::new(0),
            stored: AtomicU64::new(0),
        }
    }
}

pub(crate) struct Budget<'a> {
    pub(crate) runtime: &'a Runtime,
    pub(crate) limits: &'a Limits,
    _permit: Permit<'a>,
    started: Instant,
    expanded: AtomicU64,
    generated: AtomicU64,
    stored: AtomicU64,
}

impl Budget<'_> {
    /// Fails once the time is up or the work is cancelled.
    pub(crate) fn check(&self) -> Result<(), StopReason> {
        self.limits.expired(self.started).map_or(Ok(()), Err)
    }

    /// Waits a moment for something that another thread or process holds.
    pub(crate) fn wait(&self) -> Result<(), StopReason> {
        self.runtime.threads.idle(|| std::thread::sleep(POLL));
        self.check()
    }

    /// How many states, up to `wanted`, may be expanded before asking again. Never zero.
    pub(crate) fn allow(&self, wanted: u64) -> Result<u64, StopReason> {
        self.check()?;
        match self.limits.nodes.map(|nodes| nodes.saturating_sub(self.expanded())) {
            Some(0) => Err(StopReason::Nodes),
            left => Ok(left.map_or(wanted, |left| left.min(wanted))),
        }
    }

    pub(crate) fn spend(&self, expanded: u64, generated: u64, stored: usize) {
        self.expanded.fetch_add(expanded, Relaxed);
        self.generated.fetch_add(generated, Relaxed);
        self.stored.fetch_max(stored as u64, Relaxed);
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }

    pub(crate) fn counts_nodes(&self) -> bool {
        self.limits.nodes.is_some()
    }

    pub(crate) fn memory(&self) -> u64 {
        self.limits.memory.unwrap_or(u64::MAX)
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.limits.time.map(|time| time.saturating_sub(self.started.elapsed()))
    }

    pub(crate) fn report(&self, event: Event) {
        if let Some(observer) = &self.runtime.observer {
            observer(&event);
        }
    }

    pub(crate) fn costs(&self) -> Costs {
        let mut costs = Costs::default();
        costs.expanded = self.expanded();
        costs.generated = self.generated.load(Relaxed);
        costs.stored = self.stored.load(Relaxed);
        costs.elapsed = self.started.elapsed();
        costs
    }
}
