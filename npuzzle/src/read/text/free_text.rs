//! Reads free text a line at a time, and gives out each board as soon as it is certain.

use slide_engine::grid::{Grid, Shape};

use super::history::History;
use super::line::{Line, usual_width};
use super::output::Output;
use super::rules;
use super::spelling::packed_text;
use super::structure::Structure;
use super::tidy::{packed_board, tidy_board};
use super::window::{NeedMore, Next, Window};
use crate::read::entry::{Entry, Note, Read};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::label::Role;

const MOST_TITLES: usize = 100_000;
/// Room for two of the largest boards, generously spaced, or with one value a line.
const MOST_TEXT: usize = 128 << 20;
const MOST_LINES: usize = 2_100_000;

#[derive(Default)]
pub(crate) struct FreeText {
    pub(crate) is_interactive: bool,
    out: Output,
    history: History,
    structure: Structure,
    /// How many lines the rules are waiting for.
    needed: usize,
}

impl FreeText {
    /// The boards in a whole `text`, or at least one error.
    pub(crate) fn read_all(text: &str, size: Option<Shape>) -> Vec<Read> {
        let mut reader = Self::default();
        reader.set_size(size);
        let refusal = text.lines().zip(1..).find_map(|(text, line)| reader.take(text, line).err());
        reader.finish(refusal.map(|cause| ReadError::new(ReadErrorKind::Unreadable, 1, cause)));
        reader.found().map(|(read, _)| read).collect()
    }

    pub(crate) fn set_size(&mut self, size: Option<Shape>) {
        self.out.promises.given = size;
    }

    /// Takes a line or a further piece of one. Fails if the input is not worth reading further.
    pub(crate) fn take(&mut self, text: &str, line: u64) -> Result<(), String> {
        let packed = || packed_board(text.as_bytes()).filter(|_| self.out.follows_line_of(9));
        if self.structure.is_idle()
            && let Some(board) = tidy_board(text.as_bytes()).or_else(packed)
            && self.out.promises.size().is_none_or(|size| size == board.shape())
        {
            self.insert(Ok(Entry { board, goal: None, line, label: None }));
            return Ok(());
        }
        self.out.starts_with_comment |= line == 1 && text.starts_with('#');
        let (known, start) = (self.structure.lines.len(), self.history.push(text, line));
        self.structure.take(start, &self.history)?;
        let Structure { lines, ends_in_gap, .. } = &self.structure;
        let differ =
            |two: &[Line]| (two[0].form, two[0].filled()) != (two[1].form, two[1].filled());
        if self.is_interactive && (*ends_in_gap || is_typed_in_full(lines, &self.history)) {
            self.settle(Next::End);
        } else if lines.len() >= self.needed || lines[known.max(1) - 1..].windows(2).any(differ) {
            self.settle(if *ends_in_gap { Next::Gap } else { Next::Unknown });
        }
        self.history.forget_before(self.structure.oldest());
        if self.history.len() > MOST_TEXT || self.structure.lines.len() > MOST_LINES {
            Err("no board has ended in more text than a 1000x1000 board takes".into())
        } else if !self.has_boards() && self.out.titles > MOST_TITLES {
            Err(format!("there is no board in the first {MOST_TITLES} lines of text"))
        } else {
            Ok(())
        }
    }

    /// Uses up the lines in hand, as far as what comes `next` allows.
    fn settle(&mut self, next: Next) {
        let (mut lines, history, out) = (&self.structure.lines[..], &self.history, &mut self.out);
        self.needed = 0;
        while !lines.is_empty() {
            let (size, extras, previous) = (out.promises.size(), out.extras, out.previous);
            match rules::apply(Window { lines, next, history, size, extras, previous }) {
                Ok((used, item)) => {
                    out.take(item, &lines[..used], history);
                    lines = &lines[used..];
                }
                Err(NeedMore(needed)) => {
                    // No grid is this tall, so asking again at each line would take quadratic time.
                    let is_endless = lines.len() > 2 * Shape::MAX_SIDE && needed <= lines.len() + 1;
                    self.needed = if is_endless { 2 * lines.len() } else { needed };
                    break;
                }
            }
        }
        let used = self.structure.lines.len() - lines.len();
        self.structure.lines.drain(..used);
    }

    /// Ends a stretch of free text, since records come next. A list may have been opened for them.
    pub(crate) fn interrupt(&mut self) {
        self.settle(Next::End);
        self.structure = Structure::default();
    }

    /// Puts a board that was read some other way among those of the text.
    pub(crate) fn insert(&mut self, read: Read) {
        self.out.board(read, None);
    }

    pub(crate) fn has_boards(&self) -> bool {
        self.out.promises.boards > 0
    }

    /// The boards since the last call, each with what its label says it is.
    pub(crate) fn found(&mut self) -> impl Iterator<Item = (Read, Role)> {
        self.out.found.drain(..)
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(crate) fn finish(&mut self, refusal: Option<ReadError>) {
        if let Some(line) = self.structure.unclosed(&self.history) {
            // What is left of a list that was cut off could pass for a smaller board.
            self.structure.lines.retain(|line| !line.is_nested());
            self.settle(Next::End);
            let cause = "a bracket here is never closed";
            self.insert(Err(ReadError::new(ReadErrorKind::BadBoard, line, cause)));
        }
        self.settle(Next::End);
        self.out.finish(refusal);
    }

    /// The doubts about the text, with `more` unless a count says that its boards are a batch.
    pub(crate) fn notes(&self, more: Option<Note>) -> Vec<Note> {
        let is_open = |note: &Note| *note != Note::MayBePairs || self.out.promises.count.is_none();
        let more = more.filter(|note| is_open(note) && !self.out.notes.contains(note));
        self.out.notes.iter().copied().chain(more).collect()
    }
}

/// Whether a person has typed a whole square of 3x3 or more, though another row might follow.
fn is_typed_in_full(lines: &[Line], history: &History) -> bool {
    let Some(last) = lines.last().filter(|last| last.is_row()) else { return false };
    let width = packed_text(last, history).map_or_else(|| usual_width(lines), <[u8]>::len);
    let has_tiles = |row: &&Line| row.filled() > 1 || packed_text(row, history).is_some();
    (width > 2 && lines.iter().filter(has_tiles).count() >= width)
        || (last.filled() >= 9 && last.looks_flat())
}
