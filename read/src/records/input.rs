//! Picks JSON objects and tables with a header out of the input. All else is free text.

use std::mem::take;

use super::fields::Purpose;
use super::json::{Objects, skip_to_object, starts_with_key};
use super::table::{Table, Verdict};
use crate::error::{ReadError, ReadErrorKind};
use crate::framing::Framing;
use crate::lines::{LONGEST_LINE, Piece};
use crate::text::{Dialect, FreeText};

/// How many lines may wait to show whether they are rows of a table, or where a quote closes.
const MOST_WAITING: usize = 2000;

/// Whether the input is worth reading further, and if not, why.
type Taken = Result<(), String>;

pub(crate) struct Input {
    pub(crate) text: FreeText,
    pub(crate) framing: Framing,
    state: State,
    objects: Objects,
    /// The lines of a row whose quote is still open, and the number of the first.
    quoted: (String, u64),
    /// Lines that may open a container, with their numbers, until a later one shows whether they do.
    waiting: Vec<(String, u64)>,
}

#[derive(Default)]
enum State {
    #[default]
    Text,
    /// After a lone `{`, which may open an object or a list in C.
    Brace,
    Json,
    Table(Box<Table>),
    /// With the delimiter that ends each row's number.
    IndexedGrid(char),
}

impl Input {
    pub(crate) fn new(framing: Framing, dialect: Dialect) -> Self {
        let mut text = FreeText::new(dialect);
        text.is_interactive = framing.interactive;
        let (state, objects, quoted, waiting) = Default::default();
        Self { text, framing, state, objects, quoted, waiting }
    }

    #[inline]
    pub(crate) fn take(&mut self, piece: Piece) -> Taken {
        // No object starts with a digit, and no header that follows a board does.
        let opens_nothing = piece.text.as_bytes().first().is_none_or(u8::is_ascii_digit);
        match self.state {
            State::Text if opens_nothing && self.quoted.0.is_empty() && self.text.has_rows() => {
                self.text.take(piece)
            }
            _ if self.quoted.0.len() + self.objects.len() > LONGEST_LINE => {
                Err(format!("no record has ended in {} MiB of text", LONGEST_LINE >> 20))
            }
            State::Json => self.take_json(piece),
            _ => self.join_quoted(piece),
        }
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(crate) fn finish(&mut self, refusal: Option<ReadError>) {
        while !self.quoted.0.is_empty() && self.pass_stray_quote().is_ok() {}
        let _ = self.give_up();
        if refusal.is_none() && self.objects.len() > 0 {
            self.objects.fail("this record is cut short", &mut self.text.out);
        }
        self.text.finish(refusal);
    }

    /// A quoted field of a header or a row may run over several lines.
    fn join_quoted(&mut self, piece: Piece) -> Taken {
        let is_odd = |text: &str| memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        let is_table = matches!(self.state, State::Table(_));
        let may_be_header = || {
            !self.text.has_rows()
                && memchr::memchr3(b',', b';', b'\t', piece.text.as_bytes()).is_some()
                && !piece.text.contains('{')
        };
        if self.quoted.0.is_empty() {
            let is_open = piece.ends_line && (is_table || may_be_header()) && is_odd(piece.text);
            if !is_open && (piece.ends_line || !is_table) {
                return self.take_line(piece);
            }
            self.quoted.1 = piece.line;
        }
        let (row, line) = &mut self.quoted;
        *row += piece.text;
        let is_closed =
            piece.ends_line && (*line == piece.line || is_odd(piece.text)) && !is_odd(row);
        let is_row = match &mut self.state {
            _ if !is_closed => false,
            State::Table(table) => *line == piece.line || table.splitter.quoted(row).is_some(),
            _ => Table::headed_by(row, &self.text.out.dialect).is_some(),
        };
        if is_row {
            let (row, line) = take(&mut self.quoted);
            self.take_line(Piece::line(&row, line))
        } else if is_closed || piece.line - *line >= MOST_WAITING as u64 {
            self.pass_stray_quote()
        } else {
            row.extend(piece.ends_line.then_some('\n'));
            Ok(())
        }
    }

    /// Takes the first line in hand by itself, and the others afresh.
    fn pass_stray_quote(&mut self) -> Taken {
        let (lines, first) = take(&mut self.quoted);
        let mut pieces = lines.lines().zip(first..).map(|(text, line)| Piece::line(text, line));
        pieces.next().map_or(Ok(()), |first| self.take_line(first))?;
        pieces.try_for_each(|piece| self.take(piece))
    }

    fn take_line(&mut self, piece: Piece) -> Taken {
        self.state = match (take(&mut self.state), skip_to_object(piece.text).strip_prefix('{')) {
            (State::Table(table), None) => return self.take_row(table, piece),
            (State::Brace, _) if starts_with_key(piece.text) => {
                let (_, line) = self.waiting.pop().unwrap_or_default();
                self.text.interrupt();
                return self.take_json(Piece::line("{", line)).and_then(|()| self.take(piece));
            }
            (State::Brace | State::Table(_), _) => {
                return self.give_up().and_then(|()| self.take_line(piece));
            }
            (State::IndexedGrid(mark), _) => {
                self.state = State::IndexedGrid(mark);
                let (_, text) = piece.text.split_once(mark).unwrap_or_default();
                return self.take_text(Piece { text, ..piece });
            }
            (_, Some(inside)) if starts_with_key(inside) => {
                self.text.interrupt();
                return self.take_json(piece);
            }
            (_, Some(inside)) if inside.trim().is_empty() => State::Brace,
            _ => match self.header(piece) {
                Some(table) => State::Table(table.into()),
                None => return self.take_text(piece),
            },
        };
        self.waiting.push((piece.text.into(), piece.line));
        Ok(())
    }

    fn take_text(&mut self, piece: Piece) -> Taken {
        let mut lines = piece.text.split('\n').zip(piece.line..);
        lines.try_for_each(|(text, line)| self.text.take(Piece { text, line, ..piece }))
    }

    fn take_json(&mut self, piece: Piece) -> Taken {
        let rest = self.objects.take(piece, &self.framing, &mut self.text.out);
        self.state = if rest.is_some() { State::Text } else { State::Json };
        rest.map_or(Ok(()), |text| self.text.take(Piece { text, ..piece }))
    }

    /// Takes the lines that wait as free text after all.
    fn give_up(&mut self) -> Taken {
        self.state = State::Text;
        let lines = take(&mut self.waiting);
        lines.iter().try_for_each(|(text, line)| self.take_text(Piece::line(text, *line)))
    }

    /// After a board, only a line that names one is a header.
    fn header(&self, piece: Piece) -> Option<Table> {
        let (line, is_late) = (piece.text, self.text.has_rows());
        let has_tiles = || line.bytes().filter(u8::is_ascii_digit).count() > 3;
        if !piece.ends_line || (is_late && (has_tiles() || !line.contains([',', ';', '\t', '|']))) {
            return None;
        }
        Table::headed_by(line, &self.text.out.dialect).filter(|table| match table.is_numbered {
            true => !is_late && self.framing.header != Some(false),
            false => !is_late || table.schema.has(Purpose::names_board),
        })
    }

    fn take_row(&mut self, mut table: Box<Table>, piece: Piece) -> Taken {
        let (dialect, is_on_trial) = (&self.text.out.dialect, !self.waiting.is_empty());
        let (boards, fields) = table.read(piece, &self.framing, dialect);
        let is_good = fields > 0 && boards.iter().all(|found| found.read.is_ok());
        let is_better = |other: Table| other.known >= if is_on_trial { table.known } else { 2 };
        if fields > 1 && !is_good && self.header(piece).is_some_and(is_better) {
            return self.give_up().and_then(|()| self.take_line(piece));
        } else if is_on_trial {
            let verdict = if fields == 0 {
                Verdict::Open
            } else {
                table.judge(piece.text, is_good, &self.framing, dialect)
            };
            return self.try_header(table, piece, verdict);
        }
        // One field is a note below the table, or a board that was added to it, unless it lacks a setting.
        let is_cut = || {
            table.schema.has(Purpose::is_setting)
                && !FreeText::read_all(piece.text, dialect).is_empty()
        };
        if fields == 1 && !is_good && !is_cut() {
            self.take_text(piece)?;
        } else {
            boards.into_iter().for_each(|found| self.text.insert(found));
        }
        self.state = State::Table(table);
        Ok(())
    }

    fn try_header(&mut self, table: Box<Table>, piece: Piece, verdict: Verdict) -> Taken {
        match verdict {
            Verdict::Open if self.waiting.len() < MOST_WAITING && !self.framing.interactive => {
                self.waiting.push((piece.text.into(), piece.line));
                self.state = State::Table(table);
                return Ok(());
            }
            Verdict::HeaderOrBoard => {
                let (cause, line) = (
                    "this may be a board, or a header that numbers the columns",
                    self.waiting[0].1,
                );
                self.text.out.doubt =
                    Some(ReadError::new(ReadErrorKind::UnclearHeader, line, cause));
                return Err(cause.into());
            }
            Verdict::Open | Verdict::Text => self.give_up()?,
            Verdict::IndexedGrid => self.state = State::IndexedGrid(table.splitter.delimiter),
            Verdict::Header => {
                self.text.interrupt();
                self.state = State::Table(table);
            }
        }
        let rows = take(&mut self.waiting);
        let rows = rows.iter().skip(1).map(|(text, line)| Piece::line(text, *line));
        rows.chain([piece]).try_for_each(|row| self.take_line(row))
    }
}
