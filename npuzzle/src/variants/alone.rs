//! Gives a search that stands alone the memory and the time that a board has left.

use slide_engine::runtime::Budget;
use slide_engine::{Costs, Limits, Report, StopReason};

/// Where a search spent its work.
pub struct Profile {
    /// How many states were expanded 0, 1, 2… moves from the start.
    pub forward: Vec<u64>,
    /// The same from the goal.
    pub backward: Vec<u64>,
    /// The limit that cut the search short, if one did.
    pub stopped: Option<StopReason>,
    /// What the search spent.
    pub costs: Costs,
}

impl<M> From<Report<M>> for Profile {
    fn from(Report { depths: [forward, backward], outcome, costs, .. }: Report<M>) -> Self {
        Self { forward, backward, stopped: outcome.stopped(), costs }
    }
}

pub(crate) fn alone<T>(budget: &Budget, calls_user: bool, run: impl FnOnce(Limits) -> T) -> T {
    let half = budget.memory().available() / 2;
    let room = (!calls_user).then(|| budget.reserve(u64::MAX));
    let mut limits = budget.limits().clone();
    limits.time = limits.time.map(|time| time.saturating_sub(budget.costs().elapsed));
    limits.memory = limits.memory.and(Some(room.as_ref().map_or(half, |room| room.bytes())));
    run(limits)
}
