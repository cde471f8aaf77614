use std::ops::Deref;

use super::cells::Cells;
use super::shape::Shape;
use super::validate::{TileError, validate};

/// Each number below its count of cells, once, on a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Cells);

impl Permutation {
    /// These tiles, row by row, 0 being the blank.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u32]) -> Result<Self, TileError> {
        validate(shape, tiles).map(|blank| Self(Cells::unchecked(shape, tiles, blank)))
    }
}

impl Deref for Permutation {
    type Target = Cells;

    #[inline]
    fn deref(&self) -> &Cells {
        &self.0
    }
}

impl From<Permutation> for Cells {
    #[inline]
    fn from(tiles: Permutation) -> Self {
        tiles.0
    }
}
