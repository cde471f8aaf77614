//! Searches that prove a solution shortest.
//!
//! Unless any will do, all of them return the first shortest solution in the order of
//! `Direction::ALL`. So the moves do not depend on the tables at hand or the number of threads.

mod choice;
mod conflicts;
mod expander;
mod explored;
mod idastar;
mod key;
mod pruning;
mod space;
#[cfg(test)]
mod tests;

pub(crate) use choice::Ladders;
pub(crate) use conflicts::ConflictSearch;
pub(crate) use expander::{BATCH, Expander, Scratch};
pub(crate) use pruning::MovePruning;
pub(crate) use space::{SearchSpace, WithExpander};

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use crate::model::Moves;

/// Which of several shortest solutions is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    First,
    /// Whichever is found soonest.
    Any,
}

/// Why a search returned without a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It expanded as many states as its caller allowed.
    Paused,
    /// It proved that no solution is shorter than the one its caller has.
    Exhausted,
    Stopped(StopReason),
}

impl From<StopReason> for Halt {
    fn from(reason: StopReason) -> Self {
        Self::Stopped(reason)
    }
}

/// What is known about the length of the shortest solution. It outlives each search, so that a
/// stronger one can go on where a weaker one paused.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    /// Proven, and of the same parity as every solution.
    pub(crate) lower: u64,
    /// The length of a solution in hand. Only shorter ones are searched for.
    pub(crate) upper: u64,
}

impl Bounds {
    pub(crate) const UNKNOWN: Self = Self { lower: 0, upper: u64::MAX };

    /// Iterative deepening: asks `attempt` for a solution of each possible length in turn.
    fn deepen(
        &mut self,
        estimate: u32,
        mut attempt: impl FnMut(u64) -> Result<Option<Vec<Direction>>, Halt>,
    ) -> Result<Moves, Halt> {
        self.lower = self.lower.max(estimate.into());
        while self.lower < self.upper {
            if let Some(moves) = attempt(self.lower)? {
                return Ok(moves.into_iter().collect());
            }
            // Each move changes the colour of the blank's cell, so all solutions have one parity.
            self.lower += 2;
        }
        Err(Halt::Exhausted)
    }
}
