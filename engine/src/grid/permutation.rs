use super::shape::Shape;
use super::tiles::Grid;
use super::validate::{TileError, validate};

/// Each number below its count of cells, once, on a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation {
    shape: Shape,
    blank: u32,
    tiles: Tiles,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Tiles {
    /// Four bits a cell, for up to 16 cells.
    Packed(u64),
    Listed(Box<[u32]>),
}

impl Permutation {
    /// These tiles, row by row, 0 being the blank.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u32]) -> Result<Self, TileError> {
        let blank = validate(shape, tiles)? as u32;
        let tiles = if tiles.len() <= 16 {
            Tiles::Packed(tiles.iter().rfold(0, |packed, &tile| packed << 4 | u64::from(tile)))
        } else {
            Tiles::Listed(tiles.into())
        };
        Ok(Self { shape, blank, tiles })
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

impl Grid for Permutation {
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
