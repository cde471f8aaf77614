use std::sync::{Arc, Mutex};

use slide_engine::StopReason;
use slide_engine::grid::Shape;

use super::choice::{TierChoices, check_time, price};
use super::conflicts::ConflictSearch;
use super::idastar::Pick;
use super::incumbent::Incumbent;
use super::pruning::MovePruning;
use super::space::SearchSpace;
use crate::model::Puzzle;
use crate::patterns::{Cache, PatternHeuristic, Store, Tier};
use crate::runtime::{Budget, Kept, lock};

/// Tables that serve one board are saved only while the cache stays within this.
const MOST_CACHED: u64 = 1 << 30;

/// Proves solutions shortest, and keeps the pattern databases that this earns.
#[derive(Default)]
pub(crate) struct ExactSolver {
    cache: Option<Cache>,
    /// Locked for as long as a thread loads or builds, so that only one does.
    store: Mutex<Store>,
    spaces: Kept<Tier, SearchSpace>,
    choices: TierChoices<(Shape, usize), Tier>,
}

impl ExactSolver {
    pub(crate) fn new(cache: Option<Cache>) -> Self {
        Self { cache, ..Self::default() }
    }

    /// The memory that the tables take.
    pub(crate) fn table_bytes(&self) -> u64 {
        lock(&self.store).bytes()
    }

    /// Searches until `best` is proven, on whichever tables have been earned and fit the limits.
    pub(crate) fn prove(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        pick: Pick,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        if best.is_proven() {
            return Ok(());
        }
        let goal @ (shape, blank_home) = (puzzle.shape, puzzle.blank_home().cell(puzzle.shape));
        let with_price = |tier| (tier, price(tier, self.cache.as_ref()));
        let priced = || Tier::all(shape, blank_home).into_iter().map(with_price).collect();
        let load = |tier: Option<Tier>| tier.map(|tier| self.space(tier, budget)).transpose();
        let search = |space: Option<Arc<SearchSpace>>, allowance| {
            match space {
                None => ConflictSearch::new(puzzle.clone()).run(best, allowance, budget)?,
                Some(space) => space.search(
                    puzzle,
                    best,
                    pick,
                    allowance,
                    budget,
                    Some(&budget.runtime.threads),
                )?,
            }
            Ok(best.is_proven())
        };
        self.choices.search(&goal, priced, load, search, budget)
    }

    /// The search space on `tier`. It fails at once if the tables would not fit the memory or the
    /// time left.
    pub(crate) fn space(
        &self,
        tier: Tier,
        budget: &Budget,
    ) -> Result<Arc<SearchSpace>, StopReason> {
        let known = || self.spaces.get(&tier);
        budget.find_or_make(known, &self.store, |store| self.load(tier, store, budget))
    }

    fn load(
        &self,
        tier: Tier,
        store: &mut Store,
        budget: &Budget,
    ) -> Result<Arc<SearchSpace>, StopReason> {
        let bounded = tier.chosen.and(self.cache.as_ref()).map(|cache| cache.bounded(MOST_CACHED));
        let cache = bounded.as_ref().or(self.cache.as_ref());
        check_time(|| price(tier, cache), budget)?;
        // First, since making it takes memory that the tables can then have.
        let is_alike = |other: Tier| (other.shape, other.tiles) == (tier.shape, tier.tiles);
        let alike = self.spaces.all().into_iter().find(|space| is_alike(space.heuristic.tier));
        let pruning = match alike {
            Some(space) => space.pruning.clone(),
            None => MovePruning::for_tier(tier, &budget.runtime.memory)?,
        };
        let tables = tier.patterns().into_iter().map(|pattern| store.get(pattern, cache, budget));
        let heuristic = PatternHeuristic::new(tier, &tables.collect::<Result<Vec<_>, _>>()?);
        let space = Arc::new(SearchSpace::new(heuristic, pruning));
        if tier.chosen.is_none() {
            self.spaces.keep(tier, &space, &budget.runtime.memory);
        }
        Ok(space)
    }
}
