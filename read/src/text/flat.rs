//! Makes a board of one row, which may have an index before it and counts after it.

use std::borrow::Cow;

use slide_engine::grid::Shape;
use smallvec::{SmallVec, smallvec};

use super::dialect::Dialect;
use super::grid::{NO_TILE, lacking, tile, with_row};
use super::line::{Kind, Token};
use super::row::{Form, Row};
use crate::error::{ReadError, ReadErrorKind, count};
use crate::tiles::Tiles;

/// How many numbers may stand before and after a board, each with the fewest cells that it goes
/// with. A few numbers are too easily a smaller board by chance.
#[rustfmt::skip]
const EXTRAS: [(Extras, usize); 9] = [
    ((0, 0), 2), ((1, 0), 9), ((0, 1), 9), ((1, 1), 9), ((0, 2), 9), ((1, 2), 16), ((0, 3), 16), ((1, 3), 16),
    (SIZE, 6),
];

/// Two numbers before a board are its rows and columns.
const SIZE: Extras = (2, 0);

/// How many numbers stand before and after the board on a line.
pub(super) type Extras = (usize, usize);
type Flat = (Tiles, Extras);

impl Dialect {
    /// The board that `row` is. The `later` rows may show whether lines have an index.
    pub(super) fn flat(&self, row: &Row, later: &[Row]) -> Result<Flat, ReadError> {
        let mut flats = self.flats(row)?;
        let has_several = flats.len() > 1;
        let mut narrow = |test: &dyn Fn(&Extras) -> bool| {
            if flats.iter().any(|flat| test(&flat.1)) {
                flats.retain(|flat| test(&flat.1));
            }
            flats.iter().any(|flat| flat.0 != flats[0].0)
        };
        let shown = |row| self.flats(row).unwrap_or_default();
        let is_tie = has_several
            && narrow(&|extras| self.has_index == Some(extras.0 > 0))
            && narrow(&|extras| self.last_extras == Some(*extras))
            && later
                .iter()
                .map(shown)
                .all(|it| narrow(&|extras| it.iter().any(|flat| flat.1 == *extras)));
        let (tiles, extras) = flats.swap_remove(0);
        let (shape, width) = (tiles.shape(), row.part_width);
        let parts = Shape::new(shape.cells().checked_div(width).unwrap_or(0), width).ok();
        let mut rivals = self.stated.rivals.iter().copied().chain(parts);
        let is_said =
            self.given.or(self.stated.shape_of(shape.cells())).or(self.goal_shape).is_some();
        if is_tie {
            let cause = "either the first number is an index or the last is a length";
            Err(row.error(cause).of_kind(ReadErrorKind::UnclearIndex))
        } else if !is_said
            && extras != (0, 0)
            && self.last_extras != Some(extras)
            && is_all_tiles(row)
        {
            let square = "this could be a square board with an index or a length";
            Err(unclear(row, &format!("{square}, or a board of {} cells", row.filled)))
        } else if let Some(rival) =
            rivals.find(|it| !is_said && it.cells() == shape.cells() && *it != shape)
        {
            let cause = format!("the tiles show no rows, and may be {shape} or {rival}");
            Err(row.error(cause).of_kind(ReadErrorKind::UnclearShape(rival)))
        } else {
            Ok((tiles, extras))
        }
    }

    /// Every board that `row` may be, or what is wrong with it.
    fn flats(&self, row: &Row) -> Result<SmallVec<[Flat; 1]>, ReadError> {
        // Brackets hold only tiles, and the first board binds later lines with no words.
        let is_free = matches!(row.form, Form::Loose | Form::Boxed)
            && row.whole.is_none()
            && !self.alphabet.is_open();
        let fixed = if is_free { self.extras.filter(|_| !row.has_words()) } else { Some((0, 0)) };
        let (mut flats, mut fault, choices) = (SmallVec::new(), None, choices_of_blank(row));
        for (extras, fewest) in
            EXTRAS.into_iter().filter(|it| fixed.is_none_or(|only| only == it.0))
        {
            for cells in &choices {
                let count = cells.len().saturating_sub(extras.0 + extras.1);
                let shape = if extras == SIZE {
                    self.own_shape(cells)
                } else {
                    self.flat_shape(row, count)
                };
                let Some(shape) = shape.filter(|_| count >= fewest || self.given.is_some()) else {
                    continue;
                };
                let cells = with_row((row, &cells[extras.0..][..count]));
                match self.board(shape, cells, extras.1 < 2 || extras == (1, 2)) {
                    Ok(tiles) if extras == (0, 0) => return Ok(smallvec![(tiles, extras)]),
                    Ok(tiles) if self.is_sound(&tiles) => flats.push((tiles, extras)),
                    read => {
                        fault = fault.or(read.err().filter(|_| extras == fixed.unwrap_or_default()))
                    }
                }
            }
        }
        if flats.is_empty() {
            Err(fault.unwrap_or_else(|| self.wrong_count(row, fixed)))
        } else {
            Ok(flats)
        }
    }

    /// The shape that the first two `cells` give to the others.
    fn own_shape(&self, cells: &[Token]) -> Option<Shape> {
        let side = |at: usize| Some(tile(cells.get(at)?, 0)? as usize);
        let shape = Shape::new(side(0)?, side(1)?).ok().filter(|it| !it.is_line())?;
        (shape.cells() + 2 == cells.len() && self.given.is_none_or(|size| size == shape))
            .then_some(shape)
    }

    /// The shape of so many `cells` on one line.
    fn flat_shape(&self, row: &Row, cells: usize) -> Option<Shape> {
        let with_width = |width: usize| Shape::new(cells.checked_div(width)?, width).ok();
        let square = Shape::new(cells.isqrt(), cells.isqrt()).ok();
        let shapes = [
            self.given,
            self.stated.shape_of(cells),
            self.goal_shape,
            square,
            with_width(row.part_width),
        ];
        let most = if self.given.is_some() { 1 } else { shapes.len() };
        shapes.into_iter().take(most).flatten().find(|shape| shape.cells() == cells)
    }

    fn wrong_count(&self, row: &Row, fixed: Option<Extras>) -> ReadError {
        let typo = row.values().find(|cell| tile(cell, 0).is_none() && !self.has_names());
        let found = format!("this has {}", count(row.filled, "value"));
        match (typo, self.given, fixed.map_or(0, |(before, after)| before + after)) {
            (Some(typo), ..) => row.line.error(*typo, NO_TILE),
            (_, None, 0) => self.no_square(row, &found),
            (_, Some(size), 0) => {
                let lack = self.lack(row, size).map(|lack| format!("; {lack}")).unwrap_or_default();
                row.error(format!("{found}, but a {size} board has {}{lack}", size.cells()))
            }
            (.., extras) => {
                row.error(format!("{found}, but the first board had {extras} more than its tiles"))
            }
        }
    }

    fn lack(&self, row: &Row, shape: Shape) -> Option<String> {
        lacking(std::slice::from_ref(row), shape.cells()).filter(|_| !self.has_names())
    }

    /// Why `row` is no square board. Another shape is suggested only if that would mend it.
    fn no_square(&self, row: &Row, found: &str) -> ReadError {
        let side = row.filled.isqrt() + 1;
        let expected =
            [self.side, self.stated.shape(), self.goal_shape, Shape::new(side, side).ok()];
        let lack = expected.into_iter().flatten().find_map(|it| Some((it, self.lack(row, it)?)));
        let cause = match (lack, self.side) {
            (Some((shape, lack)), _) if row.filled > 6 => {
                format!("{found}, and for a {shape} board {lack}")
            }
            (_, Some(side)) => {
                format!("{found}, which is neither a {side} board nor any other square")
            }
            _ if side > 1000 => format!("{found}, which is more than a 1000x1000 board has"),
            _ => format!("{found}, which is not a square board"),
        };
        let error = unclear(row, &cause);
        let ReadErrorKind::UnclearShape(shape) = error.kind() else { return error };
        match self.board(shape, with_row((row, row.values())), true) {
            Ok(_) => error,
            Err(_) => error.of_kind(ReadErrorKind::BadBoard),
        }
    }
}

/// Whether all the numbers of `row` would make a board too.
fn is_all_tiles(row: &Row) -> bool {
    let tiles =
        || std::collections::BTreeSet::from_iter(row.values().filter_map(|cell| tile(cell, 0)));
    row.greatest as usize + 1 == row.cells.len() && tiles().len() == row.filled
}

/// The row's cells with each plausible choice of the empty ones that are blanks, likeliest first.
fn choices_of_blank(row: &Row) -> SmallVec<[Cow<'_, [Token]>; 2]> {
    let is_filled = |cell: &Token| cell.kind != Kind::Empty;
    let (Some(first), Some(last)) =
        (row.cells.iter().position(is_filled), row.cells.iter().rposition(is_filled))
    else {
        return SmallVec::new();
    };
    let mut choices: SmallVec<_> = smallvec![row.cells[first..=last].into()];
    // With spare fields on both sides, the blank could be first or last.
    match (first, row.cells.len() - 1 - last) {
        (0, 0) => {}
        (0, _) => choices.push(row.cells[..=last + 1].into()),
        (1, _) | (_, 0) => choices.push(row.cells[first - 1..=last].into()),
        _ => {}
    }
    if row.cells.len() > row.filled + 1 {
        choices.extend([row.values().copied().collect(), row.cells[..].into()]);
    }
    choices
}

/// A fault that the right shape would settle, if any shape has that many cells.
pub(super) fn unclear(row: &Row, cause: &str) -> ReadError {
    let rows = (1..=row.filled.isqrt()).rfind(|&rows| row.filled.is_multiple_of(rows)).unwrap_or(1);
    let kind = Shape::new(rows, row.filled / rows).map(ReadErrorKind::UnclearShape);
    row.error(cause).of_kind(kind.unwrap_or(ReadErrorKind::BadBoard))
}
