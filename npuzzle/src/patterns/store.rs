//! Provides pattern databases: from memory, else from the cache, else by building them.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use ahash::RandomState;
use slide_engine::StopReason;
use slide_engine::grid::Shape;

use super::blocks::Blocks;
use super::build::build;
use super::cache::Cache;
use super::database::PatternDatabase;
use super::multi::{self, SlideTable};
use super::pattern::Pattern;
use crate::runtime::{Budget, Event, Pages};

/// Smaller tables build in milliseconds, and are not worth a file.
const WORTH_CACHING: usize = 4 << 20;

/// Remembers databases for as long as something else holds them.
#[derive(Default)]
pub(crate) struct Store {
    tables: HashMap<Pattern, Weak<PatternDatabase>, RandomState>,
    blocks: HashMap<(Shape, usize), Weak<Blocks>, RandomState>,
    multi: HashMap<Pattern, Weak<SlideTable>, RandomState>,
    has_warned: bool,
}

impl Store {
    /// The memory that the databases take.
    pub(crate) fn bytes(&self) -> u64 {
        let tables =
            self.tables.values().filter_map(Weak::upgrade).map(|table| table.bits.len() as u64);
        let blocks =
            self.blocks.values().filter_map(Weak::upgrade).map(|blocks| blocks.reservation.bytes());
        let multi = self.multi.values().filter_map(Weak::upgrade).map(|table| table.len() as u64);
        tables.chain(blocks).chain(multi).sum()
    }

    pub(crate) fn get(
        &mut self,
        pattern: Pattern,
        cache: Option<&Cache>,
        budget: &Budget,
    ) -> Result<Arc<PatternDatabase>, StopReason> {
        if let Some(table) = self.tables.get(&pattern).and_then(Weak::upgrade) {
            return Ok(table);
        }
        let slot = self.blocks.entry((pattern.shape, pattern.tiles())).or_default();
        let blocks = match slot.upgrade() {
            Some(blocks) => blocks,
            None => Arc::new(Blocks::new(pattern.shape, pattern.tiles(), &budget.runtime.memory)?),
        };
        *slot = Arc::downgrade(&blocks);
        let build = || build(pattern, blocks.clone(), budget).map(|built| built.table.bits);
        let bits = self.bits(pattern, blocks.table_bytes(), cache, budget, build)?;
        let table = Arc::new(PatternDatabase::new(pattern, blocks, bits));
        self.tables.insert(pattern, Arc::downgrade(&table));
        Ok(table)
    }

    pub(crate) fn get_multi(
        &mut self,
        pattern: Pattern,
        cache: Option<&Cache>,
        budget: &Budget,
    ) -> Result<Arc<SlideTable>, StopReason> {
        if let Some(table) = self.multi.get(&pattern).and_then(Weak::upgrade) {
            return Ok(table);
        }
        let build = || multi::build(pattern, budget);
        let bits = self.bits(pattern, multi::table_bytes(pattern), cache, budget, build)?;
        let table = Arc::new(SlideTable::new(pattern, bits));
        self.multi.insert(pattern, Arc::downgrade(&table));
        Ok(table)
    }

    fn bits(
        &mut self,
        pattern: Pattern,
        bytes: usize,
        cache: Option<&Cache>,
        budget: &Budget,
        build: impl FnOnce() -> Result<Pages, StopReason>,
    ) -> Result<Pages, StopReason> {
        let Some(cache) = cache.filter(|_| bytes >= WORTH_CACHING) else { return build() };
        let (bits, saved) = cache.load_or_build(pattern, bytes, budget, build)?;
        if let Err(error) = &saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            budget.report(Event::CacheUnwritable { directory: cache.directory(), error });
        }
        Ok(bits)
    }
}
