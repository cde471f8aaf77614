//! What one board has spent and proven so far, shared by every stage and thread that works on it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use slide_engine::{Costs, Limits, StopReason};

use super::event::{Event, Observer};

pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    observer: Option<&'a Observer>,
    started: Instant,
    expanded: AtomicU64,
    generated: AtomicU64,
    stored: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &'a Limits, observer: Option<&'a Observer>) -> Self {
        let zero = AtomicU64::default;
        Self {
            limits,
            observer,
            started: Instant::now(),
            expanded: zero(),
            generated: zero(),
            stored: zero(),
        }
    }

    /// Fails once the time is up or the work is cancelled.
    pub(crate) fn check(&self) -> Result<(), StopReason> {
        self.limits.expired(self.started).map_or(Ok(()), Err)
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
        if let Some(observer) = self.observer {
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
