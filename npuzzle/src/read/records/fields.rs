//! Finds the board, its goal and its label among the fields of a record.

use slide_engine::grid::{Grid, Layout, Shape};

use crate::model::Board;
use crate::read::entry::{Entry, Read};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::label::{Role, is_among, names_board, role_of};
use crate::read::text::FreeText;

const LABELS: &str = "label id name";
/// Fields that may look like a board, and are not the one to solve.
const NEVER_BOARDS: &str = "label id name moves solution path error";

/// Each field's name and text.
pub(super) type Record = Vec<(String, String)>;

#[derive(Default)]
pub(crate) struct Fields {
    /// The field that the caller named.
    pub(crate) column: Option<String>,
    pub(crate) size: Option<Shape>,
    /// The field that held the board of the record before.
    usual: Option<String>,
}

impl Fields {
    /// The fields that may hold the board.
    pub(super) fn candidates<'a>(&self, record: &'a Record) -> Vec<&'a (String, String)> {
        let wanted = self.column.as_ref().or(self.usual.as_ref());
        let known =
            wanted.and_then(|name| record.iter().find(|it| it.0.eq_ignore_ascii_case(name)));
        if known.is_some() || self.column.is_some() {
            return Vec::from_iter(known);
        }
        let holds_board = |(name, text): &&(String, String)| {
            let reads = || FreeText::read_all(text, self.size_in(record))[0].is_ok();
            if is_among(name, NEVER_BOARDS) || role_of(name) == Role::Goal {
                false
            } else if names_board(name) {
                text.matches(|c: char| c.is_ascii_digit()).count() >= 6 || reads()
            } else {
                !is_short_number(text) && reads()
            }
        };
        record.iter().filter(holds_board).collect()
    }

    /// The boards of the record on `line`, of which there is usually one.
    pub(super) fn read(&mut self, record: &Record, line: u64) -> Vec<Read> {
        let (name, text) = match self.candidates(record)[..] {
            [field] => field,
            ref others => return vec![Err(self.unclear(record, others, line))],
        };
        self.usual = Some(name.clone());
        let (size, label) = (self.size_in(record), find(record, LABELS));
        let in_field = |name: &str, error: ReadError| {
            ReadError::new(
                error.kind(),
                line,
                format!("in the field \"{name}\", {}", error.cause()),
            )
        };
        let goal_field = record.iter().find(|(other, text)| {
            other != name && role_of(other) == Role::Goal && !text.is_empty() && !is_flag(text)
        });
        let complete = |read: Read| {
            let board = read.map_err(|error| in_field(name, error))?.board;
            let goal = goal_field.map(|(name, text)| {
                goal(text, &board, size).map_err(|error| in_field(name, error))
            });
            Ok(Entry { goal: goal.transpose()?, board, line, label: label.map(String::from) })
        };
        FreeText::read_all(text, size).into_iter().map(complete).collect()
    }

    fn unclear(&self, record: &Record, candidates: &[&(String, String)], line: u64) -> ReadError {
        let shown =
            if candidates.is_empty() { record.iter().collect() } else { candidates.to_vec() };
        let names = Vec::from_iter(shown.iter().take(20).map(|it| it.0.as_str())).join("\", \"");
        let cause = match (candidates, &self.column) {
            ([], Some(column)) => format!("there is no field \"{column}\" among \"{names}\""),
            ([], None) => format!("none of the fields \"{names}\" holds a board"),
            _ => format!("each of the fields \"{names}\" may hold the board"),
        };
        ReadError::new(ReadErrorKind::UnclearField, line, cause)
    }

    /// The size that the caller gave, or else the one that the record states.
    fn size_in(&self, record: &Record) -> Option<Shape> {
        let side = |names| find(record, names)?.parse().ok();
        let sides = || Shape::new(side("rows height")?, side("columns cols width")?).ok();
        // A lone number may count cells or tiles, and a square needs no saying.
        let shape =
            || find(record, "size shape")?.trim_matches(['[', ']']).replace(',', "x").parse().ok();
        let is_oblong = |shape: &Shape| shape.rows() != shape.columns();
        self.size.or_else(sides).or_else(|| shape().filter(is_oblong))
    }
}

/// Whether a field with this name applies to the records within its own.
pub(super) fn is_inherited(name: &str) -> bool {
    role_of(name) == Role::Goal || is_among(name, "rows height columns cols width size shape")
}

/// The first of the fields with these `names` that is not empty.
fn find<'a>(record: &'a Record, names: &str) -> Option<&'a str> {
    let named =
        |wanted| record.iter().find(|(name, text)| is_among(name, wanted) && !text.is_empty());
    names.split(' ').find_map(named).map(|(_, text)| text.as_str())
}

/// A count such as 1230 would pass for a packed 2x2.
fn is_short_number(text: &str) -> bool {
    text.len() < 9 && text.parse::<f64>().is_ok()
}

/// As in `"target": 12`, which is no goal.
fn is_flag(text: &str) -> bool {
    (text.len() < 4 && is_short_number(text)) || is_among(text, "true false yes no")
}

fn goal(text: &str, board: &Board, size: Option<Shape>) -> Result<Board, ReadError> {
    if let Some(&layout) = Layout::ALL.iter().find(|layout| is_among(text, layout.name())) {
        return Ok(Board::goal(layout, board.shape()));
    }
    let mut goals = FreeText::read_all(text, size);
    match goals.len() {
        1 => goals.remove(0).map(|entry| entry.board),
        _ => Err(ReadError::new(ReadErrorKind::BadBoard, 1, "there is not exactly one goal")),
    }
}
