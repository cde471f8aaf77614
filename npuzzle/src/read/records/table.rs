//! Makes records of the rows of a table with a header: CSV, TSV or Markdown.

use csv_core::ReadRecordResult;

use super::fields::Record;
use crate::read::error::ReadErrorKind;
use crate::read::label::names_board;
use crate::read::text::{FreeText, is_rule};

const LONGEST_HEADER: usize = 1 << 16;

pub(super) struct Table {
    parser: csv_core::Reader,
    delimiter: char,
    names: Vec<String>,
}

impl Table {
    /// The table that `line` is the header of, if it could be one: several names, and no board.
    pub(super) fn headed_by(line: &str) -> Option<Self> {
        let start = line.get(..LONGEST_HEADER.min(line.len()))?;
        let delimiter = ['\t', '|', ',', ';'].into_iter().find(|&mark| start.contains(mark))?;
        let is_name = |name: &str| {
            name.contains(char::is_alphabetic) || name.trim_matches([' ', '"', '#']).is_empty()
        };
        let has_no_board = || {
            let first = FreeText::read_all(line, None).swap_remove(0);
            first.is_err_and(|error| error.kind() == ReadErrorKind::Unreadable)
        };
        if start != line
            || line.starts_with('#')
            || !line.split(delimiter).all(is_name)
            || !has_no_board()
        {
            return None;
        }
        let parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
        let mut table = Self { parser, delimiter, names: Vec::new() };
        table.names = table.split(&format!("{line}\n"))?;
        Some(table)
    }

    /// Whether `line` is empty, a comment or a drawn rule.
    pub(super) fn is_filler(&self, line: &str) -> bool {
        line.chars().all(|c| c == self.delimiter || c.is_whitespace())
            || line.starts_with('#')
            || is_rule(line.as_bytes())
    }

    /// Whether `record` fits a header that names a board, and is no header or row of tiles itself.
    pub(super) fn may_be_bad_row(&self, record: &Record) -> bool {
        record.len() == self.names.len()
            && record.iter().any(|(name, _)| names_board(name))
            && record.iter().any(|(_, text)| text.parse::<u32>().is_err())
            && record.iter().all(|(_, text)| !names_board(text))
    }

    /// The named fields of `row`, unless it ends within quotes. A run of nine or more columns such
    /// as `t0` to `t8` is one field.
    pub(super) fn record(&mut self, row: &str) -> Option<Record> {
        let cells = self.split(row)?;
        let names = self.names.iter().cloned().chain(std::iter::repeat(String::new()));
        let stem = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let merge = |run: &[(String, String)]| match run {
            [(name, _), ..] if run.len() >= 9 && !name.is_empty() => {
                let tiles = Vec::from_iter(run.iter().map(|field| field.1.as_str()));
                vec![(stem(name), format!("[{}]", tiles.join(",")))]
            }
            _ => run.to_vec(),
        };
        Some(match Record::from_iter(names.zip(cells)) {
            few if few.len() < 9 => few,
            many => many.chunk_by(|a, b| stem(&a.0) == stem(&b.0)).flat_map(merge).collect(),
        })
    }

    fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let mut text = vec![0; row.len()];
        let mut ends = vec![0; row.matches(self.delimiter).count() + 2];
        self.parser.reset();
        let (result, .., count) =
            self.parser.read_record(row.as_bytes(), &mut text, &mut ends[1..]);
        let field = |ends: &[usize]| String::from_utf8_lossy(&text[ends[0]..ends[1]]).trim().into();
        (result == ReadRecordResult::Record).then(|| ends[..=count].windows(2).map(field).collect())
    }
}
