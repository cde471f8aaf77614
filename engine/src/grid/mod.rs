//! What every puzzle of numbered tiles shares, written once for any [`Grid`].
//!
//! Cells are numbered from 0, row by row. Tile 0 is the blank.

mod conflict;
mod direction;
mod goal;
mod layout;
mod shape;
mod validate;

pub use conflict::line_conflicts;
pub use direction::Direction;
pub use goal::Goal;
pub use layout::Layout;
pub use shape::{Shape, ShapeError};
pub use validate::{TileError, validate};

/// Tiles on a rectangle. Implementations hold each of `0..cells` exactly once; see [`validate`].
pub trait Grid {
    /// The rectangle.
    fn shape(&self) -> Shape;

    /// The tile on `cell`, which is less than the number of cells.
    fn tile(&self, cell: usize) -> u32;

    /// The cell of the blank.
    fn blank(&self) -> usize;

    /// All tiles, row by row.
    fn tiles(&self) -> impl ExactSizeIterator<Item = u32> {
        (0..self.shape().cells()).map(|cell| self.tile(cell))
    }
}
