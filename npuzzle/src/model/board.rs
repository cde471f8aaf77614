use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use slide_engine::grid::{Cells, Direction, Goal, Grid, Layout, Permutation, Shape, TileError};
use slide_engine::{Neighbours, State};
use slide_read::{Diagram, Face, ReadError};

/// A valid board of any shape.
///
/// It parses from any form that the [`Reader`](slide_read::Reader) knows, and displays as
/// `1 0 3/4 2 5/7 8 6`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Cells);

impl Board {
    /// The board with these tiles, row by row, 0 being the blank.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u32]) -> Result<Self, TileError> {
        Permutation::new(shape, tiles).map(Self::from)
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
}

impl From<Permutation> for Board {
    #[inline]
    fn from(tiles: Permutation) -> Self {
        Self(tiles.into())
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
        slide_read::ordinary_board(text).map(Self::from)
    }
}

impl Deref for Board {
    type Target = Cells;

    #[inline]
    fn deref(&self) -> &Cells {
        &self.0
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
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
