use std::fmt;
use std::str::FromStr;

use super::direction::Direction;

/// The rows and columns of a board, from 1x2 to 1000x1000.
///
/// ```
/// use slide_engine::grid::Shape;
///
/// assert_eq!("3x4".parse(), Shape::new(3, 4));
/// assert_eq!("4".parse(), Shape::new(4, 4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u16,
    columns: u16,
}

/// Why there is no such [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// Fewer than two cells.
    #[error("a board needs at least two cells")]
    TooSmall,
    /// More than [`Shape::MAX_SIDE`] rows or columns.
    #[error("a board has at most {0} rows and {0} columns", Shape::MAX_SIDE)]
    TooLarge,
    /// Text that is not a size.
    #[error("a size is rows by columns, such as 3x4, or one number for a square")]
    Malformed,
}

impl Shape {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    /// The shape with that many rows and columns.
    pub const fn new(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        if rows > Self::MAX_SIDE || columns > Self::MAX_SIDE {
            Err(ShapeError::TooLarge)
        } else if rows * columns < 2 {
            Err(ShapeError::TooSmall)
        } else {
            Ok(Self { rows: rows as u16, columns: columns as u16 })
        }
    }

    /// The nearest shape that a picture can have, which may be one cell.
    pub(crate) fn clamped(rows: usize, columns: usize) -> Self {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, Self::MAX_SIDE) as u16);
        Self { rows, columns }
    }

    /// The height.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// Rows times columns.
    #[inline]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether this is a single row or column, in which no tile can pass another.
    #[inline]
    pub const fn is_line(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// The row and column of `cell`.
    #[inline]
    pub const fn position(self, cell: usize) -> (usize, usize) {
        // Dividing 32 bits is faster than dividing 64.
        let (cell, columns) = (cell as u32, self.columns as u32);
        ((cell / columns) as usize, (cell % columns) as usize)
    }

    /// The cell next to `cell`, or `None` at the edge.
    #[inline]
    pub const fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up if cell >= self.columns() => Some(cell - self.columns()),
            Direction::Down if cell + self.columns() < self.cells() => Some(cell + self.columns()),
            Direction::Left if self.position(cell).1 > 0 => Some(cell - 1),
            Direction::Right if self.position(cell).1 + 1 < self.columns() => Some(cell + 1),
            _ => None,
        }
    }

    /// The number of steps between two cells.
    #[inline]
    pub const fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.position(from), self.position(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Writes a board as in `1 2/3 0`, where `word` adds what each cell shows.
    #[inline]
    pub fn write(self, f: &mut fmt::Formatter, word: impl Fn(usize, &mut String)) -> fmt::Result {
        let mut text = String::with_capacity(3 * self.cells());
        for first in (0..self.rows()).map(|row| row * self.columns()) {
            for cell in first..first + self.columns() {
                word(cell, &mut text);
                text.push(if cell + 1 < first + self.columns() { ' ' } else { '/' });
            }
        }
        // Without its slash, a single row would read back as a flat list.
        f.write_str(&text[..text.len() - usize::from(self.rows > 1)])
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(ShapeError::TooLarge)
            }
            Err(_) => Err(ShapeError::Malformed),
        };
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(rows)?, side(columns)?)
    }
}
