//! Lists every shortest solution.
//!
//! It walks the moves in order and takes only those from which a proof finds a solution one move
//! shorter. So no branch is a dead end.

use std::collections::HashMap;

use ahash::RandomState;

use super::answer::Answer;
use super::methods::{answer, shortest_between};
use super::solvable::Solvable;
use crate::fast::Pick;
use crate::limits::StopReason;
use crate::outcome::Outcome;
use crate::runtime::{Budget, Solver};

const MOST_REMEMBERED_BYTES: u64 = 256 << 20;

impl Solver {
    /// Hands `take` each shortest solution as it is found, in move order, until it fails.
    ///
    /// If there is none it gets one answer that says so. If a limit cuts the list short, its last
    /// answer is [`Outcome::Stopped`]. Boards of any size are proven first, however long that takes.
    pub fn every_shortest<P: Solvable, E>(
        &self,
        problem: &P,
        mut take: impl FnMut(Answer<P::Solution>) -> Result<(), E>,
    ) -> Result<(), E> {
        let budget = &self.budget();
        let first = answer(problem, true, budget);
        let answer = |outcome: Outcome<_>| Answer {
            stopped: outcome.stopped(),
            outcome,
            costs: budget.costs(),
            ..first.clone()
        };
        let moves = match (first.moves(), first.stopped) {
            (Some(moves), _) if first.is_shortest() => moves,
            (_, Some(reason)) => return take(answer(Outcome::Stopped(reason))),
            (_, None) => return take(first),
        };
        let (room, state) = (budget.memory().spare(MOST_REMEMBERED_BYTES), problem.state());
        let mut walk = Walk {
            start: problem,
            length: first.lower_bound,
            budget,
            here: problem.clone(),
            path: Vec::new(),
            untried: Vec::new(),
            known: HashMap::default(),
            // A map is up to half empty, and has its old self beside it as it grows.
            most_known: room.bytes() as usize
                / (4 * (size_of_val(&state) + 16) + P::heap_bytes(&state)),
        };
        walk.remember(problem.clone(), moves, first.lower_bound);
        loop {
            match walk.next() {
                Ok(Some(moves)) => take(answer(Outcome::Solved(moves)))?,
                Ok(None) => return Ok(()),
                Err(reason) => return take(answer(Outcome::Stopped(reason))),
            }
        }
    }
}

struct Walk<'a, P: Solvable> {
    start: &'a P,
    length: u64,
    budget: &'a Budget<'a>,
    /// Where the path has led.
    here: P,
    path: Vec<P::Move>,
    /// For the start and each move of the path, the moves still to try after it, last first.
    untried: Vec<Vec<P::Move>>,
    /// Whether a state can be solved in so many moves.
    known: HashMap<(P::State, u64), bool, RandomState>,
    most_known: usize,
}

impl<P: Solvable> Walk<'_, P> {
    fn next(&mut self) -> Result<Option<P::Solution>, StopReason> {
        loop {
            self.budget.check()?;
            let left = self.length - self.path.len() as u64;
            if self.untried.len() == self.path.len() {
                let moves = if left > 0 { self.here.moves(left == 1) } else { Vec::new() };
                self.untried.push(moves.into_iter().rev().collect());
                if left == 0 {
                    return Ok(Some(self.start.join(self.path.clone())));
                }
            }
            if let Some(step) = self.untried[self.path.len()].pop() {
                let mut next = self.here.clone();
                if next.play(&step) && self.is_solved_in(&next, left - 1)? {
                    self.here = next;
                    self.path.push(step);
                }
                continue;
            }
            // Not every move can be undone, so it goes back to the last choice from the start.
            let Some(depth) = self.untried.iter().rposition(|moves| !moves.is_empty()) else {
                return Ok(None);
            };
            self.untried.truncate(depth + 1);
            self.path.truncate(depth);
            self.here = self.start.clone();
            self.path.iter().for_each(|step| _ = self.here.play(step));
        }
    }

    fn is_solved_in(&mut self, board: &P, left: u64) -> Result<bool, StopReason> {
        let key = (board.state(), left);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let found = shortest_between(board, [left, left + 1], Pick::Any, self.budget)?;
        if self.known.len() < self.most_known {
            self.known.insert(key, found.is_some());
        }
        Ok(found.inspect(|moves| self.remember(board.clone(), moves, left)).is_some())
    }

    /// Notes each state on a solution of `length` moves from `board`.
    fn remember(&mut self, board: P, moves: &P::Solution, length: u64) {
        let (mut next, room) = (board.clone(), self.most_known - self.known.len());
        for (step, left) in board.split(moves).zip((0..length).rev()).take(room) {
            next.play(&step);
            self.known.insert((next.state(), left), true);
        }
    }
}
