//! Chooses between no tables and ever stronger ones, as the work justifies.
//!
//! This is the ski rental problem. A tier is taken up once the searches for its kind of goal have
//! cost about what it costs to load or build. So nobody waits much more than twice as long as the
//! best choice would have taken.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Duration;

use ahash::RandomState;
use slide_engine::StopReason;

use crate::patterns::{Blocks, Cache, Pattern, Tier};
use crate::runtime::{Budget, lock};

/// Prices are in the time that a search takes to expand one state, which is about this.
const EXPANSION: Duration = Duration::from_nanos(60);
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

/// Fails if tables of this `price` could not be had in the time left.
pub(super) fn check_time(price: impl FnOnce() -> u64, budget: &Budget) -> Result<(), StopReason> {
    let is_short = budget.time_left().is_some_and(|left| left < EXPANSION.mul_f64(price() as f64));
    if is_short { Err(StopReason::Time) } else { Ok(()) }
}

/// The choice for each kind of goal.
pub(crate) struct TierChoices<Goal, Tier>(Mutex<HashMap<Goal, TierChoice<Tier>, RandomState>>);

impl<Goal, Tier> Default for TierChoices<Goal, Tier> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Goal: Clone + Eq + Hash, Tier: Copy + Eq> TierChoices<Goal, Tier> {
    /// Has `search` go on, with ever stronger tables, until it says that it is done. It is also told
    /// how many states it may expand.
    ///
    /// `priced` lists the tiers for `goal`, weakest first. `load` gets the tables of one, or for
    /// `None` what a search needs before it has earned any. A tier that does not load is done without.
    pub(crate) fn search<Tables>(
        &self,
        goal: &Goal,
        priced: impl Fn() -> Vec<(Tier, u64)>,
        load: impl Fn(Option<Tier>) -> Result<Tables, StopReason>,
        mut search: impl FnMut(Tables, u64) -> Result<bool, StopReason>,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let new = || TierChoice { spent: 0, tiers: priced() };
        loop {
            let (tier, allowance) = lock(&self.0).entry(goal.clone()).or_insert_with(new).current();
            let (before, tables) = (budget.expanded(), load(tier));
            let missing = tier.filter(|_| tables.is_err());
            let is_done = match missing {
                Some(_) => budget.check().map(|()| false),
                None => search(tables?, allowance),
            };
            if let Some(choice) = lock(&self.0).get_mut(goal) {
                missing.into_iter().for_each(|tier| choice.postpone(tier));
                choice.spent += budget.expanded() - before;
            }
            if is_done? {
                return Ok(());
            }
        }
    }
}

struct TierChoice<Tier> {
    /// States expanded so far, on all boards.
    spent: u64,
    /// Weakest first, each with the spending that justifies it.
    tiers: Vec<(Tier, u64)>,
}

impl<Tier: Copy + Eq> TierChoice<Tier> {
    /// The strongest tier that is justified, and how much more may be spent before a stronger is.
    fn current(&self) -> (Option<Tier>, u64) {
        let justified = self.tiers.iter().rposition(|&(_, price)| price <= self.spent);
        let (weaker, stronger) = self.tiers.split_at(justified.map_or(0, |index| index + 1));
        let until_next = stronger.iter().map(|(_, price)| price - self.spent).min();
        (weaker.last().map(|&(tier, _)| tier), until_next.unwrap_or(u64::MAX))
    }

    /// Does without a tier that did not fit the limits, until as much has been spent again.
    fn postpone(&mut self, postponed: Tier) {
        for (_, price) in self.tiers.iter_mut().filter(|(tier, _)| *tier == postponed) {
            *price = self.spent.saturating_mul(2).max(1);
        }
    }
}
