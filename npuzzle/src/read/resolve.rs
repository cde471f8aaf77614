//! Makes a board of rows that are known to belong together, or says what is wrong with them.

use slide_engine::grid::{Shape, TileError};
use smallvec::SmallVec;

use super::error::Fault;
use super::row::{Cell, EMPTY, Form, Row};
use super::tokens::{HUGE, WORD};
use crate::model::Board;

/// How many numbers stand before and after the board on each line: an index, a length, a cost.
pub(super) type Extras = (usize, usize);

/// In order of preference.
const EXTRAS: [Extras; 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (1, 2)];

/// The board whose cells these are, row by row.
pub(super) fn board<'a>(
    shape: Shape,
    cells: impl Iterator<Item = &'a Cell> + Clone,
    is_sized: bool,
) -> Result<Board, Fault> {
    let nth = |n: usize| cells.clone().take(n + 1).last().expect("a board has a cell");
    let mut tiles: SmallVec<[u32; 32]> = SmallVec::with_capacity(shape.cells());
    tiles.extend(cells.clone().map(|cell| if cell.value == EMPTY { 0 } else { cell.value }));
    // On any other shape, a last row that was cut off would make this reading fit.
    if (is_sized || shape.rows() == shape.columns()) && !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile as usize == shape.cells()).for_each(|tile| *tile = 0);
    }
    Board::new(shape, &tiles).map_err(|error| {
        match (tiles.iter().position(|&tile| tile == WORD), &error) {
            (Some(word), _) => not_a_tile(nth(word)),
            (None, TileError::TooLarge { cell, tile: HUGE, .. }) => {
                Fault::at(nth(*cell), format!("this number is too large for a {shape} board"))
            }
            (None, TileError::TooLarge { cell, .. } | TileError::Repeated { cell, .. }) => {
                Fault::at(nth(*cell), error.to_string())
            }
            (None, _) => Fault::at(nth(0), error.to_string()),
        }
    })
}

fn not_a_tile(cell: &Cell) -> Fault {
    Fault::at(cell, "this is not a tile: expected a number, or 0, x, * or _ for the blank".into())
}

fn refuse_words(rows: &[Row]) -> Result<(), Fault> {
    let spoilt = rows.iter().find(|row| row.totals.words > 0);
    spoilt
        .and_then(|row| row.values().find(|cell| cell.value == WORD))
        .map_or(Ok(()), |word| Err(not_a_tile(word)))
}

/// The width that most of `rows` have. Of two, the greater.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut widths: SmallVec<[usize; 8]> = rows.iter().take(7).map(Row::filled).collect();
    widths.sort_unstable();
    widths[widths.len() / 2]
}

/// A board with a row for each of `rows`, of the shape `size` if that is known.
pub(super) fn grid(rows: &[Row], size: Option<Shape>) -> Result<Board, Fault> {
    refuse_words(rows)?;
    let (start, width) = (rows[0].first(), size.map_or_else(|| usual_width(rows), Shape::columns));
    let has_blank = rows.iter().any(|row| row.totals.has_blank());
    let mut blank_row = None;
    for (number, row) in rows.iter().enumerate().filter(|(_, row)| row.filled() != width) {
        if has_blank || blank_row.is_some() || !row.fits(width) {
            let (kind, place) =
                if row.filled() < width { ("short", row.filled() - 1) } else { ("long", width) };
            let cause = format!(
                "row {} is too {kind}: it has {}, not {width}",
                number + 1,
                count(row.filled(), "value")
            );
            return Err(Fault::at(row.values().nth(place).unwrap_or(start), cause));
        }
        blank_row = Some(number);
    }
    let shape =
        Shape::new(rows.len(), width).map_err(|error| Fault::at(start, error.to_string()))?;
    if let Some(size) = size.filter(|&size| size != shape) {
        return Err(Fault::at(
            start,
            format!("the board has {}, not {}", count(rows.len(), "row"), size.rows()),
        ));
    }
    let Some(number) = blank_row else {
        return board(shape, rows.iter().flat_map(Row::values), size.is_some());
    };

    // Of the row's empty fields, the blank is the one in the columns that the other rows use.
    let full = rows.iter().find(|row| row.filled() == width).unwrap_or(&rows[number]);
    let margin = full.cells.iter().take_while(|cell| cell.value == EMPTY).count();
    let within = rows[number]
        .cells
        .get(margin..margin + width)
        .filter(|cells| cells.iter().filter(|cell| cell.value == EMPTY).count() == 1);
    let within = within.ok_or_else(|| {
        Fault::at(
            rows[number].first(),
            "it is unclear which empty cell is the blank: write 0 for it".into(),
        )
    })?;
    let (above, below) = (
        rows[..number].iter().flat_map(Row::values),
        rows[number + 1..].iter().flat_map(Row::values),
    );
    board(shape, above.chain(within).chain(below), size.is_some())
}

/// A board written with slashes or as lists within a list.
pub(super) fn group(rows: &mut [Row], size: Option<Shape>) -> Result<Board, Fault> {
    // Tiles in a single column have one digit unless there are more than ten.
    if rows.len() <= 8 && rows.iter().all(|row| row.filled() == 1) {
        rows.iter_mut().for_each(Row::unpack);
    }
    if let [row] = rows
        && row.form == Form::Nested
        && size.is_none()
        && row.filled() >= 9
        && let Some(side) = square_side(row.filled())
    {
        let cause = format!(
            "this could be one {side}x{side} board or one row: say which with --size {side}x{side} or --size 1x{}",
            row.filled()
        );
        return Err(Fault::at(row.first(), cause));
    }
    let read = grid(rows, size);
    if read.is_err() && strip_extras(rows) { grid(rows, size).or(read) } else { read }
}

/// Takes off an index or a length that a comma or a tab sets apart from the board.
fn strip_extras(rows: &mut [Row]) -> bool {
    let width = rows.iter().map(Row::filled).min().unwrap_or(0);
    let mut stripped = false;
    for (number, is_index) in [(0, true), (rows.len() - 1, false)] {
        let row = &mut rows[number];
        if row.filled() == width + 1 && row.is_set_apart[usize::from(!is_index)] {
            let mut rest = Row { form: row.form, is_set_apart: row.is_set_apart, ..Row::default() };
            row.values().skip(usize::from(is_index)).take(width).for_each(|&cell| rest.push(cell));
            (*row, stripped) = (rest, true);
        }
    }
    stripped
}

pub(super) fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && cells > 1)
}

/// A whole board in one row, with the extras that its line has. `fixed` are those of earlier lines.
pub(super) fn flat(
    row: &Row,
    size: Option<Shape>,
    fixed: Option<Extras>,
) -> Result<(Board, Extras), Fault> {
    refuse_words(std::slice::from_ref(row))?;
    let mut first_fault = None;
    let shape_of = |cells: usize| match size {
        Some(size) => Some(size).filter(|size| size.cells() == cells),
        None => square_side(cells).and_then(|side| Shape::new(side, side).ok()),
    };
    let readings = readings_of_empties(row);
    for extras @ (before, after) in
        EXTRAS.into_iter().filter(|&extras| fixed.is_none_or(|fixed| fixed == extras))
    {
        // A few numbers are too easily a smaller board by chance.
        let fewest = match before + after {
            0 => 2,
            _ if size.is_some() => 4,
            1 | 2 => 9,
            _ => 16,
        };
        for cells in readings.iter().map(|reading| reading.as_deref().unwrap_or(&row.cells)) {
            let Some(shape) = cells
                .len()
                .checked_sub(before + after)
                .filter(|&count| count >= fewest)
                .and_then(shape_of)
            else {
                continue;
            };
            let (board_cells, is_extra) = (&cells[before..cells.len() - after], extras != (0, 0));
            match board(shape, board_cells.iter(), size.is_some()) {
                Ok(_)
                    if is_extra
                        && size.is_none()
                        && fixed.is_none()
                        && cells.len() == row.filled()
                        && row.totals.add_up_to(row.filled() - 1) =>
                {
                    let cause = format!(
                        "this could be a {shape} board with an index or a length, or a board of {} cells: say which with --size",
                        row.filled()
                    );
                    return Err(Fault::at(row.first(), cause));
                }
                Ok(board) => return Ok((board, extras)),
                Err(fault) if !is_extra || fixed.is_some() => {
                    first_fault = first_fault.or(Some(fault))
                }
                Err(_) => {}
            }
        }
    }
    Err(first_fault
        .unwrap_or_else(|| Fault::at(row.first(), wrong_count(row.filled(), size, fixed))))
}

/// The row's cells with each plausible choice of the empty one that is the blank, likeliest first.
/// `None` stands for the row as it is.
fn readings_of_empties(row: &Row) -> SmallVec<[Option<Vec<Cell>>; 1]> {
    if !row.has_empty() {
        return SmallVec::from_buf([None]);
    }
    let is_filled = |cell: &Cell| cell.value != EMPTY;
    let (first, last) = (
        row.cells.iter().position(is_filled).unwrap_or(0),
        row.cells.iter().rposition(is_filled).unwrap_or(0),
    );
    let (has_before, has_after) = (first > 0, last + 1 < row.cells.len());
    let mut ranges = vec![first..=last];
    // With spare fields on both sides, the blank could be first or last.
    if has_before && !(first > 1 && has_after) {
        ranges.push(first - 1..=last);
    } else if has_after && !has_before {
        ranges.push(first..=last + 1);
    }
    let mut readings: SmallVec<_> =
        ranges.into_iter().map(|range| Some(row.cells[range].to_vec())).collect();
    // Several gaps between values can only be spacing.
    if last + 1 - first > row.filled() + 1 {
        readings.push(Some(row.values().copied().collect()));
    }
    readings
}

fn wrong_count(values: usize, size: Option<Shape>, fixed: Option<Extras>) -> String {
    let found = count(values, "value");
    match (size, fixed) {
        (_, Some((before, after))) if before + after > 0 => {
            format!(
                "this line has {found}, but the first board's line showed that {} of them are not tiles",
                before + after
            )
        }
        (Some(size), _) => {
            format!("this line has {found}, but a {size} board has {}", size.cells())
        }
        (None, _) if values > Shape::MAX_SIDE.pow(2) => {
            format!("{found} are more than a 1000x1000 board, the largest there is, has")
        }
        (None, _) => {
            let mut sides = (2..=values.isqrt()).filter(|&rows| values.is_multiple_of(rows));
            let example = sides
                .next_back()
                .map_or(format!("1x{values}"), |rows| format!("{rows}x{}", values / rows));
            format!(
                "this line has {found}, which is not a square board; if none is missing or extra, give the shape, as in --size {example}"
            )
        }
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
