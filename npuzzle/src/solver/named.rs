//! Runs the engine's algorithms on boards.

use std::sync::Arc;

use slide_engine::grid::{Goal, Grid};
use slide_engine::{Algorithm, Costs, Limits, Outcome, Profile, Search, State};

use super::answer::Answer;
use super::error::Error;
use crate::exact::{ExactSolver, SearchSpace};
use crate::model::{Board, Heuristic};
use crate::patterns::Tier;
use crate::runtime::Budget;

/// A search over whichever board type is fastest for the shape.
enum AnySearch<'a> {
    Eight(Search<'a, slide_puzzle8::Board>),
    General(Search<'a, Board>),
}

/// A board and a named way to solve it.
pub(super) struct NamedSearch<'a> {
    board: &'a Board,
    target: &'a Board,
    goal: Goal,
    algorithm: Algorithm,
    /// `None` if the algorithm uses none.
    heuristic: Option<Heuristic>,
}

impl<'a> NamedSearch<'a> {
    pub(super) fn new(
        algorithm: Algorithm,
        heuristic: Heuristic,
        board: &'a Board,
        target: &'a Board,
    ) -> Result<Self, Error> {
        Error::unless_alike(board, target)?;
        let heuristic = algorithm.is_informed().then_some(heuristic);
        Ok(Self { board, target, goal: Goal::new(target), algorithm, heuristic })
    }

    pub(super) fn solve(&self, exact: &ExactSolver, budget: &Budget) -> Result<Answer, Error> {
        let answer = |outcome, bound, costs| Ok(Answer::new(outcome, bound, self.heuristic, costs));
        if !self.goal.is_reachable_from(self.board) {
            return answer(Outcome::NoSolution, 0, budget.costs());
        }
        let manhattan = u64::from(self.goal.manhattan(self.board));
        let space = match self.tables(exact, budget) {
            Err(Error::Stopped(reason)) => {
                return answer(Outcome::Stopped(reason), manhattan, Costs::default());
            }
            space => space?,
        };
        let run = |limits| match self.search(space.as_deref(), limits) {
            AnySearch::Eight(search) => search.run(self.algorithm),
            AnySearch::General(search) => search.run(self.algorithm),
        };
        let report = budget.run_engine(run, |report| report.outcome.stopped());
        // Every solution has the parity of the Manhattan distance.
        let lower_bound =
            manhattan + report.lower_bound.saturating_sub(manhattan).next_multiple_of(2);
        answer(report.outcome.map(FromIterator::from_iter), lower_bound, report.costs)
    }

    pub(super) fn profile(
        &self,
        exact: &ExactSolver,
        budget: &Budget,
    ) -> Result<Option<Profile>, Error> {
        if !self.goal.is_reachable_from(self.board) {
            return Ok(None);
        }
        let space = self.tables(exact, budget)?;
        let run = |limits| match self.search(space.as_deref(), limits) {
            AnySearch::Eight(search) => search.profile(self.algorithm),
            AnySearch::General(search) => search.profile(self.algorithm),
        };
        Ok(Some(budget.run_engine(run, |profile| profile.stopped)))
    }

    /// `None` if the heuristic needs none.
    fn tables(
        &self,
        exact: &ExactSolver,
        budget: &Budget,
    ) -> Result<Option<Arc<SearchSpace>>, Error> {
        if self.heuristic != Some(Heuristic::Patterns) {
            return Ok(None);
        }
        let shape = self.board.shape();
        let tier = Tier::standard(shape, self.target.blank()).ok_or(Error::NoTables(shape))?;
        Ok(Some(exact.space(tier, budget)?))
    }

    fn search<'s>(&'s self, space: Option<&'s SearchSpace>, limits: Limits) -> AnySearch<'s> {
        match self.board.to_puzzle8().zip(self.target.to_puzzle8()) {
            Some((board, target)) => {
                AnySearch::Eight(self.guided(board, target, space).limits(limits))
            }
            None => AnySearch::General(
                self.guided(self.board.clone(), self.target.clone(), space).limits(limits),
            ),
        }
    }

    fn guided<'s, S: Grid + State>(
        &'s self,
        start: S,
        target: S,
        space: Option<&'s SearchSpace>,
    ) -> Search<'s, S> {
        let (search, goal) = (Search::between(start, target), &self.goal);
        match (space, self.heuristic) {
            (Some(space), _) => search.heuristic(move |state| {
                space.heuristic.estimate(state.tiles().map(|tile| goal.home(tile)))
            }),
            (None, Some(Heuristic::Misplaced)) => search.heuristic(|state| goal.misplaced(state)),
            (None, Some(Heuristic::LinearConflict)) => {
                search.heuristic(|state| goal.linear_conflict(state))
            }
            (None, Some(Heuristic::Euclidean)) => search.heuristic(|state| goal.euclidean(state)),
            (None, Some(Heuristic::Gaschnig)) => search.heuristic(|state| goal.gaschnig(state)),
            (None, _) => search.heuristic(|state| goal.manhattan(state)),
        }
    }
}
