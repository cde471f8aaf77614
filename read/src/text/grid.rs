//! Makes a board of cells that are known to belong together, or says what is wrong with them.

use slide_engine::grid::{Permutation, Shape, TileError};
use smallvec::SmallVec;

use super::alphabet::{HUGE, face};
use super::dialect::Dialect;
use super::line::{Kind, Token};
use super::row::{Cells, Form, Row};
use crate::diagram::Diagram;
use crate::error::{ReadError, ReadErrorKind, count};
use crate::tiles::{Spelling, Tiles};

pub(crate) type Read = Result<Tiles, ReadError>;

/// With more tiles missing, some other board was meant.
const MOST_NAMED: usize = 3;

pub(super) const NO_TILE: &str =
    "this is not a tile: expected a number, or 0, x, * or _ for the blank";

impl Dialect {
    /// The board whose cells these are, row by row. Where its shape is certain, the blank may be the
    /// number of cells. On any other, a last row that was cut off would make that reading fit.
    pub(super) fn board<'a>(
        &self,
        shape: Shape,
        mut cells: impl Iterator<Item = (&'a Row, &'a Token)> + Clone,
        is_certain: bool,
    ) -> Read {
        let error = |(row, cell): (&Row, &Token), cause: &str| row.line.error(*cell, cause);
        if self.has_names() {
            let first = cells.clone().next().expect("a board has cells");
            if shape.cells() > Diagram::MAX_CELLS {
                return Err(error(
                    first,
                    &format!("such a board has at most {} cells", Diagram::MAX_CELLS),
                ));
            }
            let faces =
                cells.map(|it| face(it.0.line.text(*it.1)).map_err(|cause| error(it, &cause)));
            let diagram = Diagram::new(shape, faces.collect::<Result<_, _>>()?);
            return diagram.map(Tiles::Named).map_err(|cause| error(first, &cause.to_string()));
        }
        let (count, mut spelling) = (shape.cells() as u32, Spelling::Numbers);
        let mut tiles: SmallVec<[u32; 32]> = SmallVec::with_capacity(shape.cells());
        cells.clone().try_for_each(|(row, cell)| {
            match (cell.kind == Kind::Number(1)).then(|| row.line.text(*cell)) {
                Some("A") => spelling = Spelling::Capitals,
                Some("a") => spelling = Spelling::SmallLetters,
                _ => {}
            }
            tile(cell, count)
                .map(|tile| tiles.push(tile))
                .ok_or_else(|| error((row, cell), NO_TILE))
        })?;
        if is_certain && count > 2 && spelling == Spelling::Numbers && !tiles.contains(&0) {
            tiles.iter_mut().filter(|tile| **tile == count).for_each(|tile| *tile = 0);
        }
        Permutation::new(shape, &tiles).map(|it| Tiles::Numbered(it, spelling)).map_err(|fault| {
            let (cell, cause) = match fault {
                TileError::TooLarge { cell, tile: HUGE, .. } => {
                    (cell, "this number is too large".into())
                }
                TileError::TooLarge { cell, .. } | TileError::Repeated { cell, .. } => {
                    (cell, fault.to_string())
                }
                _ => (0, fault.to_string()),
            };
            let mut faces = cells.clone().zip(&tiles).filter(|(_, tile)| **tile != 0);
            let is_lettered = faces.all(|((row, cell), _)| is_letter(row.line.text(*cell)));
            let place = cells.nth(cell).expect("the fault is on the board");
            match fault {
                TileError::TooLarge { missing, .. } | TileError::Repeated { missing, .. }
                    if is_lettered && missing != 0 && count <= 27 =>
                {
                    let [missing, last] = [missing, count - 1].map(|it| Spelling::Capitals.face(it));
                    let cause = format!(
                        "a word puzzle needs its goal: these are not the letters A to {last}, since {missing} is missing"
                    );
                    error(place, &cause).of_kind(ReadErrorKind::NeedsGoal)
                }
                _ => error(place, &cause),
            }
        })
    }

    /// The board with a row for each of `rows`.
    pub(super) fn grid(&self, rows: &[Row]) -> Read {
        let width = self.given.map_or_else(|| usual_width(rows), Shape::columns);
        if width == 1 && self.given.is_none() && rows[0].form == Form::Loose {
            return Err(rows[0].error("a board with one tile a line needs its size first"));
        }
        let odd = rows.iter().position(|row| row.filled != width);
        let mended = odd.map(|odd| mend(rows, width).ok_or_else(|| wrong_width(rows, odd, width)));
        let (mended, shape) = (mended.transpose()?, Shape::new(rows.len(), width));
        let shape = shape.map_err(|error| rows[0].error(error.to_string()))?;
        let is_certain = self.given.or(self.stated.shape()) == Some(shape) || rows.len() == width;
        match (self.given, mended) {
            (Some(size), _) if size != shape => Err(rows[0].error(format!(
                "the board has {}, not {}",
                count(rows.len(), "row"),
                size.rows()
            ))),
            (_, Some(cells)) => {
                self.board(shape, rows.iter().zip(&cells).flat_map(with_row), is_certain)
            }
            _ => self.board(
                shape,
                rows.iter().flat_map(|row| with_row((row, row.values()))),
                is_certain,
            ),
        }
    }
}

pub(super) fn with_row<'a>(
    (row, cells): (&'a Row, impl IntoIterator<Item = &'a Token, IntoIter: Clone>),
) -> impl Iterator<Item = (&'a Row, &'a Token)> + Clone {
    cells.into_iter().map(move |cell| (row, cell))
}

/// The tile that `cell` is on a board of `count` cells.
pub(super) fn tile(cell: &Token, count: u32) -> Option<u32> {
    match cell.kind {
        Kind::Number(tile) => Some(tile),
        Kind::BlankOr(tile) if tile < count => Some(tile),
        Kind::Blank | Kind::BlankOr(_) | Kind::Empty => Some(0),
        _ => None,
    }
}

fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [sign] if sign.is_ascii_alphabetic())
}

/// Names what the `rows` lack of a board of so many `cells`, if they have most of it and nothing else.
pub(super) fn lacking(rows: &[Row], cells: usize) -> Option<String> {
    let found: usize = rows.iter().map(|row| row.filled).sum();
    if !(1..=MOST_NAMED).contains(&cells.checked_sub(found)?) {
        return None;
    }
    let (mut is_missing, mut spelling) = (vec![true; cells], Spelling::Capitals);
    for (row, cell) in rows.iter().flat_map(|row| with_row((row, row.values()))) {
        let tile = tile(cell, cells as u32)?;
        std::mem::take(is_missing.get_mut(tile as usize)?).then_some(())?;
        if tile != 0 && !is_letter(row.line.text(*cell)) {
            spelling = Spelling::Numbers;
        }
    }
    let name = |tile| match tile {
        0 => "the blank".to_owned(),
        tile => format!("tile {}", spelling.face(tile)),
    };
    let missing = (0..).zip(is_missing).filter(|it| it.1).map(|(tile, _)| name(tile));
    let verb = if cells - found == 1 { "is" } else { "are" };
    Some(format!("{} {verb} missing", Vec::from_iter(missing).join(" and ")))
}

/// The width that most of the first `rows` have. Where several have empty fields, the greatest.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    if rows.iter().take(7).all(|row| row.filled == rows[0].filled) {
        return rows[0].filled;
    }
    let mut widths: SmallVec<[usize; 8]> = rows.iter().take(7).map(|row| row.filled).collect();
    widths.sort_unstable();
    let has_blanks = rows.iter().take(7).filter(|row| row.filled < row.cells.len()).count() > 1;
    widths[if has_blanks { widths.len() - 1 } else { widths.len() / 2 }]
}

/// The cells of `rows` of which some are short, with a blank in each empty field or gap.
pub(super) fn mend(rows: &[Row], width: usize) -> Option<Vec<Cells>> {
    let full = rows.iter().find(|row| row.filled == width);
    if rows.iter().all(|row| row.filled == width) {
        return Some(rows.iter().map(|row| row.values().copied().collect()).collect());
    } else if rows.iter().all(|row| row.filled == row.cells.len()) {
        let full =
            full.filter(|row| width > 2 && row.whole.is_none() && row.form == Form::Loose)?;
        return aligned(rows, full, |cell| cell.end)
            .or_else(|| aligned(rows, full, |cell| cell.start));
    }
    let fields = rows.iter().map(|row| row.cells.len()).max()?;
    let is_filled =
        |row: &Row, field| row.cells.get(field).is_some_and(|it: &Token| it.kind != Kind::Empty);
    let used = Vec::from_iter(
        (0..fields).filter(|&it| fields == width || rows.iter().any(|row| is_filled(row, it))),
    );
    let pick = |row: &Row| {
        // A row with fewer fields than a full one may have lost any of them.
        let is_whole =
            row.filled == width || row.cells.len() >= full.map_or(0, |it| it.cells.len());
        used.iter().map(|&field| row.cells.get(field).copied().filter(|_| is_whole)).collect()
    };
    rows.iter().map(pick).collect::<Option<_>>().filter(|_| used.len() == width)
}

/// The same, if each cell lines up with one of the `full` row's on this `edge`.
fn aligned(rows: &[Row], full: &Row, edge: fn(&Token) -> u32) -> Option<Vec<Cells>> {
    let columns = Vec::from_iter(full.cells.iter().map(edge));
    let is_padded = rows.iter().any(|row| row.text().contains("  "));
    let place = |row: &Row| {
        let mut cells = Cells::from_elem(Token::default(), columns.len());
        for cell in &row.cells {
            cells[columns.binary_search(&edge(cell)).ok()?] = *cell;
        }
        // A row that just ends early may have lost its gap anywhere, unless spaces show otherwise.
        let is_drawn =
            cells.last()?.kind != Kind::Empty || is_padded || row.line.text.ends_with(' ');
        is_drawn.then_some(cells)
    };
    rows.iter().map(place).collect()
}

fn wrong_width(rows: &[Row], odd: usize, width: usize) -> ReadError {
    let (row, found) = (&rows[odd], count(rows[odd].filled, "value"));
    let fault = if row.filled < width { "short" } else { "long" };
    let has_blank = rows.iter().flat_map(Row::values).any(|cell| tile(cell, 0) == Some(0));
    let hint = if row.filled + 1 == width && !has_blank {
        "; if it has the blank, write 0 for that".to_owned()
    } else {
        lacking(rows, rows.len() * width).map(|lack| format!("; {lack}")).unwrap_or_default()
    };
    let cause = format!("row {} is too {fault}: it has {found}, not {width}{hint}", odd + 1);
    row.line.error(row.values().take(width + 1).last().copied().unwrap_or_default(), cause)
}
