use slide_engine::grid::Shape;

use crate::corners::Corners;
use crate::error::Error;

/// The most rows or columns of a board in a picture. Its numbers then have two digits.
pub(crate) const LONGEST_SIDE: usize = 10;
/// Fewer cells than a 2x3 has are too easily found by chance, unless the user says where or how large the board is.
pub(crate) const FEWEST_CELLS: usize = 6;
/// More would make a message that nobody reads.
const MOST_NAMED: usize = 12;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The rows and columns.
    pub shape: Shape,
    /// The tile on each cell, with 0 for the blank. Pieces that look the same have one number.
    pub tiles: Vec<u32>,
    pub(crate) goal: Option<Vec<u32>>,
    /// The cells that may have been misread.
    pub doubts: Vec<usize>,
    /// Where the board is.
    pub corners: Corners,
}

impl Reading {
    /// The board, as in `1 2/3 0`.
    pub fn board(&self) -> String {
        self.written(&self.tiles)
    }

    /// The goal in the same form, where a finished picture gives one.
    pub fn goal(&self) -> Option<String> {
        self.goal.as_ref().map(|goal| self.written(goal))
    }

    /// The board and any goal, as a text that slide reads.
    pub fn text(&self) -> String {
        match self.goal() {
            Some(goal) => format!("start: {}\ngoal: {goal}", self.board()),
            None => self.board(),
        }
    }

    /// This reading if it has no doubts, and else an error that names them.
    pub fn sure(self) -> Result<Self, Error> {
        if self.doubts.is_empty() {
            return Ok(self);
        }
        let named = self.doubts.iter().take(MOST_NAMED).map(|&cell| {
            let (row, column) = self.shape.position(cell);
            format!("row {} column {}", row + 1, column + 1)
        });
        let rest = self
            .doubts
            .len()
            .checked_sub(MOST_NAMED + 1)
            .map(|rest| format!("and {} more", rest + 1));
        Err(Error::Unsure {
            cells: Vec::from_iter(named.chain(rest)).join(", "),
            board: self.board(),
        })
    }

    fn written(&self, tiles: &[u32]) -> String {
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(" ");
        Vec::from_iter(tiles.chunks(self.shape.columns()).map(row)).join("/")
    }
}
