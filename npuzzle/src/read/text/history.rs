//! The free text that a label or an error might yet point to.

use std::collections::VecDeque;
use std::ops::Range;

use super::tokens::{to_ascii, token_at};
use crate::read::error::{ReadError, ReadErrorKind};

/// The most characters that an error shows on each side of its place.
const CONTEXT: usize = 50;

/// A character's place in the text. It wraps, since far less than 4 GB is held at once.
pub(super) type Place = u32;

/// An error that has yet to be given its line's text.
pub(super) struct Fault {
    pub(super) at: Place,
    pub(super) kind: ReadErrorKind,
    pub(super) cause: String,
}

impl Fault {
    pub(super) fn new(at: Place, cause: impl Into<String>) -> Self {
        Self { at, kind: ReadErrorKind::BadBoard, cause: cause.into() }
    }
}

#[derive(Default)]
pub(super) struct History {
    forgotten: u64,
    /// One ASCII byte for each character, and a line feed after each line.
    ascii: Vec<u8>,
    /// The characters that were not ASCII, by their offsets from the start of the text.
    originals: VecDeque<(u64, char)>,
    /// Each line's offset and number.
    lines: VecDeque<(u64, u64)>,
}

impl History {
    /// Keeps a line or a further piece of one, and returns its place.
    pub(super) fn push(&mut self, text: &str, line: u64) -> Place {
        let is_new_line = self.lines.back().is_none_or(|last| last.1 != line);
        self.ascii.extend(is_new_line.then_some(b'\n'));
        let start = self.forgotten + self.ascii.len() as u64;
        self.lines.extend(is_new_line.then_some((start, line)));
        if text.is_ascii() {
            self.ascii.extend_from_slice(text.as_bytes());
        } else {
            self.ascii.extend(text.chars().map(to_ascii));
            self.originals.extend((start..).zip(text.chars()).filter(|(_, c)| !c.is_ascii()));
        }
        start as Place
    }

    /// Keeps only what an error at `oldest`, or in text yet to come, could show.
    pub(super) fn forget_before(&mut self, oldest: Option<Place>) {
        let dead = oldest.map_or(self.ascii.len(), |at| self.index(at)).saturating_sub(CONTEXT + 1);
        if dead > 4096.max(self.ascii.len() / 2) {
            self.ascii.drain(..dead);
            self.forgotten += dead as u64;
            self.originals.drain(..self.originals.partition_point(|c| c.0 < self.forgotten));
            self.lines.drain(..self.line_index(0));
        }
    }

    fn index(&self, at: Place) -> usize {
        at.wrapping_sub(self.forgotten as Place) as usize
    }

    fn line_index(&self, index: usize) -> usize {
        self.lines.partition_point(|line| line.0 <= self.forgotten + index as u64) - 1
    }

    /// The text from `at` on.
    pub(super) fn from(&self, at: Place) -> &[u8] {
        &self.ascii[self.index(at)..]
    }

    /// The number or word at `at`.
    pub(super) fn token(&self, at: Place) -> &[u8] {
        token_at(self.from(at))
    }

    /// The text before `at`, as far back as it is kept.
    pub(super) fn before(&self, at: Place) -> &[u8] {
        &self.ascii[..self.index(at)]
    }

    pub(super) fn len(&self) -> usize {
        self.ascii.len()
    }

    /// The line, counting from 1, and the column, counting from 0.
    pub(super) fn position(&self, at: Place) -> (u64, usize) {
        let (start, line) = self.lines[self.line_index(self.index(at))];
        (line, (self.forgotten + self.index(at) as u64 - start) as usize)
    }

    /// The text as it was written.
    pub(super) fn original(&self, places: Range<Place>) -> String {
        let original = |index: usize| {
            let offset = self.forgotten + index as u64;
            let found = self.originals.binary_search_by_key(&offset, |original| original.0);
            found.map_or(char::from(self.ascii[index]), |found| self.originals[found].1)
        };
        (self.index(places.start)..self.index(places.end)).map(original).collect()
    }

    pub(super) fn explain(&self, Fault { at, kind, cause }: Fault) -> ReadError {
        let ((line, column), rest) = (self.position(at), self.from(at));
        let after = rest.iter().take(CONTEXT + 1).take_while(|&&byte| byte != b'\n').count();
        let shown = at.wrapping_sub(column.min(CONTEXT) as Place)
            ..at.wrapping_add(after.min(CONTEXT) as Place);
        let [lead, tail] = [column, after].map(|length| if length > CONTEXT { "…" } else { "" });
        let mut error = ReadError::new(kind, line, cause);
        error.0.span = column + 1..column + 1 + token_at(rest).len().max(1);
        let excerpt = format!("{lead}{}{tail}", self.original(shown));
        error.0.excerpt = Some((excerpt, column.min(CONTEXT + 1)));
        error
    }
}
