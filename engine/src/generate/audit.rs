//! Holds a heuristic against true distances.

use std::iter::repeat_n;

use ahash::RandomState;

use super::census::every_state;
use super::source::{Generate, solved};
use crate::error::Error;
use crate::heuristic::Heuristic;
use crate::limits::StopReason;
use crate::options::Method;
use crate::picture::Picture;
use crate::runtime::{Reservation, Solver};
use crate::search::Estimator;
use indexmap::IndexSet;

/// What sums of fractions may be off by.
const TOLERANCE: f64 = 1e-9;
/// The most states that are all tried: those of ten cells.
const MOST_LISTED: u64 = 2_000_000;
/// A state in the list, beyond what it owns, with its distance and its estimate.
const BYTES_PER_STATE: usize = 100;

/// States whose distances from one goal are proven, nearest first.
pub struct KnownDistances<P: Generate> {
    goal: P,
    states: IndexSet<P::State, RandomState>,
    distances: Vec<u64>,
    is_exhaustive: bool,
    _room: Reservation,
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
    pub board: Picture,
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
    pub board: Picture,
    /// What the heuristic says.
    pub estimate: f64,
    /// Where the move leads, and what it says there. `None` for the goal.
    pub neighbour: Option<(Picture, f64)>,
}

impl<P: Generate> KnownDistances<P> {
    /// Asks `heuristic` about each state and its neighbours, once each. `progress` is told how many
    /// states are done, and of how many.
    pub fn audit(
        &self,
        heuristic: Heuristic,
        solver: &Solver,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Audit, Error> {
        let (goal, boards) = (&self.goal, self.states.len());
        let estimator = Estimator::of(goal, heuristic, &solver.budget())?;
        let inner = self.states.iter().filter(|_| !self.is_exhaustive);
        let neighbours = inner.flat_map(|state| goal.neighbours(state)).map(|(_, next)| next);
        let beside = IndexSet::<_, RandomState>::from_iter(
            neighbours.filter(|it| !self.states.contains(it)),
        );
        let (all, mut estimates) = (Vec::from_iter(self.states.iter().chain(&beside)), Vec::new());
        for batch in all.chunks(estimator.batch_size()) {
            estimates.extend(estimator.estimates(batch));
            progress((estimates.len() as u64 * boards as u64 / all.len() as u64) as usize, boards);
            if solver.options().limits.is_cancelled() {
                return Err(StopReason::Interrupt.into());
            }
        }
        let estimate = |state: &P::State| {
            let outside = || beside.get_index_of(state).map(|index| boards + index);
            estimates
                [self.states.get_index_of(state).or_else(outside).expect("moves can be undone")]
        };
        let mut audit =
            Audit { boards: boards as u64, is_exhaustive: self.is_exhaustive, ..Audit::default() };
        for ((state, &distance), &here) in self.states.iter().zip(&self.distances).zip(&estimates) {
            let board = || goal.picture(state);
            audit.count(board, here, distance);
            let mut fault = |neighbour: Option<(&P::State, f64)>| {
                audit.inconsistency.get_or_insert_with(|| {
                    let neighbour = neighbour.map(|(next, there)| (goal.picture(next), there));
                    Inconsistency { board: board(), estimate: here, neighbour }
                });
            };
            if distance == 0 && here > TOLERANCE {
                fault(None);
            }
            for (_, next) in goal.neighbours(state) {
                let there = estimate(&next);
                if here > there + 1.0 + TOLERANCE {
                    fault(Some((&next, there)));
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
    fn count(&mut self, board: impl Fn() -> Picture, estimate: f64, distance: u64) {
        let excess = estimate - distance as f64;
        self.mean_estimate += estimate;
        self.mean_distance += distance as f64;
        self.mean_error += excess.abs();
        self.exact += u64::from(excess.abs() <= TOLERANCE);
        if excess > TOLERANCE {
            self.too_high += 1;
            let found = || Overestimate { board: board(), estimate, distance };
            self.overestimate.get_or_insert_with(found);
        }
    }
}

impl Solver {
    /// Every state that reaches the goal of `problem`.
    pub fn every_distance<P: Generate>(&self, problem: &P) -> Result<KnownDistances<P>, Error> {
        let goal = solved(problem, self)?;
        let all = every_state(
            &goal,
            MOST_LISTED,
            ("a whole audit", "; give the boards to try"),
            &self.budget(),
        )?;
        let levels = (0..).zip(all.counts).flat_map(|(far, count)| repeat_n(far, count as usize));
        self.known(goal, all.states, levels.collect(), true)
    }

    /// Each of `starts` that reaches the goal of `problem`, and every state on a shortest way from it.
    /// Most faults show only near the goal, where random boards are not.
    pub fn distances_along<P: Generate>(
        &self,
        problem: &P,
        starts: &[P],
    ) -> Result<KnownDistances<P>, Error> {
        if let Some(index) = starts.iter().position(|start| !problem.has_rules_of(start)) {
            return Err(Error::refused(format_args!("board {index} is of another puzzle")));
        }
        let (goal, mut left) = (solved(problem, self)?, starts.iter().enumerate());
        let mut boards = vec![(0, goal.state())];
        self.batch(
            starts,
            |start| self.solve_problem(Method::Auto, start),
            |answer| {
                let (answer, (index, start)) = (answer?, left.next().expect("one answer each"));
                let moves = match (answer.moves(), answer.stopped) {
                    (Some(moves), _) if answer.is_shortest() => moves,
                    (_, Some(reason)) => return Err(Error::Stopped(reason)),
                    (Some(_), None) => {
                        let advice = "above 16 cells, take boards nearer the goal";
                        return Err(Error::refused(format_args!(
                            "board {index}: its distance was not proven; {advice}"
                        )));
                    }
                    (None, None) => return Ok(()),
                };
                let mut board = start.clone();
                for (step, distance) in start.split(moves).zip((1..=answer.lower_bound).rev()) {
                    boards.push((distance, board.state()));
                    board.play(&step);
                }
                Ok(())
            },
        )?;
        if left.next().is_some() {
            return Err(StopReason::Interrupt.into());
        }
        boards.sort_by_key(|(distance, _)| *distance);
        let mut states = IndexSet::default();
        boards.retain(|(_, state)| states.insert(state.clone()));
        self.known(goal, states, boards.into_iter().map(|(distance, _)| distance).collect(), false)
    }

    fn known<P: Generate>(
        &self,
        goal: P,
        states: IndexSet<P::State, RandomState>,
        distances: Vec<u64>,
        is_exhaustive: bool,
    ) -> Result<KnownDistances<P>, Error> {
        let _room =
            self.memory.reserve(states.len() * (BYTES_PER_STATE + P::heap_bytes(&goal.state())))?;
        Ok(KnownDistances { goal, states, distances, is_exhaustive, _room })
    }
}
