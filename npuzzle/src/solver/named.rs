//! Runs the engine's algorithms on boards.

use std::ops::ControlFlow;
use std::sync::Arc;

use slide_engine::grid::{Direction, Goal, Grid, MoveOrder};
use slide_engine::runtime::Budget;
use slide_engine::{
    Algorithm, Costs, Heuristic, Limits, Outcome, OwnHeuristic, Report, Search, State, Step,
};

use super::answer::Answer;
use super::error::Error;
use crate::exact::SearchSpace;
use crate::model::{Board, Diagram, Face};
use crate::patterns::Tier;
use crate::variants::Profile;

/// A search over whichever board type is fastest for the shape.
enum AnySearch<'a> {
    Eight(Search<'a, slide_puzzle8::Board>),
    General(Search<'a, Board>),
}

/// A board and a named way to solve it.
pub(super) struct NamedSearch<'a> {
    pub(super) board: &'a Board,
    pub(super) target: &'a Board,
    pub(super) goal: Goal,
    pub(super) algorithm: Algorithm,
    /// `None` if the algorithm uses none.
    pub(super) heuristic: Option<Heuristic>,
    pub(super) own: Option<&'a OwnHeuristic>,
    pub(super) move_order: MoveOrder,
    pub(super) budget: Budget<'a>,
}

impl NamedSearch<'_> {
    pub(super) fn solve(&self, with_stats: bool) -> Result<Answer, Error> {
        self.answer(|space| {
            let run = |limits| match (self.search(space, limits), with_stats) {
                (AnySearch::Eight(search), false) => search.run(self.algorithm),
                (AnySearch::General(search), false) => search.run(self.algorithm),
                (AnySearch::Eight(search), true) => search.run_with_stats(self.algorithm),
                (AnySearch::General(search), true) => search.run_with_stats(self.algorithm),
            };
            crate::variants::alone(&self.budget, self.own.is_some(), run)
        })
    }

    pub(super) fn trace(
        &self,
        watch: impl FnMut(&Step<Board, Direction>) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        self.answer(|space| {
            let search = self.guided(self.board.clone(), self.target.clone(), space);
            crate::variants::alone(&self.budget, true, |limits| {
                search.limits(limits).trace(self.algorithm, watch)
            })
        })
    }

    pub(super) fn profile(&self) -> Result<Option<Profile>, Error> {
        if !self.goal.is_reachable_from(self.board) {
            return Ok(None);
        }
        let space = self.tables()?;
        let run = |limits| match self.search(space.as_deref(), limits) {
            AnySearch::Eight(search) => search.run_with_stats(self.algorithm).into(),
            AnySearch::General(search) => search.run_with_stats(self.algorithm).into(),
        };
        Ok(Some(crate::variants::alone(&self.budget, self.own.is_some(), run)))
    }

    pub(super) fn estimate(&self) -> Result<Option<u32>, Error> {
        let needs_parity = self.heuristic == Some(Heuristic::Patterns);
        if self.own.is_some() || (needs_parity && !self.goal.is_reachable_from(self.board)) {
            return Ok(None);
        }
        match self.tables() {
            Err(Error::NoTables(_)) => Ok(None),
            space => Ok(Some(match space? {
                Some(space) => self.look_up(&space, self.board),
                None => self.formula()(&self.goal, self.board),
            })),
        }
    }

    /// Decides solvability and gets the tables, and only then calls `run`.
    fn answer(
        &self,
        run: impl FnOnce(Option<&SearchSpace>) -> Report<Direction>,
    ) -> Result<Answer, Error> {
        let answer = |outcome, bound, costs| Ok(Answer::new(outcome, bound, self.heuristic, costs));
        if !self.goal.is_reachable_from(self.board) {
            return answer(Outcome::NoSolution, 0, self.budget.costs());
        }
        let manhattan = u64::from(self.goal.manhattan(self.board));
        let report = match self.tables() {
            Err(Error::Stopped(reason)) => {
                return answer(Outcome::Stopped(reason), manhattan, Costs::default());
            }
            space => run(space?.as_deref()),
        };
        // Every solution has the parity of the Manhattan distance.
        let lower_bound =
            manhattan + report.lower_bound.saturating_sub(manhattan).next_multiple_of(2);
        answer(report.outcome.map(FromIterator::from_iter), lower_bound, report.costs)
    }

    /// `None` if the heuristic needs none.
    fn tables(&self) -> Result<Option<Arc<SearchSpace>>, Error> {
        if self.heuristic != Some(Heuristic::Patterns) {
            return Ok(None);
        }
        let shape = self.board.shape();
        let tier = Tier::standard(shape, self.target.blank()).ok_or(Error::NoTables(shape))?;
        Ok(Some(self.budget.table(&tier)?))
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

    fn guided<'s, S: Grid + State<Move = Direction> + 's>(
        &'s self,
        start: S,
        target: S,
        space: Option<&'s SearchSpace>,
    ) -> Search<'s, S> {
        let (search, formula) = (Search::between(start, target), self.formula());
        let search = match (self.own, space) {
            (Some(own), _) => {
                search.unproven_heuristic(|state| own.estimate(&Diagram::of(state, Face::of)))
            }
            (None, Some(space)) => search.heuristic(|state| self.look_up(space, state)),
            (None, None) => search.heuristic(move |state| formula(&self.goal, state)),
        };
        // Sorting takes time, and boards list their moves in the default order.
        if self.move_order == MoveOrder::default() {
            return search;
        }
        search.move_order(|&direction| self.move_order.rank(direction))
    }

    fn look_up(&self, space: &SearchSpace, state: &impl Grid) -> u32 {
        space.heuristic.estimate(state.tiles().map(|tile| self.goal.home(tile)))
    }

    /// The heuristic, if it needs no tables.
    fn formula<S: Grid>(&self) -> fn(&Goal, &S) -> u32 {
        match self.heuristic {
            Some(Heuristic::Misplaced) => Goal::misplaced,
            Some(Heuristic::LinearConflict) => Goal::linear_conflict,
            Some(Heuristic::Euclidean) => Goal::euclidean,
            Some(Heuristic::Gaschnig) => Goal::gaschnig,
            _ => Goal::manhattan,
        }
    }
}

pub(super) fn own(
    options: &slide_engine::Options,
    heuristic: Option<Heuristic>,
) -> Result<Option<&OwnHeuristic>, Error> {
    let given = || options.own_heuristic.as_ref().ok_or(Error::NoOwnHeuristic);
    (heuristic == Some(Heuristic::Own)).then(given).transpose()
}
