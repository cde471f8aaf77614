//! Boards and moves as plain values, with no threads, clock or files.

mod board;
mod geometry;
mod heuristic;
mod move_order;
mod moves;
mod notation;
mod puzzle;

pub use board::Board;
pub(crate) use geometry::{Area, Spot};
pub use heuristic::Heuristic;
pub use move_order::{MoveOrder, MoveOrderError};
pub use moves::Moves;
pub use notation::Notation;
pub(crate) use puzzle::Puzzle;
