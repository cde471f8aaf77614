//! Lists every shortest solution.
//!
//! It walks the moves in order and takes only those from which the exact solver finds a solution
//! one move shorter. So no branch is a dead end, and the same walk serves every goal and metric.

use std::collections::HashMap;

use ahash::RandomState;
use slide_engine::runtime::{Budget, Reservation};
use slide_engine::{Outcome, StopReason};

use super::answer::Answer;
use super::dispatch::Solver;
use crate::model::{Kind, Moves, Problem};
use crate::variants::{Rules, Slide};

const MOST_REMEMBERED_BYTES: u64 = 256 << 20;
/// A remembered board's bytes beyond its cells, while the map grows.
const ENTRY_BYTES: usize = 160;

impl Solver {
    /// Hands `take` each shortest solution as it is found, in the order U, D, L, R, until it fails.
    ///
    /// If there is none it gets one answer that says so. If a limit cuts the list short, its last
    /// answer is [`Outcome::Stopped`]. Boards of any size are proven first, however long that takes.
    ///
    /// ```
    /// use slide_npuzzle::{Board, Problem, Solver};
    ///
    /// let problem = Problem::new("0 3/2 1".parse()?, "1 2/3 0".parse::<Board>()?)?;
    /// let mut found = Vec::new();
    /// Solver::default().every_shortest(&problem, |answer| {
    ///     answer.moves().map(|moves| found.push(moves.to_string())).ok_or("no solution")
    /// })?;
    /// assert_eq!(found, ["DRULDR", "RDLURD"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn every_shortest<E>(
        &self,
        problem: &Problem,
        mut take: impl FnMut(Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        let (problem, budget) = (&*problem.simplified(), &self.budget());
        let first = self.answer(problem, true, budget);
        let answer = |outcome: Outcome<Moves>| Answer {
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
        let mut walk = Walk::new(self, problem, first.lower_bound, budget);
        walk.remember(moves, first.lower_bound);
        loop {
            match walk.next() {
                Ok(Some(moves)) => take(answer(Outcome::Solved(moves)))?,
                Ok(None) => return Ok(()),
                Err(reason) => return take(answer(Outcome::Stopped(reason))),
            }
        }
    }
}

struct Walk<'a> {
    solver: &'a Solver,
    start: &'a Problem,
    rules: Rules,
    length: u64,
    budget: &'a Budget<'a>,
    /// Where the path has led.
    here: Problem,
    path: Vec<Slide>,
    /// For the start and each move of the path, the moves still to try after it, last first.
    untried: Vec<Vec<Slide>>,
    /// Whether a board can be solved in so many moves, for as many as there is `room` for.
    known: HashMap<(Vec<Kind>, u64), bool, RandomState>,
    room: Reservation,
}

impl<'a> Walk<'a> {
    fn new(solver: &'a Solver, start: &'a Problem, length: u64, budget: &'a Budget<'a>) -> Self {
        let (rules, room) = (Rules::of(start), budget.memory().spare(MOST_REMEMBERED_BYTES));
        let (path, untried, known) = Default::default();
        Self {
            solver,
            start,
            rules,
            length,
            budget,
            here: start.clone(),
            path,
            untried,
            known,
            room,
        }
    }

    fn next(&mut self) -> Result<Option<Moves>, StopReason> {
        let shape = self.start.shape();
        loop {
            self.budget.check()?;
            let left = self.length - self.path.len() as u64;
            if self.untried.len() == self.path.len() {
                let slides = if left > 0 {
                    self.rules.slides(&self.here.kinds(), left == 1)
                } else {
                    Vec::new()
                };
                self.untried.push(slides.into_iter().rev().collect());
                if left == 0 {
                    return Ok(Some(Slide::moves(self.start, &self.path)));
                }
            }
            match self.untried[self.path.len()].pop() {
                Some(slide) => {
                    self.play(slide);
                    if self.is_solved_in(left - 1)? {
                        self.path.push(slide);
                    } else {
                        self.play(slide.undone(shape));
                    }
                }
                None => {
                    let Some(slide) = self.path.pop() else { return Ok(None) };
                    self.untried.pop();
                    self.play(slide.undone(shape));
                }
            }
        }
    }

    fn play(&mut self, slide: Slide) {
        slide.steps(self.start.shape()).for_each(|step| _ = self.here.play(step));
    }

    fn is_solved_in(&mut self, left: u64) -> Result<bool, StopReason> {
        let key = (self.here.kinds(), left);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let found = self.solver.shortest_between(&self.here, [left, left + 1], self.budget)?;
        self.note(key, found.is_some());
        Ok(found.inspect(|moves| self.remember(moves, left)).is_some())
    }

    /// Notes each board on a solution of `length` moves from here.
    fn remember(&mut self, moves: &Moves, length: u64) {
        let mut board = self.here.clone();
        let mut steps = self.here.steps(moves).zip(moves.numbers(board.metric())).peekable();
        while let Some((step, number)) = steps.next() {
            board.play(step);
            if self.has_room() && steps.peek().is_none_or(|(_, next)| *next > number) {
                self.note((board.kinds(), length - number), true);
            }
        }
    }

    fn note(&mut self, key: (Vec<Kind>, u64), is_solved: bool) {
        if self.has_room() {
            self.known.insert(key, is_solved);
        }
    }

    fn has_room(&self) -> bool {
        let bytes = self.start.shape().cells() * size_of::<Kind>() + ENTRY_BYTES;
        ((self.known.len() + 1) * bytes) as u64 <= self.room.bytes()
    }
}
