//! Says which rows belong together, before any of them is read as a board.

use slide_engine::grid::Shape;
use smallvec::SmallVec;

use super::dialect::Dialect;
use super::grid::{tile, usual_width};
use super::line::Token;
use super::row::{Form, Row};
use crate::label::{Label, Role};

/// Rows that follow each other, of which more may be yet to come.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) rows: &'a [Row],
    pub(super) dialect: &'a Dialect,
}

impl Block<'_> {
    /// Whether `next` is more of the same.
    pub(super) fn admits(&self, next: &Row) -> bool {
        let Some(head) = self.rows.first() else { return true };
        let is_marked = || Label::new(next.line.text(next.words[0]), true).role >= Role::End;
        match next.form {
            form if form != head.form => false,
            Form::Slashed | Form::Nested => true,
            _ if next.is_beside || (next.has_words() && (next.is_prose || is_marked())) => false,
            _ if next.follows_gap && self.ends_at_gap(Some(next)) => false,
            _ => self.fits(next) || (!next.is_prose && !next.follows_gap && self.goes_on(next)),
        }
    }

    /// Whether `next` is about as wide as the rows so far.
    fn fits(&self, next: &Row) -> bool {
        let (head, width) = (&self.rows[0], || usual_width(self.rows));
        let is_alike = next.cells.len() == head.cells.len() && head.is_packed() == next.is_packed();
        match (head.whole, next.whole) {
            _ if is_alike && head.cells.len() > 1 => true,
            (_, Some(cell)) if self.column().is_some_and(|size| is_on(&cell, size)) => true,
            (Some(_), Some(_)) if next.filled > width() => {
                self.rows.len() == 2 && next.filled == width() + 1
            }
            (Some(_), Some(_)) => next.filled > 1 && next.filled + 1 == width(),
            (None, None) if head.is_prose && self.dialect.has_names() => next.filled == width(),
            (None, None) => next.filled.abs_diff(width()) <= 1 + usize::from(width() > 5),
            _ => false,
        }
    }

    /// Whether `next`, though of another width, may be a mistyped row of the same board.
    fn goes_on(&self, next: &Row) -> bool {
        let (head, height) = (&self.rows[0], self.rows.len());
        if self.dialect.has_names() {
            let has_width = self.dialect.given.is_some_and(|size| size.columns() == head.filled);
            !head.is_prose && (has_width || head.sides().is_none()) && next.filled < 2 * head.filled
        } else {
            let cells = height * usual_width(self.rows);
            height > 1 && !self.is_usual(height) && next.is_mostly_beyond(cells)
        }
    }

    /// Whether an empty line ends the rows, and is not just spacing before `next`, if that has come.
    pub(super) fn ends_at_gap(&self, next: Option<&Row>) -> bool {
        let [head, rest @ ..] = self.rows else { return false };
        let is_spaced = !rest.is_empty() && rest.iter().all(|row| row.follows_gap);
        let repeats = |next: &Row| self.rows.iter().any(|row| row.small & next.small != 0);
        let is_whole = || self.is_usual(self.rows.len()) && is_near_board(self.rows, 0);
        self.dialect.has_names()
            || (head.is_prose && rest.is_empty())
            || (self.column().is_none() && !is_spaced && (next.is_some_and(repeats) || is_whole()))
    }

    /// Whether the first `height` rows have a shape that needs no more proof.
    pub(super) fn is_usual(&self, height: usize) -> bool {
        let sides = Some((height, usual_width(&self.rows[..height])));
        let stated = || self.dialect.stated.shape().map(|size| (size.rows(), size.columns()));
        (height > 2 && sides == Some((height, height)))
            || sides == self.dialect.previous
            || sides == stated()
    }

    /// The shape, if the rows may be one cell a line.
    pub(super) fn column(&self) -> Option<Shape> {
        let (first, size) = (self.rows[0].whole?, self.dialect.column_shape()?);
        let is_cell =
            if self.dialect.has_names() { size.columns() == 1 } else { is_on(&first, size) };
        let is_packed = |three: &[Row]| first.len() == 3 && is_near_board(three, 0);
        let goes_on = self.rows.get(1).is_none_or(|second| second.whole.is_some());
        (is_cell && goes_on && !self.rows.get(..3).is_some_and(is_packed)).then_some(size)
    }
}

/// Whether `cell` may be a tile of a board of this `size`.
fn is_on(cell: &Token, size: Shape) -> bool {
    let may_be_name = cell.len() < 3 || size.columns() == 1;
    tile(cell, 0).map_or(may_be_name, |tile| tile as usize <= size.cells())
}

/// Whether `rows` lack at most `slips` tiles to be a board. A gap may be its blank.
pub(super) fn is_near_board(rows: &[Row], slips: usize) -> bool {
    let cells = (rows.len() * usual_width(rows)).max(1);
    let small = rows.iter().fold(0, |small, row| small | row.small);
    if cells < 64 && small == (1 << cells) - 1 {
        return true;
    }
    let mut is_missing = SmallVec::<[bool; 64]>::from_elem(true, cells + 1);
    let tiles = rows.iter().flat_map(Row::values).filter_map(|cell| tile(cell, cells as u32));
    tiles.filter(|&tile| tile as usize <= cells).for_each(|tile| is_missing[tile as usize] = false);
    let filled: usize = rows.iter().map(|row| row.filled).sum();
    is_missing[0] &= is_missing[cells] && filled + 1 != cells;
    is_missing[..cells].iter().filter(|is_missing| **is_missing).count() <= slips
}
