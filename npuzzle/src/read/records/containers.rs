//! Picks JSON objects and tables with a header out of the input. All else is free text.

use std::mem::take;

use super::fields::{Fields, Record};
use super::json::{self, Nesting, skip_to_object, starts_with_key};
use super::table::Table;
use crate::read::decode::Piece;
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::text::FreeText;

const LONGEST_RECORD: usize = 64 << 20;
const MOST_DOUBTFUL_ROWS: usize = 1000;

#[derive(Default)]
pub(crate) struct Containers {
    pub(crate) text: FreeText,
    pub(crate) fields: Fields,
    state: State,
    /// The text of the record in hand, and its line.
    held: String,
    line: u64,
    /// A line that may open a container, and its number, until the next shows whether it does.
    opener: Option<(String, u64)>,
    /// The rows after a header that have no board, until one that has shows that they are bad.
    doubtful: Vec<(String, u64, Record)>,
}

#[derive(Default)]
enum State {
    #[default]
    Text,
    /// After a lone `{`, which may open an object or a list in C.
    Brace,
    Json(Nesting),
    Table(Box<Table>),
}

impl Containers {
    /// Fails, with the cause, if the input is not worth reading further.
    #[inline]
    pub(crate) fn take(&mut self, piece: Piece) -> Result<(), String> {
        // No object starts with a digit, and no header comes after a board.
        let opens_nothing = piece.text.as_bytes().first().is_some_and(u8::is_ascii_digit);
        if opens_nothing && matches!(self.state, State::Text) && self.text.has_boards() {
            return self.text.take(piece.text, piece.line);
        }
        self.take_by_state(piece)
    }

    fn take_by_state(&mut self, piece: Piece) -> Result<(), String> {
        if self.held.len() > LONGEST_RECORD {
            return Err(format!("no record has ended in {} MiB of text", LONGEST_RECORD >> 20));
        }
        match take(&mut self.state) {
            State::Text => self.take_text(piece),
            State::Brace if starts_with_key(piece.text) => {
                let (_, line) = self.opener.take().unwrap_or_default();
                self.text.interrupt();
                self.take_json(Nesting::default(), Piece { text: "{", line, ends_line: true })?;
                self.take(piece)
            }
            State::Brace => self.give_up().and_then(|()| self.take_text(piece)),
            State::Json(nesting) => self.take_json(nesting, piece),
            State::Table(table) => self.take_row(table, piece),
        }
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(crate) fn finish(&mut self, refusal: Option<ReadError>) {
        while self.opener.is_some() && self.give_up().is_ok() {}
        if refusal.is_none() && !self.held.is_empty() {
            self.fail("this record is cut short");
        }
        self.text.finish(refusal);
    }

    fn take_text(&mut self, piece: Piece) -> Result<(), String> {
        self.state = match skip_to_object(piece.text).strip_prefix('{') {
            Some(inside) if starts_with_key(inside) => {
                self.text.interrupt();
                return self.take_json(Nesting::default(), piece);
            }
            Some(inside) if inside.trim().is_empty() => State::Brace,
            None if !self.text.has_boards() && piece.ends_line => {
                Table::headed_by(piece.text).map_or(State::Text, |it| State::Table(it.into()))
            }
            _ => State::Text,
        };
        if let State::Text = self.state {
            return self.text.take(piece.text, piece.line);
        }
        self.opener = Some((piece.text.into(), piece.line));
        Ok(())
    }

    /// Takes the lines in hand as free text after all.
    fn give_up(&mut self) -> Result<(), String> {
        self.state = State::Text;
        if let Some((text, line)) = self.opener.take() {
            self.text.take(&text, line)?;
        }
        let (held, first) = (take(&mut self.held), self.line);
        for (text, line, _) in take(&mut self.doubtful) {
            self.text.take(text.trim_end_matches('\n'), line)?;
        }
        held.lines()
            .zip(first..)
            .try_for_each(|(text, line)| self.take(Piece { text, line, ends_line: true }))
    }

    fn take_json(&mut self, mut nesting: Nesting, piece: Piece) -> Result<(), String> {
        // No object of a list follows another without a comma, and no string runs over a line.
        let expects_value = || self.held.trim_end().ends_with(['[', ',', ':']);
        if (nesting.depth > 0 && piece.text.starts_with('{') && !expects_value())
            || (nesting.is_in_string && self.held.ends_with('\n'))
        {
            nesting = Nesting::default();
            self.fail("this object is cut short");
        }
        let mut rest = piece.text;
        loop {
            if nesting.depth == 0 {
                (rest, self.line) = (skip_to_object(rest), piece.line);
                if rest.is_empty() {
                    break;
                } else if !rest.starts_with('{') {
                    return self.text.take(rest, piece.line);
                }
            }
            let end = nesting.end_in(rest);
            self.held += &rest[..end.unwrap_or(rest.len())];
            let Some(end) = end else {
                self.held.extend(piece.ends_line.then_some('\n'));
                break;
            };
            match json::records(&take(&mut self.held), &self.fields) {
                Ok(records) => {
                    records.iter().for_each(|record| self.take_record(record, self.line))
                }
                Err(error) => self.fail(&format!("this is not JSON: {error} of the object")),
            }
            rest = &rest[end..];
        }
        self.state = State::Json(nesting);
        Ok(())
    }

    fn take_row(&mut self, mut table: Box<Table>, piece: Piece) -> Result<(), String> {
        let is_first = self.held.is_empty();
        self.line = if is_first { piece.line } else { self.line };
        if !(is_first && table.is_filler(piece.text)) {
            self.held += piece.text;
            self.held.extend(piece.ends_line.then_some('\n'));
            // A quoted field may run over several lines.
            let may_end = piece.ends_line && (self.line == piece.line || piece.text.contains('"'));
            if let Some(record) = may_end.then(|| table.record(&self.held)).flatten() {
                let has_board =
                    || self.fields.column.is_some() || !self.fields.candidates(&record).is_empty();
                if record.len() > 1 && (self.opener.is_none() || has_board()) {
                    self.take_table_row(&record);
                } else if self.opener.is_some()
                    && table.may_be_bad_row(&record)
                    && self.doubtful.len() < MOST_DOUBTFUL_ROWS
                {
                    self.doubtful.push((take(&mut self.held), self.line, record));
                } else {
                    return self.give_up();
                }
            }
        }
        self.state = State::Table(table);
        Ok(())
    }

    fn take_table_row(&mut self, record: &Record) {
        self.opener.take().inspect(|_| self.text.interrupt());
        self.held.clear();
        // Files that were joined repeat their header.
        let is_header = record.iter().all(|(name, text)| name == text);
        let reads = if is_header { Vec::new() } else { self.fields.read(record, self.line) };
        for (_, line, bad) in take(&mut self.doubtful) {
            self.take_record(&bad, line);
        }
        reads.into_iter().for_each(|read| self.text.insert(read));
    }

    fn take_record(&mut self, record: &Record, line: u64) {
        self.fields.read(record, line).into_iter().for_each(|read| self.text.insert(read));
    }

    fn fail(&mut self, cause: &str) {
        self.held.clear();
        self.text.insert(Err(ReadError::new(ReadErrorKind::Unreadable, self.line, cause)));
    }
}
