//! A board and its goal as one thing, which is all that the solvers see.

use slide_engine::grid::{Direction, Goal, Grid, Shape};

use crate::Board;

/// A row and a column. Signed, so that a step off the board can be taken and then noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        Self::new(self.row + down, self.column + right)
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row) + self.column.abs_diff(other.column))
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

/// A board on which each tile is known by its home, so that every goal looks the same.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) shape: Shape,
    /// The home of whatever is on each cell, the blank included.
    pub(crate) homes: Vec<Spot>,
    pub(crate) blank: Spot,
}

impl Puzzle {
    pub(crate) fn new(board: &Board, goal: &Goal) -> Self {
        let shape = board.shape();
        let homes = board.tiles().map(|tile| Spot::of(shape, goal.home(tile))).collect();
        Self { shape, homes, blank: Spot::of(shape, board.blank()) }
    }

    pub(crate) fn solved(shape: Shape, blank: Spot) -> Self {
        Self { shape, homes: Area::of(shape).spots().collect(), blank }
    }

    #[inline]
    pub(crate) fn home_of(&self, spot: Spot) -> Spot {
        self.homes[spot.cell(self.shape)]
    }

    pub(crate) fn blank_home(&self) -> Spot {
        self.home_of(self.blank)
    }

    /// Each tile's spot and home. The blank is left out.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Spot, Spot)> {
        Area::of(self.shape)
            .spots()
            .zip(self.homes.iter().copied())
            .filter(|(spot, _)| *spot != self.blank)
    }

    pub(crate) fn manhattan(&self) -> u32 {
        self.tiles().map(|(spot, home)| spot.distance(home)).sum()
    }

    /// The smallest area that holds the blank and every misplaced tile, and so all their homes too.
    pub(crate) fn disturbed(&self) -> Area {
        let misplaced = self.tiles().filter(|(spot, home)| spot != home);
        misplaced.fold(Area::at(self.blank), |area, (spot, _)| area.including(spot))
    }

    /// Makes a move that stays on the board.
    #[inline]
    pub(crate) fn slide(&mut self, direction: Direction) {
        let to = self.blank.step(direction);
        debug_assert!(Area::of(self.shape).contains(to));
        self.homes.swap(self.blank.cell(self.shape), to.cell(self.shape));
        self.blank = to;
    }

    /// The puzzle within `area`, outside which every tile is home.
    pub(crate) fn cropped(&self, area: Area) -> Self {
        let shift =
            |spot: Spot| Spot::new(spot.row - area.first.row, spot.column - area.first.column);
        Self {
            shape: Shape::new(area.rows(), area.columns())
                .expect("an area with a tile to move is a board"),
            homes: area.spots().map(|spot| shift(self.home_of(spot))).collect(),
            blank: shift(self.blank),
        }
    }
}
