//! What the names of a record's fields say that each is for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::label::Role;
use crate::words::{Word, is_just, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// The best is the least.
    Label(u8),
    Size,
    Result,
    /// It may hold a board or a goal.
    Tiles(Role),
}

impl Purpose {
    pub(super) fn of(name: &str) -> Self {
        let words = words(name);
        match name {
            "h" | "H" | "w" | "W" => Self::Size,
            "id" | "ID" | "Id" => Self::Label(1),
            "" | "#" => Self::Label(3),
            _ if is_just(&words, &[Word::Label]) => Self::Label(0),
            _ if is_just(&words, &[Word::Id]) => Self::Label(2),
            _ if is_just(&words, &[Word::Rows, Word::Columns, Word::Size]) => Self::Size,
            _ if is_just(&words, &[Word::Result]) => Self::Result,
            _ => Self::Tiles(Role::of(&words)),
        }
    }

    pub(super) fn names_board(self) -> bool {
        matches!(self, Self::Tiles(Role::Board | Role::Start))
    }

    pub(super) fn names_goal(self) -> bool {
        matches!(self, Self::Tiles(Role::Goal | Role::Final))
    }

    /// Whether it changes the answer for a board.
    pub(super) fn is_setting(self) -> bool {
        matches!(self, Self::Size | Self::Tiles(Role::Goal | Role::Final | Role::End))
    }
}

/// One field, or a run of numbered ones such as `t0` to `t8`, which hold a board between them.
pub(super) struct Field {
    /// That of a run has no numbers.
    pub(super) name: String,
    pub(super) purpose: Purpose,
    /// The place of each, row by row. A run has one row unless its numbers show more.
    rows: Vec<Vec<usize>>,
}

/// The fields with these `names`. Each run is in the order of its numbers.
pub(super) fn fields(names: &[String]) -> Vec<Field> {
    let mut stems = BTreeMap::<_, Vec<_>>::new();
    for (place, name) in names.iter().enumerate() {
        let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let (mut numbers, stem) =
            (Vec::<u64>::from_iter(numbers), name.replace(char::is_numeric, ""));
        // `x0y1` and `c0r1` have the column first.
        if stem.rfind(['x', 'c']).is_some_and(|column| Some(column) < stem.rfind(['y', 'r'])) {
            numbers.reverse();
        }
        stems.entry((stem, numbers.len() as u64)).or_default().push((numbers, place));
    }
    let single = |&(_, place): &(_, usize)| {
        let name = names[place].clone();
        Field { purpose: Purpose::of(&name), name, rows: vec![vec![place]] }
    };
    let mut fields = Vec::new();
    for ((name, numbers), mut run) in stems {
        run.sort_unstable();
        if run.len() >= 4 && (1..=2).contains(&numbers) && run[0].0 != run[1].0 {
            // One number counts on along a row. Of two, the first names the row.
            let rows = run.chunk_by(|one, next| next.0[0] - one.0[0] <= 2 - numbers);
            let rows = rows.map(|row| row.iter().map(|it| it.1).collect()).collect();
            fields.push(Field { purpose: Purpose::Tiles(Role::of(&words(&name))), name, rows });
        } else {
            fields.extend(run.iter().map(single));
        }
    }
    fields.sort_by_key(|field| field.rows[0][0]);
    fields
}

impl Field {
    pub(super) fn is_run(&self) -> bool {
        self.rows.len() > 1 || self.rows[0].len() > 1
    }

    /// Its text among a record's `values`. That of a run is a list.
    pub(super) fn text<'a>(&self, values: &'a [Cow<str>]) -> Cow<'a, str> {
        let value = |place: usize| {
            let text = values.get(place).map_or("", |text| text);
            // This mark keeps a spreadsheet from running text as a formula.
            text.strip_prefix('\'')
                .filter(|it| it.starts_with(['=', '+', '-', '@']))
                .unwrap_or(text)
        };
        if !self.is_run() {
            return value(self.rows[0][0]).into();
        }
        let mut list = String::with_capacity(4 * values.len());
        for row in &self.rows {
            (0..)
                .zip(row)
                .for_each(|(at, &it)| list.extend([if at == 0 { "[" } else { "," }, value(it)]));
            list.push(']');
        }
        if self.rows.len() > 1 { format!("[{list}]") } else { list }.into()
    }
}
