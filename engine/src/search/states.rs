use std::num::NonZero;
use std::ops::ControlFlow;

use super::estimator::Estimator;
use super::run::{Order, Textbook};
use super::trace::Step;
use crate::algorithm::Algorithm;
use crate::domain::Domain;
use crate::limits::Limits;
use crate::outcome::Report;
use crate::runtime::{Growing, Solver};
use crate::state::{Neighbours, State};

/// A start, a goal, and optionally a heuristic and limits: everything that an
/// [`Algorithm`] needs.
///
/// The iterative deepening algorithms do not remember where they have been, so on a large puzzle with no
/// solution only a limit ends them. Decide solvability first where that is possible.
pub struct Search<'a, S: State> {
    start: S,
    target: Target<'a, S>,
    heuristic: Estimator<'a, S>,
    limits: Limits,
    move_order: Option<Box<Order<'a, S::Move, S>>>,
}

/// The [`Domain`] of any [`State`].
pub(crate) enum Target<'a, S> {
    State(S),
    Test(Box<dyn Fn(&S) -> bool + 'a>),
}

impl<S: State> Domain for Target<'_, S> {
    type State = S;
    type Move = S::Move;

    const REVERSIBLE: bool = S::REVERSIBLE;

    #[inline]
    fn neighbours(&self, state: &S) -> Neighbours<S> {
        state.neighbours()
    }

    #[inline]
    fn is_goal(&self, state: &S) -> bool {
        match self {
            Self::State(goal) => state == goal,
            Self::Test(is_goal) => is_goal(state),
        }
    }

    fn goals(&self) -> impl Iterator<Item = S> {
        if let Self::State(goal) = self { Some(goal.clone()) } else { None }.into_iter()
    }

    fn move_cost(step: &S::Move) -> NonZero<u32> {
        S::move_cost(step)
    }

    fn heap_bytes(state: &S) -> usize {
        state.heap_bytes()
    }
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
        self.move_order = Some(Box::new(move |all| all.sort_by_key(|(step, _)| rank(step))));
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
        self.alone(algorithm, |search, room| search.run_observed(room, &()))
    }

    /// Runs `algorithm`, and also finds [`Report::depths`] and the greatest depth and frontier.
    ///
    /// This takes more time and memory than [`run`](Self::run), which is why it is apart.
    pub fn run_with_stats(&self, algorithm: Algorithm) -> Report<S::Move> {
        self.alone(algorithm, |search, room| search.run(room, true))
    }

    /// Runs `algorithm` as [`run_with_stats`](Self::run_with_stats) does, and shows each expansion
    /// to `watch`. If that breaks, the search stops as if it were cancelled.
    ///
    /// A goal is never expanded, so it is among the children of a step and is not a step itself.
    pub fn trace(
        &self,
        algorithm: Algorithm,
        mut watch: impl FnMut(&Step<S, S::Move>) -> ControlFlow<()>,
    ) -> Report<S::Move>
    where
        S::Move: Clone,
    {
        self.alone(algorithm, |search, room| search.trace(room, &mut watch))
    }

    fn alone(
        &self,
        algorithm: Algorithm,
        run: impl FnOnce(&Textbook<Target<'a, S>>, &Growing) -> Report<S::Move>,
    ) -> Report<S::Move> {
        let Self { start, target: domain, heuristic: estimator, limits, move_order } = self;
        let solver = Solver::within(limits);
        let (budget, order) = (&solver.budget(), move_order.as_deref());
        let room = Growing::fixed(budget.reserve(u64::MAX));
        run(
            &Textbook { domain, start, algorithm, estimator, order, allowance: u64::MAX, budget },
            &room,
        )
    }
}
