//! Proves a board on whichever tables its work justifies, and says what each costs.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::fast::{IdaStar, Pick};
use slide_engine::grid::Metric;
use slide_engine::runtime::{Budget, Table};

use super::conflicts::ConflictSearch;
use super::idastar::on_patterns;
use super::multi::MultiSpace;
use super::pruning::PruningFor;
use super::space::SearchSpace;
use crate::model::{Incumbent, Puzzle};
use crate::patterns::multi::{MultiTier, table_bytes};
use crate::patterns::{Blocks, Cache, DatabaseFor, MultiTableFor, Pattern, PatternHeuristic, Tier};

/// In the time of one expansion, about this many entries of a large table are built, or loaded.
const ENTRIES_BUILT: u64 = 48;
const ENTRIES_LOADED: u64 = 1440;
/// The same in bytes of a multi-tile table.
const BYTES_BUILT: u64 = 4;
const BYTES_LOADED: u64 = 160;

/// Searches until `best` is proven. In the multi-tile metric the board must have tables.
pub(crate) fn prove(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    pick: Pick,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (shape, blank_home) = (puzzle.shape, puzzle.blank_home().cell(puzzle.shape));
    if best.is_proven() {
        Ok(())
    } else if best.metric == Metric::Multi {
        let tiers = MultiTier::all(shape, blank_home);
        budget.search_on_tiers(&tiers[1..], |space, allowance| {
            let space = space.map_or_else(|| budget.table(&tiers[0]), Ok)?;
            space.search(puzzle, best, allowance, budget).map(|()| best.is_proven())
        })
    } else {
        budget.search_on_tiers(&Tier::all(shape, blank_home), |space, allowance| {
            match space {
                None => ConflictSearch::new(puzzle.clone()).run(best, allowance, budget)?,
                Some(it) => {
                    it.search(puzzle, best, IdaStar { pick, allowance, ..on_patterns(budget) })?
                }
            }
            Ok(best.is_proven())
        })
    }
}

/// About how many states a search could expand in the time that getting these tables takes.
pub(crate) fn price(patterns: Vec<Pattern>, cache: Option<Cache>) -> u64 {
    let price = |pattern: Pattern| {
        let is_cached = cache.as_ref().is_some_and(|cache| cache.has(pattern));
        if pattern.metric == Metric::Multi {
            return table_bytes(pattern) as u64
                / if is_cached { BYTES_LOADED } else { BYTES_BUILT };
        }
        let entries = Blocks::estimated_entries(pattern.shape, pattern.tiles());
        let blocks = entries / (1..=pattern.tiles() as u64).product::<u64>().max(24);
        if is_cached {
            entries / ENTRIES_LOADED + blocks
        } else {
            entries / ENTRIES_BUILT + 8 * blocks
        }
    };
    patterns.into_iter().map(price).sum()
}

impl Table for Tier {
    type Built = SearchSpace;

    fn build(&self, budget: &Budget) -> Result<SearchSpace, StopReason> {
        // First, since making it takes memory that the tables can then have.
        let pruning = Arc::unwrap_or_clone(budget.table(&PruningFor(self.shape, self.tiles))?);
        let table = |pattern| budget.table(&DatabaseFor { pattern, is_for_one: !self.is_kept() });
        let tables = self.patterns().into_iter().map(table).collect::<Result<Vec<_>, _>>()?;
        Ok(SearchSpace::new(PatternHeuristic::new(*self, &tables, budget.memory())?, pruning))
    }

    fn price(&self, budget: &Budget) -> u64 {
        price(self.patterns(), Cache::of(budget))
    }

    fn is_kept(&self) -> bool {
        self.chosen.is_none()
    }
}

impl Table for MultiTier {
    type Built = MultiSpace;

    fn build(&self, budget: &Budget) -> Result<MultiSpace, StopReason> {
        let tables = self.patterns().into_iter().map(|it| budget.table(&MultiTableFor(it)));
        Ok(MultiSpace::new(*self, &tables.collect::<Result<Vec<_>, _>>()?))
    }

    fn price(&self, budget: &Budget) -> u64 {
        price(self.patterns(), Cache::of(budget))
    }
}
