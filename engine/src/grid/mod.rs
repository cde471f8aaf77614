//! What every puzzle on a rectangle shares. That of numbered tiles is written once for any [`Grid`].
//!
//! Cells are numbered from 0, row by row. Tile 0 is the blank.

mod cells;
mod conflict;
mod direction;
mod goal;
mod layout;
mod metric;
mod move_order;
mod permutation;
mod pieces;
mod shape;
mod tiles;
mod validate;

pub use cells::Cells;
pub use conflict::line_conflicts;
pub use direction::Direction;
pub use goal::Goal;
pub use layout::Layout;
pub use metric::Metric;
pub use move_order::{MoveOrder, MoveOrderError};
pub use permutation::Permutation;
pub use pieces::Pieces;
pub use shape::{Shape, ShapeError};
pub use tiles::Grid;
pub use validate::{TileError, validate};
