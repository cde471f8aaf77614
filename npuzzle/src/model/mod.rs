//! Boards and moves as plain values, with no threads, clock or files.

mod board;
mod domain;
mod geometry;
mod mismatch;
mod moves;
mod notation;
mod problem;
mod puzzle;
mod rules;
mod step;
mod verdict;

pub use board::Board;
pub(crate) use geometry::{Area, Spot, cells_from};
pub use mismatch::Mismatch;
pub use moves::Moves;
pub(crate) use moves::{Incumbent, unsolved};
pub use notation::Notation;
pub use problem::Problem;
pub(crate) use puzzle::Puzzle;
pub(crate) use rules::{BLANK, Kind, Rules};
pub use step::Move;
pub use verdict::Verdict;
