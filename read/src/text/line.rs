//! A line of text, and the tokens that point into it.

use crate::error::ReadError;

/// The most characters that an error shows on each side of its place.
const CONTEXT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    Number(u32),
    /// A sign for the blank.
    Blank,
    /// A letter that stands for this number, or for the blank on a board too small for that.
    BlankOr(u32),
    /// Certainly a cell, but no number: a name that the goal has, a `?`, or a slip such as `1O`.
    Name,
    /// A cell or a word: a letter, a packed row, or a name that the goal lacks.
    Doubtful,
    /// A field with nothing in it.
    #[default]
    Empty,
    /// A whole board, one tile a character, or a slip of one.
    Packed,
    Word,
    /// `:` or `=`.
    Colon,
    /// What stands between the cells of a row.
    Separator(u8),
    /// What stands between whole boards.
    Break,
    Slash,
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Token {
    pub(super) fn new(kind: Kind, start: usize, length: usize) -> Self {
        Self { kind, start: start as u32, end: (start + length) as u32 }
    }

    pub(super) fn len(&self) -> usize {
        (self.end - self.start) as usize
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// Whether it is no part of any word.
    pub(super) fn is_certain(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Name)
    }

    /// Whether it may be a tile of a row.
    pub(super) fn is_cell(&self) -> bool {
        self.is_certain() || matches!(self.kind, Kind::Blank | Kind::BlankOr(_) | Kind::Doubtful)
    }

    /// Whether it may stand within a row.
    pub(super) fn is_in_row(&self) -> bool {
        self.is_cell() || matches!(self.kind, Kind::Separator(_) | Kind::Slash)
    }
}

pub(super) fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

pub(super) fn count_cells(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_cell()).count()
}

/// The separators and slashes among `tokens`, as a bit for each one's byte.
pub(super) fn marks(tokens: &[Token]) -> u128 {
    tokens.iter().fold(0, |marks, token| match token.kind {
        Kind::Separator(mark) => marks | 1 << mark,
        Kind::Slash => marks | 1 << b'/',
        _ => marks,
    })
}

/// A line, a piece of a long one, or the lines that one list runs over.
#[derive(Default)]
pub(super) struct Line {
    pub(super) text: String,
    /// Where it starts: the line from 1, and the characters before it there.
    pub(super) number: u64,
    pub(super) column: usize,
}

impl Line {
    pub(super) fn text(&self, token: Token) -> &str {
        &self.text[token.start as usize..token.end as usize]
    }

    pub(super) fn number_of(&self, token: Token) -> u64 {
        let before = &self.text.as_bytes()[..token.start as usize];
        self.number + memchr::memchr_iter(b'\n', before).count() as u64
    }

    pub(super) fn error(&self, at: Token, cause: impl AsRef<str>) -> ReadError {
        let (before, after) = self.text.split_at(at.start as usize);
        let (column, before) =
            before.rsplit_once('\n').map_or((self.column, before), |it| (0, it.1));
        let (column, after) = (column + before.chars().count(), after.lines().next().unwrap_or(""));
        let shown =
            before.char_indices().nth_back(CONTEXT - 1).map_or(before, |it| &before[it.0..]);
        let shown = [if shown.chars().count() < column { "…" } else { "" }, shown].concat();
        let cut = after.char_indices().nth(CONTEXT).map(|(end, _)| [&after[..end], "…"].concat());
        let excerpt =
            (format!("{shown}{}", cut.as_deref().unwrap_or(after)), shown.chars().count());
        let columns = column + 1..column + 1 + self.text(at).chars().count().max(1);
        ReadError::bad(self.number_of(at), cause).at(columns, excerpt)
    }
}
