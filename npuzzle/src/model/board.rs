use std::fmt;

use slide_engine::grid::{Direction, Goal, Grid, Layout, Shape, TileError, validate};
use slide_engine::{Neighbours, State};

/// A valid board of any shape.
///
/// It parses from any form that the [`Reader`](crate::Reader) knows, and displays as
/// `1 0 3/4 2 5/7 8 6`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    blank: u32,
    tiles: Tiles,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Tiles {
    /// Four bits a cell, for up to 16 cells.
    Packed(u64),
    Listed(Box<[u32]>),
}

impl Board {
    /// The board with these tiles, row by row, 0 being the blank.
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

    /// A standard goal.
    pub fn goal(layout: Layout, shape: Shape) -> Self {
        Self::new(shape, &layout.tiles(shape)).expect("a layout has every tile once")
    }

    /// Whether any moves lead from this board to `goal`. Takes linear time and no search.
    pub fn reaches(&self, goal: &Self) -> bool {
        Goal::new(goal).is_reachable_from(self)
    }

    /// Moves the blank and returns the tile that slid, or `None`, changing nothing, at the edge.
    #[inline]
    pub fn slide(&mut self, direction: Direction) -> Option<u32> {
        let from = self.blank();
        let to = self.shape.step(from, direction)?;
        let tile = self.tile(to);
        match &mut self.tiles {
            Tiles::Packed(tiles) => {
                *tiles ^= u64::from(tile) << (4 * from) | u64::from(tile) << (4 * to)
            }
            Tiles::Listed(tiles) => tiles.swap(from, to),
        }
        self.blank = to as u32;
        Some(tile)
    }

    /// Swaps whatever is on two cells.
    #[inline]
    pub(super) fn swap(&mut self, first: usize, second: usize) {
        let difference = u64::from(self.tile(first) ^ self.tile(second));
        match &mut self.tiles {
            Tiles::Packed(tiles) => {
                *tiles ^= difference << (4 * first) | difference << (4 * second)
            }
            Tiles::Listed(tiles) => tiles.swap(first, second),
        }
        if [first, second].contains(&self.blank()) {
            self.blank ^= (first ^ second) as u32;
        }
    }

    /// The same board in `puzzle8`'s smaller and faster form, if it is 3x3.
    pub(crate) fn to_puzzle8(&self) -> Option<slide_puzzle8::Board> {
        if self.shape != slide_puzzle8::Board::SHAPE {
            return None;
        }
        slide_puzzle8::Board::new(std::array::from_fn(|cell| self.tile(cell))).ok()
    }
}

impl Grid for Board {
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

impl State for Board {
    type Move = Direction;

    const REVERSIBLE: bool = true;

    #[inline]
    fn neighbours(&self) -> Neighbours<Self> {
        let mut neighbours = Neighbours::<Self>::new();
        for direction in Direction::ALL {
            if self.shape.step(self.blank(), direction).is_some() {
                let mut next = self.clone();
                next.slide(direction);
                neighbours.push((direction, next));
            }
        }
        neighbours
    }

    fn heap_bytes(&self) -> usize {
        match &self.tiles {
            Tiles::Packed(_) => 0,
            Tiles::Listed(tiles) => size_of_val::<[u32]>(tiles),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(3 * self.shape.cells());
        for (cell, tile) in self.tiles().enumerate() {
            if cell > 0 {
                text.push(if self.shape.position(cell).1 == 0 { '/' } else { ' ' });
            }
            text.push_str(itoa::Buffer::new().format(tile));
        }
        // Without the slash, a single row would read back as a flat list.
        if self.shape.rows() == 1 {
            text.push('/');
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
