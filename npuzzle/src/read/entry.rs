use crate::model::Board;

/// One board of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// Its goal, in the few formats that state one. A goal is never guessed.
    pub goal: Option<Board>,
    /// The line on which it starts, counting from 1.
    pub line: u64,
}
