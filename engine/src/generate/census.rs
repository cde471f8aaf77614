use super::source::{Generate, around, solved};
use crate::error::Error;
use crate::runtime::{Budget, Solver};
use crate::search::Reached;

/// The most states that a census lists.
const MOST_LISTED: u64 = 25_000_000;

/// How many boards lie at each distance from a goal.
#[derive(Clone, Debug)]
pub struct Census<P> {
    /// The number of boards at distance 0, 1, 2 and so on.
    pub counts: Vec<u64>,
    /// Every board at the greatest distance, in the order of their pictures.
    pub hardest: Vec<P>,
}

impl Solver {
    /// Counts every state that reaches the goal of `problem`.
    pub fn census<P: Generate>(&self, problem: &P) -> Result<Census<P>, Error> {
        let (goal, budget) = (solved(problem, self)?, &self.budget());
        let listed = || every_state(&goal, MOST_LISTED, ("a census", ""), budget);
        let (counts, mut hardest) = goal.count_levels(budget).unwrap_or_else(|| {
            listed().map(|reached| (reached.counts.clone(), reached.deepest()))
        })?;
        hardest.sort_by_cached_key(|state| goal.picture(state).faces().to_vec());
        Ok(Census { counts, hardest: hardest.into_iter().map(|state| goal.at(state)).collect() })
    }
}

/// Fails at once if `work` is known to have more states than the `most` that it takes.
pub(super) fn every_state<P: Generate>(
    goal: &P,
    most: u64,
    (work, advice): (&str, &str),
    budget: &Budget,
) -> Result<Reached<P::State>, Error> {
    let count = goal.count_states(true);
    if count.is_some_and(|count| count > most) {
        let (millions, shape) = (most / 1_000_000, goal.shape());
        return Err(Error::refused(format_args!(
            "{work} takes up to {millions} million boards, and more {shape} boards reach this goal{advice}"
        )));
    }
    let reached = around(goal, usize::MAX, count.unwrap_or(u64::MAX), budget);
    reached.stopped.map_or(Ok(reached), |reason| Err(reason.into()))
}
