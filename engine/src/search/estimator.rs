//! A search's heuristic, and how it enters the whole-number priorities that `pathfinding` takes.

use crate::algorithm::Weight;
use crate::error::Error;
use crate::heuristic::Heuristic;
use crate::instance::Instance;
use crate::runtime::Budget;

/// A real estimate counts in so many parts of a cost of one. Rounding to them keeps the noise in a
/// sum from breaking ties.
const PARTS: u64 = 1 << 24;
/// Added to every real estimate, so that negative ones keep their order.
const OFFSET: i64 = 1 << 61;

/// A heuristic, ready to ask about states `S`.
pub(crate) enum Estimator<'a, S> {
    /// It is trusted never to overestimate.
    Whole(Box<dyn Fn(&S) -> u32 + 'a>),
    /// Nothing is known of it.
    Real(Box<dyn Fn(&S) -> f64 + 'a>),
}

impl<'a, S> Estimator<'a, S> {
    /// The heuristic of `problem` with that `name`, or the caller's own.
    pub(crate) fn of<P: Instance<State = S>>(
        problem: &'a P,
        name: Heuristic,
        budget: &Budget,
    ) -> Result<Self, Error> {
        if name != Heuristic::Own {
            return Ok(Self::Whole(problem.heuristic(name, budget)?));
        }
        let cause = "the search asks for the caller's own heuristic, and none was given";
        let own =
            budget.solver().options().own_heuristic.clone().ok_or_else(|| Error::refused(cause))?;
        Ok(Self::Real(Box::new(move |state| own.estimate(&problem.picture(state)))))
    }

    /// What it says of `state`.
    pub(crate) fn estimate(&self, state: &S) -> f64 {
        match self {
            Self::Whole(estimate) => estimate(state).into(),
            Self::Real(estimate) => estimate(state),
        }
    }

    /// The same, if that is a lower bound.
    pub(crate) fn bound(&self, state: &S) -> Option<u32> {
        if let Self::Whole(estimate) = self { Some(estimate(state)) } else { None }
    }

    /// What a cost of one adds to a priority.
    pub(crate) fn unit(&self) -> u64 {
        match self {
            Self::Whole(_) => Weight::SCALE,
            Self::Real(_) => PARTS,
        }
    }

    /// What the estimate of `state` adds, with a weight in parts of [`Weight::SCALE`].
    #[inline]
    pub(crate) fn priority(&self, state: &S, weight: u64) -> u64 {
        match self {
            Self::Whole(estimate) => u64::from(estimate(state)) * weight,
            Self::Real(estimate) => {
                let weighed = estimate(state) * (weight as f64 / Weight::SCALE as f64);
                let parts = (weighed * PARTS as f64).round() as i64;
                (parts.clamp(-OFFSET, OFFSET) + OFFSET) as u64
            }
        }
    }
}
