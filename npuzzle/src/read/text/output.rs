//! Turns what the rules find into labelled entries, errors and notes.

use slide_engine::grid::{Grid, Shape};

use super::flat::{Extras, Flat};
use super::history::History;
use super::line::{Form, Line, usual_width};
use super::promises::Promises;
use super::rules::Item;
use crate::model::Board;
use crate::read::entry::{Entry, Note, Read};
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::label::{Label, Role, is_among};

#[derive(Default)]
pub(super) struct Output {
    /// Each board or the error in its place, with what its label says it is.
    pub(super) found: Vec<(Read, Role)>,
    pub(super) notes: Vec<Note>,
    pub(super) promises: Promises,
    /// What later boards are expected to be like. See [`Window`](super::window::Window).
    pub(super) extras: Option<Extras>,
    pub(super) previous: Option<(usize, usize)>,
    /// How many lines have been only words.
    pub(super) titles: usize,
    pub(super) starts_with_comment: bool,
    /// Whether a size followed that comment, as in the maps of the 42 School.
    is_map: bool,
    /// The words that wait for a board, and their line.
    label: Option<(Label, u64)>,
}

impl Output {
    pub(super) fn take(&mut self, item: Item, lines: &[Line], history: &History) {
        let (head, line) = (&lines[0], history.position(lines[0].at).0);
        let label = lines.iter().find_map(|line| line.label.as_deref()).cloned();
        let read = match item {
            Item::Nothing => return,
            Item::Label => return self.title(label.unwrap_or_default(), head, history),
            Item::Number(number) => {
                self.is_map = self.starts_with_comment && self.promises.boards == 0;
                let stated = self.promises.state_number(number, line);
                return self.fail(stated.err());
            }
            Item::Size(rows, columns) => {
                self.label = label.map(|label| (label, line)).or(self.label.take());
                let stated = self.promises.state_size(rows, columns, line);
                return self.fail(stated.err());
            }
            Item::Pair(board, goal) => {
                return self.board(Ok(Entry { board, goal: Some(goal), line, label: None }), None);
            }
            Item::Board(read) => read.map_err(|fault| history.explain(fault)),
            Item::Flat(flat) => Ok(self.flat(flat, head)),
        };
        let read = read.and_then(|board| {
            self.previous = Some((lines.len(), usual_width(lines)));
            let is_guess = lines.len() == 1 && self.promises.size().is_none();
            let mut labels = label.iter().chain(self.label.as_ref().map(|above| &above.0));
            match labels.find_map(|label| label.other_shape(board.shape())).filter(|_| is_guess) {
                Some(shape) => Err(rows_not_shown(shape, line)),
                None => Ok(Entry { board, goal: None, line, label: None }),
            }
        });
        self.board(read, label);
    }

    /// Whether the last thing read was a board of so many cells on one line.
    pub(super) fn follows_line_of(&self, cells: usize) -> bool {
        self.previous == Some((1, cells)) && self.label.is_none()
    }

    fn flat(&mut self, flat: Flat, row: &Line) -> Board {
        self.notes.extend(flat.is_tie.then_some(Note::IndexOrLength));
        if row.form == Form::Row && row.label.is_none() {
            self.extras = self.extras.or(Some(flat.extras));
            let is_header =
                self.promises.boards == 0 && row.values().is_sorted_by_key(|it| it.value);
            self.notes.extend(is_header.then_some(Note::MayBeHeader));
        }
        flat.board
    }

    /// The nearest words are the label, but an earlier line may have said what the board is.
    fn title(&mut self, mut label: Label, line: &Line, history: &History) {
        let numbers = Vec::from_iter(line.values().map(|cell| history.token(cell.at))).join(&b' ');
        label.join(Label::new(&String::from_utf8_lossy(&numbers)));
        if let Some((earlier, _)) = self.label.take() {
            label.inherit(earlier);
        }
        self.label = Some((label, history.position(line.at).0));
        self.is_map &= !line.follows_gap;
        self.titles += 1;
    }

    /// Holds a board to what was promised, and gives it its label.
    #[inline(always)]
    pub(super) fn board(&mut self, read: Read, label: Option<Label>) {
        if read.is_ok() && label.is_none() && self.label.is_none() && self.promises.are_settled() {
            self.promises.boards += 1;
            self.found.push((read, Role::Other));
        } else {
            self.board_with_more(read, label);
        }
    }

    fn board_with_more(&mut self, read: Read, mut label: Option<Label>) {
        if let Some((above, _)) = self.label.take() {
            label.get_or_insert_default().inherit(above);
        }
        let role = label.as_ref().map_or(Role::Other, |label| label.role);
        let text = label.map(|label| label.text).filter(|it| it.contains(char::is_alphanumeric));
        let read = match read {
            Ok(entry) => {
                let kept = self.promises.keep(entry.board.shape());
                kept.map(|()| Entry { label: entry.label.or(text), ..entry })
            }
            Err(error) => Err(self.promises.explain(error)),
        };
        self.found.push((read, role));
    }

    fn fail(&mut self, error: Option<ReadError>) {
        self.found.extend(error.map(|error| (Err(error), Role::Other)));
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(super) fn finish(&mut self, refusal: Option<ReadError>) {
        let error = refusal.or_else(|| self.promises.end().err()).or_else(|| self.last_error());
        self.fail(error);
        let boards = self.promises.boards;
        self.notes.retain(|&note| note != Note::MayBeHeader || boards > 1);
        self.notes.dedup();
        if self.label.as_ref().is_some_and(|(label, _)| label.role == Role::Goal) {
            self.notes.push(Note::UnusedGoal);
        }
    }

    fn last_error(&mut self) -> Option<ReadError> {
        let boards = self.promises.boards;
        let last = self.found.last().and_then(|last| last.0.as_ref().ok());
        let only = last.filter(|_| boards == 1).map(|entry| entry.board.shape());
        if let Some(error) = self.promises.miscount(only) {
            // A lone board that is not what its size line said gets no answer.
            self.found.pop_if(|_| only.is_some());
            return Some(error);
        } else if boards == 0 {
            let cause = "there is no board in the input";
            return Some(ReadError::new(ReadErrorKind::Unreadable, 1, cause));
        }
        // A map has nothing after its rows but comments, so one stray word is a mistake.
        let (words, line) = self.label.as_ref().filter(|_| self.is_map && boards == 1)?;
        let is_stray = !words.text.contains(' ') && !is_among(&words.text, "end eof");
        let cause = "this is not a row; in a map with comments, words go after a #";
        is_stray.then(|| ReadError::new(ReadErrorKind::BadBoard, *line, cause))
    }
}

fn rows_not_shown(shape: Shape, line: u64) -> ReadError {
    let cause = format!("the words say {shape}, but the values show no rows");
    ReadError::new(ReadErrorKind::UnclearShape(shape), line, cause)
}
