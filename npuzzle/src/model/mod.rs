//! Boards and moves as plain values, with no threads, clock or files.

mod board;
mod geometry;
mod legend;
mod moves;
mod notation;
mod problem;
mod puzzle;
mod verdict;

pub use board::Board;
pub(crate) use geometry::{Area, Spot, cells_from};
pub use legend::Mismatch;
pub(crate) use legend::{BLANK, FIRST_WANTED, Kind, UNWANTED};
pub use moves::Moves;
pub(crate) use moves::{Incumbent, unsolved};
pub use notation::Notation;
pub use problem::{Move, Problem};
pub(crate) use puzzle::Puzzle;
pub use slide_read::{Diagram, Face};
pub use verdict::{Verdict, check_moves};
