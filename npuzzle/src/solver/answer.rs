use slide_engine::{Costs, Outcome, StopReason};

use crate::model::{Heuristic, Moves};

/// What was found out about one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The moves, or why there are none.
    pub outcome: Outcome<Moves>,
    /// It is proven that no solution is shorter. Zero if there is no solution.
    pub lower_bound: u64,
    /// The limit that ended the work or made it do with less, if one did. There may be a solution
    /// all the same, but without the limit it might have been another.
    pub stopped: Option<StopReason>,
    /// The last heuristic used, if any was.
    pub heuristic: Option<Heuristic>,
    /// What the work cost.
    pub costs: Costs,
}

impl Answer {
    /// The solution, if one was found.
    pub fn moves(&self) -> Option<&Moves> {
        self.outcome.moves()
    }

    /// The number of moves in the solution, if one was found.
    pub fn length(&self) -> Option<u64> {
        self.moves().map(|moves| moves.len() as u64)
    }

    /// Whether there is a solution that is proven shortest.
    pub fn is_shortest(&self) -> bool {
        self.length() == Some(self.lower_bound)
    }

    pub(super) fn new(
        outcome: Outcome<Moves>,
        lower_bound: u64,
        heuristic: Option<Heuristic>,
        costs: Costs,
    ) -> Self {
        Self { stopped: outcome.stopped(), outcome, lower_bound, heuristic, costs }
    }
}
