use slide_engine::{Outcome, StopReason};

use super::Solver;
use super::answer::Answer;
use crate::exact::{Bounds, Halt};
use crate::model::{Heuristic, Moves, Puzzle};
use crate::runtime::Budget;

/// One solvable board on its way through the automatic method, with the best that is known so far.
pub(crate) struct Job<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) budget: &'a Budget<'a>,
    pub(crate) bounds: Bounds,
    pub(crate) best: Option<Moves>,
    pub(crate) heuristic: Option<Heuristic>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(solver: &'a Solver, puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        let bounds = Bounds { lower: puzzle.manhattan().into(), ..Bounds::UNKNOWN };
        Self { solver, puzzle, budget, bounds, best: None, heuristic: None }
    }

    /// Keeps a solution if it is the shortest so far.
    pub(crate) fn offer(&mut self, moves: Moves) {
        if (moves.len() as u64) < self.bounds.upper {
            self.bounds.upper = moves.len() as u64;
            self.best = Some(moves);
        }
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.bounds.lower == self.bounds.upper
    }

    /// Takes in the result of an exact search, and says whether the best solution is now proven.
    pub(crate) fn conclude(&mut self, result: Result<Moves, Halt>) -> Result<bool, StopReason> {
        match result {
            Ok(moves) => self.offer(moves),
            Err(Halt::Paused | Halt::Exhausted) => {}
            Err(Halt::Stopped(reason)) => return Err(reason),
        }
        Ok(self.is_proven())
    }

    /// Searches until the best solution is proven shortest.
    pub(crate) fn prove(&mut self) -> Result<(), StopReason> {
        if self.is_proven() {
            return Ok(());
        }
        let (result, heuristic) =
            self.solver.shortest(self.puzzle, &mut self.bounds, self.solver.pick(), self.budget);
        self.heuristic = Some(heuristic);
        self.conclude(result).map(drop)
    }

    pub(super) fn into_answer(self, ending: Result<(), StopReason>) -> Answer {
        let stopped = ending.err().filter(|_| !self.is_proven());
        let outcome = match self.best {
            Some(moves) => Outcome::Solved(moves),
            None => {
                Outcome::Stopped(stopped.expect("only a limit leaves a solvable board unsolved"))
            }
        };
        Answer {
            stopped,
            ..Answer::new(outcome, self.bounds.lower, self.heuristic, self.budget.costs())
        }
    }
}
