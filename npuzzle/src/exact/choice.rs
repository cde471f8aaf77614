//! Chooses between no tables and ever stronger ones, as the work justifies.
//!
//! This is the ski rental problem. A tier is taken up once the searches for its kind of goal have
//! cost about what it costs to load or build. So nobody waits much more than twice as long as the
//! best choice would have taken.

use std::time::Duration;

use crate::patterns::{Blocks, Cache, Pattern, Tier};

/// Prices are in the time that a search takes to expand one state, which is about this.
pub(super) const EXPANSION: Duration = Duration::from_nanos(60);
/// In that time, about this many entries of a large table are built, or loaded.
const ENTRIES_BUILT: u64 = 48;
const ENTRIES_LOADED: u64 = 1440;

/// About how many states a search could expand in the time that getting `tier` takes.
pub(crate) fn price(tier: Tier, cache: Option<&Cache>) -> u64 {
    let price = |pattern: Pattern| {
        let entries = Blocks::estimated_entries(pattern.shape, pattern.tiles());
        let blocks = entries / (1..=pattern.tiles() as u64).product::<u64>().max(24);
        if cache.is_some_and(|cache| cache.has(pattern)) {
            entries / ENTRIES_LOADED + blocks
        } else {
            entries / ENTRIES_BUILT + 8 * blocks
        }
    };
    tier.patterns().into_iter().map(price).sum()
}

/// The choice for one kind of goal.
pub(crate) struct TierChoice<Tier> {
    /// States expanded so far, on all boards.
    pub(crate) spent: u64,
    /// Weakest first, each with the spending that justifies it.
    tiers: Vec<(Tier, u64)>,
}

impl<Tier: Copy + Eq> TierChoice<Tier> {
    pub(crate) fn new(tiers: Vec<Tier>, price: impl Fn(Tier) -> u64) -> Self {
        Self { spent: 0, tiers: tiers.into_iter().map(|tier| (tier, price(tier))).collect() }
    }

    /// The strongest tier that is justified, and how much more may be spent before a stronger is.
    pub(crate) fn current(&self) -> (Option<Tier>, u64) {
        let justified = self.tiers.iter().rposition(|&(_, price)| price <= self.spent);
        let (weaker, stronger) = self.tiers.split_at(justified.map_or(0, |index| index + 1));
        let until_next = stronger.iter().map(|(_, price)| price - self.spent).min();
        (weaker.last().map(|&(tier, _)| tier), until_next.unwrap_or(u64::MAX))
    }

    /// Does without a tier that did not fit the limits, until as much has been spent again.
    pub(crate) fn postpone(&mut self, postponed: Tier) {
        for (_, price) in self.tiers.iter_mut().filter(|(tier, _)| *tier == postponed) {
            *price = self.spent.saturating_mul(2).max(1);
        }
    }
}
