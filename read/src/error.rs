use std::fmt;
use std::ops::Range;

use slide_engine::grid::Shape;

/// Why some of the input is not a board, and where.
///
/// It displays on one line. `{:#}` adds the input's line, with a mark under the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

/// What sort of thing is wrong, so that a front end can say how to settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The values are not a board, or not the one that was promised.
    BadBoard,
    /// The input does not show the board's shape. This one would fit.
    UnclearShape(Shape),
    /// A board of a pair has no other.
    Unpaired,
    /// It is not clear whether there is a goal, or whose it is.
    UnclearGoal,
    /// The first row may be a header or a board.
    UnclearHeader,
    /// A line's first number may be an index or a tile.
    UnclearIndex,
    /// It is not clear which field of a record holds the board.
    UnclearField,
    /// The cells are no tiles, and may be parts of blocks or cars.
    UnclearPuzzle,
    /// The tiles are letters or words with no order of their own, and there is no goal to give one.
    NeedsGoal,
    /// There is no board, or the input is not text, is broken or is too large.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ReadErrorKind,
    cause: String,
    line: u64,
    span: Range<usize>,
    /// Some of the line, and the place within that.
    excerpt: Option<(String, usize)>,
}

impl ReadError {
    /// An error about a whole line.
    pub(crate) fn new(kind: ReadErrorKind, line: u64, cause: impl AsRef<str>) -> Self {
        let cause = sanitise(cause.as_ref());
        Self(Box::new(Details { kind, cause, line, span: 1..1, excerpt: None }))
    }

    pub(crate) fn bad(line: u64, cause: impl AsRef<str>) -> Self {
        Self::new(ReadErrorKind::BadBoard, line, cause)
    }

    pub(crate) fn about_goal(line: u64, cause: &str) -> Self {
        Self::new(ReadErrorKind::UnclearGoal, line, cause)
    }

    pub(crate) fn of_kind(mut self, kind: ReadErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn at(mut self, span: Range<usize>, excerpt: (String, usize)) -> Self {
        (self.0.span, self.0.excerpt) = (span, Some(excerpt));
        self
    }

    pub(crate) fn with(mut self, more: &str) -> Self {
        self.0.cause += more;
        self
    }

    /// What sort of thing is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The line, counting from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The character within the line, counting from 1.
    pub fn column(&self) -> usize {
        self.0.span.start
    }

    /// The columns of what is wrong. It is empty if that is the whole line.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause())?;
        match &self.0.excerpt {
            Some((text, place)) if f.alternate() => {
                write!(f, "\n  | {}\n  | {:place$}^", sanitise(text), "")
            }
            _ => Ok(()),
        }
    }
}

impl std::error::Error for ReadError {}

/// `text` without the characters that a terminal would obey, or that reorder a line.
pub fn sanitise(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\u{feff}' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    text.chars().map(replace).collect()
}

/// `1 value`, `2 values`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
