use ahash::RandomState;

use super::footprint::Footprint;
use super::states::Target;
use crate::algorithm::Algorithm;
use crate::domain::Domain;
use crate::limits::{Limits, StopReason};
use crate::runtime::{Budget, Growing, Meter, Solver};
use crate::state::State;
use indexmap::IndexSet;

/// How many states lie at each distance from a start, found by breadth-first search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Levels<S> {
    /// The number of states at distance 0, 1, 2 and so on. Only complete levels are listed.
    pub counts: Vec<u64>,
    /// The states of the last level listed, in the order in which they were found.
    pub deepest: Vec<S>,
    /// The limit that ended the count, if there may be more levels.
    pub stopped: Option<StopReason>,
}

impl<S: State> Levels<S> {
    /// Counts every state that `start` reaches, as far as `limits` allow.
    pub fn count(start: &S, limits: &Limits) -> Self {
        Self::count_to(usize::MAX, start, limits)
    }

    /// Counts the states up to `distance` from `start`, as far as `limits` allow.
    pub fn count_to(distance: usize, start: &S, limits: &Limits) -> Self {
        let (goal, solver) = (Target::State(start.clone()), Solver::within(limits));
        let reached = Reached::around(&goal, || goal.goals(), distance, u64::MAX, &solver.budget());
        Self { deepest: reached.deepest(), counts: reached.counts, stopped: reached.stopped }
    }
}

/// The states around some sources, nearest first.
pub(crate) struct Reached<S> {
    pub(crate) states: IndexSet<S, RandomState>,
    /// For each complete level.
    pub(crate) counts: Vec<u64>,
    pub(crate) stopped: Option<StopReason>,
}

impl<S: Clone + Eq + std::hash::Hash> Reached<S> {
    /// Goes out to `distance`, or until it has `all` the states that there are.
    pub(crate) fn around<D: Domain<State = S>, Sources: Iterator<Item = S>>(
        domain: &D,
        sources: impl Fn() -> Sources,
        distance: usize,
        all: u64,
        budget: &Budget,
    ) -> Self {
        budget.with_memory(|room| {
            let mut reached =
                Self { states: IndexSet::default(), counts: Vec::new(), stopped: None };
            reached.stopped = reached.fill(domain, sources(), distance, all, room, budget).err();
            reached
        })
    }

    fn fill<D: Domain<State = S>>(
        &mut self,
        domain: &D,
        mut sources: impl Iterator<Item = S>,
        distance: usize,
        all: u64,
        room: &Growing,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let Some(sample) = sources.next() else { return Ok(()) };
        let footprint = Footprint::of(domain, Algorithm::Bfs, &sample, 0);
        let meter = Meter::new(budget, if D::heap_bytes(&sample) > 1024 { 1 } else { 64 });
        // Listing a source counts as work too, since there may be any number of them.
        let check = |held: usize| {
            meter.hold(held as u64);
            if meter.is_due() {
                meter.renew()?;
            }
            room.fits(footprint.bytes(&meter.counts(), 0)).then_some(()).ok_or(StopReason::Memory)
        };
        self.states.insert(sample);
        for source in sources {
            check(self.states.len()).map(|()| meter.count(1))?;
            self.states.insert(source);
        }
        let mut level = 0..self.states.len();
        while !level.is_empty() {
            self.counts.push(level.len() as u64);
            if self.counts.len() > distance || level.end as u64 == all {
                break;
            }
            for index in level.clone() {
                check(self.states.len())?;
                let neighbours = domain.neighbours(&self.states[index]);
                meter.count(neighbours.len());
                neighbours.into_iter().for_each(|(_, state)| _ = self.states.insert(state));
            }
            level = level.end..self.states.len();
        }
        Ok(())
    }

    /// The states of the last complete level.
    pub(crate) fn deepest(&self) -> Vec<S> {
        let (&last, nearer) = self.counts.split_last().unwrap_or((&0, &[]));
        let states = self.states.iter().skip(nearer.iter().sum::<u64>() as usize);
        states.take(last as usize).cloned().collect()
    }
}
