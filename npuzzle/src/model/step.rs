use slide_engine::grid::{Cells, Direction, Grid, Shape};

/// One blank goes in a line. In the single-tile metric, that is one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The blank's cell, counting row by row from 0.
    pub blank: usize,
    /// The way that it goes.
    pub direction: Direction,
    /// How many steps it takes.
    pub length: u32,
}

impl Move {
    /// One step.
    #[inline]
    pub fn step(blank: usize, direction: Direction) -> Self {
        Self { blank, direction, length: 1 }
    }

    /// The move that takes this one back on `shape`, which this one must stay on.
    #[inline]
    #[must_use]
    pub fn undone(self, shape: Shape) -> Self {
        let blank = self.cell_after(self.length, shape);
        Self { blank, direction: self.direction.opposite(), ..self }
    }

    /// Where the blank is after so many `steps`.
    #[inline(always)]
    pub(crate) fn cell_after(self, steps: u32, shape: Shape) -> usize {
        let columns = shape.columns() as isize;
        self.blank.wrapping_add_signed(
            [-columns, columns, -1, 1][self.direction as usize] * steps as isize,
        )
    }

    /// Its single steps on `shape`.
    pub fn steps(self, shape: Shape) -> impl Iterator<Item = Self> {
        (0..self.length).map(move |made| Self::step(self.cell_after(made, shape), self.direction))
    }

    /// Makes it on a board that has it.
    #[inline]
    pub(crate) fn make(self, board: &mut Cells) {
        let shape = board.shape();
        for made in 0..self.length {
            board.swap(self.cell_after(made, shape), self.cell_after(made + 1, shape));
        }
    }

    /// Moves are listed in the alphabetical order of the steps that solutions would start with: U, D,
    /// L, R. Where a shorter move is followed by a letter of the other axis, a longer one has its own.
    /// Nothing follows the last move.
    #[inline]
    pub(crate) fn is_longest_first(direction: Direction, is_last: bool) -> bool {
        direction < Direction::Left && !is_last
    }
}

/// How many tiles lie in a line from a `blank`, up to the `reach` of one move.
#[inline]
pub(super) fn tiles_in_line(
    board: &Cells,
    blank: usize,
    direction: Direction,
    reach: usize,
) -> u32 {
    let (mut cell, mut tiles) = (blank, 0);
    while (tiles as usize) < reach
        && let Some(next) = board.shape().step(cell, direction).filter(|&it| board.tile(it) != 0)
    {
        (cell, tiles) = (next, tiles + 1);
    }
    tiles
}
