use super::estimator::Estimator;
use crate::limits::Limits;
use crate::state::{Neighbours, State};

/// A start, a goal, and optionally a heuristic and limits: everything that an
/// [`Algorithm`](crate::Algorithm) needs.
///
/// The iterative deepening algorithms do not remember where they have been, so on a large puzzle with no
/// solution only a limit ends them. Decide solvability first where that is possible.
pub struct Search<'a, S> {
    pub(super) start: S,
    pub(super) target: Target<'a, S>,
    pub(super) heuristic: Estimator<'a, S>,
    pub(super) limits: Limits,
    pub(super) move_order: Option<Box<dyn MoveOrder<S> + 'a>>,
}

/// A trait and not a closure, since [`Search`] itself does not require `S` to have moves.
pub(super) trait MoveOrder<S> {
    fn neighbours(&self, state: &S) -> Neighbours<S>
    where
        S: State;
}

impl<S: State, Rank: Ord, F: Fn(&S::Move) -> Rank> MoveOrder<S> for F {
    fn neighbours(&self, state: &S) -> Neighbours<S> {
        let mut neighbours = state.neighbours();
        neighbours.sort_by_key(|(step, _)| self(step));
        neighbours
    }
}

pub(super) enum Target<'a, S> {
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
        Self {
            start,
            target,
            heuristic: Estimator::Whole(Box::new(|_| 0)),
            limits: Limits::default(),
            move_order: None,
        }
    }

    /// Guides the informed algorithms with an estimate of the cost left. The default is zero.
    #[must_use]
    pub fn heuristic(mut self, estimate: impl Fn(&S) -> u32 + 'a) -> Self {
        self.heuristic = Estimator::Whole(Box::new(estimate));
        self
    }

    /// The same for an estimate that may be any number, too high a one included. No
    /// [lower bound](crate::Report::lower_bound) then rests on it.
    ///
    /// It is rounded to about seven decimals, and NaN counts as zero. It and the cost of a path
    /// should stay below 10¹¹. IDA* stops for want of memory once it holds about 2,000 states.
    #[must_use]
    pub fn unproven_heuristic(mut self, estimate: impl Fn(&S) -> f64 + 'a) -> Self {
        self.heuristic = Estimator::Real(Box::new(estimate));
        self
    }

    /// Tries the moves of lowest `rank` first. The default is the order of [`State::neighbours`].
    #[must_use]
    pub fn move_order<Rank: Ord>(mut self, rank: impl Fn(&S::Move) -> Rank + 'a) -> Self {
        self.move_order = Some(Box::new(rank));
        self
    }

    /// Bounds each run.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// In the order in which they are tried.
    #[inline]
    pub(super) fn neighbours(&self, state: &S) -> Neighbours<S> {
        match &self.move_order {
            Some(order) => order.neighbours(state),
            None => state.neighbours(),
        }
    }

    #[inline]
    pub(super) fn is_goal(&self, state: &S) -> bool {
        match &self.target {
            Target::State(goal) => state == goal,
            Target::Test(is_goal) => is_goal(state),
        }
    }
}
