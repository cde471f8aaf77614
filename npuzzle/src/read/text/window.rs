//! The typed lines in hand, of which more may be yet to come.

use slide_engine::grid::Shape;

use super::flat::Extras;
use super::history::History;
use super::line::Line;

/// What is known to come after a window's lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Unknown,
    /// An empty line, which usually ends a board but may only be spacing.
    Gap,
    /// Nothing that could be part of the same board.
    End,
}

/// The answer depends on lines that have not come. It is not worth asking again until there are this
/// many, or one of another width.
pub(super) struct NeedMore(pub(super) usize);

pub(super) type Pending<T> = Result<T, NeedMore>;

#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub(super) lines: &'a [Line],
    pub(super) next: Next,
    pub(super) history: &'a History,
    /// The size that the caller gave, or that a line has stated.
    pub(super) size: Option<Shape>,
    /// What stood beside the first board that had a line to itself.
    pub(super) extras: Option<Extras>,
    /// The rows and the values a row of the board before.
    pub(super) previous: Option<(usize, usize)>,
}

impl<'a> Window<'a> {
    pub(super) fn line(&self, index: usize) -> Pending<Option<&'a Line>> {
        match self.lines.get(index) {
            None if self.next != Next::End => Err(NeedMore(index + 1)),
            line => Ok(line),
        }
    }

    /// The line, if it is a plain row.
    pub(super) fn row(&self, index: usize) -> Pending<Option<&'a Line>> {
        Ok(self.line(index)?.filter(|line| line.is_row()))
    }

    pub(super) fn from(self, index: usize) -> Self {
        Self { lines: &self.lines[index..], ..self }
    }

    /// The first lines that pass `test`, up to `most` of them.
    pub(super) fn leading(&self, most: usize, test: impl Fn(&Line) -> bool) -> Pending<&'a [Line]> {
        let count = self.lines.iter().take(most).take_while(|line| test(line)).count();
        let is_open = count < most && self.line(count).is_err();
        if is_open { Err(NeedMore(most)) } else { Ok(&self.lines[..count]) }
    }
}
