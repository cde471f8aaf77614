//! The one owner of a solver's tables, and the choice between them.
//!
//! Which to use is the ski rental problem. Stronger tables are built once the searches that they
//! would serve have cost about what they do. So nobody waits much more than twice as long as the
//! best choice would have taken.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, TryLockError, Weak};
use std::time::Duration;

use ahash::RandomState;

use super::budget::Budget;
use super::solver::Solver;
use super::threads::lock;
use crate::limits::StopReason;

/// Prices are in the time that a search takes to expand one state, which is about this.
const EXPANSION: Duration = Duration::from_nanos(60);

/// So many choices are remembered. Each board of a batch may have rules of its own.
const MOST_CHOICES: usize = 1024;

/// Names something that is built once and serves many boards.
pub trait Table: Clone + Eq + Hash + Send + Sync + 'static {
    /// What it names.
    type Built: Send + Sync + 'static;

    /// Builds or loads it, with memory from the `budget`.
    fn build(&self, budget: &Budget) -> Result<Self::Built, StopReason>;

    /// About how many states a search could expand in that time.
    fn price(&self, _budget: &Budget) -> u64 {
        0
    }

    /// Whether it stays for later boards until its memory is needed. If not, it goes with its last user.
    fn is_kept(&self) -> bool {
        true
    }

    /// The memory that it takes, without that of other tables that it holds.
    fn bytes(_built: &Self::Built) -> u64 {
        0
    }
}

/// What a solver knows of one type of table.
struct Known<T: Table> {
    built: Mutex<HashMap<T, Weak<T::Built>, RandomState>>,
    /// Locked for as long as a thread builds, so that only one does.
    building: Mutex<()>,
    /// By the weakest table of each.
    choices: Mutex<HashMap<T, Choice, RandomState>>,
}

impl<T: Table> Default for Known<T> {
    fn default() -> Self {
        let (built, building, choices) = Default::default();
        Self { built, building, choices }
    }
}

/// The bytes of each table.
#[derive(Default)]
struct Sizes(Mutex<Vec<(Weak<dyn Any + Send + Sync>, u64)>>);

impl Solver {
    /// The memory that its tables take. They are mapped from the system, so an allocator that
    /// counts does not see them.
    pub fn table_bytes(&self) -> u64 {
        let sizes = &mut *lock(&self.shared::<Sizes>().0);
        sizes.retain(|(table, _)| table.strong_count() > 0);
        sizes.iter().map(|(_, bytes)| bytes).sum()
    }
}

impl Budget<'_> {
    /// Finds `table`, or else builds it. It fails at once if that would take more time than is left.
    pub fn table<T: Table>(&self, table: &T) -> Result<Arc<T::Built>, StopReason> {
        let known = self.solver().shared::<Known<T>>();
        let _building = loop {
            let turn = known.building.try_lock();
            if let Some(built) = lock(&known.built).get(table).and_then(Weak::upgrade) {
                return Ok(built);
            }
            match turn {
                Err(TryLockError::WouldBlock) => self.wait()?,
                turn => break turn,
            }
        };
        if self.time_left().is_some_and(|left| left < EXPANSION.mul_f64(table.price(self) as f64)) {
            return Err(StopReason::Time);
        }
        let built = Arc::new(table.build(self)?);
        lock(&known.built).retain(|_, built| built.strong_count() > 0);
        lock(&known.built).insert(table.clone(), Arc::downgrade(&built));
        let any: Arc<dyn Any + Send + Sync> = built.clone();
        lock(&self.solver().shared::<Sizes>().0).push((Arc::downgrade(&any), T::bytes(&built)));
        if table.is_kept() {
            self.memory().keep(any);
        }
        Ok(built)
    }

    /// Has `search` go on until it says that it is done: at first with none of the `tiers`, and then
    /// with each that the work justifies. It is also told how many states it may expand.
    ///
    /// The weakest tier comes first. One that does not fit the limits is done without.
    pub fn search_on_tiers<T: Table>(
        &self,
        tiers: &[T],
        mut search: impl FnMut(Option<Arc<T::Built>>, u64) -> Result<bool, StopReason>,
    ) -> Result<(), StopReason> {
        let Some(weakest) = tiers.first() else { return search(None, u64::MAX).map(drop) };
        let choices = &self.solver().shared::<Known<T>>().choices;
        let new = || Choice { spent: 0, prices: tiers.iter().map(|it| it.price(self)).collect() };
        if lock(choices).len() >= MOST_CHOICES {
            lock(choices).clear();
        }
        loop {
            let (tier, allowance) = lock(choices).entry(weakest.clone()).or_insert_with(new).now();
            let (before, tables) =
                (self.expanded(), tier.map(|it| self.table(&tiers[it])).transpose());
            let missing = tier.filter(|_| tables.is_err());
            let is_done = match tables {
                Ok(tables) => search(tables, allowance),
                Err(_) => self.check().map(|()| false),
            };
            if let Some(choice) = lock(choices).get_mut(weakest) {
                // It is tried again when as much has been spent again.
                missing.inspect(|&it| choice.prices[it] = choice.spent.saturating_mul(2).max(1));
                choice.spent += self.expanded() - before;
            }
            if is_done? {
                return Ok(());
            }
        }
    }
}

struct Choice {
    /// States expanded so far, on all boards.
    spent: u64,
    /// The spending that justifies each tier.
    prices: Vec<u64>,
}

impl Choice {
    /// The strongest tier that is justified, and how much more may be spent before a stronger is.
    fn now(&self) -> (Option<usize>, u64) {
        let justified = self.prices.iter().rposition(|&price| price <= self.spent);
        let stronger = &self.prices[justified.map_or(0, |index| index + 1)..];
        (justified, stronger.iter().map(|price| price - self.spent).min().unwrap_or(u64::MAX))
    }
}
