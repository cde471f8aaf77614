use std::sync::{Arc, Mutex};

use slide_engine::StopReason;
use slide_engine::grid::Shape;

use super::space::SlideSpace;
use crate::exact::choice::{TierChoices, check_time};
use crate::exact::incumbent::Incumbent;
use crate::model::Puzzle;
use crate::patterns::multi::{SlideTier, table_bytes};
use crate::patterns::{Cache, Pattern, Store};
use crate::runtime::{Budget, Kept, lock};

/// In the time of one expansion, about this many bytes of a table are built, or loaded.
const BYTES_BUILT: u64 = 4;
const BYTES_LOADED: u64 = 160;

/// Proves solutions shortest, and keeps the tables that this earns.
#[derive(Default)]
pub(crate) struct SlideSolver {
    cache: Option<Cache>,
    /// Locked for as long as a thread loads or builds, so that only one does.
    store: Mutex<Store>,
    spaces: Kept<SlideTier, SlideSpace>,
    choices: TierChoices<(Shape, usize), SlideTier>,
}

impl SlideSolver {
    pub(crate) fn new(cache: Option<Cache>) -> Self {
        Self { cache, ..Self::default() }
    }

    /// The memory that the tables take.
    pub(crate) fn table_bytes(&self) -> u64 {
        lock(&self.store).bytes()
    }

    /// Searches until `best` is proven, on whichever tables have been earned and fit the limits. The
    /// board has up to 16 cells, on two or more rows and columns.
    pub(crate) fn prove(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        if best.is_proven() {
            return Ok(());
        }
        let goal = (puzzle.shape, puzzle.blank_home().cell(puzzle.shape));
        let tiers = SlideTier::all(goal.0, goal.1);
        let priced = || tiers[1..].iter().map(|&tier| (tier, self.price(tier))).collect();
        let load = |tier: Option<SlideTier>| self.space(tier.unwrap_or(tiers[0]), budget);
        let search = |space: Arc<SlideSpace>, allowance| {
            space.search(puzzle, best, allowance, budget).map(|()| best.is_proven())
        };
        self.choices.search(&goal, priced, load, search, budget)
    }

    /// About how many states a search could expand in the time that getting `tier` takes.
    fn price(&self, tier: SlideTier) -> u64 {
        let price = |pattern: Pattern| {
            let is_cached = self.cache.as_ref().is_some_and(|cache| cache.has(pattern));
            table_bytes(pattern) as u64 / if is_cached { BYTES_LOADED } else { BYTES_BUILT }
        };
        tier.patterns().into_iter().map(price).sum()
    }

    /// It fails at once if the tables would not fit the memory or the time left.
    fn space(&self, tier: SlideTier, budget: &Budget) -> Result<Arc<SlideSpace>, StopReason> {
        let known = || self.spaces.get(&tier);
        budget.find_or_make(known, &self.store, |store| self.load(tier, store, budget))
    }

    fn load(
        &self,
        tier: SlideTier,
        store: &mut Store,
        budget: &Budget,
    ) -> Result<Arc<SlideSpace>, StopReason> {
        check_time(|| self.price(tier), budget)?;
        let tables = tier
            .patterns()
            .into_iter()
            .map(|pattern| store.get_multi(pattern, self.cache.as_ref(), budget));
        let space = Arc::new(SlideSpace::new(tier, &tables.collect::<Result<Vec<_>, _>>()?));
        self.spaces.keep(tier, &space, &budget.runtime.memory);
        Ok(space)
    }
}
