//! A search's heuristic, and how it enters the whole-number priorities that `pathfinding` takes.

use crate::algorithm::Weight;

/// A real estimate counts in so many parts of a cost of one. Rounding to them keeps the noise in a
/// sum from breaking ties.
const PARTS: u64 = 1 << 24;
/// Added to every real estimate, so that negative ones keep their order.
const OFFSET: i64 = 1 << 61;

/// A heuristic, ready to ask about states `S`.
pub enum Estimator<'a, S> {
    /// It is trusted never to overestimate.
    Whole(Box<dyn Fn(&S) -> u32 + 'a>),
    /// Nothing is known of it.
    Real(Box<dyn Fn(&S) -> f64 + 'a>),
}

impl<S> Estimator<'_, S> {
    /// What it says of `state`.
    pub fn estimate(&self, state: &S) -> f64 {
        match self {
            Self::Whole(estimate) => estimate(state).into(),
            Self::Real(estimate) => estimate(state),
        }
    }

    /// The same, if that is a lower bound.
    pub fn bound(&self, state: &S) -> Option<u32> {
        if let Self::Whole(estimate) = self { Some(estimate(state)) } else { None }
    }

    /// What a cost of one adds to a priority.
    pub(super) fn unit(&self) -> u64 {
        match self {
            Self::Whole(_) => Weight::SCALE,
            Self::Real(_) => PARTS,
        }
    }

    /// What the estimate of `state` adds, with a weight in parts of [`Weight::SCALE`].
    #[inline]
    pub(super) fn priority(&self, state: &S, weight: u64) -> u64 {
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
