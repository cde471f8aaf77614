use slide_engine::grid::{Pieces, Shape};

use crate::tiles::Goal;

/// What the user says of how a text holds its boards.
#[derive(Clone, Debug, Default)]
pub struct Framing {
    /// What the cells show. Unless that is said, they are tiles.
    pub pieces: Option<Pieces>,
    /// The shape in the name of the input. Only a list of cars needs it.
    pub named_size: Option<Shape>,
    /// The shape of each board. A board is then yielded as soon as it is complete.
    pub size: Option<Shape>,
    /// The goal of each board, whatever the text states. It shows which words are tiles.
    pub goal: Option<Goal>,
    /// Whether each board is followed by its goal.
    pub pairs: bool,
    /// The field of CSV or JSON records that holds the board.
    pub column: Option<String>,
    /// Whether a first row such as `0,1,…,8` is a header, and not a board.
    pub header: Option<bool>,
    /// Whether a line with a number too many has an index first, and not a length last.
    pub index: Option<bool>,
    /// Whether an entry comes with the other fields of its record.
    pub keeps_fields: bool,
    /// Whether a person is typing. An empty line then ends a board, and so does completing a
    /// square of 3x3 or more, though another row might have followed.
    pub interactive: bool,
}
