//! Which tiles a table is for, and the symmetries that let many goals share it.

use slide_engine::grid::{Direction, Metric, Shape};

/// The largest board that has tables. A set of cells is a `u32` with a bit for each.
pub(crate) const MAX_CELLS: usize = 25;

/// The cells in a set, lowest first.
#[inline(always)]
pub(crate) fn cells_of(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// Moves whole sets of cells at once.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    columns: usize,
    pub(super) all: u32,
    first_column: u32,
    /// The dark squares of a chessboard.
    dark: u32,
}

impl Geometry {
    pub(super) fn of(shape: Shape) -> Self {
        let set = |test: fn((usize, usize)) -> bool| {
            (0..shape.cells()).map(|cell| u32::from(test(shape.position(cell))) << cell).sum()
        };
        Self {
            columns: shape.columns(),
            all: set(|_| true),
            first_column: set(|(_, column)| column == 0),
            dark: set(|(row, column)| (row + column) % 2 == 1),
        }
    }

    /// The cells that a step from `set` lands on.
    #[inline(always)]
    fn shifted(self, set: u32, direction: Direction) -> u32 {
        match direction {
            Direction::Up => set >> self.columns,
            Direction::Down => set << self.columns & self.all,
            Direction::Left => (set & !self.first_column) >> 1,
            Direction::Right => set << 1 & !self.first_column & self.all,
        }
    }

    /// How many pairs of cells in `set` lie side by side.
    pub(super) fn joins(self, set: u32) -> u32 {
        [Direction::Up, Direction::Left]
            .map(|way| (set & self.shifted(set, way)).count_ones())
            .iter()
            .sum()
    }

    /// The cells that the blank can reach from `blank` without moving a tile on `occupied`.
    #[inline(always)]
    pub(super) fn region(self, occupied: u32, blank: usize) -> u32 {
        let mut region = 1 << blank;
        loop {
            let grown =
                Direction::ALL.iter().fold(region, |set, &way| set | self.shifted(region, way));
            if grown & !occupied == region {
                return region;
            }
            region = grown & !occupied;
        }
    }

    /// Calls `visit(from, to)` for each way that a tile on `occupied` can slide into `region`.
    #[inline(always)]
    pub(super) fn for_each_slide(
        self,
        occupied: u32,
        region: u32,
        mut visit: impl FnMut(usize, usize),
    ) {
        let columns = self.columns as isize;
        for (direction, back) in Direction::ALL.into_iter().zip([columns, -columns, 1, -1]) {
            for from in cells_of(self.shifted(region, direction) & occupied) {
                visit(from, from.wrapping_add_signed(back));
            }
        }
    }

    /// 0 or 1. Every move of a tile changes it.
    #[inline(always)]
    pub(super) fn colour(self, occupied: u32) -> usize {
        (occupied & self.dark).count_ones() as usize % 2
    }
}

/// A way to turn or mirror a board.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    board: Shape,
    pub(super) transposed: bool,
    pub(super) flips_rows: bool,
    pub(super) flips_columns: bool,
}

impl Symmetry {
    /// Those that leave the board no wider than it is tall. Single-tile tables are laid out on such
    /// upright boards, where a vertical move passes the fewest cells.
    pub(super) fn all(board: Shape) -> impl Iterator<Item = Self> {
        let all = Self::mirrors(board, false).chain(Self::mirrors(board, true));
        all.filter(|symmetry| symmetry.image().columns() <= symmetry.image().rows())
    }

    pub(super) fn mirrors(board: Shape, transposed: bool) -> impl Iterator<Item = Self> {
        (0..4).map(move |n| Self {
            board,
            transposed,
            flips_rows: n & 2 != 0,
            flips_columns: n & 1 != 0,
        })
    }

    pub(super) fn image(self) -> Shape {
        match Shape::new(self.board.columns(), self.board.rows()) {
            Ok(turned) if self.transposed => turned,
            _ => self.board,
        }
    }

    /// Where a cell of the board lies on its image.
    pub(super) fn apply(self, cell: usize) -> usize {
        let (row, column) = self.board.position(cell);
        let row = if self.flips_rows { self.board.rows() - 1 - row } else { row };
        let column = if self.flips_columns { self.board.columns() - 1 - column } else { column };
        if self.transposed {
            column * self.board.rows() + row
        } else {
            row * self.board.columns() + column
        }
    }
}

/// All that a table depends on. Its tiles are labelled 0, 1, 2… in the order of their homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pattern {
    /// An upright board, in the single-tile metric.
    pub(crate) shape: Shape,
    /// The tiles' home cells.
    pub(crate) homes: u32,
    /// The lowest cell of the free region in which the blank must end. In the multi-tile metric, the
    /// blank's home.
    pub(crate) blank: usize,
    pub(crate) metric: Metric,
}

impl Pattern {
    /// The pattern for tiles with these `homes`, and how the board maps onto it. Of all mirror
    /// images it takes the least, so that patterns of the same form share a table.
    pub(super) fn canonical(board: Shape, homes: u32, blank_home: usize) -> (Self, Symmetry) {
        let image = |symmetry: Symmetry| {
            let shape = symmetry.image();
            let homes = cells_of(homes).map(|cell| 1 << symmetry.apply(cell)).sum();
            let region = Geometry::of(shape).region(homes, symmetry.apply(blank_home));
            (
                Self {
                    shape,
                    homes,
                    blank: region.trailing_zeros() as usize,
                    metric: Metric::Single,
                },
                symmetry,
            )
        };
        Symmetry::all(board)
            .map(image)
            .min_by_key(|(pattern, _)| *pattern)
            .expect("a board can stand upright")
    }

    pub(crate) fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }
}
