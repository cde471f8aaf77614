//! Says which lines are one layout, and which are titles.

use std::mem::take;
use std::rc::Rc;

use slide_engine::Face;
use slide_engine::grid::Pieces;

use super::draw::{TOO_LARGE, draw, usual_width};
use super::listed::List;
use super::row::Row;
use super::scan::{Scanned, scan};
use crate::diagram::Diagram;
use crate::error::{ReadError, ReadErrorKind};
use crate::found::Found;
use crate::label::{Label, Role};
use crate::lines::Piece;
use crate::text::lexer::is_rule;
use crate::text::line::Line;
use crate::text::output::Output;
use crate::tiles::Tiles;

/// No layout has more rows, nor a longer line.
const MOST_ROWS: usize = Pieces::MOST_CELLS + 2;
const LONGEST_LINE: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Sheet {
    /// The rows since the last empty line or title.
    rows: Vec<Row>,
    /// Rows before an empty line, which may be only spacing.
    held: Vec<Row>,
    list: Option<List>,
}

impl Sheet {
    /// Fails if the input is not worth reading further.
    pub(crate) fn take(
        &mut self,
        piece: Piece,
        is_typed: bool,
        out: &mut Output,
    ) -> Result<(), String> {
        if piece.text.len() > LONGEST_LINE || self.rows.len() + self.held.len() > MOST_ROWS {
            *self = Self::default();
            return Err(TOO_LARGE.into());
        }
        let line = Rc::new(Line { text: piece.text.into(), number: piece.line, ..Line::default() });
        let is_drawn = piece.text.contains(['+', '|']) && is_rule(piece.text);
        let known = out.dialect.given.or(out.dialect.goal_shape);
        let is_marked = |label| Label::new(line.text(label), true).role.is_marked();
        match scan(&line, pieces(out), known) {
            _ if is_drawn => {}
            Scanned::Empty if is_typed => self.close(out),
            Scanned::Empty if piece.text.trim_start().starts_with('#') => {}
            Scanned::Empty => self.end_rows(out),
            Scanned::Words => self.title(&line, out),
            Scanned::Row(row, Some(label))
                if row.is_sure() || (is_marked(label) && row.cells.len() > 2) =>
            {
                self.close(out);
                out.words(line.text(label), line.number);
                self.take_row(row, out);
            }
            Scanned::Row(_, Some(_)) => self.title(&line, out),
            Scanned::Row(row, None) => self.take_row(row, out),
            Scanned::Whole(layouts, [before, after]) => {
                self.close(out);
                let (mut label, is_two) = (Label::new(&before, true), layouts.len() == 2);
                label.join(Label::new(&after, true));
                for (index, rows) in layouts.iter().enumerate() {
                    let is_folded = rows.len() > 1 && !piece.text.contains('/');
                    let read = draw(rows, pieces(out)).map_err(|error| match rows[0].cells.len() {
                        columns if is_folded => {
                            error.with(&format!("; the line was read as {}x{columns}", rows.len()))
                        }
                        _ => error,
                    });
                    emit(read, (line.number, is_two && index == 1), take(&mut label), out);
                }
            }
        }
        Ok(())
    }

    /// Whether there are rows that no layout has used yet.
    pub(crate) fn has_rows(&self) -> bool {
        self.list.is_some() || self.held.iter().chain(&self.rows).any(Row::is_sure)
    }

    fn title(&mut self, line: &Line, out: &mut Output) {
        self.close(out);
        out.words(&line.text, line.number);
    }

    fn take_row(&mut self, row: Row, out: &mut Output) {
        let texts = Vec::from_iter(row.texts());
        let is_number = |text: &String| text.parse::<u8>().is_ok();
        let other_form = match &texts[..] {
            _ if pieces(out) != Pieces::Cars || self.list.is_some() => None,
            [x, y, way, length]
                if [x, y, length].into_iter().all(is_number) && ["h", "v"].contains(&&**way) =>
            {
                Some(
                    "a list of x, y, h or v and a length is not read; draw the cars as a grid of letters",
                )
            }
            [exit] if exit == "K" => {
                Some("an exit K outside the grid is not read; take it out, and give a goal")
            }
            _ => None,
        };
        if let Some(cause) = other_form {
            out.doubt.get_or_insert(
                row.line.error(row.cells[0], cause).of_kind(ReadErrorKind::Unreadable),
            );
        } else if let Some(list) = List::headed_by(&row) {
            self.close(out);
            self.list = Some(list);
        } else if let Some(list) = self
            .list
            .as_mut()
            .filter(|_| !row.is_packed && row.texts().filter(is_number).count() > 1)
        {
            list.push(row);
        } else {
            if self.list.is_some() || (!self.rows.is_empty() && is_title(&row, &self.rows)) {
                self.close(out);
            }
            self.rows.push(row);
            // Another row would be of another layout.
            let size = out
                .dialect
                .given
                .filter(|size| self.rows[0].is_sure() && self.rows.len() == size.rows());
            if size.is_some() && self.held.is_empty() {
                self.close(out);
            }
        }
    }

    /// At an empty line, the rows before it join those that are held if they make one layout of
    /// the expected height, or if each row stands alone.
    fn end_rows(&mut self, out: &mut Output) {
        let mut rows = take(&mut self.rows);
        let is_heading = |first: &Row, rest: &[Row]| match (first.numbers(), rest) {
            (Some((height, Some(width))), [_, ..])
                if (height, width) == (rest.len(), usual_width(rest)) =>
            {
                true
            }
            (numbers, []) => {
                numbers.is_some() || (!self.held.is_empty() && is_title(first, &self.held))
            }
            _ => {
                is_title(first, rest) || (!first.is_sure() && known_height(out) == Some(rest.len()))
            }
        };
        let titles =
            (0..rows.len()).take_while(|&at| is_heading(&rows[at], &rows[at + 1..])).count();
        for title in rows.drain(..titles) {
            self.release(out);
            match title.numbers().filter(|&(first, second)| second.is_none_or(|it| first * it > 1))
            {
                Some((first, second)) => out.sides(&title.line, title.cells[0], first, second),
                None => out.words(&title.line.text, title.line.number),
            }
        }
        if rows.is_empty() {
            return;
        }
        let (joined, width) = ([&self.held[..], &rows].concat(), usual_width(&rows));
        let usual = if (pieces(out), width) == (Pieces::Blocks, 4) { 5 } else { width };
        let is_goal = |rows: &[Row]| rows.iter().flat_map(Row::texts).any(|text| text == "?");
        let is_one = match known_height(out) {
            Some(height) => joined.len() <= height,
            None if rows.len() == 1 => true,
            None => {
                joined.len() <= usual
                    && is_goal(&self.held) == is_goal(&rows)
                    && draw(&joined, pieces(out)).is_ok()
            }
        };
        if is_one && usual_width(&self.held) == width {
            self.held = joined;
        } else {
            self.release(out);
            self.held = rows;
        }
    }

    /// Uses up all that is in hand.
    pub(crate) fn close(&mut self, out: &mut Output) {
        if let Some(list) = self.list.take() {
            let size = out.dialect.given.or(out.dialect.goal_shape).or(out.dialect.stated.shape());
            let read = list.draw(size.or(out.dialect.named_size), pieces(out));
            emit(read, (list.line(), false), Label::default(), out);
        }
        self.end_rows(out);
        self.release(out);
    }

    fn release(&mut self, out: &mut Output) {
        let rows = take(&mut self.held);
        if !rows.iter().any(Row::is_sure)
            && (rows.len() < 2 || rows.iter().any(|row| row.cells.len() != rows[0].cells.len()))
        {
            return rows.iter().for_each(|row| out.words(&row.line.text, row.line.number));
        }
        let height = known_height(out).filter(|height| rows.len().is_multiple_of(*height));
        for rows in rows.chunks(height.unwrap_or(usize::MAX)) {
            let read = match rows {
                [row] if known_height(out) != Some(1) => square(row, pieces(out)),
                _ => draw(rows, pieces(out)),
            };
            emit(read, (rows[0].line.number, false), Label::default(), out);
        }
    }
}

fn pieces(out: &Output) -> Pieces {
    out.dialect.pieces.unwrap_or_default()
}

fn known_height(out: &Output) -> Option<usize> {
    out.dialect.given.or(out.dialect.goal_shape).map(|shape| shape.rows())
}

/// Whether `line` is too unlike the `rows` to be a mistyped one.
fn is_title(line: &Row, rows: &[Row]) -> bool {
    let is_packed =
        rows.iter().rfind(|row| row.is_sure()).unwrap_or(&rows[rows.len() - 1]).is_packed;
    let longest = |row: &Row| row.cells.iter().map(|cell| cell.len()).max();
    let is_wordy =
        line.numbers().is_some() || longest(line) > rows.iter().filter_map(longest).max();
    let slips = usize::from(!is_wordy);
    !line.is_sure()
        && (line.is_packed != is_packed || line.cells.len().abs_diff(usual_width(rows)) > slips)
}

/// A row that stands alone is a square.
fn square(row: &Row, pieces: Pieces) -> Result<Diagram, ReadError> {
    let side = row.cells.len().isqrt();
    if side < 3 || side * side != row.cells.len() {
        let cause =
            "this is not a layout; draw one as a grid, or as rows between slashes, such as AAB/..B";
        return Err(row.line.error(row.cells[0], cause));
    }
    draw(
        &Vec::from_iter(
            row.cells.chunks(side).map(|cells| Row { cells: cells.to_vec(), ..row.clone() }),
        ),
        pieces,
    )
}

/// Only a goal has a `?`, so that needs no label.
fn emit(
    read: Result<Diagram, ReadError>,
    (line, is_beside): (u64, bool),
    mut label: Label,
    out: &mut Output,
) {
    let read = read.and_then(|layout| match out.dialect.given {
        Some(size) if size != layout.shape() => Err(ReadError::bad(
            line,
            format!("this board is {}, but the size given is {size}", layout.shape()),
        )),
        _ => Ok(layout),
    });
    if read.as_ref().is_ok_and(|layout| layout.faces().contains(&Face::Any)) {
        let is_said = out.above.as_ref().is_some_and(|(words, _)| words.role == Role::Goal);
        label.role = if is_said { label.role } else { Role::Goal };
    } else if is_beside {
        label.role = Role::End;
    }
    out.board(Found { is_beside, ..Found::new(read.map(Tiles::Named), line) }, label);
}
