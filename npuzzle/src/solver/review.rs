//! Judges a person's solve.

use slide_engine::runtime::Budget;
use slide_engine::{Outcome, StopReason};

use super::answer::Answer;
use super::dispatch::{ALWAYS_PROVEN, Solver};
use super::error::Error;
use crate::large::cut_detours;
use crate::model::{Moves, Problem};

/// How a solve compares with the best that is known, and where it lost moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The moves in the solve, in the problem's metric.
    pub length: u64,
    /// The shortest solution found, which is never longer. If it was [stopped](Answer::stopped),
    /// more moves may be wasted than are listed.
    pub best: Answer,
    /// Numbers of moves, from 1. Up to 16 cells they are the moves that led no nearer the goal.
    /// Above, they are those in stretches that can be cut.
    pub wasted: Vec<u64>,
}

impl Solver {
    /// Judges `moves`, which must solve `problem`.
    ///
    /// ```
    /// use slide_npuzzle::{Board, Notation, Problem, Solver};
    ///
    /// let problem = Problem::new("103425786".parse()?, "123456780".parse::<Board>()?)?;
    /// let (moves, _verdict) = problem.read_moves("LRDLRRD", Notation::Blank)?;
    /// let review = Solver::default().review(&problem, &moves)?;
    /// assert_eq!((review.length, review.best.length(), review.wasted), (7, Some(3), vec![1, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, problem: &Problem, moves: &Moves) -> Result<Review, Error> {
        let (problem, metric, budget) = (&*problem.simplified(), problem.metric(), &self.budget());
        let mut end = problem.clone();
        if !(problem.steps(moves).all(|step| end.play(step).is_some()) && end.is_solved()) {
            return Err(Error::NoSolve);
        }
        let is_small = problem.shape().cells() <= ALWAYS_PROVEN;
        if !is_small && problem.blanks() > 1 {
            return Err(Error::TooLargeForReview);
        }
        // What is wasted comes first, since a limit that stops the solver still leaves a solution.
        let mut wasted = Vec::new();
        let cut = if is_small {
            self.find_steps_away(problem, end, moves, &mut wasted, budget).map(|()| moves.clone())
        } else {
            cut_detours(moves, metric, &mut wasted, budget)
        };
        let mut best = self.answer(problem, self.options().optimal, budget);
        best.stopped = cut.as_ref().err().copied().or(best.stopped);
        let own = cut.unwrap_or_else(|_| moves.clone());
        let mut shortest = problem.incumbent();
        best.moves().cloned().into_iter().chain([own]).for_each(|moves| shortest.offer(moves));
        // A proof that was stopped has left no solution of its own.
        if best.moves().is_none() && is_small {
            best.stopped = best.stopped.or(self.fall_back(problem, &mut shortest).err());
        }
        best.outcome = shortest.moves.map_or(best.outcome, Outcome::Solved);
        let numbers = Vec::from_iter(moves.numbers(metric));
        let mut wasted = Vec::from_iter(wasted.into_iter().map(|step| numbers[step]));
        wasted.sort_unstable();
        wasted.dedup();
        Ok(Review { length: moves.length(metric), best, wasted })
    }

    /// Adds to `wasted` the first step of each move that led no nearer the goal. It goes back from
    /// the `end`, so that each distance is known to within one before it is asked for.
    fn find_steps_away(
        &self,
        problem: &Problem,
        end: Problem,
        moves: &Moves,
        wasted: &mut Vec<usize>,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (metric, mut board, mut after) = (problem.metric(), end, 0);
        let steps = Vec::from_iter(problem.steps(moves).zip(moves.numbers(metric)).enumerate());
        for slide in steps.chunk_by(|(_, first), (_, second)| first.1 == second.1).rev() {
            budget.check()?;
            slide
                .iter()
                .rev()
                .for_each(|(_, (step, _))| _ = board.play(step.undone(problem.shape())));
            let before = match after {
                0 => u64::from(!board.is_solved()),
                _ => self
                    .shortest_between(&board, [after - 1, after + 1], budget)?
                    .map_or(after + 1, |moves| moves.length(metric)),
            };
            wasted.extend((before <= after).then_some(slide[0].0));
            after = before;
        }
        Ok(())
    }
}
