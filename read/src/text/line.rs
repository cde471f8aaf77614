//! A line of text, and the tokens that point into it.

use std::cell::Cell;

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
    /// The offset that was last placed, its line breaks and its column. Counting on from there keeps
    /// a line of many boards linear.
    pub(super) last_place: Cell<(u32, u64, usize)>,
}

impl Line {
    pub(super) fn text(&self, token: Token) -> &str {
        &self.text[token.start as usize..token.end as usize]
    }

    /// The line of `token`, and the characters before it there.
    pub(super) fn place(&self, token: Token) -> (u64, usize) {
        let (from, breaks, column) = match self.last_place.get() {
            last @ (1.., ..) if last.0 <= token.start => last,
            // A board's start is asked for after the fault within it.
            (last @ 1.., breaks, column)
                if !self.text(Token { end: last, ..token }).contains('\n') =>
            {
                (
                    token.start,
                    breaks,
                    column - self.text(Token { end: last, ..token }).chars().count(),
                )
            }
            _ => (0, 0, self.column),
        };
        let between = &self.text[from as usize..token.start as usize];
        let (breaks, column) = between.chars().fold((breaks, column), |(breaks, column), c| {
            if c == '\n' { (breaks + 1, 0) } else { (breaks, column + 1) }
        });
        self.last_place.set((token.start, breaks, column));
        (self.number + breaks, column)
    }

    pub(super) fn error(&self, at: Token, cause: impl AsRef<str>) -> ReadError {
        let ((before, after), (line, column)) =
            (self.text.split_at(at.start as usize), self.place(at));
        let is_in_line = |c: &char| *c != '\n';
        let start =
            before.char_indices().rev().take(CONTEXT).take_while(|it| is_in_line(&it.1)).last();
        let before = start.map_or("", |(start, _)| &before[start..]);
        let mut shown = [if before.chars().count() < column { "…" } else { "" }, before].concat();
        let (caret, mut after) = (shown.chars().count(), after.chars().take_while(is_in_line));
        shown.extend(after.by_ref().take(CONTEXT));
        shown.extend(after.next().map(|_| '…'));
        let columns = column + 1..column + 1 + self.text(at).chars().count().max(1);
        ReadError::bad(line, cause).at(columns, (shown, caret))
    }
}
