//! Runs the engine's algorithms on any goal and metric.

use std::sync::Arc;

use slide_engine::grid::MoveOrder;
use slide_engine::runtime::Budget;
use slide_engine::{Algorithm, Costs, Heuristic, Limits, Options, Outcome, OwnHeuristic, Search};

use super::answer::Answer;
use super::error::Error;
use crate::model::{Diagram, Problem};
use crate::variants::{KindHeuristic, Profile, Rules, Slide, Tray};

pub(super) struct NamedVariant<'a> {
    problem: &'a Problem,
    rules: Rules,
    algorithm: Algorithm,
    /// `None` if the algorithm uses none.
    heuristic: Option<Heuristic>,
    own: Option<&'a OwnHeuristic>,
    move_order: MoveOrder,
    budget: Budget<'a>,
}

impl<'a> NamedVariant<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        algorithm: Algorithm,
        heuristic: Heuristic,
        options: &'a Options,
        budget: Budget<'a>,
    ) -> Result<Self, Error> {
        let (rules, heuristic) = (Rules::of(problem), algorithm.is_informed().then_some(heuristic));
        let (own, move_order) = (super::named::own(options, heuristic)?, options.move_order);
        let search = Self { problem, rules, algorithm, heuristic, own, move_order, budget };
        match heuristic {
            _ if problem.shape().cells() > Diagram::MAX_CELLS => {
                Err(Error::TooLarge("a named algorithm in the multi-tile metric"))
            }
            None if algorithm == Algorithm::Bidirectional
                && search.start().only_goal().is_none() =>
            {
                Err(Error::NoOneGoal)
            }
            None
            | Some(
                Heuristic::Misplaced | Heuristic::Manhattan | Heuristic::Patterns | Heuristic::Own,
            ) => Ok(search),
            Some(other) => Err(Error::NoHeuristic(other)),
        }
    }

    pub(super) fn solve(&self, with_stats: bool) -> Result<Answer, Error> {
        let answer = |outcome, bound, costs| {
            Ok(Answer {
                metric: self.problem.metric(),
                ..Answer::new(outcome, bound, self.heuristic, costs)
            })
        };
        if !self.problem.is_solvable() {
            return answer(Outcome::NoSolution, 0, self.budget.costs());
        }
        let manhattan = u64::from(self.start().manhattan());
        let tables = match self.tables() {
            Err(Error::Stopped(reason)) => {
                return answer(Outcome::Stopped(reason), manhattan, Costs::default());
            }
            tables => tables?,
        };
        let run = |limits| {
            let search = self.search(tables.as_deref(), limits);
            if with_stats {
                search.run_with_stats(self.algorithm)
            } else {
                search.run(self.algorithm)
            }
        };
        let report = crate::variants::alone(&self.budget, self.own.is_some(), run);
        let moves = |slides: Vec<Slide>| Slide::moves(self.problem, &slides);
        answer(report.outcome.map(moves), report.lower_bound.max(manhattan), report.costs)
    }

    pub(super) fn profile(&self) -> Result<Option<Profile>, Error> {
        if !self.problem.is_solvable() {
            return Ok(None);
        }
        let tables = self.tables()?;
        let run =
            |limits| self.search(tables.as_deref(), limits).run_with_stats(self.algorithm).into();
        Ok(Some(crate::variants::alone(&self.budget, self.own.is_some(), run)))
    }

    fn start(&self) -> Tray<'_> {
        Tray { rules: &self.rules, kinds: self.problem.kinds() }
    }

    /// `None` if the heuristic needs none.
    fn tables(&self) -> Result<Option<Arc<KindHeuristic>>, Error> {
        if self.heuristic != Some(Heuristic::Patterns) {
            return Ok(None);
        }
        let tables = crate::variants::heuristic(&self.rules, &self.budget)?;
        tables.map(Some).ok_or(Error::NoTables(self.problem.shape()))
    }

    fn search<'s>(
        &'s self,
        tables: Option<&'s KindHeuristic>,
        limits: Limits,
    ) -> Search<'s, Tray<'s>> {
        let search =
            self.start().search(limits).move_order(|slide| self.move_order.rank(slide.direction));
        if let Some(own) = self.own {
            let (shape, faces) = (self.problem.shape(), self.problem.faces_by_kind());
            return search.unproven_heuristic(move |tray| {
                let faces = tray.kinds.iter().map(|&kind| faces[kind as usize].clone()).collect();
                own.estimate(&Diagram::new(shape, faces).expect("each cell has a kind"))
            });
        }
        match (tables, self.heuristic) {
            (Some(tables), _) => search.heuristic(|tray| tables.estimate(&tray.kinds)),
            (None, Some(Heuristic::Misplaced)) => search.heuristic(Tray::misplaced),
            (None, _) => search.heuristic(Tray::manhattan),
        }
    }
}
