use slide_engine::grid::Metric;
use slide_engine::{Heuristic, StopReason};

use crate::model::{Moves, Problem};

/// The best solution known for one board, and bounds on the shortest. It outlives each search, so
/// that a stronger one can go on where a weaker one paused.
#[derive(Debug)]
pub(crate) struct Incumbent {
    /// What lengths are counted in.
    pub(crate) metric: Metric,
    /// The lengths of two solutions differ by a multiple of this.
    pub(crate) stride: u64,
    /// Proven, and a length that the stride allows.
    pub(crate) lower: u64,
    /// Only solutions shorter than this are wanted. It is the length of `moves`, if there are any.
    pub(crate) upper: u64,
    pub(crate) moves: Option<Moves>,
    /// The heuristic of the last search.
    pub(crate) heuristic: Option<Heuristic>,
}

/// Why an iteration ended early.
pub(crate) enum Halt {
    /// The search has expanded as many states as its caller allowed.
    Paused,
    Stopped(StopReason),
}

impl Halt {
    pub(super) fn reason(self) -> Option<StopReason> {
        match self {
            Self::Paused => None,
            Self::Stopped(reason) => Some(reason),
        }
    }
}

impl From<StopReason> for Halt {
    fn from(reason: StopReason) -> Self {
        Self::Stopped(reason)
    }
}

impl Default for Incumbent {
    fn default() -> Self {
        Self::shorter_than(u64::MAX)
    }
}

impl Incumbent {
    pub(crate) fn shorter_than(upper: u64) -> Self {
        // Each move changes the colour of the blank's cell, so all solutions have one parity.
        Self { metric: Metric::Single, stride: 2, lower: 0, upper, moves: None, heuristic: None }
    }

    /// One with nothing known yet, for a goal that is one board.
    pub(crate) fn ordinary(metric: Metric) -> Self {
        Self { metric, stride: if metric == Metric::Single { 2 } else { 1 }, ..Self::default() }
    }

    /// The same for any goal.
    pub(crate) fn of(problem: &Problem) -> Self {
        let ordinary = Self::ordinary(problem.metric());
        if problem.boards().is_some() { ordinary } else { Self { stride: 1, ..ordinary } }
    }

    /// Keeps a solution if it is the shortest so far.
    pub(crate) fn offer(&mut self, moves: Moves) {
        let length = moves.length(self.metric);
        if length < self.upper {
            self.upper = length;
            self.moves = Some(moves);
        }
    }

    /// Whether it is proven that no solution is shorter than `upper`.
    pub(crate) fn is_proven(&self) -> bool {
        self.lower >= self.upper
    }

    /// Iterative deepening: asks `iteration` for a solution of each possible length in turn, until
    /// the bounds meet or it pauses.
    pub(crate) fn deepen(
        &mut self,
        heuristic: Heuristic,
        estimate: u32,
        mut iteration: impl FnMut(u64) -> Result<Option<Moves>, Halt>,
    ) -> Result<(), StopReason> {
        self.heuristic = Some(heuristic);
        self.lower = self.lower.max(estimate.into());
        while !self.is_proven() {
            match iteration(self.lower) {
                Ok(Some(moves)) => self.offer(moves),
                Ok(None) => self.lower += self.stride,
                Err(halt) => return halt.reason().map_or(Ok(()), Err),
            }
        }
        Ok(())
    }
}
