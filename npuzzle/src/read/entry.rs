use std::fmt;

use super::error::ReadError;
use crate::model::Board;

/// A board, or the error in its place.
pub(super) type Read = Result<Entry, ReadError>;

/// One board of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// Its goal, if the input states one. A goal is never guessed.
    pub goal: Option<Board>,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// Its record's `id` or `name`, or the words that stood with it. This is the user's text.
    pub label: Option<String>,
}

/// A doubt about an input that was read all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Boards that were read apart may be a start and its goal.
    MayBePairs,
    /// A label speaks of a goal, but does not plainly mark one.
    UnusedGoal,
    /// The first board may be a header that numbers the columns.
    MayBeHeader,
    /// The first line makes a board with an index before it, and another with a length after it.
    IndexOrLength,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::MayBePairs => "two boards that may be a start and its goal were read apart",
            Self::UnusedGoal => "a label speaks of a goal, but no board was taken for one",
            Self::MayBeHeader => "the first board may be only a header of column numbers",
            Self::IndexOrLength => "each line's first number was taken for an index, not a tile",
        })
    }
}
