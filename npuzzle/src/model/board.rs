use std::fmt;
use std::str::FromStr;

use slide_engine::grid::{Direction, Goal, Grid, Layout, Permutation, Shape, TileError};
use slide_engine::{Neighbours, State};
use slide_read::{Diagram, Face, ReadError};

/// A valid board of any shape.
///
/// It parses from any form that the [`Reader`](slide_read::Reader) knows, and displays as
/// `1 0 3/4 2 5/7 8 6`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(Permutation);

impl Board {
    /// The board with these tiles, row by row, 0 being the blank.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u32]) -> Result<Self, TileError> {
        Permutation::new(shape, tiles).map(Self)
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
        self.shape().step(self.blank(), direction).map(|cell| self.0.move_blank(cell))
    }

    /// Swaps whatever is on two cells.
    #[inline]
    pub(super) fn swap(&mut self, first: usize, second: usize) {
        self.0.swap(first, second);
    }

    /// The same board in `puzzle8`'s smaller and faster form, if it is 3x3.
    pub(crate) fn to_puzzle8(&self) -> Option<slide_puzzle8::Board> {
        if self.shape() != slide_puzzle8::Board::SHAPE {
            return None;
        }
        slide_puzzle8::Board::new(std::array::from_fn(|cell| self.tile(cell))).ok()
    }
}

impl From<Permutation> for Board {
    #[inline]
    fn from(tiles: Permutation) -> Self {
        Self(tiles)
    }
}

impl From<&Board> for Diagram {
    fn from(board: &Board) -> Self {
        Self::of(board, Face::of)
    }
}

/// Reads text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        slide_read::ordinary_board(text).map(Self)
    }
}

impl Grid for Board {
    #[inline]
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        self.0.tile(cell)
    }

    #[inline]
    fn blank(&self) -> usize {
        self.0.blank()
    }
}

impl State for Board {
    type Move = Direction;

    const REVERSIBLE: bool = true;

    #[inline]
    fn neighbours(&self) -> Neighbours<Self> {
        let mut neighbours = Neighbours::<Self>::new();
        for direction in Direction::ALL {
            if self.shape().step(self.blank(), direction).is_some() {
                let mut next = self.clone();
                next.slide(direction);
                neighbours.push((direction, next));
            }
        }
        neighbours
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.shape().write(f, |cell, text| match self.tile(cell) {
            digit @ ..10 => text.push(char::from(b'0' + digit as u8)),
            tile => text.push_str(itoa::Buffer::new().format(tile)),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
