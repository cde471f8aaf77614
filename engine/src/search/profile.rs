//! Counts expansions by depth, by searching over states that remember how deep they are.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use ahash::RandomState;

use super::problem::{Search, Target};
use crate::algorithm::Algorithm;
use crate::limits::StopReason;
use crate::outcome::Outcome;
use crate::state::{Neighbours, State};

/// Where a search spent its work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// How many states were expanded 0, 1, 2… moves from the start.
    pub forward: Vec<u64>,
    /// The same from the goal, for bidirectional search.
    pub backward: Vec<u64>,
    /// The limit that cut the search short, if one did.
    pub stopped: Option<StopReason>,
}

struct Log<S> {
    forward: Vec<u64>,
    backward: Vec<u64>,
    /// A\* keeps its first copy of a state when it finds a shorter way there, so the depth in that
    /// copy goes stale. This has the shortest known.
    shortest: Option<HashMap<S, usize, RandomState>>,
}

#[derive(Clone)]
struct AtDepth<'a, S> {
    state: S,
    depth: usize,
    from_goal: bool,
    log: &'a RefCell<Log<S>>,
}

impl<S: State> Search<'_, S> {
    /// Runs `algorithm` and counts the states that it expands at each depth.
    ///
    /// This takes more time and memory than [`run`](Self::run), which is why it is apart.
    pub fn profile(&self, algorithm: Algorithm) -> Profile {
        let relaxes = matches!(algorithm, Algorithm::AStar | Algorithm::WeightedAStar(_));
        let shortest = relaxes.then(|| HashMap::from_iter([(self.start.clone(), 0)]));
        let log = RefCell::new(Log { forward: Vec::new(), backward: Vec::new(), shortest });
        let root =
            |state: &S, from_goal| AtDepth { state: state.clone(), depth: 0, from_goal, log: &log };
        let start = root(&self.start, false);
        let logged = match &self.target {
            Target::State(goal) => Search::between(start, root(goal, true)),
            Target::Test(is_goal) => Search::new(start, |node| is_goal(&node.state)),
        };
        let logged =
            logged.heuristic(|node| (self.heuristic)(&node.state)).limits(self.limits.clone());
        let report = logged.run(algorithm);

        // Naming the solution's moves asks for neighbours again, which is no part of the search.
        let mut log = log.borrow_mut();
        let mut profile = Profile {
            forward: std::mem::take(&mut log.forward),
            backward: std::mem::take(&mut log.backward),
            stopped: None,
        };
        match report.outcome {
            Outcome::Solved(steps) => {
                for (depth, from_goal) in steps {
                    (if from_goal { &mut profile.backward } else { &mut profile.forward })
                        [depth] -= 1;
                }
            }
            Outcome::NoSolution => {}
            Outcome::Stopped(reason) => profile.stopped = Some(reason),
        }
        for counts in [&mut profile.forward, &mut profile.backward] {
            counts.truncate(counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1));
        }
        profile
    }
}

impl<S: State> State for AtDepth<'_, S> {
    /// Where the expansion that made this move was counted: the depth, and whether from the goal.
    type Move = (usize, bool);

    const REVERSIBLE: bool = S::REVERSIBLE;

    fn neighbours(&self) -> Neighbours<Self> {
        let log = &mut *self.log.borrow_mut();
        let depth = log.shortest.as_ref().map_or(self.depth, |shortest| shortest[&self.state]);
        let counts = if self.from_goal { &mut log.backward } else { &mut log.forward };
        counts.resize(counts.len().max(depth + 1), 0);
        counts[depth] += 1;

        let deeper = |(_, state): (S::Move, S)| {
            if let Some(shortest) = &mut log.shortest {
                let known = shortest.entry(state.clone()).or_insert(depth + 1);
                *known = (depth + 1).min(*known);
            }
            (
                (depth, self.from_goal),
                Self { state, depth: depth + 1, from_goal: self.from_goal, log: self.log },
            )
        };
        self.state.neighbours().into_iter().map(deeper).collect()
    }

    fn heap_bytes(&self) -> usize {
        // The log's copy, in a table that may be doubling.
        let logged = 4 * size_of::<(S, usize)>() + self.state.heap_bytes();
        self.state.heap_bytes() + if self.log.borrow().shortest.is_some() { logged } else { 0 }
    }
}

impl<S: PartialEq> PartialEq for AtDepth<'_, S> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: Eq> Eq for AtDepth<'_, S> {}

impl<S: Hash> Hash for AtDepth<'_, S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}
