//! Makes a board of rows that are known to belong together, or says what is wrong with them.

use std::ops::Range;

use slide_engine::grid::{Shape, TileError};
use smallvec::SmallVec;

use super::history::{Fault, History};
use super::line::{Cell, Form, Line, usual_width};
use super::tokens::{EMPTY, HUGE, OTHER};
use crate::model::Board;
use crate::read::error::count;

/// The board whose cells these are, row by row. Where its shape is certain, the blank may be the
/// number of cells. On any other, a last row that was cut off would make that reading fit.
pub(super) fn board<'a>(
    shape: Shape,
    cells: impl Iterator<Item = &'a Cell> + Clone,
    is_certain: bool,
) -> Result<Board, Fault> {
    let mut tiles: SmallVec<[u32; 32]> = SmallVec::with_capacity(shape.cells());
    tiles.extend(cells.clone().map(|cell| if cell.value == EMPTY { 0 } else { cell.value }));
    if is_certain && tiles.len() > 2 && !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile as usize == shape.cells()).for_each(|tile| *tile = 0);
    }
    Board::new(shape, &tiles).or_else(|error| {
        refuse_typos(cells.clone())?;
        let cell = match error {
            TileError::TooLarge { cell, .. } | TileError::Repeated { cell, .. } => cell,
            _ => tiles.len() - 1,
        };
        let cause = match tiles[cell] {
            HUGE => format!("this number is too large for a {shape} board"),
            _ => error.to_string(),
        };
        Err(Fault::new(cells.clone().nth(cell).map_or(0, |cell| cell.at), cause))
    })
}

pub(super) fn refuse_typos<'a>(mut cells: impl Iterator<Item = &'a Cell>) -> Result<(), Fault> {
    let cause = "this is not a tile: expected a number, or 0, x, * or _ for the blank";
    cells.find(|cell| cell.value == OTHER).map_or(Ok(()), |typo| Err(Fault::new(typo.at, cause)))
}

/// A board with a row for each of `rows`, of the shape `size` if that is known.
pub(super) fn grid(rows: &[Line], size: Option<Shape>, history: &History) -> Result<Board, Fault> {
    refuse_typos(rows.iter().filter(|row| row.totals.is_spoilt).flat_map(Line::values))?;
    let (start, width) = (rows[0].at, size.map_or_else(|| usual_width(rows), Shape::columns));
    // One row may be short, by a blank that is drawn as nothing.
    let (mut short, mut mended) = (rows.len(), Vec::new());
    let has_blank = rows.iter().any(|row| row.totals.has_blank());
    for (number, row) in rows.iter().enumerate().filter(|(_, row)| row.filled() != width) {
        let may_lack_blank = !has_blank && mended.is_empty() && row.filled() + 1 == width;
        match may_lack_blank.then(|| with_blank(row, rows, history)).flatten() {
            Some(cells) => (short, mended) = (number, cells),
            None => return Err(wrong_width(row, number, width, may_lack_blank)),
        }
    }
    let shape = Shape::new(rows.len(), width).map_err(|it| Fault::new(start, it.to_string()))?;
    if let Some(size) = size.filter(|&size| size != shape) {
        let cause = format!("the board has {}, not {}", count(rows.len(), "row"), size.rows());
        return Err(Fault::new(start, cause));
    }
    let (above, below) = (&rows[..short], rows.get(short + 1..).unwrap_or_default());
    let cells = above.iter().flat_map(Line::values).chain(&mended);
    let is_certain = size.is_some() || rows.len() == width;
    board(shape, cells.chain(below.iter().flat_map(Line::values)), is_certain)
}

fn wrong_width(row: &Line, number: usize, width: usize, may_lack_blank: bool) -> Fault {
    let (fault, place) =
        if row.filled() < width { ("short", row.filled() - 1) } else { ("long", width) };
    let hint = if may_lack_blank { "; if it has the blank, write 0 for that" } else { "" };
    let (number, found) = (number + 1, count(row.filled(), "value"));
    let cause = format!("row {number} is too {fault}: it has {found}, not {width}{hint}");
    Fault::new(row.values().nth(place).map_or(row.at, |cell| cell.at), cause)
}

/// The cells of a `row` that is one short, with the blank in its empty field or in its gap.
fn with_blank(row: &Line, rows: &[Line], history: &History) -> Option<Vec<Cell>> {
    let width = row.filled() + 1;
    let full = rows.iter().find(|row| row.filled() == width).unwrap_or(row);
    let is_empty = |cell: &&Cell| cell.value == EMPTY;
    if row.has_empty() {
        let cells = row.cells[full.cells.iter().take_while(is_empty).count()..].get(..width)?;
        return (cells.iter().filter(is_empty).count() == 1).then(|| cells.to_vec());
    }
    let is_drawn = width > 2 && full.filled() == width && row.form == Form::Row;
    let gap = gap_in(row, full, rows, history).filter(|_| is_drawn)?;
    Some([&row.cells[..gap], &[Cell { value: EMPTY, at: row.at }], &row.cells[gap..]].concat())
}

/// Which column `row` lacks, if all the `rows` line up with the `full` one on the left or the right.
fn gap_in(row: &Line, full: &Line, rows: &[Line], history: &History) -> Option<usize> {
    let span = |cell: &Cell| {
        let start = history.position(cell.at).1;
        start..start + history.token(cell.at).len()
    };
    let gap_by = |edge: fn(Range<usize>) -> usize| {
        let columns = Vec::from_iter(full.values().map(span).map(edge));
        let mut edges = rows.iter().flat_map(Line::values).map(span).map(edge);
        let before = row.values().zip(&columns).take_while(|&(it, &at)| edge(span(it)) == at);
        edges.all(|at| columns.binary_search(&at).is_ok()).then(|| before.count())
    };
    let gap = gap_by(|span| span.end).or_else(|| gap_by(|span| span.start))?;
    // A row that just ends early may have lost its gap anywhere, unless spaces show that it has not.
    let is_padded =
        |row: &Line| row.cells.windows(2).any(|two| span(&two[0]).end + 1 < span(&two[1]).start);
    let last = row.cells.last()?;
    let ends_in_space = history.from(last.at)[span(last).len()..].starts_with(b" ");
    (gap < row.filled() || ends_in_space || rows.iter().any(is_padded)).then_some(gap)
}
