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
    /// Nor of this, which is best asked about so many states at once.
    Batched(usize, Box<Estimates<'a, S>>),
}

type Estimates<'a, S> = dyn Fn(&[&S]) -> Vec<f64> + 'a;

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
        let size = own.batch_size();
        let pictures =
            move |states: &[&S]| Vec::from_iter(states.iter().map(|it| problem.picture(it)));
        Ok(Self::Batched(size, Box::new(move |states| own.estimate(&pictures(states)))))
    }

    /// The most states that it takes in one call.
    pub(crate) fn batch_size(&self) -> usize {
        if let Self::Batched(size, _) = self { *size } else { 1 }
    }

    /// What it says of each of `states`.
    pub(crate) fn estimates(&self, states: &[&S]) -> Vec<f64> {
        match self {
            Self::Batched(size, estimate) => states.chunks(*size).flat_map(estimate).collect(),
            _ => states.iter().map(|state| self.estimate(state)).collect(),
        }
    }

    /// What it says of `state`.
    pub(crate) fn estimate(&self, state: &S) -> f64 {
        match self {
            Self::Whole(estimate) => estimate(state).into(),
            Self::Real(estimate) => estimate(state),
            Self::Batched(_, estimate) => estimate(&[state])[0],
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
            _ => PARTS,
        }
    }

    /// What the estimate of `state` adds, with a weight in parts of [`Weight::SCALE`].
    #[inline]
    pub(crate) fn priority(&self, state: &S, weight: u64) -> u64 {
        match self {
            Self::Whole(estimate) => u64::from(estimate(state)) * weight,
            _ => real_priority(self.estimate(state), weight),
        }
    }

    /// The same for each of `states`, if the estimates are real.
    pub(crate) fn priorities(&self, states: &[&S], weight: u64) -> Vec<u64> {
        self.estimates(states).into_iter().map(|it| real_priority(it, weight)).collect()
    }
}

fn real_priority(estimate: f64, weight: u64) -> u64 {
    let weighed = estimate * (weight as f64 / Weight::SCALE as f64);
    let parts = (weighed * PARTS as f64).round() as i64;
    (parts.clamp(-OFFSET, OFFSET) + OFFSET) as u64
}
