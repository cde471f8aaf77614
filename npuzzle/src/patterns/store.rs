//! Provides pattern databases: from memory, else from the cache, else by building them.

use std::hash::{Hash, Hasher};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use slide_engine::grid::Shape;
use slide_engine::runtime::{Budget, Pages, Table};
use slide_engine::{Event, StopReason};

use super::blocks::Blocks;
use super::build::build;
use super::cache::Cache;
use super::database::PatternDatabase;
use super::multi::{self, MultiTable};
use super::pattern::Pattern;

/// Smaller tables build in milliseconds, and are not worth a file.
const WORTH_CACHING: usize = 4 << 20;
/// Tables that serve one board are saved only while the cache stays within this.
const MOST_CACHED: u64 = 1 << 30;

/// Names the [`Blocks`] for so many tiles.
#[derive(Clone, PartialEq, Eq, Hash)]
struct BlocksFor(Shape, usize);

impl Table for BlocksFor {
    type Built = Blocks;

    fn is_kept(&self) -> bool {
        false
    }

    fn build(&self, budget: &Budget) -> Result<Blocks, StopReason> {
        Blocks::new(self.0, self.1, budget.memory())
    }

    fn bytes(blocks: &Blocks) -> u64 {
        blocks.reservation.bytes()
    }
}

/// Names a [`PatternDatabase`].
#[derive(Clone, Eq)]
pub(crate) struct DatabaseFor {
    pub(crate) pattern: Pattern,
    /// Whether it is wanted for one board only. It is the same table either way.
    pub(crate) is_for_one: bool,
}

impl PartialEq for DatabaseFor {
    fn eq(&self, other: &Self) -> bool {
        self.pattern == other.pattern
    }
}

impl Hash for DatabaseFor {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.pattern.hash(hasher);
    }
}

impl Table for DatabaseFor {
    type Built = PatternDatabase;

    fn build(&self, budget: &Budget) -> Result<PatternDatabase, StopReason> {
        let Self { pattern, is_for_one } = *self;
        let blocks = budget.table(&BlocksFor(pattern.shape, pattern.tiles()))?;
        let build = || build(pattern, blocks.clone(), budget).map(|built| built.table.bits);
        let bits = bits(pattern, blocks.table_bytes(), is_for_one, budget, build)?;
        Ok(PatternDatabase::new(pattern, blocks, bits))
    }

    fn is_kept(&self) -> bool {
        false
    }

    fn bytes(database: &PatternDatabase) -> u64 {
        database.bits.len() as u64
    }
}

/// Names a [`MultiTable`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct MultiTableFor(pub(crate) Pattern);

impl Table for MultiTableFor {
    type Built = MultiTable;

    fn build(&self, budget: &Budget) -> Result<MultiTable, StopReason> {
        let build = || multi::build(self.0, budget);
        Ok(MultiTable::new(self.0, bits(self.0, multi::table_bytes(self.0), false, budget, build)?))
    }

    fn is_kept(&self) -> bool {
        false
    }

    fn bytes(table: &MultiTable) -> u64 {
        table.len() as u64
    }
}

/// Whether the observer has been told that the cache cannot be written.
#[derive(Default)]
struct HasWarned(AtomicBool);

fn bits(
    pattern: Pattern,
    bytes: usize,
    is_for_one: bool,
    budget: &Budget,
    build: impl FnOnce() -> Result<Pages, StopReason>,
) -> Result<Pages, StopReason> {
    let Some(cache) = Cache::of(budget).filter(|_| bytes >= WORTH_CACHING) else { return build() };
    let cache = if is_for_one { cache.bounded(MOST_CACHED) } else { cache };
    let (bits, saved) = cache.load_or_build(pattern, bytes, budget, build)?;
    if let Err(error) = &saved
        && !budget.solver().shared::<HasWarned>().0.swap(true, Relaxed)
    {
        budget.report(Event::CacheUnwritable { directory: cache.directory(), error });
    }
    Ok(bits)
}
