//! Which tiles are alike, and which may end in each cell.

use std::collections::BTreeMap;

use slide_engine::grid::Shape;
use slide_read::{Diagram, Face};

use super::board::Board;

/// Tiles of one kind can stand in for each other. Those that the goal asks for are numbered from
/// [`FIRST_WANTED`], in the order in which it does.
pub(crate) type Kind = u32;
pub(crate) const BLANK: Kind = 0;
/// Every tile that the goal does not ask for.
pub(crate) const UNWANTED: Kind = 1;
pub(crate) const FIRST_WANTED: Kind = 2;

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
    /// They have more than [`Diagram::MAX_CELLS`] cells.
    #[error("such a goal has at most {} cells", Diagram::MAX_CELLS)]
    TooLarge,
}

/// Gives meaning to a [`Board`] whose numbers only tell its tiles and blanks apart.
#[derive(Debug)]
pub(super) struct Legend {
    /// By number.
    pub(super) faces: Vec<Face>,
    /// By number.
    pub(super) kinds: Vec<Kind>,
    /// By cell. `None` where anything will do.
    pub(super) wanted: Vec<Option<Kind>>,
    pub(super) goal: Diagram,
    pub(super) blanks: usize,
    pub(super) has_like_tiles: bool,
}

impl Legend {
    /// Numbers the cells of `board`, with 0 for its first blank.
    pub(super) fn new(board: &Diagram, goal: &Diagram) -> Result<(Board, Self), Mismatch> {
        check(board, goal)?;
        let held = board.counts();
        let blank = board.faces().iter().position(|face| *face == Face::Blank);
        let blank = blank.ok_or(Mismatch::NoBlank)?;
        let mut numbers = Vec::from_iter(0..board.faces().len() as u32);
        let mut faces = board.faces().to_vec();
        numbers.swap(0, blank);
        faces.swap(0, blank);

        let mut kind_of = BTreeMap::from([(&Face::Blank, BLANK)]);
        let mut want = |face| {
            let next = FIRST_WANTED + kind_of.len() as Kind - 1;
            *kind_of.entry(face).or_insert(next)
        };
        let wanted =
            goal.faces().iter().map(|face| (*face != Face::Any).then(|| want(face))).collect();
        let legend = Self {
            kinds: faces
                .iter()
                .map(|face| kind_of.get(face).copied().unwrap_or(UNWANTED))
                .collect(),
            faces,
            wanted,
            goal: goal.clone(),
            blanks: held[&Face::Blank],
            has_like_tiles: held.values().any(|&count| count > 1),
        };
        Ok((Board::new(board.shape(), &numbers).expect("each number is used once"), legend))
    }
}

/// Fails unless `board` has enough of each face for `goal`.
fn check(board: &Diagram, goal: &Diagram) -> Result<(), Mismatch> {
    if board.shape() != goal.shape() {
        Err(Mismatch::Shape { board: board.shape(), goal: goal.shape() })
    } else if goal.shape().cells() > Diagram::MAX_CELLS {
        Err(Mismatch::TooLarge)
    } else if board.faces().contains(&Face::Any) {
        Err(Mismatch::Unknown)
    } else if let Some((face, board, goal)) = board.lacks(goal) {
        Err(Mismatch::Missing { face: face.clone(), board, goal })
    } else {
        Ok(())
    }
}
