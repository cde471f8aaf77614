use super::shape::Shape;

/// Tiles on a rectangle. A [`Goal`](super::Goal) needs each of `0..cells` exactly once; see
/// [`validate`](super::validate()).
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
