use slide_engine::grid::Shape;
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
    /// The limit that ended the work, if one did. There may be a solution all the same.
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
        let stopped = match outcome {
            Outcome::Stopped(reason) => Some(reason),
            Outcome::Solved(_) | Outcome::NoSolution => None,
        };
        Self { outcome, lower_bound, stopped, heuristic, costs }
    }
}

/// A request that cannot be met as it stands.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board and the goal differ in shape.
    #[error("the board is {board} but the goal is {goal}")]
    ShapeMismatch {
        /// The board's shape.
        board: Shape,
        /// The goal's shape.
        goal: Shape,
    },
    /// There are no pattern tables for this shape.
    #[error(
        "there are no pattern tables for {0}: they need at most 25 cells, on two or more rows and columns"
    )]
    NoTables(Shape),
    /// A census of this shape would not fit in memory.
    #[error("a census covers a single row or column, or up to 12 cells; {0} has {cells}", cells = .0.cells())]
    TooLargeForCensus(Shape),
    /// No board is that far from the goal.
    #[error("no {shape} board is {distance} moves from this goal: none is more than {farthest}")]
    TooFar {
        /// The boards' shape.
        shape: Shape,
        /// The distance that was asked for.
        distance: u64,
        /// No board is farther than this.
        farthest: u64,
    },
    /// The search for a board at that distance gave up.
    #[error(
        "found no {shape} board that could be proven {distance} moves from the goal; try a smaller distance"
    )]
    DistanceUnproven {
        /// The boards' shape.
        shape: Shape,
        /// The distance that was asked for.
        distance: u64,
    },
    /// A limit ended work that has no partial result.
    #[error(transparent)]
    Stopped(#[from] StopReason),
    /// Tables could not be saved.
    #[error("cannot save the tables: {0}")]
    Cache(#[source] std::io::Error),
}
