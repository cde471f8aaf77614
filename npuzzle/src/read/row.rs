//! A run of values that belong together: a line, or what stood between slashes or brackets.

use smallvec::SmallVec;

use super::tokens::{WORD, unpack};

/// The value of a field with nothing in it. It is the blank if the board has no other.
pub(super) const EMPTY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) value: u32,
    /// In characters, from 0.
    pub(super) column: u32,
    pub(super) line: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// A line, which may be a whole board or one row of it.
    #[default]
    Line,
    /// Certainly a whole board, such as nine packed digits.
    Whole,
    /// One row of a board written with slashes or semicolons.
    Slashed,
    /// A list within a list: one row, or a whole board in a list of boards.
    Nested,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) cells: SmallVec<[Cell; 4]>,
    pub(super) form: Form,
    /// Whether an empty line comes before it.
    pub(super) follows_gap: bool,
    /// Its text, if it is one value of several characters and so may be packed tiles.
    pub(super) packed: Option<Box<[u8]>>,
    /// Whether its first value, and its last, is set off by a mark that the others do not have.
    pub(super) is_set_apart: [bool; 2],
    pub(super) totals: Totals,
}

/// Enough about some values to tell in constant time whether they could make a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    /// How many cells are not empty.
    pub(super) filled: usize,
    pub(super) words: usize,
    sum: u64,
    sum_of_squares: u64,
    /// Which values below 64 there are.
    small: u64,
    has_repeat: bool,
}

impl Totals {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            filled: self.filled + other.filled,
            words: self.words + other.words,
            sum: self.sum.wrapping_add(other.sum),
            sum_of_squares: self.sum_of_squares.wrapping_add(other.sum_of_squares),
            small: self.small | other.small,
            has_repeat: self.has_repeat | other.has_repeat | (self.small & other.small != 0),
        }
    }

    /// Whether the values add up as the numbers up to `last` do. This only finds where boards end:
    /// each is then checked tile by tile.
    pub(super) fn add_up_to(self, last: usize) -> bool {
        let n = last as u128;
        !self.is_spoilt()
            && u128::from(self.sum) == n * (n + 1) / 2
            && u128::from(self.sum_of_squares) * 6 == n * (n + 1) * (2 * n + 1)
    }

    /// Whether no more values could make a board of these.
    pub(super) fn is_spoilt(self) -> bool {
        self.has_repeat || self.words > 0
    }

    pub(super) fn has_blank(self) -> bool {
        self.small & 1 == 1
    }
}

impl Row {
    #[inline]
    pub(super) fn push(&mut self, cell: Cell) {
        self.cells.push(cell);
        if cell.value != EMPTY {
            let value = u64::from(cell.value);
            self.totals = self.totals.plus(Totals {
                filled: 1,
                words: usize::from(cell.value == WORD),
                sum: value,
                sum_of_squares: value * value,
                small: 1_u64.unbounded_shl(cell.value),
                has_repeat: false,
            });
        }
    }

    pub(super) fn push_packed(&mut self, first: Cell, text: &[u8], is_hexadecimal: bool) {
        for (value, column) in unpack(text, is_hexadecimal).zip(first.column..) {
            self.push(Cell { value, column, ..first });
        }
    }

    /// Reads a lone value again, as one tile a character.
    pub(super) fn unpack(&mut self) {
        if let Some(text) = self.packed.take() {
            let first = *self.first();
            (self.cells, self.totals) = Default::default();
            self.push_packed(first, &text, text.len() == 4 || text.len() > 10);
        }
    }

    pub(super) fn filled(&self) -> usize {
        self.totals.filled
    }

    pub(super) fn has_empty(&self) -> bool {
        self.cells.len() > self.filled()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| cell.value != EMPTY)
    }

    /// The first cell that is not empty. Rows with none are never passed on.
    pub(super) fn first(&self) -> &Cell {
        self.values().next().unwrap_or(&self.cells[0])
    }

    /// Whether this could be a row of a board `width` wide.
    pub(super) fn fits(&self, width: usize) -> bool {
        self.filled() == width || (self.filled() + 1 == width && self.has_empty())
    }

    /// Whether most values are numbers too large for a board of `cells` cells.
    pub(super) fn is_mostly_beyond(&self, cells: usize) -> bool {
        2 * self.values().filter(|cell| cell.value != WORD && cell.value as usize >= cells).count()
            > self.filled()
    }
}
