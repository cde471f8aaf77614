use slide_engine::StopReason;
use slide_engine::grid::Direction;

use crate::model::{Heuristic, Moves};

/// The best solution known for one board, and bounds on the shortest. It outlives each search, so
/// that a stronger one can go on where a weaker one paused.
#[derive(Debug)]
pub(crate) struct Incumbent {
    /// Proven, and of the same parity as every solution.
    pub(crate) lower: u64,
    /// Only solutions shorter than this are wanted. It is the length of `moves`, if there are any.
    pub(crate) upper: u64,
    pub(crate) moves: Option<Moves>,
    /// The heuristic of the last search.
    pub(crate) heuristic: Option<Heuristic>,
}

/// Why an iteration ended early.
pub(super) enum Halt {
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
        Self { lower: 0, upper, moves: None, heuristic: None }
    }

    /// Keeps a solution if it is the shortest so far.
    pub(crate) fn offer(&mut self, moves: Moves) {
        if (moves.len() as u64) < self.upper {
            self.upper = moves.len() as u64;
            self.moves = Some(moves);
        }
    }

    /// Whether it is proven that no solution is shorter than `upper`.
    pub(crate) fn is_proven(&self) -> bool {
        self.lower >= self.upper
    }

    /// Iterative deepening: asks `iteration` for a solution of each possible length in turn, until
    /// the bounds meet or it pauses.
    pub(super) fn deepen(
        &mut self,
        heuristic: Heuristic,
        estimate: u32,
        mut iteration: impl FnMut(u64) -> Result<Option<Vec<Direction>>, Halt>,
    ) -> Result<(), StopReason> {
        self.heuristic = Some(heuristic);
        self.lower = self.lower.max(estimate.into());
        while !self.is_proven() {
            match iteration(self.lower) {
                Ok(Some(moves)) => self.offer(moves.into_iter().collect()),
                // Each move changes the colour of the blank's cell, so all solutions have one parity.
                Ok(None) => self.lower += 2,
                Err(halt) => return halt.reason().map_or(Ok(()), Err),
            }
        }
        Ok(())
    }
}
