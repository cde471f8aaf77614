use std::fmt::Display;

use crate::grid::Shape;
use crate::limits::StopReason;

/// A request that cannot be met as it stands.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle does not have what was asked for, or is too large for it.
    #[error("{0}")]
    Refused(String),
    /// The moves to review do not reach the goal.
    #[error("the moves do not solve the board")]
    NoSolve,
    /// Hints were asked for, and no moves reach the goal.
    #[error("the board is unsolvable")]
    Unsolvable,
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
    /// There are fewer boards of some kind than were asked for.
    #[error("there {}", match boards {
        0 => format!("is no such {shape} board"),
        1 => format!("is only one such {shape} board, not {wanted}"),
        _ => format!("are only {boards} such {shape} boards, not {wanted}"),
    })]
    TooFew {
        /// The boards' shape.
        shape: Shape,
        /// How many were asked for.
        wanted: u64,
        /// How many there are.
        boards: u64,
    },
    /// The search for distinct boards kept finding the same ones.
    #[error(
        "found only {found} distinct {shape} boards at that distance; try fewer, or a wider range"
    )]
    NoMoreFound {
        /// The boards' shape.
        shape: Shape,
        /// How many were found.
        found: u64,
    },
}

impl Error {
    /// A refusal, and why.
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }
}
