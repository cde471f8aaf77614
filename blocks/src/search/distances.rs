//! Tables of the distance from the goal, made by searching back from every state that meets it.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::runtime::{Budget, Reservation, Table};

use super::expand::Expander;
use super::flood::{Bound, End, Extent, Flood, Test};
use super::store::Store;
use crate::model::{Key, Move, Rules};

/// Listing the goals may meet so many dead ends for each state that a table may have.
const DEAD_ENDS: usize = 16;

/// The distances of some states.
pub(crate) struct Distances {
    pub(crate) rules: Arc<Rules>,
    /// The nearest first.
    states: Store,
    /// How many there are up to each distance.
    ends: Vec<usize>,
    _room: Reservation,
}

/// Names the [`Distances`] of all the states of some rules.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Tabled(pub(crate) Arc<Rules>);

impl Tabled {
    /// No table has more states.
    pub(crate) const MOST_STATES: usize = 1 << 19;
}

impl Table for Tabled {
    /// `None` if there are too many.
    type Built = Option<Arc<Distances>>;

    fn build(&self, budget: &Budget) -> Result<Self::Built, StopReason> {
        let filled = budget.with_memory(|room| {
            let (mut flood, mut work) = (Flood::new(&self.0, room), 0);
            self.0.each_goal(&mut |key| {
                work += key.map_or(1, |_| DEAD_ENDS);
                if work / DEAD_ENDS > Self::MOST_STATES {
                    return Err(StopReason::Size);
                } else if work % 4096 < DEAD_ENDS {
                    budget.check()?;
                }
                key.map_or(Ok(()), |key| flood.seed(key))
            })?;
            match flood.run(Extent::up_to(Self::MOST_STATES), budget)? {
                End::Dry => Ok((flood.store, flood.ends)),
                _ => Err(StopReason::Size),
            }
        });
        match filled {
            Err(StopReason::Size) => Ok(None),
            filled => Ok(Some(Distances::new(&self.0, filled?, budget)?.into())),
        }
    }

    fn price(&self, _budget: &Budget) -> u64 {
        let states = self.0.placements() as u64;
        if states > Self::MOST_STATES as u64 { u64::MAX } else { states.max(1) }
    }
}

/// What a search from a start has found.
pub(crate) struct Reach {
    /// How many states it stored.
    pub(crate) states: usize,
    /// Whether there were no more.
    pub(super) is_dry: bool,
    /// Those of them that lie on a solution within its depth, unless it grew too large.
    pub(crate) distances: Option<Distances>,
}

/// Admits the states that a search has reached early enough for a solution of some `length`.
struct InTime<'a> {
    forward: &'a Flood<'a>,
    length: usize,
    end: usize,
}

impl<'a> Bound<'a> for InTime<'a> {
    #[inline(always)]
    fn enter(&mut self, _key: &[u64], depth: usize) {
        self.end = self.forward.ends.get(self.length - depth).copied().unwrap_or(usize::MAX);
    }

    #[inline(always)]
    fn judge(&self, _step: Move) -> Result<bool, Test<'a>> {
        Err(Test {
            store: &self.forward.store,
            fields: &self.forward.rules.fields,
            first: self.end,
        })
    }
}

impl Distances {
    fn new(
        rules: &Arc<Rules>,
        (mut states, ends): (Store, Vec<usize>),
        budget: &Budget,
    ) -> Result<Self, StopReason> {
        let _room = budget.memory().reserve(states.shrink())?;
        Ok(Self { rules: rules.clone(), states, ends, _room })
    }

    /// Searches out from `start`, and back from the goals that it meets.
    pub(crate) fn around(
        rules: &Arc<Rules>,
        start: &[u64],
        most_states: usize,
        budget: &Budget,
    ) -> Result<Reach, StopReason> {
        Self::within(rules, start, || (), Extent::up_to(most_states), budget)
            .map(|(reach, ())| reach)
    }

    /// The same within a `bound`, which is returned too.
    pub(super) fn within<'a, B: Bound<'a>>(
        rules: &Arc<Rules>,
        start: &[u64],
        bound: impl Fn() -> B,
        extent: Extent,
        budget: &Budget,
    ) -> Result<(Reach, B), StopReason> {
        let (states, end, filled, bound) = budget.with_memory(|room| {
            let (mut forward, mut bound) = (Flood::new(rules, room), bound());
            forward.seed(&rules.project(start))?;
            let end = forward.run_within(&mut bound, extent, budget)?;
            let states = forward.store.len();
            if end == End::Full {
                return Ok((states, end, None, bound));
            }
            let mut back = forward.another();
            forward
                .store
                .keys()
                .filter(|key| rules.is_goal(key))
                .try_for_each(|key| back.seed(key))?;
            let depth = if end == End::Goal { forward.ends.len() } else { extent.depth };
            let in_time = &mut InTime { forward: &forward, length: depth, end: 0 };
            back.run_within(in_time, Extent { depth, ..Extent::up_to(states) }, budget)?;
            Ok((states, end, Some((back.store, back.ends)), bound))
        })?;
        let distances = filled.map(|filled| Self::new(rules, filled, budget)).transpose()?;
        Ok((Reach { states, is_dry: end == End::Dry, distances }, bound))
    }

    /// How many states there are at each distance.
    pub(crate) fn counts(&self) -> impl Iterator<Item = u64> {
        self.ends.iter().scan(0, |before, &end| Some((end - std::mem::replace(before, end)) as u64))
    }

    /// The states at the greatest.
    pub(crate) fn farthest(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        let first = self.ends.iter().nth_back(1).copied().unwrap_or(0);
        self.states.keys().skip(first)
    }

    /// The distance of `key`, which may have more pieces than the table.
    #[inline(always)]
    pub(crate) fn get(&self, key: &[u64]) -> Option<usize> {
        let number = self.states.find_masked(key, &self.rules.fields)?;
        Some(self.ends.partition_point(|&end| end <= number))
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: &[u64]) {
        self.states.prefetch_masked(key, &self.rules.fields);
    }

    /// The test of whether that is less than `distance`.
    #[inline(always)]
    pub(super) fn below(&self, distance: usize) -> Test<'_> {
        let first =
            distance.checked_sub(1).map_or(0, |last| self.ends[last.min(self.ends.len() - 1)]);
        Test { store: &self.states, fields: &self.rules.fields, first }
    }

    /// A shortest solution from `key`, if there is one. Of the moves that lead nearer, in order, it
    /// takes the one that `choose` returns.
    pub(super) fn descend(
        &self,
        key: &[u64],
        mut choose: impl FnMut(&[u64], &[Move]) -> Move,
    ) -> Option<Vec<Move>> {
        let length = self.get(key)?;
        let (mut key, mut expander, mut nearer) =
            (Key::from(key), Expander::new(&self.rules), Vec::new());
        let step = |distance| {
            nearer.clear();
            let mut next = key.clone();
            expander.each_move(&key, None, |step| {
                self.rules.make(&mut next, step);
                nearer.extend((self.get(&next) == Some(distance - 1)).then_some(step));
                self.rules.make(&mut next, step);
            });
            let step = choose(&key, &nearer);
            self.rules.make(&mut key, step);
            step
        };
        Some((1..=length).rev().map(step).collect())
    }

    /// The first, which is the one that breadth-first search finds.
    pub(crate) fn solution(&self, key: &[u64]) -> Option<Vec<Move>> {
        self.descend(key, |_, moves| moves[0])
    }
}
