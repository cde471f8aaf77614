//! Judges a person's solve.

use super::answer::Answer;
use super::methods::{answer, shortest_between};
use super::solvable::Solvable;
use crate::error::Error;
use crate::fast::{Pick, Solution};
use crate::limits::StopReason;
use crate::outcome::Outcome;
use crate::runtime::{Budget, Solver};

/// How a solve compares with the best that is known, and where it lost moves.
#[derive(Clone, Debug)]
pub struct Review<M> {
    /// The moves in the solve, in the problem's metric.
    pub length: u64,
    /// The shortest solution found, which is never longer. If it was [stopped](Answer::stopped),
    /// more moves may be wasted than are listed.
    pub best: Answer<M>,
    /// Numbers of moves, from 1.
    pub wasted: Vec<u64>,
    /// Whether those are the moves that led no nearer the goal. On a large board they are the
    /// moves in stretches that can be cut.
    pub is_exact: bool,
}

impl Solver {
    /// Judges `moves`, which must solve `problem`.
    pub fn review<P: Solvable>(
        &self,
        problem: &P,
        moves: &P::Solution,
    ) -> Result<Review<P::Solution>, Error> {
        let (mut end, budget) = (problem.clone(), &self.budget());
        if !(problem.split(moves).all(|step| end.play(&step)) && end.is_goal(&end.state())) {
            return Err(Error::NoSolve);
        }
        // What is wasted comes first, since a limit that stops the solver still leaves a solution.
        let mut wasted = Vec::new();
        let cut = problem.cut_detours(moves, &mut wasted, budget);
        let is_exact = cut.is_none();
        let cut = cut.unwrap_or_else(|| {
            find_moves_away(problem, moves, &mut wasted, budget).map(|()| moves.clone())
        });

        let (mut best, mut shortest) =
            (answer(problem, self.options().optimal, budget), problem.incumbent());
        best.stopped = cut.as_ref().err().copied().or(best.stopped);
        let own = cut.unwrap_or_else(|_| moves.clone());
        best.moves().cloned().into_iter().chain([own]).for_each(|moves| shortest.offer(moves));
        // A proof that was stopped has left no solution of its own.
        if best.moves().is_none() && is_exact {
            best.stopped = best.stopped.or(problem.fall_back(&mut shortest, budget).err());
        }
        best.outcome = shortest.moves.map_or(best.outcome, Outcome::Solved);
        wasted.sort_unstable();
        wasted.dedup();
        Ok(Review { length: moves.length(problem.metric()), best, wasted, is_exact })
    }
}

/// Adds to `wasted` each move that led no nearer the goal. It goes back from the end, so that each
/// distance is known to within one before it is asked for.
fn find_moves_away<P: Solvable>(
    problem: &P,
    moves: &P::Solution,
    wasted: &mut Vec<u64>,
    budget: &Budget,
) -> Result<(), StopReason> {
    let mut board = problem.clone();
    let states = problem.split(moves).map(|step| (board.state(), board.play(&step)).0);
    let mut after: u64 = 0;
    for (index, state) in Vec::from_iter(states).into_iter().enumerate().rev() {
        budget.check()?;
        let least = if P::REVERSIBLE { after.saturating_sub(1) } else { 0 };
        let found = shortest_between(&problem.at(state), [least, after + 1], Pick::Any, budget)?;
        let before = found.map_or(after + 1, |moves| moves.length(problem.metric()));
        wasted.extend((before <= after).then_some(index as u64 + 1));
        after = before;
    }
    Ok(())
}
