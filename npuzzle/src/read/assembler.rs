//! Gathers rows into boards.

use slide_engine::grid::Shape;

use super::entry::Entry;
use super::error::Fault;
use super::extent::{Clues, Next, extent};
use super::header::{Head, classify};
use super::listing::Listing;
use super::promises::Promises;
use super::resolve;
use super::row::{Cell, Form, Row};
use crate::model::Board;

const MOST_TITLES: usize = 1000;
/// The largest board and enough of the next to tell where it ends.
const MOST_ROWS: usize = 2 * Shape::MAX_SIDE + 2;
const MOST_CELLS: usize = 2_100_000;

/// A heading in Burns and Ruml's files.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Start,
    Goal,
}

#[derive(Default)]
pub(super) struct Assembler {
    pub(super) size: Option<Shape>,
    pub(super) is_interactive: bool,
    pub(super) output: Vec<Result<Entry, Fault>>,
    rows: Vec<Row>,
    cells_held: usize,
    after_gap: bool,
    /// Whether the rows in hand are packed tiles.
    is_packed: bool,
    /// Whether the rest of something hopeless is being passed over.
    is_skipping: bool,
    listing: Option<Listing>,
    promises: Promises,
    clues: Clues,
    titles: usize,
}

impl Assembler {
    pub(super) fn oldest_line(&self) -> Option<u64> {
        let starts = [
            self.promises.waiting(),
            self.listing.as_ref().map(|listing| listing.start),
            self.rows.first().map(|row| row.cells[0]),
        ];
        starts.into_iter().flatten().map(|cell| cell.line).min()
    }

    /// Counts a board of this `shape` that was read without it, unless anything in hand bears on that.
    pub(super) fn accepts_whole(&mut self, shape: Shape) -> bool {
        let is_idle = self.oldest_line().is_none();
        let accepts = is_idle && !self.is_skipping && self.size.is_none_or(|size| size == shape);
        if accepts {
            self.promises.boards += 1;
            self.clues.expected = Some((shape.rows(), shape.columns()));
        }
        accepts
    }

    /// Whether a line of words is a title. After the first board has begun, none is.
    pub(super) fn skips_title(&mut self) -> Result<bool, String> {
        let is_title = self.promises.boards == 0
            && self.listing.is_none()
            && self.rows.iter().map(Row::filled).sum::<usize>() <= 1;
        self.titles += usize::from(is_title);
        if self.titles > MOST_TITLES {
            Err(format!("there is no board in the first {MOST_TITLES} lines of text"))
        } else {
            Ok(is_title)
        }
    }

    pub(super) fn row(&mut self, mut row: Row) {
        if self.is_skipping {
            return;
        }
        row.follows_gap = std::mem::take(&mut self.after_gap);
        let is_whole = row.form == Form::Whole;
        if is_whole {
            self.wall();
        }
        if self.is_packed
            && !self.rows.is_empty()
            && row
                .packed
                .as_ref()
                .is_some_and(|text| text.len().abs_diff(self.rows[0].filled()) <= 1)
        {
            row.unpack();
        }
        self.cells_held += row.cells.len();
        self.rows.push(row);
        self.advance(if is_whole { Next::Wall } else { Next::Unknown });
        if self.rows.len() > MOST_ROWS || self.cells_held > MOST_CELLS {
            self.advance(Next::Wall);
            self.is_skipping = true;
        }
    }

    pub(super) fn gap(&mut self) {
        if !std::mem::replace(&mut self.after_gap, true) {
            self.is_skipping = false;
            self.advance(if self.is_interactive { Next::Wall } else { Next::Gap });
        }
    }

    /// Ends whatever board is in hand.
    pub(super) fn wall(&mut self) {
        self.is_skipping = false;
        self.advance(Next::Wall);
    }

    /// Replaces whatever board is in hand with an error.
    pub(super) fn reject(&mut self, cell: &Cell, cause: &str) {
        self.discard(self.rows.len());
        self.emit(Err(Fault::at(cell, cause.into())));
    }

    pub(super) fn size_line(&mut self, rows: u32, columns: u32, cell: Cell) {
        self.wall();
        self.expect_size(rows, columns, cell);
    }

    pub(super) fn section(&mut self, section: Section, heading: Cell) {
        let is_in_place =
            |listing: &Listing| listing.is_positions && listing.len() == listing.shape.cells();
        if section == Section::Goal && self.listing.as_ref().is_some_and(is_in_place) {
            return;
        }
        self.wall();
        match self.promises.size_line.take().filter(|_| section == Section::Start) {
            // These files give the width first.
            Some((size, start)) => {
                self.listing = Shape::new(size.columns(), size.rows())
                    .ok()
                    .map(|shape| Listing::new(shape, start, true))
            }
            None => {
                self.reject(
                    &heading,
                    "a list of positions needs the width and height, the start, then the goal",
                );
                self.is_skipping = true;
            }
        }
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(super) fn finish(&mut self, refusal: Option<Fault>) {
        self.wall();
        match refusal {
            Some(fault) => self.output.push(Err(fault)),
            None => self.promises.conclude(&mut self.output),
        }
    }

    fn advance(&mut self, next: Next) {
        while !self.rows.is_empty() && self.step(next).is_some() {}
        if next == Next::Wall {
            self.finish_listing();
        }
    }

    /// Uses up one or more rows, or returns `None` to wait for more.
    fn step(&mut self, next: Next) -> Option<()> {
        if let Some(listing) = &mut self.listing {
            if listing.is_positions || self.rows[0].filled() == 1 {
                listing.add(&self.rows[0]);
                let is_complete = listing.is_complete()
                    && !(self.promises.size_line.is_none()
                        && !listing.is_positions
                        && listing.drop_size_line());
                self.discard(1);
                if !is_complete {
                    return Some(());
                }
            }
            self.finish_listing();
            return Some(());
        }
        let size = self.promises.size_line.map(|line| line.0).or(self.size);
        match (self.rows[0].form, size) {
            (Form::Whole, _) => self.take_flat(size),
            (Form::Slashed | Form::Nested, _) => self.take_group(size, next)?,
            (Form::Line, Some(size)) => self.take_sized(size, next)?,
            (Form::Line, None) => self.take_unsized(next)?,
        }
        Some(())
    }

    fn take_group(&mut self, size: Option<Shape>, next: Next) -> Option<()> {
        let (head, second) = (&self.rows[0], self.rows.get(1));
        let is_whole = match size {
            Some(size) => head.filled() > size.columns() && head.fits(size.cells()),
            None => {
                // Two rows of one board have no value in common, and two boards have all.
                let is_small = |row: &Row| !row.is_mostly_beyond(head.filled());
                let is_alike =
                    |row: &Row| is_small(row) && head.totals.plus(row.totals).is_spoilt();
                let ends_list =
                    next == Next::Wall && self.clues.expected.is_some_and(|last| last.0 == 1);
                head.filled() >= 8 && is_small(head) && second.map_or(ends_list, is_alike)
            }
        };
        if head.form == Form::Nested && is_whole {
            self.take_flat(size);
        } else if next == Next::Wall {
            let board = resolve::group(&mut self.rows, size);
            self.emit_rows(self.rows.len(), board);
        } else {
            return None;
        }
        Some(())
    }

    fn take_unsized(&mut self, next: Next) -> Option<()> {
        let head = *self.rows[0].first();
        match if self.is_packed { Head::Tiles } else { classify(&self.rows, next)? } {
            Head::Number(cell) => self.expect_number(cell),
            Head::Size(rows, columns) => {
                self.discard(1);
                self.expect_size(rows, columns, head);
            }
            Head::Packed => {
                let width = self.rows[0].packed.as_ref().map_or(0, |text| text.len());
                self.rows
                    .iter_mut()
                    .take_while(|row| {
                        row.packed.as_ref().is_some_and(|text| text.len().abs_diff(width) <= 1)
                    })
                    .for_each(Row::unpack);
                self.is_packed = true;
            }
            Head::Tiles => match extent(
                &self.rows,
                next,
                Clues { is_interactive: self.is_interactive, ..self.clues },
            )? {
                1 => self.take_flat(None),
                height => self.emit_rows(height, resolve::grid(&self.rows[..height], None)),
            },
        }
        Some(())
    }

    /// With the shape known, a board is taken the moment that it is complete.
    fn take_sized(&mut self, size: Shape, next: Next) -> Option<()> {
        let is_first = self.promises.boards == 0;
        for row in &mut self.rows {
            let is_packed = |text: &[u8]| match text.len() {
                2 => size.columns() == 2 && size.cells() <= 10,
                length => {
                    size.cells() <= 16
                        && (length == size.columns() || length + 1 >= size.cells() || !is_first)
                }
            };
            if row.packed.as_deref().is_some_and(is_packed) {
                row.unpack();
            }
        }
        let (head, start) = (&self.rows[0], *self.rows[0].first());
        let repeats_size = self.promises.size_line.is_none()
            && head.values().map(|cell| cell.value as usize).eq([size.rows(), size.columns()]);
        let is_row = head.fits(size.columns());
        if repeats_size && !is_row {
            self.discard(1);
        } else if head.filled() == 1 && !is_row {
            // A count and a size are two lone numbers at most. Tiles go on.
            let needed = size.cells().min(3);
            let lone = self.rows.iter().take_while(|row| row.filled() == 1).count();
            if lone >= needed || (self.promises.size_line.is_some() && self.rows.len() > 1) {
                self.listing = Some(Listing::new(size, start, false));
            } else if lone < self.rows.len() || next == Next::Wall {
                self.expect_number(start);
            } else {
                return None;
            }
        } else if size.rows() == 1
            || (head.filled() > size.columns() + 1 && head.filled() + 3 >= size.cells())
            || (!is_row && head.fits(size.cells()))
        {
            self.take_flat(Some(size));
        } else if self.rows.len() >= size.rows() || next == Next::Wall {
            let rows = &self.rows[..size.rows().min(self.rows.len())];
            match resolve::grid(rows, Some(size)) {
                Err(_) if repeats_size => self.discard(1),
                // A board that lacks rows ends at an empty line, unless all its rows have one between.
                Err(_)
                    if rows[1..].iter().any(|row| row.follows_gap)
                        && !rows[1..].iter().all(|row| row.follows_gap) =>
                {
                    let height = 1 + rows[1..].iter().take_while(|row| !row.follows_gap).count();
                    self.emit_rows(height, resolve::grid(&rows[..height], Some(size)));
                }
                board => self.emit_rows(rows.len(), board),
            }
        } else {
            return None;
        }
        Some(())
    }

    fn take_flat(&mut self, size: Option<Shape>) {
        let row = &self.rows[0];
        // Packed digits show for themselves what is board and what is extra.
        let read = resolve::flat(row, size, self.clues.extras.filter(|_| row.form != Form::Whole));
        if row.form != Form::Whole {
            self.clues.extras = self.clues.extras.or(read.as_ref().ok().map(|read| read.1));
        }
        self.emit_rows(1, read.map(|read| read.0));
    }

    fn expect_number(&mut self, cell: Cell) {
        self.discard(1);
        self.output.extend(self.promises.settle_number(None).err().map(Err));
        self.promises.number = Some(cell);
        self.clues.expected = Some((cell.value as usize, cell.value as usize));
    }

    fn expect_size(&mut self, rows: u32, columns: u32, cell: Cell) {
        self.output.extend(self.promises.settle_number(None).err().map(Err));
        let cause = match (Shape::new(rows as usize, columns as usize), self.size) {
            (Ok(shape), Some(size)) if shape != size => {
                format!("the input says {shape}, but --size says {size}")
            }
            (Ok(shape), _) => return self.promises.size_line = Some((shape, cell)),
            (Err(error), _) => format!(
                "this reads as the size {rows}x{columns}, but {error}; for one value a line, give --size"
            ),
        };
        self.reject(&cell, &cause);
        self.is_skipping = true;
    }

    fn finish_listing(&mut self) {
        if let Some(listing) = self.listing.take() {
            self.emit(listing.finish());
        }
    }

    fn emit_rows(&mut self, height: usize, board: Result<Board, Fault>) {
        let line = self.rows[0].first().line;
        if board.is_ok() {
            self.clues.expected = Some((height, resolve::usual_width(&self.rows[..height])));
        }
        self.discard(height);
        self.emit(board.map(|board| Entry { board, goal: None, line }));
    }

    fn emit(&mut self, read: Result<Entry, Fault>) {
        self.output.push(self.promises.judge(read, self.size));
    }

    fn discard(&mut self, rows: usize) {
        self.rows.drain(..rows);
        self.cells_held = self.rows.iter().map(|row| row.cells.len()).sum();
        self.is_packed &= self.rows.first().is_some_and(|row| row.filled() > 1);
    }
}
