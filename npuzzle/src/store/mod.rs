//! Provides tables: from memory, else from the cache, else by building them.

mod cache;
mod format;
#[cfg(test)]
mod tests;

pub use cache::{Cache, CachedTable};

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, TryLockError, Weak};
use std::time::Duration;

use ahash::RandomState;
use slide_engine::StopReason;
use slide_engine::grid::Shape;

use crate::exact::{MovePruning, SearchSpace};
use crate::patterns::{
    Blocks, Built, Pattern, PatternDatabase, PatternHeuristic, Tier, build, build_bytes,
};
use crate::runtime::{Budget, Event, lock};

/// Smaller tables build in milliseconds, and are not worth a file.
const WORTH_CACHING: usize = 4 << 20;
/// Prices are in the time that a search takes to expand one state, which is about this.
const EXPANSION: Duration = Duration::from_nanos(60);
/// In that time, about this many entries of a large table are built, or loaded.
const ENTRIES_BUILT: u64 = 48;
const ENTRIES_LOADED: u64 = 1440;

pub(crate) struct Store {
    cache: Option<Cache>,
    spaces: Mutex<HashMap<Tier, Arc<SearchSpace>, RandomState>>,
    /// Locked for as long as a thread loads or builds, so that only one does.
    shelf: Mutex<Shelf>,
    has_warned: AtomicBool,
}

/// What the spaces in use hold.
#[derive(Default)]
struct Shelf {
    tables: HashMap<Pattern, Weak<PatternDatabase>, RandomState>,
    blocks: HashMap<(Shape, usize), Weak<Blocks>, RandomState>,
}

impl Shelf {
    fn table(&self, pattern: Pattern) -> Option<Arc<PatternDatabase>> {
        self.tables.get(&pattern).and_then(Weak::upgrade)
    }

    fn blocks(&mut self, pattern: Pattern) -> Arc<Blocks> {
        let slot = self.blocks.entry((pattern.shape, pattern.tiles())).or_default();
        let blocks =
            slot.upgrade().unwrap_or_else(|| Arc::new(Blocks::new(pattern.shape, pattern.tiles())));
        *slot = Arc::downgrade(&blocks);
        blocks
    }

    fn bytes(&self) -> u64 {
        let tables = self.tables.values().filter_map(Weak::upgrade).map(|table| table.bits.len());
        let blocks =
            self.blocks.values().filter_map(Weak::upgrade).map(|blocks| blocks.own_bytes());
        tables.chain(blocks).sum::<usize>() as u64
    }
}

impl Store {
    pub(crate) fn new(cache: Option<Cache>) -> Self {
        Self {
            cache,
            spaces: Mutex::default(),
            shelf: Mutex::default(),
            has_warned: AtomicBool::new(false),
        }
    }

    /// About how many states a search could expand in the time that getting `tier` takes.
    pub(crate) fn price(&self, tier: Tier) -> u64 {
        let price = |pattern: Pattern| {
            let entries = Blocks::estimated_entries(pattern.shape, pattern.tiles());
            let blocks = entries / (1..=pattern.tiles() as u64).product::<u64>().max(24);
            if self.cache.as_ref().is_some_and(|cache| cache.has(pattern)) {
                entries / ENTRIES_LOADED + blocks
            } else {
                entries / ENTRIES_BUILT + 8 * blocks
            }
        };
        tier.patterns().into_iter().map(price).sum()
    }

    /// The memory that the tables in use take.
    pub(crate) fn bytes(&self) -> u64 {
        lock(&self.shelf).bytes()
    }

    /// Lets go of every table that no search is using.
    fn release(&self) {
        lock(&self.spaces).clear();
    }

    /// The space for `tier`. It fails at once if the tables would not fit the memory or time left.
    pub(crate) fn space(
        &self,
        tier: Tier,
        budget: &Budget,
    ) -> Result<Arc<SearchSpace>, StopReason> {
        let mut shelf = loop {
            if let Some(space) = lock(&self.spaces).get(&tier) {
                return Ok(space.clone());
            }
            match self.shelf.try_lock() {
                Ok(shelf) => break shelf,
                Err(TryLockError::Poisoned(shelf)) => break shelf.into_inner(),
                Err(TryLockError::WouldBlock) => budget.wait()?,
            }
        };
        if budget.time_left().is_some_and(|left| left < EXPANSION.mul_f64(self.price(tier) as f64))
        {
            return Err(StopReason::Time);
        }
        let tables =
            tier.patterns().into_iter().map(|pattern| self.table(pattern, &mut shelf, budget));
        let heuristic = PatternHeuristic::new(tier, &tables.collect::<Result<Vec<_>, _>>()?);
        // The automaton's cost grows sevenfold with each two moves, so it keeps step with the tables'.
        let depth = match (tier.shape.cells(), tier.tiles) {
            (..=16, ..=5) => 8,
            (..=16, 6) => 10,
            _ => 12,
        };
        let space = Arc::new(SearchSpace::new(heuristic, MovePruning::new(tier.shape, depth)));
        lock(&self.spaces).insert(tier, space.clone());
        Ok(space)
    }

    fn table(
        &self,
        pattern: Pattern,
        shelf: &mut Shelf,
        budget: &Budget,
    ) -> Result<Arc<PatternDatabase>, StopReason> {
        if let Some(table) = shelf.table(pattern) {
            return Ok(table);
        }
        // Numbering the blocks takes memory too, so a hopeless case is refused before that.
        if Blocks::estimated_entries(pattern.shape, pattern.tiles()) / 16 > budget.memory() {
            return Err(StopReason::Memory);
        }
        let blocks = shelf.blocks(pattern);
        let make_room = |bytes: usize| {
            let fits = || shelf.bytes() + bytes as u64 <= budget.memory();
            if !fits() {
                self.release();
            }
            if fits() { Ok(()) } else { Err(StopReason::Memory) }
        };
        make_room(blocks.table_bytes())?;
        let build = || {
            make_room(build_bytes(pattern, &blocks))?;
            self.build(pattern, &blocks, budget).map(|built| built.table)
        };
        let table = match self.cache.as_ref().filter(|_| blocks.table_bytes() >= WORTH_CACHING) {
            Some(cache) => {
                let (table, saved) = cache.load_or_build(pattern, &blocks, budget, build)?;
                saved.unwrap_or_else(|error| self.warn(cache, &error, budget));
                table
            }
            None => build()?,
        };
        let table = Arc::new(table);
        shelf.tables.insert(pattern, Arc::downgrade(&table));
        Ok(table)
    }

    /// Makes sure that `cache` has a sound file for each table of `tier`, however small.
    pub(crate) fn fill(
        &self,
        cache: &Cache,
        tier: Tier,
        budget: &Budget,
    ) -> Result<io::Result<()>, StopReason> {
        for pattern in tier.patterns() {
            let blocks = Arc::new(Blocks::new(pattern.shape, pattern.tiles()));
            let build = || self.build(pattern, &blocks, budget).map(|built| built.table);
            if let (_, Err(error)) = cache.load_or_build(pattern, &blocks, budget, build)? {
                return Ok(Err(error));
            }
        }
        Ok(Ok(()))
    }

    pub(crate) fn build(
        &self,
        pattern: Pattern,
        blocks: &Arc<Blocks>,
        budget: &Budget,
    ) -> Result<Built, StopReason> {
        if build_bytes(pattern, blocks) as u64 > budget.memory() {
            return Err(StopReason::Memory);
        }
        build(pattern, blocks.clone(), budget)
    }

    fn warn(&self, cache: &Cache, error: &io::Error, budget: &Budget) {
        if !self.has_warned.swap(true, Relaxed) {
            budget.report(Event::CacheUnwritable { directory: cache.directory(), error });
        }
    }
}
