//! One way to run any algorithm.

mod footprint;
mod held;
mod profile;
mod run;

pub(crate) use footprint::Footprint;
pub use profile::Profile;

use crate::{Algorithm, Limits, Report, State};

/// A start, a goal, and optionally a heuristic and limits: everything that an [`Algorithm`] needs.
///
/// The depth-first algorithms do not remember where they have been, so on a large puzzle with no
/// solution only a limit ends them. Decide solvability first where that is possible.
pub struct Search<'a, S> {
    start: S,
    target: Target<'a, S>,
    heuristic: Box<dyn Fn(&S) -> u32 + 'a>,
    limits: Limits,
}

enum Target<'a, S> {
    State(S),
    Test(Box<dyn Fn(&S) -> bool + 'a>),
}

impl<'a, S: State> Search<'a, S> {
    /// A search from `start` to any state that passes `is_goal`.
    pub fn new(start: S, is_goal: impl Fn(&S) -> bool + 'a) -> Self {
        Self::towards(start, Target::Test(Box::new(is_goal)))
    }

    /// A search from `start` to the one state `goal`.
    pub fn between(start: S, goal: S) -> Self {
        Self::towards(start, Target::State(goal))
    }

    fn towards(start: S, target: Target<'a, S>) -> Self {
        Self { start, target, heuristic: Box::new(|_| 0), limits: Limits::default() }
    }

    /// Guides the informed algorithms with an estimate of the moves left. The default is zero.
    #[must_use]
    pub fn heuristic(mut self, estimate: impl Fn(&S) -> u32 + 'a) -> Self {
        self.heuristic = Box::new(estimate);
        self
    }

    /// Bounds each run.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Runs `algorithm`.
    pub fn run(&self, algorithm: Algorithm) -> Report<S::Move> {
        run::run(self, algorithm)
    }

    /// Runs `algorithm` and counts the states that it expands at each depth.
    ///
    /// This takes more time and memory than [`run`](Self::run), which is why it is apart.
    pub fn profile(&self, algorithm: Algorithm) -> Profile {
        profile::profile(self, algorithm)
    }

    #[inline]
    fn is_goal(&self, state: &S) -> bool {
        match &self.target {
            Target::State(goal) => state == goal,
            Target::Test(is_goal) => is_goal(state),
        }
    }
}
