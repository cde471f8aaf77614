//! Makes a board of one row, which may have an index before it and counts after it.

use std::borrow::Cow;

use slide_engine::grid::Shape;
use smallvec::{SmallVec, smallvec};

use super::grid::{board, refuse_typos};
use super::history::Fault;
use super::line::{Cell, Form, Line};
use super::tokens::EMPTY;
use crate::model::Board;
use crate::read::error::{ReadErrorKind, count};

/// How many numbers stand before and after the board on a line.
pub(super) type Extras = (usize, usize);

/// In order of preference, each with the fewest cells that it goes with. A few numbers are too
/// easily a smaller board by chance.
#[rustfmt::skip]
const EXTRAS: [(Extras, usize); 8] = [
    ((0, 0), 2), ((1, 0), 9), ((0, 1), 9), ((1, 1), 9), ((0, 2), 9), ((1, 2), 16), ((0, 3), 16), ((1, 3), 16),
];

pub(super) struct Flat {
    pub(super) board: Board,
    pub(super) extras: Extras,
    /// Whether other extras would make another board.
    pub(super) is_tie: bool,
}

/// The board in `row`. `usual` are the extras of earlier lines, which bind a line with no words.
pub(super) fn flat(row: &Line, size: Option<Shape>, usual: Option<Extras>) -> Result<Flat, Fault> {
    refuse_typos(row.values())?;
    let fixed =
        if row.form == Form::Row { usual.filter(|_| row.label.is_none()) } else { Some((0, 0)) };
    let (mut readings, mut fault) = (SmallVec::<[Flat; 2]>::new(), None);
    let choices = choices_of_blank(row);
    for (extras, fewest) in EXTRAS.into_iter().filter(|it| fixed.is_none_or(|only| only == it.0)) {
        for cells in &choices {
            let count = cells.len().saturating_sub(extras.0 + extras.1);
            let shape = size.or_else(|| Shape::new(count.isqrt(), count.isqrt()).ok());
            let is_enough = count >= fewest || (size.is_some() && count >= 4);
            let Some(shape) = shape.filter(|it| it.cells() == count && is_enough) else { continue };
            let is_certain = extras.1 < 2 || extras == (1, 2);
            match board(shape, cells[extras.0..][..count].iter(), is_certain) {
                Ok(board) => readings.push(Flat { board, extras, is_tie: false }),
                Err(first) if extras == fixed.unwrap_or_default() => fault = fault.or(Some(first)),
                Err(_) => {}
            }
        }
    }
    if readings.is_empty() {
        return Err(fault.unwrap_or_else(|| wrong_count(row, size, fixed.unwrap_or_default())));
    }
    let known = readings.iter().position(|flat| Some(flat.extras) == usual);
    let mut flat = readings.swap_remove(known.unwrap_or(0));
    if known.is_some() || flat.extras == (0, 0) {
        return Ok(flat);
    }
    flat.is_tie = readings.iter().any(|it| it.board != flat.board && it.extras != flat.extras);
    let is_all_tiles = row.totals.has_blank() && row.totals.add_up_to_board(1, row.cells.len());
    if flat.is_tie && row.label.is_some() {
        let cause = "either the first number or the last is no tile: put brackets around the board";
        Err(Fault::new(row.at, cause))
    } else if is_all_tiles && size.is_none() {
        let square = "this could be a square board with an index or a length";
        Err(unclear(row, format!("{square}, or a board of {} cells", row.filled())))
    } else {
        Ok(flat)
    }
}

/// The row's cells with each plausible choice of the empty one that is the blank, likeliest first.
fn choices_of_blank(row: &Line) -> SmallVec<[Cow<'_, [Cell]>; 2]> {
    let first = row.cells.iter().position(|cell| cell.value != EMPTY).unwrap_or(0);
    let last = row.cells.iter().rposition(|cell| cell.value != EMPTY).unwrap_or(0);
    let mut choices: SmallVec<_> = smallvec![row.cells[first..=last].into()];
    // With spare fields on both sides, the blank could be first or last.
    match (first, row.cells.len() - 1 - last) {
        (1, _) | (2.., 0) => choices.push(row.cells[first - 1..=last].into()),
        (0, 1..) => choices.push(row.cells[..=last + 1].into()),
        _ => {}
    }
    // Several gaps between values can only be spacing.
    choices.extend((last - first > row.filled()).then(|| row.values().copied().collect()));
    choices
}

fn wrong_count(row: &Line, size: Option<Shape>, (before, after): Extras) -> Fault {
    let found = format!("this has {}", count(row.filled(), "value"));
    let but = match (size, before + after) {
        (None, 0) => {
            return unclear(
                row,
                format!("{found}, which is not a square board of up to 1000x1000"),
            );
        }
        (Some(size), 0) => format!("a {size} board has {}", size.cells()),
        (_, extras) => format!("the first board's line showed that {extras} of them are not tiles"),
    };
    Fault::new(row.at, format!("{found}, but {but}"))
}

/// A fault that the right shape would settle, if any shape has that many cells.
pub(super) fn unclear(row: &Line, cause: String) -> Fault {
    let cells = row.filled();
    let rows = (1..=cells.isqrt()).rfind(|&rows| cells.is_multiple_of(rows)).unwrap_or(1);
    let shape = Shape::new(rows, cells / rows);
    Fault {
        at: row.at,
        kind: shape.map_or(ReadErrorKind::BadBoard, ReadErrorKind::UnclearShape),
        cause,
    }
}
