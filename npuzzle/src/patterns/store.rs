//! Provides pattern databases: from memory, else from the cache, else by building them.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use ahash::RandomState;
use slide_engine::StopReason;
use slide_engine::grid::Shape;

use super::blocks::Blocks;
use super::build::{build, build_bytes};
use super::cache::Cache;
use super::database::PatternDatabase;
use super::pattern::Pattern;
use crate::runtime::{Budget, Event};

/// Smaller tables build in milliseconds, and are not worth a file.
const WORTH_CACHING: usize = 4 << 20;

/// Remembers databases for as long as something else holds them.
#[derive(Default)]
pub(crate) struct Store {
    tables: HashMap<Pattern, Weak<PatternDatabase>, RandomState>,
    blocks: HashMap<(Shape, usize), Weak<Blocks>, RandomState>,
    has_warned: bool,
}

impl Store {
    /// The memory that the databases take.
    pub(crate) fn bytes(&self) -> u64 {
        let tables = self.tables.values().filter_map(Weak::upgrade).map(|table| table.bits.len());
        let blocks =
            self.blocks.values().filter_map(Weak::upgrade).map(|blocks| blocks.own_bytes());
        tables.chain(blocks).sum::<usize>() as u64
    }

    pub(crate) fn get(
        &mut self,
        pattern: Pattern,
        cache: Option<&Cache>,
        budget: &Budget,
        release: impl Fn(),
    ) -> Result<Arc<PatternDatabase>, StopReason> {
        if let Some(table) = self.tables.get(&pattern).and_then(Weak::upgrade) {
            return Ok(table);
        }
        // Numbering the blocks takes memory too, so a hopeless case is refused before that.
        if Blocks::estimated_entries(pattern.shape, pattern.tiles()) / 16 > budget.memory() {
            return Err(StopReason::Memory);
        }
        let slot = self.blocks.entry((pattern.shape, pattern.tiles())).or_default();
        let blocks =
            slot.upgrade().unwrap_or_else(|| Arc::new(Blocks::new(pattern.shape, pattern.tiles())));
        *slot = Arc::downgrade(&blocks);
        let make_room = |bytes: usize| {
            let fits = || self.bytes() + bytes as u64 <= budget.memory();
            if !fits() {
                release();
            }
            if fits() { Ok(()) } else { Err(StopReason::Memory) }
        };
        make_room(blocks.table_bytes())?;
        let build = || {
            make_room(build_bytes(pattern, &blocks))?;
            build(pattern, blocks.clone(), budget).map(|built| built.table)
        };
        let table = match cache {
            Some(cache) if blocks.table_bytes() >= WORTH_CACHING => {
                let (table, saved) = cache.load_or_build(pattern, &blocks, budget, build)?;
                if let Err(error) = &saved
                    && !std::mem::replace(&mut self.has_warned, true)
                {
                    budget.report(Event::CacheUnwritable { directory: cache.directory(), error });
                }
                table
            }
            _ => build()?,
        };
        let table = Arc::new(table);
        self.tables.insert(pattern, Arc::downgrade(&table));
        Ok(table)
    }
}
