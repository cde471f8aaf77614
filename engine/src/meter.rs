//! Counts a search's work and stops it at its limits.

use std::cell::Cell;

use web_time::Instant;

use crate::limits::{Limits, StopReason};
use crate::outcome::Costs;
use crate::state::{Neighbours, State};

/// Shared by the closures that `pathfinding` calls, hence the cells.
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    started: Instant,
    /// The clock is read when these bits of the expansion count are zero.
    clock_mask: u64,
    expanded: Cell<u64>,
    generated: Cell<u64>,
    stored: Cell<u64>,
    stopped: Cell<Option<StopReason>>,
}

impl<'a> Meter<'a> {
    /// `may_be_slow` says that an expansion can take long, whatever the size of a state.
    pub(crate) fn new(limits: &'a Limits, start: &impl State, may_be_slow: bool) -> Self {
        // Reading the clock costs as much as expanding a small state, and nothing beside a large one.
        let clock_mask = if may_be_slow || start.heap_bytes() > 1024 { 0 } else { 63 };
        Self {
            limits,
            started: Instant::now(),
            clock_mask,
            expanded: Cell::new(0),
            generated: Cell::new(0),
            stored: Cell::new(1),
            stopped: Cell::new(None),
        }
    }

    /// A state's `neighbours`, or none once a limit is reached. `bytes_needed` says how much
    /// memory the search could hold by its next expansion.
    #[inline]
    pub(crate) fn expand<S: State>(
        &self,
        neighbours: impl FnOnce() -> Neighbours<S>,
        bytes_needed: impl FnOnce(&Costs) -> u64,
    ) -> Neighbours<S> {
        if self.stopped.get().is_none() {
            self.stopped.set(self.limit_reached(bytes_needed));
        }
        if self.stopped.get().is_some() {
            return Neighbours::<S>::new();
        }
        let neighbours = neighbours();
        self.expanded.set(self.expanded.get() + 1);
        self.generated.set(self.generated.get() + neighbours.len() as u64);
        neighbours
    }

    #[inline]
    fn limit_reached(&self, bytes_needed: impl FnOnce(&Costs) -> u64) -> Option<StopReason> {
        let counts = self.counts();
        if self.limits.nodes.is_some_and(|nodes| counts.expanded >= nodes) {
            Some(StopReason::Nodes)
        } else if self.limits.memory.is_some_and(|bytes| bytes_needed(&counts) > bytes) {
            Some(StopReason::Memory)
        } else if counts.expanded & self.clock_mask == 0 {
            self.limits.expired(self.started)
        } else {
            None
        }
    }

    #[inline]
    pub(crate) fn note_held(&self, states: u64) {
        self.stored.set(self.stored.get().max(states));
    }

    pub(crate) fn stop(&self, reason: StopReason) {
        self.stopped.set(Some(reason));
    }

    pub(crate) fn stopped(&self) -> Option<StopReason> {
        self.stopped.get()
    }

    pub(crate) fn costs(&self) -> Costs {
        Costs { elapsed: self.started.elapsed(), ..self.counts() }
    }

    #[inline]
    fn counts(&self) -> Costs {
        Costs {
            expanded: self.expanded.get(),
            generated: self.generated.get(),
            stored: self.stored.get(),
            ..Costs::default()
        }
    }
}
