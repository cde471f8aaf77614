//! Holds a heuristic against true distances.

use std::collections::{HashMap, HashSet};

use ahash::RandomState;
use slide_engine::grid::{Direction, Grid, Metric};
use slide_engine::runtime::Reservation;
use slide_engine::{Method, StopReason};

use crate::model::{Board, Problem};
use crate::solver::{Error, Solver};

/// What sums of fractions may be off by.
const TOLERANCE: f64 = 1e-9;
/// A board in the list, and in a hash table as it grows.
const BYTES_PER_BOARD: usize = 160;

/// Boards whose distances from one goal are proven, nearest first.
///
/// ```
/// use slide_npuzzle::{Board, Grid, Metric, Solver};
///
/// let goal: Board = "1 2 3/4 5 0".parse()?;
/// let misplaced = |board: &Board| board.tiles().zip(goal.tiles()).filter(|(a, b)| a != b).count();
/// let known = Solver::default().every_distance(Metric::Single, &goal)?;
/// let audit = known.audit(|board| Ok::<_, std::fmt::Error>(misplaced(board) as f64))?;
/// // It counts the blank.
/// let wrong = audit.overestimate.unwrap();
/// assert_eq!((wrong.estimate, wrong.distance), (2.0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct KnownDistances {
    boards: Vec<(Board, u64)>,
    metric: Metric,
    is_exhaustive: bool,
    _room: Option<Reservation>,
}

/// What was found out about a heuristic.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Audit {
    /// How many boards were tried.
    pub boards: u64,
    /// Whether those are all that reach the goal. If not, finding no fault proves nothing.
    pub is_exhaustive: bool,
    /// On how many boards it is too high.
    pub too_high: u64,
    /// On how many it is the distance itself.
    pub exact: u64,
    /// The mean of its estimates.
    pub mean_estimate: f64,
    /// The mean of the distances.
    pub mean_distance: f64,
    /// The mean gap between the two, either way.
    pub mean_error: f64,
    /// The board nearest the goal that shows it is not admissible.
    pub overestimate: Option<Overestimate>,
    /// The board nearest the goal that shows it is not consistent.
    pub inconsistency: Option<Inconsistency>,
}

/// A board whose estimate is above its distance.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Overestimate {
    /// The board.
    pub board: Board,
    /// What the heuristic says.
    pub estimate: f64,
    /// The fewest moves to the goal.
    pub distance: u64,
}

/// A board whose estimate falls by more than one in one move, or the goal with one above zero.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inconsistency {
    /// The board.
    pub board: Board,
    /// What the heuristic says.
    pub estimate: f64,
    /// Where the move leads, and what it says there. `None` for the goal.
    pub neighbour: Option<(Board, f64)>,
}

impl KnownDistances {
    pub(crate) const MAX_CELLS: usize = 10;

    /// How many boards there are.
    pub fn count(&self) -> usize {
        self.boards.len()
    }

    /// Asks for the `estimate` of each board and of its neighbours, once each, until that fails.
    pub fn audit<E>(&self, mut estimate: impl FnMut(&Board) -> Result<f64, E>) -> Result<Audit, E> {
        let mut asked = HashMap::<Board, f64, RandomState>::default();
        let mut estimate = |board: &Board| match asked.get(board) {
            Some(&known) => Ok(known),
            None => estimate(board).inspect(|&new| _ = asked.insert(board.clone(), new)),
        };
        let boards = self.boards.len() as u64;
        let mut audit = Audit { boards, is_exhaustive: self.is_exhaustive, ..Audit::default() };
        for &(ref board, distance) in &self.boards {
            let here = estimate(board)?;
            audit.count(board, here, distance);
            let mut fault = |neighbour| {
                let found = || Inconsistency { board: board.clone(), estimate: here, neighbour };
                audit.inconsistency.get_or_insert_with(found);
            };
            if distance == 0 && here > TOLERANCE {
                fault(None);
            }
            for next in neighbours(board, self.metric) {
                let there = estimate(&next)?;
                if here > there + 1.0 + TOLERANCE {
                    fault(Some((next, there)));
                }
            }
        }
        for sum in [&mut audit.mean_estimate, &mut audit.mean_distance, &mut audit.mean_error] {
            *sum /= boards as f64;
        }
        Ok(audit)
    }
}

impl Audit {
    /// The means are still sums.
    fn count(&mut self, board: &Board, estimate: f64, distance: u64) {
        let excess = estimate - distance as f64;
        self.mean_estimate += estimate;
        self.mean_distance += distance as f64;
        self.mean_error += excess.abs();
        self.exact += u64::from(excess.abs() <= TOLERANCE);
        if excess > TOLERANCE {
            self.too_high += 1;
            let found = || Overestimate { board: board.clone(), estimate, distance };
            self.overestimate.get_or_insert_with(found);
        }
    }
}

fn neighbours(board: &Board, metric: Metric) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let mut next = board.clone();
        std::iter::from_fn(move || next.slide(direction).map(|_| next.clone())).take(metric.reach())
    })
}

impl Solver {
    /// Every board that reaches `goal`, which has up to ten cells.
    pub fn every_distance(&self, metric: Metric, goal: &Board) -> Result<KnownDistances, Error> {
        let (shape, budget) = (goal.shape(), self.budget());
        if shape.cells() > KnownDistances::MAX_CELLS {
            return Err(Error::TooLargeToList(shape));
        }
        let solvable = if shape.is_line() { shape.cells() } else { (3..=shape.cells()).product() };
        let room = budget.memory().reserve(solvable * BYTES_PER_BOARD)?;
        let mut seen = HashSet::<Board, RandomState>::from_iter([goal.clone()]);
        let (mut boards, mut done) = (vec![(goal.clone(), 0)], 0);
        while let Some((board, distance)) = boards.get(done).cloned() {
            budget.check()?;
            let new = neighbours(&board, metric).filter(|next| seen.insert(next.clone()));
            boards.extend(new.map(|next| (next, distance + 1)));
            done += 1;
        }
        Ok(KnownDistances { boards, metric, is_exhaustive: true, _room: Some(room) })
    }

    /// Each of `starts` that reaches `goal`, and every board on a shortest way from it. Most faults
    /// show only near the goal, where random boards are not.
    pub fn distances_along(
        &self,
        metric: Metric,
        goal: &Board,
        starts: &[Board],
    ) -> Result<KnownDistances, Error> {
        let problem = |start: &Board| {
            Error::unless_alike(start, goal)?;
            Ok(Problem::unchecked(start.clone(), goal.clone().into()).in_metric(metric))
        };
        let problems = starts.iter().map(problem).collect::<Result<Vec<_>, Error>>()?;
        let (mut boards, mut starts) = (vec![(goal.clone(), 0)], starts.iter().enumerate());
        self.solve_problems(Method::Auto, &Vec::from_iter(&problems), |answer| {
            let (answer, (index, start)) = (answer?, starts.next().expect("one answer each"));
            let moves = match (answer.moves(), answer.stopped) {
                (Some(moves), _) if answer.is_shortest() => moves,
                (_, Some(reason)) => return Err(Error::Stopped(reason)),
                (Some(_), None) => return Err(Error::Unproven(index)),
                (None, None) => return Ok(()),
            };
            let (mut board, mut made) = (start.clone(), 0);
            for (direction, number) in moves.iter().zip(moves.numbers(metric)) {
                if std::mem::replace(&mut made, number) < number {
                    boards.push((board.clone(), answer.lower_bound + 1 - number));
                }
                board.slide(direction);
            }
            Ok(())
        })?;
        if starts.next().is_some() {
            return Err(StopReason::Interrupt.into());
        }
        boards.sort_by(|a, b| a.1.cmp(&b.1).then_with(|| a.0.tiles().cmp(b.0.tiles())));
        boards.dedup();
        Ok(KnownDistances { boards, metric, is_exhaustive: false, _room: None })
    }
}
