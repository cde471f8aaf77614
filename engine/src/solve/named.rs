//! Runs the textbook's searches on any [`Instance`].

use super::answer::Answer;
use crate::algorithm::Algorithm;
use crate::domain::{Domain, only_goal};
use crate::error::Error;
use crate::fast::{Incumbent, korf};
use crate::grid::{Direction, Goal, Grid, MoveOrder};
use crate::heuristic::Heuristic;
use crate::instance::{Estimate, Instance};
use crate::limits::StopReason;
use crate::outcome::{Outcome, Report};
use crate::runtime::Budget;
use crate::search::{Estimator, Target, Textbook, Watch};
use crate::state::State;

/// A search that the caller has named.
pub struct Named<'a> {
    pub(super) algorithm: Algorithm,
    /// `None` if the algorithm uses none.
    pub heuristic: Option<Heuristic>,
    /// What it spends.
    pub budget: &'a Budget<'a>,
}

impl Named<'_> {
    /// Runs it on `problem`.
    pub fn run<P: Instance>(&self, problem: &P) -> Result<Report<P::Move>, Error> {
        let estimator = self.estimator(problem)?;
        Ok(self.on(problem, &problem.state(), &estimator, P::direction, |it| self.plainly(it)))
    }

    /// Runs it on states of another type, which are smaller or quicker.
    pub fn run_between<S: State<Move = Direction>>(
        &self,
        [start, goal]: [S; 2],
        estimate: Estimate<S>,
    ) -> Report<Direction> {
        let estimator = &Estimator::Whole(estimate);
        self.on(&Target::State(goal), &start, estimator, |&way| Some(way), |it| self.plainly(it))
    }

    /// Runs it from a `board` that can reach the `goal`, if it is Korf's search with Manhattan
    /// distance on up to 25 cells. That has a faster way to the same steps.
    pub fn run_on_tiles(&self, board: &impl Grid, goal: &impl Grid) -> Option<Report<Direction>> {
        let is_korfs =
            (self.algorithm, self.heuristic) == (Algorithm::Korf, Some(Heuristic::Manhattan));
        is_korfs.then(|| korf(board, &Goal::new(goal), self.budget))?
    }

    pub(super) fn trace<P: Instance>(
        &self,
        problem: &P,
        watch: &mut Watch<P>,
    ) -> Result<Report<P::Move>, Error> {
        let estimator = self.estimator(problem)?;
        let trace = |search: &Textbook<P>| search.trace(&self.budget.half_of_memory(), watch);
        Ok(self.on(problem, &problem.state(), &estimator, P::direction, trace))
    }

    /// Decides what can be with no search, and only then calls `run`.
    pub(super) fn answer<P: Instance>(
        &self,
        problem: &P,
        run: impl FnOnce() -> Result<Report<P::Move>, Error>,
    ) -> Result<Answer<P::Solution>, Error> {
        let (heuristic, budget) = (self.heuristic, self.budget);
        if self.algorithm == Algorithm::Bidirectional && only_goal(problem).is_none() {
            return Err(Error::refused(
                "bidirectional search starts from the goal too, and this goal does not say where the blank and every like tile end",
            ));
        } else if problem.solvability() == Some(false) {
            return Ok(Answer {
                heuristic,
                ..Answer::known(Outcome::NoSolution, problem.metric(), budget)
            });
        }
        let mut best = Incumbent { heuristic, ..problem.incumbent() };
        let mut report = match run() {
            Err(Error::Stopped(reason)) => return Ok(Answer::of(best, Err(reason), budget)),
            report => report?,
        };
        let (costs, depths) = (report.costs, std::mem::take(&mut report.depths));
        let (ending, depths) =
            (take(report, problem, &mut best), costs.max_depth.map(|_| depths.into()));
        Ok(Answer { costs, depths, ..Answer::of(best, ending, budget) })
    }

    fn estimator<'p, P: Instance>(&self, problem: &'p P) -> Result<Estimator<'p, P::State>, Error> {
        let blind = Ok(Estimator::Whole(Box::new(|_| 0)));
        self.heuristic.map_or(blind, |name| Estimator::of(problem, name, self.budget))
    }

    fn on<D: Domain>(
        &self,
        domain: &D,
        start: &D::State,
        estimator: &Estimator<D::State>,
        direction: fn(&D::Move) -> Option<Direction>,
        run: impl FnOnce(&Textbook<D>) -> Report<D::Move>,
    ) -> Report<D::Move> {
        let Self { algorithm, budget, .. } = *self;
        let ranks = budget.solver().options().move_order;
        let sort =
            |all: &mut [_]| all.sort_by_key(|(step, _)| direction(step).map(|it| ranks.rank(it)));
        // Sorting takes time, and puzzles list their moves in the default order.
        let order = (ranks != MoveOrder::default()).then_some(&sort as _);
        run(&Textbook { domain, start, algorithm, estimator, order, allowance: u64::MAX, budget })
    }

    fn plainly<D: Domain>(&self, search: &Textbook<D>) -> Report<D::Move> {
        let with_stats = self.budget.solver().options().stats;
        if search.is_unproven() {
            search.run(&self.budget.half_of_memory(), with_stats)
        } else {
            self.budget.with_memory(|room| search.run(room, with_stats))
        }
    }
}

/// A\* as one stage of a proof: it improves `best`, and pauses after expanding `allowance` states.
pub fn by_astar<P: Instance>(
    problem: &P,
    estimate: &dyn Fn(&P::State) -> u32,
    best: &mut Incumbent<P::Solution>,
    allowance: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() {
        return Ok(());
    }
    let (start, algorithm) = (&problem.state(), Algorithm::AStar);
    let estimator = &Estimator::Whole(Box::new(estimate));
    let search =
        Textbook { domain: problem, start, algorithm, estimator, order: None, allowance, budget };
    let report = budget.with_memory(|room| search.run(room, false));
    let has_paused = report.costs.expanded >= allowance;
    take(report, problem, best).or_else(|reason| if has_paused { Ok(()) } else { Err(reason) })
}

/// Improves `best` by what a search has found.
fn take<P: Instance>(
    report: Report<P::Move>,
    problem: &P,
    best: &mut Incumbent<P::Solution>,
) -> Result<(), StopReason> {
    best.raise(report.lower_bound);
    match report.outcome {
        Outcome::Solved(moves) => best.offer(problem.join(moves)),
        Outcome::NoSolution => best.lower = u64::MAX,
        Outcome::Stopped(reason) => return Err(reason),
    }
    Ok(())
}
