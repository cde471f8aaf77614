use slide_engine::grid::{Grid, Shape};
use slide_engine::{Heuristic, StopReason};

use crate::model::{Board, Diagram};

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
    /// There are no multi-tile tables for this shape.
    #[error(
        "there are no multi-tile tables for {0}: they need at most 16 cells, on two or more rows and columns"
    )]
    NoMultiTables(Shape),
    /// The heuristic would overestimate, or has no meaning, for this goal or metric.
    #[error("{} is only for the ordinary puzzle; other goals and metrics have misplaced, manhattan and patterns", .0.name())]
    NoHeuristic(Heuristic),
    /// A search from both ends was asked for, and the goal is not one state.
    #[error(
        "bidirectional search starts from the goal too, and this goal does not say where the blank and every like tile end"
    )]
    NoOneGoal,
    /// The board has too many cells for what is named.
    #[error("{0} takes at most {cells} cells", cells = Diagram::MAX_CELLS)]
    TooLarge(&'static str),
    /// A review was asked for on a large board with several blanks.
    #[error("with several blanks, a review takes at most 16 cells")]
    TooLargeForReview,
    /// What is named works only in the single-tile metric.
    #[error("{0} counts only single moves")]
    OnlySingle(&'static str),
    /// What is named works only for a goal that is a [`Board`].
    #[error("{0} needs a goal that has each numbered tile once and one blank")]
    OnlyOrdinary(&'static str),
    /// The moves to review do not reach the goal.
    #[error("the moves do not solve the board")]
    NoSolve,
    /// Hints were asked for, and no moves reach the goal.
    #[error("the board is unsolvable")]
    Unsolvable,
    /// [`Heuristic::Own`] was asked for, and the options hold none.
    #[error("the search asks for the caller's own heuristic, and none was given")]
    NoOwnHeuristic,
    /// There are too many boards of this shape to try them all.
    #[error(
        "there are too many {0} boards to try them all; above 10 cells, give the boards to try"
    )]
    TooLargeToList(Shape),
    /// The distance of the board with this index is needed, and was not proven.
    #[error("board {0}: its distance was not proven; above 16 cells, take boards nearer the goal")]
    Unproven(usize),
}

impl Error {
    pub(crate) fn unless_alike(board: &Board, goal: &Board) -> Result<(), Self> {
        let (board, goal) = (board.shape(), goal.shape());
        if board == goal { Ok(()) } else { Err(Self::ShapeMismatch { board, goal }) }
    }
}
