use ahash::RandomState;
use std::collections::HashSet;

use crate::algorithm::Algorithm;
use crate::limits::{Limits, StopReason};
use crate::meter::Meter;
use crate::search::Footprint;
use crate::state::State;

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
        let meter = Meter::new(limits, start, false);
        let footprint = Footprint::of(Algorithm::Bfs, start, 0);
        let mut seen: HashSet<S, RandomState> = HashSet::from_iter([start.clone()]);
        let mut levels = Self { counts: vec![1], deepest: vec![start.clone()], stopped: None };
        while levels.counts.len() <= distance {
            let mut next = Vec::new();
            for state in &levels.deepest {
                meter.note_held((seen.len() + levels.deepest.len() + next.len()) as u64);
                for (_, neighbour) in
                    meter.expand::<S>(|| state.neighbours(), |costs| footprint.bytes(costs, 0))
                {
                    if seen.insert(neighbour.clone()) {
                        next.push(neighbour);
                    }
                }
            }
            levels.stopped = meter.stopped();
            if next.is_empty() || levels.stopped.is_some() {
                break;
            }
            levels.counts.push(next.len() as u64);
            levels.deepest = next;
        }
        levels
    }
}
