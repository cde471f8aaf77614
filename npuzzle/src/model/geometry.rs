//! Cells by row and column.

use std::fmt;

use slide_engine::grid::{Direction, Shape};

/// A row and a column. Signed, so that a step off the board can be taken and then noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) row: i16,
    pub(crate) column: i16,
}

impl Spot {
    #[inline]
    pub(crate) const fn new(row: i16, column: i16) -> Self {
        Self { row, column }
    }

    #[inline]
    pub(crate) fn of(shape: Shape, cell: usize) -> Self {
        let (row, column) = shape.position(cell);
        Self::new(row as i16, column as i16)
    }

    #[inline]
    pub(crate) fn cell(self, shape: Shape) -> usize {
        self.row as usize * shape.columns() + self.column as usize
    }

    /// `None` off the board.
    #[inline]
    pub(crate) fn checked_cell(self, shape: Shape) -> Option<usize> {
        let is_on = (self.row as usize) < shape.rows() && (self.column as usize) < shape.columns();
        is_on.then(|| self.cell(shape))
    }

    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        Self::new(self.row.wrapping_add(down), self.column.wrapping_add(right))
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row) + self.column.abs_diff(other.column))
    }

    /// The steps that lead nearer another spot.
    pub(crate) fn towards(self, to: Self) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&way| self.step(way).distance(to) < self.distance(to))
    }
}

/// As a move names it: `3:2` is row 3, column 2, counting from 1.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", i32::from(self.row) + 1, i32::from(self.column) + 1)
    }
}

/// A rectangle of spots, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) first: Spot,
    pub(crate) last: Spot,
}

impl Area {
    pub(crate) fn of(shape: Shape) -> Self {
        Self { first: Spot::new(0, 0), last: Spot::of(shape, shape.cells() - 1) }
    }

    pub(crate) fn at(spot: Spot) -> Self {
        Self { first: spot, last: spot }
    }

    pub(crate) fn rows(self) -> usize {
        (self.last.row - self.first.row + 1) as usize
    }

    pub(crate) fn columns(self) -> usize {
        (self.last.column - self.first.column + 1) as usize
    }

    pub(crate) fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    #[inline]
    pub(crate) fn contains(self, spot: Spot) -> bool {
        self.including(spot) == self
    }

    #[inline]
    pub(crate) fn including(self, spot: Spot) -> Self {
        Self {
            first: Spot::new(self.first.row.min(spot.row), self.first.column.min(spot.column)),
            last: Spot::new(self.last.row.max(spot.row), self.last.column.max(spot.column)),
        }
    }

    /// Where `spot` is, counting from the first corner.
    pub(crate) fn local(self, spot: Spot) -> Spot {
        Spot::new(spot.row - self.first.row, spot.column - self.first.column)
    }

    /// One cell larger on each side, as far as `bounds` allow.
    pub(crate) fn grown_within(self, bounds: Self) -> Self {
        let Self { first, last } = self;
        Self {
            first: Spot::new(
                (first.row - 1).max(bounds.first.row),
                (first.column - 1).max(bounds.first.column),
            ),
            last: Spot::new(
                (last.row + 1).min(bounds.last.row),
                (last.column + 1).min(bounds.last.column),
            ),
        }
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        let row = move |row| {
            (self.first.column..=self.last.column).map(move |column| Spot::new(row, column))
        };
        (self.first.row..=self.last.row).flat_map(row)
    }
}

/// The cells from `first` to the edge.
#[inline]
pub(crate) fn cells_from(
    shape: Shape,
    first: usize,
    direction: Direction,
) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), move |&cell| shape.step(cell, direction))
}
