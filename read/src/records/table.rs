//! A table with a header, or what may be one.

use smallvec::{SmallVec, smallvec};

use super::csv::Splitter;
use super::fields::{Field, Purpose};
use super::record::{Record, Schema};
use crate::error::{ReadError, count};
use crate::found::Found;
use crate::framing::Framing;
use crate::label::Role;
use crate::lines::Piece;
use crate::text::{Dialect, FreeText, is_rule};

const LONGEST_HEADER: usize = 1 << 20;

pub(super) struct Table {
    pub(super) schema: Schema,
    pub(super) splitter: Splitter,
    /// How many of its names are in the table of words.
    pub(super) known: usize,
    /// Whether its names are the numbers of its columns, and so could be a board as well.
    pub(super) is_numbered: bool,
}

/// What a row shows about the line above it.
pub(super) enum Verdict {
    Header,
    /// It is pandas' header for the columns of one board, and each row starts with its number.
    IndexedGrid,
    HeaderOrBoard,
    /// Nothing yet, since the row may be a bad one of the table.
    Open,
    Text,
}

impl Table {
    /// The table that `line` could head: several names, and no board but the columns' numbers.
    pub(super) fn headed_by(line: &str, dialect: &Dialect) -> Option<Self> {
        let may_be_names =
            line.len() < LONGEST_HEADER && line.contains(|c: char| c.is_alphabetic() || c == '1');
        let delimiters = " ,;|\t".chars().filter(|&mark| may_be_names && line.contains(mark));
        let tables = delimiters.filter_map(|delimiter| Self::new(line, delimiter));
        let table = tables.max_by_key(|table| (table.known, table.schema.names.len()))?;
        let is_sure = table.schema.has(Purpose::names_board) || table.has_run();
        let boards = || FreeText::read_all(line.trim_start_matches('#'), dialect);
        let has_board = !table.is_numbered && boards().iter().any(|read| read.is_ok() || !is_sure);
        let is_comment = line.starts_with('#') && table.known == 0 && !is_sure;
        (!has_board && !is_comment).then_some(table)
    }

    fn new(line: &str, delimiter: char) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        // NumPy writes its header as a comment.
        let names = splitter.split(line).into_iter().map(|it| it.trim_start_matches("# ").into());
        let names: Vec<String> = Some(Vec::from_iter(names)).filter(|names| names.len() > 1)?;
        let numbers = Vec::from_iter(names.iter().filter_map(|name| name.parse().ok()));
        let is_numbered =
            numbers.len() >= if names[0].is_empty() { 2 } else { 4 } && count_columns(&numbers);
        let is_known = |name: &&String| {
            !name.is_empty()
                && !matches!(Purpose::of(name), Purpose::Tiles(Role::None | Role::Other))
        };
        let known = names.iter().filter(is_known).count();
        let is_cut = |it: &String| {
            it.matches(['[', '(', '{']).count() != it.matches([']', ')', '}']).count()
        };
        let is_list = line.contains(char::is_numeric) && names.iter().any(is_cut);
        if is_list || (!is_numbered && numbers.len() > if known > 0 { 7 } else { 1 }) {
            return None;
        }
        let table = Self { schema: Schema::new(names), splitter, known, is_numbered };
        (delimiter != ' ' || (table.has_run() && !line.contains(','))).then_some(table)
    }

    fn has_run(&self) -> bool {
        self.schema.fields.iter().any(Field::is_run)
    }

    /// The boards of a `row`, and how many fields it has. An empty row, a rule, a comment and the
    /// header again, as in files that were joined, have no fields.
    pub(super) fn read(
        &mut self,
        row: Piece,
        framing: &Framing,
        dialect: &Dialect,
    ) -> (SmallVec<[Found; 1]>, usize) {
        let (values, names) = (self.splitter.split(row.text), &self.schema.names);
        let used = values.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1);
        let is_comment = row.text.starts_with('#') && values.len() != names.len();
        let lacks_setting = names.iter().skip(values.len()).any(|it| Purpose::of(it).is_setting());
        let is_empty = values.iter().all(|value| value.bytes().all(|byte| b"-:".contains(&byte)));
        if is_empty || is_comment || *names == values || is_rule(row.text) {
            (SmallVec::new(), 0)
        } else if used > names.len() || lacks_setting {
            let cause = format!(
                "this row has {}, but the header has {}",
                count(values.len(), "field"),
                names.len()
            );
            (smallvec![ReadError::bad(row.line, cause).into()], values.len())
        } else {
            (
                self.schema.read(&Record { values: &values, line: row.line, framing }, dialect),
                values.len(),
            )
        }
    }

    /// A header is one if a `row` that fits it holds a board. `is_good` says that the row was read.
    pub(super) fn judge(
        &mut self,
        row: &str,
        is_good: bool,
        framing: &Framing,
        dialect: &Dialect,
    ) -> Verdict {
        let (values, names) = (self.splitter.split(row), &self.schema.names);
        let fits = values.len() > 1 && values.iter().skip(names.len()).all(|it| it.is_empty());
        let is_board =
            |it: &str| it.len() > 8 && matches!(FreeText::read_all(it, dialect)[..], [Ok(_)]);
        let is_run = self.has_run() && values.len() == names.len() && names.len() > 8;
        let has_board = fits && (is_good || is_run || values.iter().any(|it| is_board(it)));
        let is_index = |first: &str| first == "0" || (!first.is_empty() && values.len() > 9);
        let has_index = names[0].is_empty() && values.first().is_some_and(|it| is_index(it));
        let is_told =
            !self.is_numbered || framing.header == Some(true) || has_index || self.known > 0;
        let is_tiles = values.iter().all(|it| it.len() <= 4 && it.parse::<u32>().is_ok());
        match is_told {
            true if has_board => Verdict::Header,
            true if self.is_numbered && has_index && values.len() == names.len() => {
                Verdict::IndexedGrid
            }
            true if fits && !is_tiles && self.schema.has(Purpose::names_board) => Verdict::Open,
            false if is_good || (values.len() == names.len() + 1 && names.len() > 8) => {
                Verdict::HeaderOrBoard
            }
            _ => Verdict::Text,
        }
    }
}

/// Whether `numbers` count from 0 or 1, in their order or sorted as text.
fn count_columns(numbers: &[usize]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let counts_from = |first| sorted.iter().copied().eq(first..first + numbers.len());
    (counts_from(0) || counts_from(1))
        && (numbers == sorted || numbers.iter().map(usize::to_string).is_sorted())
}
