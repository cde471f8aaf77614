use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::shape::Shape;
use super::tiles::Grid;

/// A number on each cell of a rectangle, each below its count of cells. At least one is 0, a blank.
#[derive(Clone, Debug, Eq)]
pub struct Cells {
    shape: Shape,
    /// The cell of any one blank.
    blank: u32,
    tiles: Tiles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Tiles {
    /// Four bits a cell, for up to 16 cells.
    Packed(u64),
    Listed(Box<[u32]>),
}

impl Cells {
    /// These numbers, row by row. It panics unless they are as the type says.
    pub fn new(shape: Shape, tiles: &[u32]) -> Self {
        assert!(
            tiles.len() == shape.cells() && tiles.iter().all(|&it| (it as usize) < tiles.len())
        );
        Self::unchecked(shape, tiles, tiles.iter().position(|&it| it == 0).expect("one is a blank"))
    }

    #[inline]
    pub(super) fn unchecked(shape: Shape, tiles: &[u32], blank: usize) -> Self {
        let tiles = if tiles.len() <= 16 {
            Tiles::Packed(tiles.iter().rfold(0, |packed, &tile| packed << 4 | u64::from(tile)))
        } else {
            Tiles::Listed(tiles.into())
        };
        Self { shape, blank: blank as u32, tiles }
    }

    /// Swaps the blank with what is on `cell`, and returns that tile.
    #[inline]
    pub fn move_blank(&mut self, cell: usize) -> u32 {
        let (blank, tile) = (self.blank(), self.tile(cell));
        self.exchange(blank, cell, tile);
        self.blank = cell as u32;
        tile
    }

    /// Swaps whatever is on two cells.
    #[inline]
    pub fn swap(&mut self, first: usize, second: usize) {
        self.exchange(first, second, self.tile(first) ^ self.tile(second));
        if [first, second].contains(&self.blank()) {
            self.blank ^= (first ^ second) as u32;
        }
    }

    /// `difference` is the exclusive or of the two tiles.
    #[inline]
    fn exchange(&mut self, first: usize, second: usize, difference: u32) {
        let difference = u64::from(difference);
        match &mut self.tiles {
            Tiles::Packed(tiles) => {
                *tiles ^= difference << (4 * first) | difference << (4 * second)
            }
            Tiles::Listed(tiles) => tiles.swap(first, second),
        }
    }

    /// The memory that it holds beyond its own size.
    pub fn heap_bytes(&self) -> usize {
        match &self.tiles {
            Tiles::Packed(_) => 0,
            Tiles::Listed(tiles) => size_of_val::<[u32]>(tiles),
        }
    }
}

impl Grid for Cells {
    #[inline]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        match &self.tiles {
            Tiles::Packed(tiles) => (tiles >> (4 * cell)) as u32 & 0xf,
            Tiles::Listed(tiles) => tiles[cell],
        }
    }

    #[inline]
    fn blank(&self) -> usize {
        self.blank as usize
    }
}

/// So is whatever wraps them.
impl<T: Deref<Target = Cells>> Grid for T {
    #[inline]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        Cells::tile(self, cell)
    }

    #[inline]
    fn blank(&self) -> usize {
        self.blank as usize
    }
}

impl PartialEq for Cells {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles && self.shape == other.shape
    }
}

impl Hash for Cells {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match &self.tiles {
            Tiles::Packed(tiles) => tiles.hash(hasher),
            Tiles::Listed(tiles) => tiles.hash(hasher),
        }
    }
}

/// As in `1 0 3/4 2 5/7 8 6`.
impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.shape().write(f, |cell, text| match self.tile(cell) {
            digit @ ..10 => text.push(char::from(b'0' + digit as u8)),
            tile => text.push_str(itoa::Buffer::new().format(tile)),
        })
    }
}
