//! Boards and moves as plain values, with no threads, clock or files.

mod board;
mod diagram;
mod geometry;
mod heuristic;
mod legend;
mod metric;
mod move_order;
mod moves;
mod notation;
mod problem;
mod puzzle;

pub use board::Board;
pub use diagram::{Diagram, Face};
pub(crate) use geometry::{Area, Spot, cells_from};
pub use heuristic::{Heuristic, OwnHeuristic};
pub use legend::Mismatch;
pub(crate) use legend::{BLANK, FIRST_WANTED, Kind, UNWANTED};
pub use metric::Metric;
pub use move_order::{MoveOrder, MoveOrderError};
pub use moves::Moves;
pub use notation::Notation;
pub use problem::{Move, Problem};
pub(crate) use puzzle::Puzzle;
