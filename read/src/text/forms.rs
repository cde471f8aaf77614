//! The forms that rows which belong together may have. No two of them read the same rows.

use slide_engine::grid::Shape;
use smallvec::smallvec;

use super::dialect::Dialect;
use super::flat::{Extras, unclear};
use super::grid::{Read, mend, with_row};
use super::line::{Kind, Token};
use super::row::{Cells, Form, Row};
use crate::error::ReadError;
use crate::tiles::Tiles;

/// What some rows hold.
pub(super) struct Reading {
    pub(super) board: Tiles,
    /// A second board, to the right of the first.
    pub(super) beside: Option<Box<Tiles>>,
    /// The numbers before and after a board that has a line to itself.
    pub(super) extras: Option<Extras>,
}

impl Reading {
    fn new(board: Tiles, extras: Option<Extras>) -> Self {
        Self { board, beside: None, extras }
    }
}

const MANGLED: &str = "a spreadsheet has turned this board into a number, which loses digits; \
                       format its column as text, and enter it again";

impl Dialect {
    /// What `rows` hold. The `later` ones may show whether lines have an index.
    pub(super) fn read(&self, rows: &[Row], later: &[Row]) -> Result<Reading, ReadError> {
        let is_square = |row: &Row| row.filled >= 9 && self.flat(row, &[]).is_ok();
        let usual = match rows {
            [row] if row.form == Form::Packed && row.text().contains('+') && !row.is_packed() => {
                Err(row.error(MANGLED))
            }
            [row] if self.is_one_line(row, later) => {
                self.flat(row, later).map(|(board, extras)| Reading::new(board, Some(extras)))
            }
            // The only item of a list may be one of its rows, or one of its boards.
            [row] if row.form == Form::Nested && self.given.is_none() && is_square(row) => {
                Err(unclear(row, "this could be one square board or one row"))
            }
            _ => self.grid(rows).map(|board| Reading::new(board, None)),
        };
        if usual.as_ref().is_ok_and(|read| self.given.is_none() || self.is_sound(&read.board)) {
            return usual;
        }
        let sound = |read: Option<Read>, extras| {
            read?.ok().filter(|board| self.is_sound(board)).map(|board| Reading::new(board, extras))
        };
        let column = self.column(rows);
        let other = sound(column.clone(), None)
            .or_else(|| sound(self.packed_rows(rows), None))
            .or_else(|| sound(self.after_index(rows), Some((1, 0))))
            .or_else(|| self.side_by_side(rows));
        let is_word = |row: &Row| self.alphabet.packed(row.line.text(row.first())).is_none();
        match (other, column) {
            (Some(reading), _) => Ok(reading),
            (_, Some(Err(error))) if rows.len() > 3 => Err(error),
            (_, Some(Ok(column)))
                if usual.is_err() && rows[0].form == Form::Slashed && rows.iter().any(is_word) =>
            {
                Ok(Reading::new(column, None))
            }
            _ => usual,
        }
    }

    pub(super) fn is_board(&self, rows: &[Row]) -> bool {
        self.read(rows, &[]).is_ok_and(|read| self.is_sound(&read.board))
    }

    /// Any words make a diagram, so a reading must also have a blank and the goal's tiles.
    pub(crate) fn is_sound(&self, board: &Tiles) -> bool {
        let Tiles::Named(diagram) = board else { return true };
        diagram.has_room() && self.alphabet.goal().is_none_or(|goal| diagram.lacks(goal).is_none())
    }

    fn is_one_line(&self, row: &Row, later: &[Row]) -> bool {
        let is_expected =
            || self.previous == Some((1, row.filled)) || self.stated.shape_of(row.filled).is_some();
        match (row.form, self.given) {
            (Form::Slashed, _) => false,
            (Form::Packed, _) => true,
            (_, Some(size)) => row.is_flat(size),
            (form, _) => form != Form::Nested || !later.is_empty() || is_expected(),
        }
    }

    /// One cell a line: `1⏎0⏎3⏎…` where the size is known, or a single column such as `10/0/2/…`.
    fn column(&self, rows: &[Row]) -> Option<Read> {
        let is_group = matches!(rows[0].form, Form::Slashed | Form::Nested);
        let single = Shape::new(rows.len(), 1).ok().filter(|_| is_group);
        let shape = self.given.or(single).or(self.column_shape())?;
        let cells = rows.iter().flat_map(|row| with_row((row, &row.whole)));
        let is_column = shape.cells() == rows.len() && rows.iter().all(|row| row.whole.is_some());
        is_column.then(|| self.board(shape, cells, !is_group))
    }

    /// `103 425 786`, or such rows among empty fields.
    fn packed_rows(&self, rows: &[Row]) -> Option<Read> {
        let cells = || rows.iter().flat_map(|row| with_row((row, row.values())));
        let unpack = |(row, cell): (&Row, &Token)| {
            Row::new(&row.line, Form::List, smallvec![*cell], &self.alphabet)
        };
        let is_lined_up = rows.len() == 1 || rows.iter().all(|row| row.filled == 1);
        let is_packed =
            cells().all(|(_, cell)| cell.len() > 2) && (2..=100).contains(&cells().count());
        (is_lined_up && is_packed).then(|| self.grid(&Vec::from_iter(cells().map(unpack))))
    }

    /// `7 1 0 3/4 2 5/7 8 6`.
    fn after_index(&self, rows: &[Row]) -> Option<Read> {
        let [first, second, ..] = rows else { return None };
        // With two rows, the second may have lost one of the two greatest tiles instead.
        let may_be_tile = rows.len() == 2
            && self.previous != Some((2, second.filled))
            && matches!(first.first().kind, Kind::Number(it) if it as usize / 2 == second.filled);
        (first.form == Form::Slashed
            && !may_be_tile
            && second.filled > 1
            && first.filled == second.filled + 1
            && first.whole.is_none()
            && first.first().is_number())
        .then(|| {
            let cells = first.values().skip(1).copied().collect();
            self.grid(
                &[&[Row::new(&first.line, first.form, cells, &self.alphabet)], &rows[1..]].concat(),
            )
        })
    }

    /// Two grids that stand side by side, or two square boards on one line.
    pub(super) fn side_by_side(&self, rows: &[Row]) -> Option<Reading> {
        let (half, widest) = (rows[0].cells.len() / 2, rows.iter().map(|row| row.filled).max()?);
        // Between drawn boxes there is one empty cell, and blanks may leave others.
        let (cells, width): (Vec<Cells>, _) = match rows[0].form {
            Form::Loose | Form::Boxed if rows.iter().all(|row| row.has_gutter(half)) => {
                (rows.iter().map(|row| row.cells.clone()).collect(), half)
            }
            Form::Loose | Form::Boxed if widest % 2 == 0 => (mend(rows, widest)?, widest / 2),
            _ => return None,
        };
        let is_drawn = rows[0].is_two_boxes(width);
        let [height, columns] = if rows.len() == 1 && !is_drawn {
            [width.isqrt().max(3); 2]
        } else {
            [rows.len(), width]
        };
        let shape =
            Shape::new(height, columns).ok().filter(|it| it.cells() == rows.len() * width)?;
        let fits = (width > 1 || is_drawn)
            && !rows[0].is_packed()
            && self.given.is_none_or(|size| size == shape);
        let board = |start: usize| {
            let parts = rows.iter().zip(cells.iter().map(|cells| &cells[start..][..width]));
            let board = self.board(shape, parts.flat_map(with_row), height == columns);
            board.ok().filter(|board| fits && self.is_sound(board))
        };
        Some(Reading {
            beside: Some(board(cells[0].len() - width)?.into()),
            ..Reading::new(board(0)?, None)
        })
    }
}
