use slide_engine::grid::Shape;
use slide_read::{Diagram, Face};

/// Why a board and a goal do not belong together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// They differ in shape.
    #[error("the board is {board} but the goal is {goal}")]
    Shape {
        /// The board's shape.
        board: Shape,
        /// The goal's shape.
        goal: Shape,
    },
    /// The board has too few of something.
    #[error("the goal has {}, but the board has {board}", match (face, goal) {
        (Face::Blank, 1) => "1 blank".to_owned(),
        (Face::Blank, _) => format!("{goal} blanks"),
        _ => format!("{goal} of tile {face}"),
    })]
    Missing {
        /// The tile, or the blank.
        face: Face,
        /// How many the board has.
        board: usize,
        /// How many the goal has.
        goal: usize,
    },
    /// The board has no blank.
    #[error("the board has no blank; write 0 or _ for it")]
    NoBlank,
    /// The board has a `?`.
    #[error("only a goal can have a ?; a board shows every tile")]
    Unknown,
    /// One of them has a wall.
    #[error("a # is a wall, and tiles among walls are solved by the blocks crate")]
    Wall,
    /// They have more than [`Diagram::MAX_CELLS`] cells.
    #[error("such a goal has at most {} cells", Diagram::MAX_CELLS)]
    TooLarge,
}

/// Fails unless `board` has enough of each face for `goal`.
pub(super) fn check(board: &Diagram, goal: &Diagram) -> Result<(), Mismatch> {
    if board.shape() != goal.shape() {
        Err(Mismatch::Shape { board: board.shape(), goal: goal.shape() })
    } else if goal.shape().cells() > Diagram::MAX_CELLS {
        Err(Mismatch::TooLarge)
    } else if board.faces().contains(&Face::Wall) || goal.faces().contains(&Face::Wall) {
        Err(Mismatch::Wall)
    } else if board.faces().contains(&Face::Any) {
        Err(Mismatch::Unknown)
    } else if let Some((face, board, goal)) = board.lacks(goal) {
        Err(Mismatch::Missing { face: face.clone(), board, goal })
    } else if !board.faces().contains(&Face::Blank) {
        Err(Mismatch::NoBlank)
    } else {
        Ok(())
    }
}
