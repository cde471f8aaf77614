//! Hints for a game.

use std::time::Duration;

use slide_engine::Effort;

use super::dispatch::Solver;
use super::error::Error;
use crate::model::{Diagram, Move, Moves, Problem};

/// Follows a game, and always has a move that leads on to the goal.
///
/// Solving again after each move can go round in circles, since a solution that is not the shortest
/// may start by undoing the last. This keeps its plan, and trades it only for a shorter one. So a
/// player who follows the hints reaches the goal.
///
/// ```
/// use std::time::Duration;
/// use slide_npuzzle::{Board, Hints, Problem, Solver};
///
/// let problem = Problem::new("867254301".parse()?, "123456780".parse::<Board>()?)?;
/// let mut hints = Hints::new(Solver::default(), problem)?;
/// while let Some(step) = hints.hint(Duration::from_millis(50)) {
///     hints.play(step);
/// }
/// assert!(hints.problem().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Hints {
    solver: Solver,
    problem: Problem,
    /// The steps to the goal, last first.
    plan: Vec<Move>,
    /// Whether the solver has had all the time that it wanted since the player last strayed.
    is_settled: bool,
}

impl Hints {
    /// Makes a first plan, with [`Effort::Quick`]. It fails if there is no solution, or if the
    /// board has more than [`Diagram::MAX_CELLS`] cells.
    pub fn new(solver: Solver, problem: Problem) -> Result<Self, Error> {
        if problem.shape().cells() > Diagram::MAX_CELLS {
            return Err(Error::TooLarge("a game with hints"));
        } else if !problem.is_solvable() {
            return Err(Error::Unsolvable);
        }
        let mut first = problem.incumbent();
        let ending = solver.fall_back(&problem, &mut first);
        let moves =
            first.moves.ok_or_else(|| ending.expect_err("only a limit leaves it unsolved"))?;
        let mut hints = Self { solver, problem, plan: Vec::new(), is_settled: false };
        hints.adopt(&moves);
        Ok(hints)
    }

    /// The game as it stands.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The steps that would now solve it.
    pub fn plan(&self) -> Moves {
        self.problem.moves(self.plan.iter().rev().copied())
    }

    /// The next step, or `None` at the goal. It looks for a shorter plan for up to `time`, and may
    /// then take a few milliseconds to finish one. With no time it answers at once.
    pub fn hint(&mut self, time: Duration) -> Option<Move> {
        if self.problem.is_solved() {
            return None;
        }
        if !self.is_settled && !time.is_zero() {
            self.improve(time);
        }
        self.plan.last().copied()
    }

    /// Makes the player's move, as [`Problem::play`] does. One that strays from the plan is taken
    /// back at the start of it, until a hint finds something shorter.
    pub fn play(&mut self, step: Move) -> Option<u32> {
        let tile = self.problem.play(step)?;
        if self.plan.pop_if(|next| *next == step).is_none() {
            self.plan.push(step.undone(self.problem.shape()));
            self.is_settled = false;
        }
        Some(tile)
    }

    fn improve(&mut self, time: Duration) {
        let mut limits = self.solver.options().limits.clone();
        limits.time = Some(time);
        let (problem, budget) = (&*self.problem.simplified(), self.solver.budget_within(&limits));
        // A proof that runs out of time leaves no solution, so a quick one comes first.
        let mut quick = problem.incumbent();
        let ending = self.solver.find_short(problem, &mut quick, Effort::Quick, &budget);
        let answer = ending.ok().map(|()| self.solver.answer(problem, false, &budget));
        drop(budget);
        self.is_settled =
            answer.as_ref().is_some_and(|it| it.is_shortest() || it.stopped.is_none());
        for moves in quick.moves.iter().chain(answer.as_ref().and_then(|answer| answer.moves())) {
            // Following a hint lowers this pair too, so it cannot go on for ever.
            let size = |moves: &Moves| (moves.length(self.problem.metric()), moves.len());
            if size(moves) < size(&self.plan()) {
                self.adopt(moves);
            }
        }
    }

    fn adopt(&mut self, moves: &Moves) {
        self.plan = self.problem.steps(moves).collect();
        self.plan.reverse();
    }
}
