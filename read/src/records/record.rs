//! Finds the board, its goal, its size and its label among the values of a record.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::fields::{Field, Purpose, fields};
use crate::error::{ReadError, ReadErrorKind};
use crate::found::Found;
use crate::framing::Framing;
use crate::label::Role;
use crate::text::{Boards, Dialect, FreeText, goal_in};
use crate::tiles::Goal;

const END: Purpose = Purpose::Tiles(Role::End);

/// What records with the same names have in common.
#[derive(Default)]
pub(super) struct Schema {
    pub(super) names: Vec<String>,
    pub(super) fields: Vec<Field>,
    /// Which field held the board of the record before.
    usual: Option<usize>,
    /// As the first record leaves it, since its numbers raise doubts about the shape for all.
    dialect: Option<Dialect>,
}

pub(super) struct Record<'a> {
    pub(super) values: &'a [Cow<'a, str>],
    pub(super) line: u64,
    pub(super) framing: &'a Framing,
}

impl Schema {
    pub(super) fn new(names: Vec<String>) -> Self {
        Self { fields: fields(&names), names, ..Self::default() }
    }

    pub(super) fn has(&self, test: fn(Purpose) -> bool) -> bool {
        self.fields.iter().any(|field| test(field.purpose))
    }

    /// The boards of `record`, of which there is usually one, or an error.
    pub(super) fn read(&mut self, record: &Record, dialect: &Dialect) -> SmallVec<[Found; 1]> {
        let usual = self.dialect.get_or_insert_with(|| {
            let mut dialect = dialect.clone();
            dialect.stated.doubt_by(&record.figures(&self.fields, Purpose::Tiles(Role::Other)));
            dialect
        });
        let mut dialect = usual.clone();
        dialect.stated.read(&record.figures(&self.fields, Purpose::Size), false);
        self.boards(record, dialect).unwrap_or_else(|error| smallvec![error.into()])
    }

    fn boards(
        &mut self,
        record: &Record,
        mut dialect: Dialect,
    ) -> Result<SmallVec<[Found; 1]>, ReadError> {
        let (fields, framing) = (&self.fields, record.framing);
        let mut goal = record.goal(fields, &dialect)?;
        goal.iter().for_each(|goal| dialect.set_goal(goal));
        let mut held = SmallVec::<[(usize, Boards); 2]>::new();
        for (at, field) in
            fields.iter().enumerate().filter(|it| goal.is_none() || it.1.purpose != END)
        {
            let is_meant = record.is_chosen(field).unwrap_or(self.usual == Some(at));
            held.extend(record.boards_in(field, is_meant, &dialect).map(|boards| (at, boards)));
        }
        // With no good board, the field that is named for one shows what is wrong.
        let named =
            fields.iter().enumerate().filter(|it| it.1.purpose.names_board() || it.1.is_run());
        if held.is_empty()
            && framing.column.is_none()
            && let [(at, field)] = Vec::from_iter(named)[..]
        {
            held.extend(record.boards_in(field, true, &dialect).map(|boards| (at, boards)));
        }
        let is_start = |(at, _): &(usize, _)| fields[*at].purpose.names_board();
        let has_start = held.iter().filter(|it| is_start(it)).count() == 1;
        // A field such as `end` is the goal only beside one that is named as the start.
        let has_end = has_start && held.iter().any(|(at, _)| fields[*at].purpose == END);
        if held.len() == 2 && goal.is_none() && (framing.pairs || has_end) {
            let (at, mut boards) = held.remove(usize::from(!has_start || is_start(&held[0])));
            goal = Some(Goal::Tiles(
                boards.swap_remove(0).map_err(|it| record.error(&fields[at], it))?,
            ));
        } else if has_start && (goal.is_some() || framing.goal.is_some()) {
            held.retain(|it| is_start(it));
        }
        let [(at, boards)] = &mut held[..] else {
            return Err(record.unclear(fields, &Vec::from_iter(held.iter().map(|it| it.0))));
        };
        self.usual = boards.iter().any(Result::is_ok).then_some(*at).or(self.usual);
        let read =
            boards.drain(..).map(|read| read.map_err(|error| record.error(&fields[*at], error)));
        let found = |read| Found {
            goal: goal.clone().map(Box::new),
            label: record.label(fields),
            fields: if framing.keeps_fields {
                record.others(fields, *at, &dialect)
            } else {
                Box::default()
            },
            ..Found::new(read, record.line)
        };
        Ok(read.map(found).collect())
    }
}

impl Record<'_> {
    /// Whether the user has chosen `field`, if any was chosen.
    fn is_chosen(&self, field: &Field) -> Option<bool> {
        self.framing.column.as_ref().map(|name| field.name.eq_ignore_ascii_case(name))
    }

    /// The short values of the fields with this `purpose`, each after its name.
    fn figures(&self, fields: &[Field], purpose: Purpose) -> String {
        let figure = |field: &Field| {
            let text = Some(field.text(self.values)).filter(|text| text.len() < 12)?;
            Some(format!("{}: {}; ", field.name, text.trim_end_matches(".0")))
        };
        fields.iter().filter(|field| field.purpose == purpose).filter_map(figure).collect()
    }

    fn goal(&self, fields: &[Field], dialect: &Dialect) -> Result<Option<Goal>, ReadError> {
        let mut goal = None;
        for field in fields
            .iter()
            .filter(|it| self.framing.goal.is_none() && self.is_chosen(it) != Some(true))
        {
            let Purpose::Tiles(Role::MentionsGoal | Role::End | Role::Final | Role::Goal) =
                field.purpose
            else {
                continue;
            };
            let text = field.text(self.values);
            let drawn = || goal_in(&text, dialect).map(Goal::Tiles);
            let stated = match Goal::named(&text) {
                None if is_figure(&text) => None,
                None if field.purpose.names_goal() => {
                    Some(drawn().map_err(|it| self.error(field, it))?)
                }
                // Names must be known before the board is read. Numbers may be a list of moves.
                None if field.purpose == END && text.contains('_') => drawn().ok(),
                named => named,
            };
            if stated.is_some() && goal.is_some() && stated != goal {
                return Err(ReadError::about_goal(self.line, "this record has two goals"));
            }
            goal = stated.or(goal);
        }
        Ok(goal)
    }

    /// The boards in `field`, if it holds any or `is_meant` to.
    fn boards_in(&self, field: &Field, is_meant: bool, dialect: &Dialect) -> Option<Boards> {
        let is_open = matches!(field.purpose, Purpose::Tiles(_) | Purpose::Size)
            && !field.purpose.names_goal();
        let text = (is_meant || (is_open && self.framing.column.is_none()))
            .then(|| field.text(self.values))?;
        let digits = || text.chars().filter(|c| c.is_numeric()).count();
        let has_cells = || digits() > 2 || text.contains([' ', ',', '/']) || dialect.has_names();
        let mut boards = (is_meant || (has_cells() && !is_figure(&text)))
            .then(|| FreeText::read_all(&text, dialect))?;
        let is_named = field.purpose.names_board();
        let holds_board = match boards.first() {
            Some(Ok(board)) => is_named || dialect.is_sound(board),
            // In a field that is named for one, a board counts even if it is mistyped.
            Some(Err(_)) => {
                digits() >= 6 && (is_named || (field.purpose == END && text.contains('0')))
            }
            None => false,
        };
        if boards.is_empty() {
            boards.push(Err(ReadError::new(ReadErrorKind::Unreadable, 1, "there is no board")));
        }
        (is_meant || holds_board).then_some(boards)
    }

    /// All `fields` but the `board`, and one such as `solution` that holds its goal.
    fn others(&self, fields: &[Field], board: usize, dialect: &Dialect) -> Box<[(String, String)]> {
        let holds_goal = |field: &Field| {
            let text = field.text(self.values);
            let is_board = || matches!(FreeText::read_all(&text, dialect)[..], [Ok(_)]);
            Goal::named(&text).is_some() || text.contains('_') || (!is_figure(&text) && is_board())
        };
        let is_other = |&(at, field): &(_, &Field)| {
            at != board && !(field.purpose == END && holds_goal(field))
        };
        let others = fields.iter().enumerate().filter(is_other);
        others.map(|(_, field)| (field.name.clone(), field.text(self.values).into())).collect()
    }

    fn label(&self, fields: &[Field]) -> Option<String> {
        let labels = fields.iter().filter_map(|field| match field.purpose {
            Purpose::Label(rank) => {
                Some((rank, field.text(self.values))).filter(|it| !it.1.is_empty())
            }
            _ => None,
        });
        labels.min_by_key(|label| label.0).map(|label| label.1.into_owned())
    }

    fn error(&self, field: &Field, error: ReadError) -> ReadError {
        let cause = format!("in the field \"{}\", {}", field.name, error.cause());
        ReadError::new(error.kind(), self.line, cause)
    }

    /// The error if not just one field holds a board, but those that are `held`.
    fn unclear(&self, fields: &[Field], held: &[usize]) -> ReadError {
        let shown = (0..fields.len()).filter(|at| held.is_empty() || held.contains(at));
        let names = Vec::from_iter(shown.take(20).map(|at| &*fields[at].name)).join("\", \"");
        let cause = match (held, &self.framing.column) {
            ([], Some(column)) => format!("there is no field \"{column}\" among \"{names}\""),
            ([], None) => format!("none of the fields \"{names}\" holds a board"),
            _ => format!("each of the fields \"{names}\" may hold the board"),
        };
        ReadError::new(ReadErrorKind::UnclearField, self.line, cause)
    }
}

/// As in `"target": 12`, which is no goal. A count such as 1230 would pass for a packed 2x2.
fn is_figure(text: &str) -> bool {
    let is_fraction = text.contains('.') && !text.ends_with(".0") && !text.contains('+');
    ((text.len() < 8 || (is_fraction && text.len() != 9)) && text.parse::<f64>().is_ok())
        || ["", "true", "false", "yes", "no"].iter().any(|flag| text.eq_ignore_ascii_case(flag))
}
