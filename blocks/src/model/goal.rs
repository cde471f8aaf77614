//! The goals that go without saying, and why a board and a goal may not belong together.

use slide_engine::grid::{Metric, Pieces, Shape};
use slide_engine::{Face, Outline, Picture};

/// The names of the car that must get out, the likeliest first.
const RED_CARS: [&str; 5] = ["X", "x", "A", "a", "1"];
/// The cells at the bottom centre of a 5x4, where Klotski's 2x2 gets out.
pub(crate) const KLOTSKI_EXIT: [usize; 4] = [13, 14, 17, 18];

/// Why a layout and a goal are no puzzle.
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
    /// They have more than [`Pieces::MOST_CELLS`] cells.
    #[error(
        "a board with blocks, cars or walls has at most {} cells, as 16x16 has",
        Pieces::MOST_CELLS
    )]
    TooLarge,
    /// These pieces have no such metric.
    #[error("{} the metric {}", if *.0 == Pieces::Tiles { "among walls there is only single, not" } else { "blocks and cars have piece, straight and single, not" }, .1.name())]
    Metric(Pieces, Metric),
    /// No goal was given, and none goes without saying.
    #[error("this needs a goal, since {0}")]
    NoGoal(&'static str),
    /// Something is wrong at one cell.
    #[error("in row {}, column {} of the {side}, {cause}", row + 1, column + 1)]
    #[non_exhaustive]
    Cell {
        /// `board` or `goal`.
        side: &'static str,
        /// From 0.
        row: usize,
        /// From 0.
        column: usize,
        /// What is wrong.
        cause: String,
    },
}

impl Mismatch {
    pub(super) fn at(side: &'static str, shape: Shape, cell: usize, cause: impl ToString) -> Self {
        let (row, column) = shape.position(cell);
        Self::Cell { side, row, column, cause: cause.to_string() }
    }
}

/// The one 2x2 of a 5x4 at the bottom centre, or the red car at the right edge.
pub(super) fn usual_goal(board: &Picture, outlines: &[Outline]) -> Result<Picture, Mismatch> {
    let (shape, columns) = (board.shape(), board.shape().columns());
    let (face, cells) = match board.pieces() {
        Pieces::Blocks => {
            let is_square = |it: &&Outline| it.cells == [0, 1, 4, 5].map(|more| it.cells[0] + more);
            match Vec::from_iter(outlines.iter().filter(is_square))[..] {
                [square] if (shape.rows(), columns) == (5, 4) => {
                    (&square.face, KLOTSKI_EXIT.to_vec())
                }
                _ => return Err(Mismatch::NoGoal("it is not 5x4 with just one 2x2 piece")),
            }
        }
        Pieces::Cars => {
            let named = |name: &&str| outlines.iter().find(|it| it.face.to_string() == *name);
            let Outline { face, cells } = RED_CARS
                .iter()
                .find_map(named)
                .ok_or(Mismatch::NoGoal("it has no red car, named X, A or 1"))?;
            let end = (cells[0] / columns + 1) * columns;
            if cells[1] >= end {
                let cause = format!(
                    "the red car {face} stands upright, and its exit is to the right; give a goal"
                );
                return Err(Mismatch::at("board", shape, cells[0], cause));
            }
            (face, Vec::from_iter(end - cells.len()..end))
        }
        _ => return Err(Mismatch::NoGoal("tiles among walls have no usual one")),
    };
    let face = |cell| if cells.contains(&cell) { face.clone() } else { Face::Any };
    let goal = Picture::new(shape, (0..shape.cells()).map(face).collect());
    Ok(goal.expect("it has the board's cells").showing(board.pieces()))
}
