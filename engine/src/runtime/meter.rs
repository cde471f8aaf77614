use std::cell::Cell;

use super::budget::Budget;
use crate::limits::StopReason;
use crate::outcome::Costs;

/// Counts one thread's work, and tells its budget now and then, since that takes atomics and the clock.
///
/// The closures that `pathfinding` calls share one, hence the cells.
pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// The most expansions between two looks at the limits.
    period: u64,
    /// The count of expansions at which the next is due.
    due_at: Cell<u64>,
    expanded: Cell<u64>,
    generated: Cell<u64>,
    stored: Cell<u64>,
    /// How many of the first two the budget knows of.
    told: Cell<(u64, u64)>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: &'a Budget<'a>, period: u64) -> Self {
        let (due_at, expanded, generated, told) = Default::default();
        Self { budget, period, due_at, expanded, generated, stored: Cell::new(1), told }
    }

    /// Whether it must be [renewed](Self::renew) before the next expansion.
    #[inline]
    pub(crate) fn is_due(&self) -> bool {
        self.expanded.get() >= self.due_at.get()
    }

    #[cold]
    pub(crate) fn renew(&self) -> Result<(), StopReason> {
        self.settle();
        self.budget.allow(self.period).map(|more| self.due_at.set(self.expanded.get() + more))
    }

    /// Tells the budget what has been spent.
    pub(crate) fn settle(&self) {
        let Costs { expanded, generated, stored, .. } = self.counts();
        let told = self.told.replace((expanded, generated));
        self.budget.spend(expanded - told.0, generated - told.1, stored as usize);
    }

    /// Counts one expansion.
    #[inline]
    pub(crate) fn count(&self, generated: usize) {
        self.expanded.set(self.expanded.get() + 1);
        self.generated.set(self.generated.get() + generated as u64);
    }

    #[inline]
    pub(crate) fn hold(&self, states: u64) {
        self.stored.set(self.stored.get().max(states));
    }

    #[inline]
    pub(crate) fn counts(&self) -> Costs {
        let (expanded, generated) = (self.expanded.get(), self.generated.get());
        Costs { expanded, generated, stored: self.stored.get(), ..Costs::default() }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.settle();
    }
}
