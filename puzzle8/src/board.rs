use std::fmt;

use slide_engine::grid::{Direction, Grid, Shape, TileError, validate};
use slide_engine::{Neighbours, State};

/// Where the blank's cell is kept, above the nine tiles.
const BLANK_SHIFT: usize = 36;

/// A valid 3x3 board: four bits for each cell, and four that say where the blank is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u64);

impl Board {
    /// Three rows of three.
    pub const SHAPE: Shape = match Shape::new(3, 3) {
        Ok(shape) => shape,
        Err(_) => unreachable!(),
    };

    /// The usual goal, `1 2 3/4 5 6/7 8 0`.
    pub const SOLVED: Self = Self(8 << BLANK_SHIFT | 0x8765_4321);

    /// The board with these tiles, row by row, 0 being the blank.
    #[inline]
    pub fn new(tiles: [u32; 9]) -> Result<Self, TileError> {
        let blank = validate(Self::SHAPE, &tiles)?;
        Ok(Self(tiles.iter().rfold(blank as u64, |packed, &tile| packed << 4 | u64::from(tile))))
    }

    /// The board after the blank moves, or `None` if it would leave the board.
    #[inline]
    pub fn moved(self, direction: Direction) -> Option<Self> {
        let from = self.blank();
        let to = Self::SHAPE.step(from, direction)?;
        let tile = u64::from(self.tile(to));
        let tile_moves = (tile << (4 * from)) ^ (tile << (4 * to));
        let blank_moves = ((from ^ to) as u64) << BLANK_SHIFT;
        Some(Self(self.0 ^ tile_moves ^ blank_moves))
    }
}

impl Grid for Board {
    #[inline]
    fn shape(&self) -> Shape {
        Self::SHAPE
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        (self.0 >> (4 * cell)) as u32 & 0xf
    }

    #[inline]
    fn blank(&self) -> usize {
        (self.0 >> BLANK_SHIFT) as usize
    }
}

impl State for Board {
    type Move = Direction;

    const REVERSIBLE: bool = true;

    #[inline]
    fn neighbours(&self) -> Neighbours<Self> {
        let mut neighbours = Neighbours::<Self>::new();
        for direction in Direction::ALL {
            if let Some(next) = self.moved(direction) {
                neighbours.push((direction, next));
            }
        }
        neighbours
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.tiles()).finish()
    }
}
