//! Solves, traces or estimates one board.

use super::answer::Answer;
use super::named::Named;
use super::solvable::Solvable;
use crate::algorithm::Algorithm;
use crate::error::Error;
use crate::fast::Pick;
use crate::heuristic::Heuristic;
use crate::limits::StopReason;
use crate::options::Method;
use crate::outcome::Outcome;
use crate::runtime::{Budget, Solver};
use crate::search::Watch;

impl Solver {
    /// Solves `problem` by `method`.
    ///
    /// Unless [`Answer::stopped`] or [`Options::any_shortest`](crate::Options::any_shortest) is set,
    /// the moves depend on nothing but the problem and the options, whatever the threads and the cache.
    #[inline]
    pub fn solve_problem<P: Solvable>(
        &self,
        method: Method,
        problem: &P,
    ) -> Result<Answer<P::Solution>, Error> {
        let budget = &self.budget();
        let Method::Named(algorithm, heuristic) = method else {
            return Ok(answer(problem, self.options().optimal, budget));
        };
        let named = named(algorithm, heuristic, budget);
        named.answer(problem, || problem.search(&named))
    }

    /// Runs `algorithm` and shows each expansion to `watch`, which may stop it. The search takes
    /// at most half of the free memory, so that `watch` can use this solver too.
    pub fn trace<P: Solvable>(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        problem: &P,
        watch: &mut Watch<P>,
    ) -> Result<Answer<P::Solution>, Error> {
        let budget = &self.budget();
        let named = named(algorithm, heuristic, budget);
        named.answer(problem, || named.trace(problem, watch))
    }

    /// What `heuristic` says of `problem`, unless it has none such.
    pub fn estimate<P: Solvable>(
        &self,
        heuristic: Heuristic,
        problem: &P,
    ) -> Result<Option<u32>, StopReason> {
        match problem.heuristic(heuristic, &self.budget()) {
            Ok(estimate) => Ok(Some(estimate(&problem.state()))),
            Err(Error::Stopped(reason)) => Err(reason),
            Err(_) => Ok(None),
        }
    }
}

fn named<'a>(algorithm: Algorithm, heuristic: Heuristic, budget: &'a Budget) -> Named<'a> {
    Named { algorithm, heuristic: algorithm.is_informed().then_some(heuristic), budget }
}

/// What the automatic method makes of `problem`.
#[inline]
pub(crate) fn answer<P: Solvable>(
    problem: &P,
    optimal: bool,
    budget: &Budget,
) -> Answer<P::Solution> {
    let unsolvable = || (problem.solvability() == Some(false)).then_some(Outcome::NoSolution);
    if let Some(outcome) = problem.look_up(budget).or_else(unsolvable) {
        return Answer::known(outcome, problem.metric(), budget);
    }
    let mut best = problem.incumbent();
    let ending = problem.improve(&mut best, optimal, budget);
    Answer::of(best, ending, budget)
}

/// A shortest solution to `problem`, if it has fewer than `upper` moves. It is known to have at
/// least `lower`.
pub(crate) fn shortest_between<P: Solvable>(
    problem: &P,
    [lower, upper]: [u64; 2],
    pick: Pick,
    budget: &Budget,
) -> Result<Option<P::Solution>, StopReason> {
    let mut best = problem.incumbent().shorter_than(upper);
    best.raise(lower);
    // Where moves can be undone, none leads to a board that has no solution.
    if P::REVERSIBLE || problem.solvability() != Some(false) {
        problem.prove(&mut best, pick, budget)?;
    }
    Ok(best.moves)
}
