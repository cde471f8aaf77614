//! Hints for a game.

use std::time::Duration;

use super::methods::answer;
use super::solvable::Solvable;
use crate::effort::Effort;
use crate::error::Error;
use crate::fast::{Pick, Solution};
use crate::runtime::Solver;

/// A larger board's plan would take gigabytes.
const MOST_CELLS: usize = 10_000;

/// Follows a game, and always has a move that leads on to the goal.
///
/// Solving again after each move can go round in circles, since a solution that is not the shortest
/// may start by undoing the last. This keeps its plan, and trades it only for a shorter one. So a
/// player who follows the hints reaches the goal.
pub struct Hints<P: Solvable> {
    solver: Solver,
    problem: P,
    /// The moves to the goal, last first.
    plan: Vec<P::Move>,
    /// Whether the solver has had all the time that it wanted since the player last strayed.
    is_settled: bool,
}

impl<P: Solvable> Hints<P> {
    /// Makes a first plan, with [`Effort::Quick`]. It fails if there is no solution, or if the
    /// board has more than 10,000 cells.
    pub fn new(solver: impl Into<Solver>, problem: P) -> Result<Self, Error> {
        if problem.shape().cells() > MOST_CELLS {
            return Err(Error::refused(format_args!(
                "a game with hints takes at most {MOST_CELLS} cells"
            )));
        }
        let mut hints =
            Self { solver: solver.into(), problem, plan: Vec::new(), is_settled: false };
        hints.plan_afresh().map(|()| hints)
    }

    /// The game as it stands.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The moves that would now solve it.
    pub fn plan(&self) -> P::Solution {
        self.problem.join(self.plan.iter().rev().cloned().collect())
    }

    /// The next move, or `None` at the goal or at a dead end. It looks for a shorter plan for up to
    /// `time`, and may then take a few milliseconds to finish one. With no time it answers at once.
    pub fn hint(&mut self, time: Duration) -> Option<P::Move> {
        if self.problem.is_goal(&self.problem.state()) {
            return None;
        }
        if !self.is_settled && !time.is_zero() && !self.plan.is_empty() {
            self.improve(time);
        }
        self.plan.last().cloned()
    }

    /// Makes the player's move, and says whether it could. After one that strays, the plan starts
    /// by getting back, until a hint finds something shorter.
    pub fn play(&mut self, step: P::Move) -> bool {
        let mut planned = self.problem.clone();
        if !self.problem.play(&step) {
            return false;
        } else if self.plan.pop_if(|next| *next == step).is_some() {
            return true;
        }
        self.is_settled = false;
        let (before, has_plan) = (planned.state(), !self.plan.is_empty());
        let onward = self.plan.last().filter(|next| planned.play(next));
        if let Some(rest) = onward.and_then(|_| self.move_to(&planned.state())) {
            // The player has made a part of the planned move.
            self.plan.pop();
            self.plan.push(rest);
        } else if let Some(back) =
            self.move_to(&before).filter(|_| has_plan || planned.is_goal(&before))
        {
            self.plan.push(back);
        } else if self.plan_afresh().is_err() {
            self.plan.clear();
        }
        true
    }

    fn move_to(&self, state: &P::State) -> Option<P::Move> {
        self.problem.moves(false).into_iter().find(|step| {
            let mut next = self.problem.clone();
            next.play(step) && next.state() == *state
        })
    }

    fn plan_afresh(&mut self) -> Result<(), Error> {
        let (mut best, budget) = (self.problem.incumbent(), self.solver.budget());
        if self.problem.solvability() != Some(false) {
            let ending = self.problem.fall_back(&mut best, &budget);
            if best.moves.is_none() {
                ending.and_then(|()| self.problem.prove(&mut best, Pick::Any, &budget))?;
            }
        }
        drop(budget);
        best.moves.map(|moves| self.adopt(&moves)).ok_or(Error::Unsolvable)
    }

    fn improve(&mut self, time: Duration) {
        let mut limits = self.solver.options().limits.clone();
        limits.time = Some(time);
        let (mut quick, budget) = (self.problem.incumbent(), self.solver.budget_within(&limits));
        // A proof that runs out of time leaves no solution, so a quick one comes first.
        let ending = self.problem.shorten(&mut quick, Effort::Quick, &budget);
        let answer = ending.ok().map(|()| answer(&self.problem, false, &budget));
        drop(budget);
        self.is_settled =
            answer.as_ref().is_some_and(|it| it.is_shortest() || it.stopped.is_none());
        for moves in quick.moves.iter().chain(answer.as_ref().and_then(|answer| answer.moves())) {
            if moves.length(quick.metric) < self.plan().length(quick.metric) {
                self.adopt(moves);
            }
        }
    }

    fn adopt(&mut self, moves: &P::Solution) {
        self.plan = self.problem.split(moves).collect();
        self.plan.reverse();
    }
}
