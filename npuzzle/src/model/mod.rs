//! Boards and moves as plain values, with no threads, clock or files.

mod board;
mod geometry;
mod heuristic;
mod legend;
mod metric;
mod move_order;
mod moves;
mod notation;
mod problem;
mod puzzle;
mod verdict;

pub use board::Board;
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
pub use slide_read::{Diagram, Face};
pub use verdict::{Verdict, check_moves};
