use slide_engine::StopReason;
use slide_engine::grid::{Grid, Shape};

use crate::model::Board;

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
    pub(super) fn unless_alike(board: &Board, goal: &Board) -> Result<(), Self> {
        let (board, goal) = (board.shape(), goal.shape());
        if board == goal { Ok(()) } else { Err(Self::ShapeMismatch { board, goal }) }
    }
}
