//! Runs the engine's algorithms on boards.

use std::sync::Arc;
use std::time::Instant;

use slide_engine::grid::{Direction, Goal, Grid};
use slide_engine::{Algorithm, Costs, Limits, Outcome, Profile, Search, State, StopReason};

use super::Solver;
use super::answer::{Answer, Error};
use crate::exact::SearchSpace;
use crate::model::{Board, Heuristic};
use crate::patterns::Tier;

/// A search over whichever board type is fastest for the shape.
enum AnySearch<'a> {
    Eight(Search<'a, slide_puzzle8::Board>),
    General(Search<'a, Board>),
}

/// A solvable board and a named way to solve it.
pub(super) struct Named<'a> {
    pub(super) board: &'a Board,
    pub(super) target: &'a Board,
    pub(super) goal: &'a Goal,
    pub(super) algorithm: Algorithm,
    /// `None` if the algorithm uses none.
    pub(super) heuristic: Option<Heuristic>,
}

impl<'a> Named<'a> {
    pub(super) fn solve(&self, solver: &Solver, limits: &Limits) -> Result<Answer, Error> {
        let report = match self.search(solver, limits) {
            Ok(AnySearch::Eight(search)) => search.run(self.algorithm),
            Ok(AnySearch::General(search)) => search.run(self.algorithm),
            Err(Error::Stopped(reason)) => return Ok(self.stopped(reason)),
            Err(error) => return Err(error),
        };
        // Every solution has the parity of the Manhattan distance.
        let manhattan = u64::from(self.goal.manhattan(self.board));
        let lower_bound =
            manhattan + report.lower_bound.saturating_sub(manhattan).next_multiple_of(2);
        Ok(Answer::new(
            report.outcome.map(FromIterator::from_iter),
            lower_bound,
            self.heuristic,
            report.costs,
        ))
    }

    pub(super) fn profile(&self, solver: &Solver, limits: &Limits) -> Result<Profile, Error> {
        Ok(match self.search(solver, limits)? {
            AnySearch::Eight(search) => search.profile(self.algorithm),
            AnySearch::General(search) => search.profile(self.algorithm),
        })
    }

    fn stopped(&self, reason: StopReason) -> Answer {
        Answer::new(
            Outcome::Stopped(reason),
            self.goal.manhattan(self.board).into(),
            self.heuristic,
            Costs::default(),
        )
    }

    fn search(&self, solver: &Solver, limits: &Limits) -> Result<AnySearch<'a>, Error> {
        let mut left = limits.clone();
        let mut space = None;
        if self.heuristic == Some(Heuristic::Patterns) {
            let (shape, started) = (self.board.shape(), Instant::now());
            let tier = Tier::standard(shape, self.target.blank()).ok_or(Error::NoTables(shape))?;
            space = Some(solver.store.space(tier, &solver.budget(limits))?);
            left.time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
            left.memory = limits.memory.map(|memory| memory.saturating_sub(solver.store.bytes()));
        }
        Ok(match self.board.to_puzzle8().zip(self.target.to_puzzle8()) {
            Some((board, target)) => {
                AnySearch::Eight(self.guided(Search::between(board, target), space).limits(left))
            }
            None => AnySearch::General(
                self.guided(Search::between(self.board.clone(), self.target.clone()), space)
                    .limits(left),
            ),
        })
    }

    fn guided<S: Grid + State<Move = Direction>>(
        &self,
        search: Search<'a, S>,
        space: Option<Arc<SearchSpace>>,
    ) -> Search<'a, S> {
        let goal = self.goal;
        match (space, self.heuristic) {
            (Some(space), _) => search.heuristic(move |state| {
                space.heuristic.estimate(state.tiles().map(|tile| goal.home(tile)))
            }),
            (None, Some(Heuristic::Misplaced)) => search.heuristic(|state| goal.misplaced(state)),
            (None, Some(Heuristic::LinearConflict)) => {
                search.heuristic(|state| goal.linear_conflict(state))
            }
            (None, _) => search.heuristic(|state| goal.manhattan(state)),
        }
    }
}
