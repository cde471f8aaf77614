//! Boards to test a program on: so many of one kind, and no repeats if that is wanted.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use slide_engine::State;
use slide_engine::grid::{Grid, Shape};
use slide_engine::runtime::Reservation;

use super::scramble::Scrambler;
use crate::model::Board;
use crate::solver::{Error, Solver};

/// Where boards cannot be counted, so many repeats in a row are taken for the end of them.
const MOST_REPEATS: u32 = 200;

/// The boards that a [`TestSet`] is drawn from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sample {
    /// All solvable ones, each as likely as the next.
    #[default]
    Solvable,
    /// All unsolvable ones, each as likely as the next.
    Unsolvable,
    /// Those whose shortest solutions have so many moves. Each distance at which there are boards
    /// is as likely as the next.
    AtDistance(RangeInclusive<u64>),
}

/// What a [`TestSet`] holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TestPlan {
    /// Which boards.
    pub sample: Sample,
    /// How many.
    pub count: u64,
    /// Whether no board may come twice.
    pub distinct: bool,
    /// Gives the same boards on every platform.
    pub seed: u64,
}

/// Makes the boards of a [`TestPlan`], each with its distance if the plan is about distances.
/// It ends at the first error.
///
/// ```
/// use slide_npuzzle::{Sample, Solver, TestPlan, TestSet};
///
/// let (goal, solver, mut plan) = ("123456780".parse()?, Solver::default(), TestPlan::default());
/// (plan.sample, plan.count, plan.distinct) = (Sample::AtDistance(1..=2), 6, true);
/// let made: Vec<_> = TestSet::new(&goal, plan, &solver)?.collect::<Result<_, _>>()?;
/// assert_eq!(made.iter().filter(|(_, distance)| *distance == Some(1)).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TestSet<'a> {
    shape: Shape,
    plan: TestPlan,
    scrambler: Scrambler,
    solver: &'a Solver,
    left: u64,
    /// The boards so far, and how many at each distance, if they must be distinct.
    seen: HashSet<Board>,
    seen_at: HashMap<u64, usize>,
    _room: Option<Reservation>,
}

impl<'a> TestSet<'a> {
    /// Fails at once if it is known that there are too few such boards.
    pub fn new(goal: &Board, plan: TestPlan, solver: &'a Solver) -> Result<Self, Error> {
        let mut set = Self {
            shape: goal.shape(),
            scrambler: Scrambler::new(goal, plan.seed),
            solver,
            left: plan.count,
            plan,
            seen: HashSet::new(),
            seen_at: HashMap::new(),
            _room: None,
        };
        let (shape, wanted) = (set.shape, set.plan.count);
        let needed = if set.plan.distinct { wanted } else { wanted.min(1) };
        if let Some(boards) = set.fewer_than(needed)? {
            return Err(Error::TooFew { shape, wanted, boards });
        }
        if set.plan.distinct {
            // A hash table is up to half empty, and has its old self beside it as it grows.
            let each = 4 * size_of::<Board>() + 2 * goal.heap_bytes();
            let bytes = usize::try_from(wanted).unwrap_or(usize::MAX).saturating_mul(each);
            set._room = Some(solver.budget().memory().reserve(bytes)?);
        }
        Ok(set)
    }

    /// How many boards there are to draw from, if that is known to be fewer than `needed`.
    fn fewer_than(&mut self, needed: u64) -> Result<Option<u64>, Error> {
        let cells = self.shape.cells() as u64;
        let all = (1..=cells).try_fold(1, u64::checked_mul);
        let solvable = if self.shape.is_line() { Some(cells) } else { all.map(|all| all / 2) };
        let boards = match self.plan.sample.clone() {
            Sample::Solvable => solvable,
            Sample::Unsolvable => all.zip(solvable).map(|(all, solvable)| all - solvable),
            Sample::AtDistance(distances) => self.count_at(distances, needed)?,
        };
        Ok(boards.filter(|&boards| boards < needed))
    }

    /// Counts the boards at `distances` until there are `enough`. `None` if it cannot.
    fn count_at(
        &mut self,
        distances: RangeInclusive<u64>,
        enough: u64,
    ) -> Result<Option<u64>, Error> {
        let mut boards = 0;
        for distance in distances {
            if boards >= enough {
                break;
            }
            match self.scrambler.count_at(distance, self.solver) {
                Ok(Some(more)) => boards += more as u64,
                Ok(None) => return Ok(None),
                Err(Error::TooFar { .. }) if boards > 0 => break,
                Err(error) => return Err(error),
            }
        }
        Ok(Some(boards))
    }

    fn draw(&mut self) -> Result<(Board, Option<u64>), Error> {
        loop {
            let board = match &self.plan.sample {
                Sample::Solvable => self.scrambler.uniform(),
                Sample::Unsolvable => self.scrambler.unsolvable().expect("some were counted"),
                Sample::AtDistance(range) => {
                    return self.draw_between(*range.start(), *range.end());
                }
            };
            if self.is_fresh(&board) {
                return Ok((board, None));
            }
        }
    }

    fn draw_between(&mut self, first: u64, mut last: u64) -> Result<(Board, Option<u64>), Error> {
        let mut repeats = 0;
        while repeats < MOST_REPEATS {
            // One distance takes nothing from the stream, so it gives the boards that a `Scrambler` does.
            let distance = match (last - first).min(u64::from(u32::MAX - 1)) as usize {
                0 => first,
                span => first + self.scrambler.random.below(span + 1) as u64,
            };
            match self.fresh_at(distance) {
                Ok(Some(board)) => return Ok((board, Some(distance))),
                Ok(None) => {
                    repeats += u32::from(self.scrambler.count_at(distance, self.solver)?.is_none())
                }
                Err(Error::TooFar { farthest, .. }) if farthest >= first => {
                    last = farthest;
                    self.plan.sample = Sample::AtDistance(first..=last);
                }
                Err(error) => return Err(error),
            }
        }
        Err(Error::NoMoreFound { shape: self.shape, found: self.seen.len() as u64 })
    }

    /// `None` if the boards at `distance` are used up or, where they are not listed, one came again.
    fn fresh_at(&mut self, distance: u64) -> Result<Option<Board>, Error> {
        let listed = self.scrambler.count_at(distance, self.solver)?;
        if listed.is_some() && listed == self.seen_at.get(&distance).copied() {
            return Ok(None);
        }
        loop {
            let board = self.scrambler.at_distance(distance, self.solver)?;
            if self.is_fresh(&board) {
                *self.seen_at.entry(distance).or_default() += usize::from(self.plan.distinct);
                return Ok(Some(board));
            } else if listed.is_none() {
                return Ok(None);
            }
        }
    }

    fn is_fresh(&mut self, board: &Board) -> bool {
        !self.plan.distinct || self.seen.insert(board.clone())
    }
}

impl Iterator for TestSet<'_> {
    type Item = Result<(Board, Option<u64>), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.draw().inspect_err(|_| self.left = 0))
    }
}
