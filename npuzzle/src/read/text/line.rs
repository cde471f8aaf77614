//! A typed line: a row of values, or something that stands between rows.

use smallvec::SmallVec;

use super::history::Place;
use super::tokens::{EMPTY, OTHER};
use crate::read::label::Label;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) value: u32,
    pub(super) at: Place,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// A board's row, or a whole board with perhaps an index or a length.
    #[default]
    Row,
    /// The same, held together by brackets or packed, and so all tiles.
    List,
    /// Certainly a whole board, such as nine packed digits.
    Whole,
    /// One row of a board written with slashes or semicolons.
    Slashed,
    /// A list within a list: one row, or a whole board in a list of boards. In a matrix, it opens
    /// straight after a bracket of its own kind.
    Nested { is_matrix: bool },
    /// The end of the slashed or nested rows before it.
    End,
    /// The rows and columns of a size such as `3x3`.
    Size(u16, u16),
    /// Only words.
    Label,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub(super) form: Form,
    pub(super) cells: SmallVec<[Cell; 4]>,
    pub(super) totals: Totals,
    pub(super) label: Option<Box<Label>>,
    /// Where its words or its first value start.
    pub(super) at: Place,
    /// Whether an empty line comes before it.
    pub(super) follows_gap: bool,
    /// Whether it is only a label, unless it turns out to be part of a board.
    pub(super) is_prose: bool,
}

/// Enough about some values to tell in constant time whether they could make a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    sum: u64,
    /// Which values below 64 there are.
    small: u64,
    /// How many cells are not empty.
    filled: u32,
    /// Whether there is a typo, or a repeat among the small values.
    pub(super) is_spoilt: bool,
}

impl Totals {
    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            sum: self.sum + other.sum,
            small: self.small | other.small,
            filled: self.filled + other.filled,
            is_spoilt: self.is_spoilt | other.is_spoilt | (self.small & other.small != 0),
        }
    }

    /// Whether the values add up as a board's do. This only finds where boards end: each is then
    /// checked tile by tile. A square may have the number of its cells for the blank.
    pub(super) fn add_up_to_board(self, rows: usize, columns: usize) -> bool {
        let (cells, filled) = ((rows * columns) as u64, u64::from(self.filled));
        let sum = cells * (cells - 1) / 2;
        let is_usual = self.sum == sum && filled + u64::from(!self.has_blank()) == cells;
        let counts_from_one = self.sum == sum + cells && filled == cells && !self.has_blank();
        !self.is_spoilt && (is_usual || (counts_from_one && rows == columns))
    }

    pub(super) fn has_blank(self) -> bool {
        self.small & 1 == 1
    }
}

impl Line {
    pub(super) fn new(form: Form, cells: SmallVec<[Cell; 4]>) -> Self {
        let mut line = Self { form, cells, ..Self::default() };
        line.totals = line.values().fold(Totals::default(), |totals, &Cell { value, .. }| {
            let (sum, small) = (value.into(), 1_u64.unbounded_shl(value));
            totals.plus(Totals { sum, small, filled: 1, is_spoilt: value == OTHER })
        });
        let at = line.values().next().map_or(0, |cell| cell.at);
        Self { at, ..line }
    }

    /// Its value, if it has only one.
    pub(super) fn lone(&self) -> Option<&Cell> {
        if self.filled() == 1 { self.values().next() } else { None }
    }

    pub(super) fn is_row(&self) -> bool {
        matches!(self.form, Form::Row | Form::List)
    }

    pub(super) fn is_lone(&self) -> bool {
        self.is_row() && self.filled() == 1
    }

    pub(super) fn is_nested(&self) -> bool {
        matches!(self.form, Form::Nested { .. })
    }

    pub(super) fn is_grouped_with(&self, other: &Self) -> bool {
        self.form == other.form || (self.is_nested() && other.is_nested())
    }

    pub(super) fn filled(&self) -> usize {
        self.totals.filled as usize
    }

    pub(super) fn has_empty(&self) -> bool {
        self.cells.len() > self.filled()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| cell.value != EMPTY)
    }

    /// Whether this could be a row of a board `width` wide, with perhaps a gap for the blank.
    pub(super) fn fits(&self, width: usize) -> bool {
        self.filled() == width || (self.filled() + 1 == width && (self.has_empty() || width > 2))
    }

    /// Whether most values are numbers too large for a board of `cells` cells.
    pub(super) fn is_mostly_beyond(&self, cells: usize) -> bool {
        let is_beyond = |cell: &&Cell| cell.value != OTHER && cell.value as usize >= cells;
        2 * self.values().filter(is_beyond).count() > self.filled()
    }

    /// Whether this looks like a whole board on one line, valid or not.
    pub(super) fn looks_flat(&self) -> bool {
        self.filled() >= 6 && !self.is_mostly_beyond(self.filled())
    }

    /// Whether its label says that a start or a goal begins here.
    pub(super) fn is_marked(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.is_marked())
    }
}

/// The width that most of `rows` have. Of two, the greater.
pub(super) fn usual_width(rows: &[Line]) -> usize {
    let mut widths: SmallVec<[usize; 8]> = rows.iter().take(7).map(Line::filled).collect();
    widths.sort_unstable();
    widths[widths.len() / 2]
}
