//! Gives each board the words, the size and the number that stood with it.

use std::mem::take;

use slide_engine::grid::{Grid, Permutation, Shape};

use super::counts::Counts;
use super::dialect::Dialect;
use super::flat::Extras;
use super::forms::Reading;
use super::line::{Line, Token};
use super::row::{Form, Row};
use crate::error::{ReadError, ReadErrorKind};
use crate::found::Found;
use crate::label::{Label, Role, headings};
use crate::tiles::{Goal, Tiles};
use crate::words::{Word, words};

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) found: Vec<Found>,
    /// A doubt about the whole input.
    pub(crate) doubt: Option<ReadError>,
    pub(crate) dialect: Dialect,
    pub(crate) counts: Counts,
    /// Whether any words have spoken of a start or a goal.
    pub(crate) has_marks: bool,
    /// Whether it starts with a comment and has no empty line, as the maps of the 42 School do.
    pub(super) may_be_map: bool,
    /// The words that wait for a board, and their line.
    pub(crate) above: Option<(Label, u64)>,
    /// The last line of words, which may head boards that stand side by side.
    heading: Option<Row>,
    previous: Role,
    /// The line of a comment such as `# goal`, which may be meant as the next board's label.
    pub(super) goal_comment: Option<u64>,
    /// The line of the last words or numbers.
    line: u64,
    /// The shape of the last board that did not show its rows.
    assumed: Option<Shape>,
}

impl Output {
    pub(super) fn is_idle(&self) -> bool {
        self.above.is_none() && self.counts.waiting.is_none() && self.goal_comment.is_none()
    }

    /// Takes a row that is only words.
    pub(super) fn title(&mut self, row: Row) {
        self.words(row.text(), row.line.number);
        self.heading = Some(row);
    }

    pub(super) fn words(&mut self, text: &str, line: u64) {
        let mut label = Label::new(text, false);
        self.dialect.stated.read(text, self.counts.boards == 0);
        // A line that only ends the board before it, unless that was a start.
        if text.eq_ignore_ascii_case("end") && self.previous != Role::Start {
            label.role = Role::None;
        }
        self.take_above(&mut label);
        (self.line, self.above) = (line, Some((label, line)));
    }

    /// Takes a row that is one number, or two. The `first` is `at` that place of the `line`.
    pub(super) fn sides(&mut self, line: &Line, at: Token, first: usize, second: Option<usize>) {
        self.line = line.number;
        if let Some(second) = second.filter(|second| first + second > 0) {
            self.dialect.stated.state(first, second);
            let fault = Shape::new(first, second).err().filter(|_| (first, second) != (1, 1));
            self.found.extend(fault.map(|it| line.error(at, format!("as a size, {it}")).into()));
        } else if let Err(stray) = self.counts.take_number(first as u64, line.number) {
            self.found.push(stray.into());
        }
        self.dialect.side =
            self.counts.waiting.and_then(|it| Shape::new(it.0 as usize, it.0 as usize).ok());
        // As under `Output:`.
        self.counts.is_labelled =
            self.above.is_some() && self.counts.boards > 0 && second.is_none();
    }

    pub(super) fn read_size_beside(&mut self, row: &Row) {
        if !row.has_words() {
            return;
        }
        // In `rows=2 cols=8 1 2 3 …`, the words have the first number.
        let has_extra =
            row.words[0].len() > 0 && (row.filled.max(1) - 1).isqrt().pow(2) + 1 == row.filled;
        let end = if has_extra { row.first().end } else { row.words[0].end };
        let [before, after] =
            [Token { end, ..row.words[0] }, row.words[1]].map(|it| row.line.text(it));
        // A game id of Simon Tatham's Fifteen has the width first.
        let id = || {
            let (width, height) = row
                .line
                .text(row.words[0])
                .rsplit(' ')
                .next()?
                .strip_suffix(':')?
                .split_once('x')?;
            (row.words[0].end == row.first().start)
                .then_some((height.parse().ok()?, width.parse().ok()?))
        };
        if let Some((rows, columns)) = id() {
            self.dialect.stated.state(rows, columns);
        } else if !row.is_prose {
            for words in [before, after] {
                self.dialect.stated.read(words, self.counts.boards == 0);
            }
        }
    }

    /// A comment sets nothing, but one among the first boards casts doubt on what would be assumed.
    pub(super) fn comment(&mut self, text: &str, line: u64, is_first: bool) {
        let label = Label::new(text, false);
        self.may_be_map |= line == 1;
        self.goal_comment.take_if(|above| *above + 1 == line);
        self.goal_comment = (label.role == Role::Goal).then_some(line).or(self.goal_comment);
        if !is_first {
            return;
        }
        self.dialect.stated.doubt_by(text);
        if label.layout.is_some_and(|it| it != Default::default()) && !self.dialect.has_goal {
            self.doubt =
                Some(ReadError::about_goal(line, "this names a goal, but comments set nothing"));
        }
    }

    pub(super) fn headings(&self) -> Option<[Label; 2]> {
        headings(self.heading.as_ref()?.text())
    }

    /// Takes what these `rows` hold.
    pub(super) fn boards(&mut self, read: Result<Reading, ReadError>, rows: &[Row]) {
        let (head, extras) = (&rows[0], read.as_ref().ok().and_then(|read| read.extras));
        let (line, mut label) = (head.line.place(head.first()).0, label_of(rows, extras));
        let (read, beside) =
            read.map_or_else(|error| (Err(error), None), |it| (Ok(it.board), it.beside));
        if let (Ok(tiles), None) = (&read, &beside) {
            self.assumed = extras.map(|_| tiles.shape()).or(self.assumed);
            self.dialect.follow(rows, tiles.shape(), extras);
        }
        let found = Found { is_beside: head.is_beside, ..Found::new(read, line) };
        let is_two = beside.is_some()
            || (head.form != Form::Nested && (head.is_beside || head.has_neighbour));
        let headings = (is_two && label.role == Role::None).then(|| self.headings()).flatten();
        // Two grids with no headings look like a start and its goal, but do not say so.
        let mut second = Label { role: Role::End, ..Label::default() };
        if let Some([left, right]) = headings {
            let own = if head.is_beside { right.clone() } else { left };
            (self.above, label.layout, second) = (None, own.layout, right);
            label.inherit(own);
        }
        self.board(found, label);
        if let Some(tiles) = beside {
            self.board(Found { is_beside: true, ..Found::new(Ok(*tiles), line) }, second);
        }
    }

    pub(super) fn board(&mut self, mut found: Found, mut label: Label) {
        if self.goal_comment.take_if(|line| *line < found.line).is_some() {
            label.role = label.role.max(Role::MentionsGoal);
        }
        if self.above.is_none() && label.role == Role::None && label.text.is_empty() {
            return self.insert(found);
        }
        // As `slide solve` writes it: the goal's name, and then the same goal drawn.
        let named = label.layout.or(self.above.as_ref().and_then(|above| above.0.layout));
        let is_drawn = named.zip(found.tiles()).is_some_and(|(layout, tiles)| tiles.is(layout));
        if is_drawn && matches!(self.previous, Role::Board | Role::Start) {
            (self.above, label) = (None, Label { role: Role::Goal, ..Label::default() });
        }
        self.take_above(&mut label);
        if label.role == Role::Positions {
            let cause = "a list of positions needs the width and height first";
            let board = |read| {
                by_positions(&read, self.dialect.stated.shape())
                    .ok_or(ReadError::bad(found.line, cause))
            };
            found.read = found.read.and_then(board);
            label.role = if words(&take(&mut label.text)).contains(&Word::Goal) {
                Role::Goal
            } else {
                Role::Start
            };
        }
        let text = Some(label.text).filter(|text| text.contains(char::is_alphanumeric));
        self.insert(Found {
            goal: label.layout.map(|layout| Goal::Layout(layout).into()),
            label: text,
            heading: label.heading.map(Into::into),
            role: label.role,
            ..found
        });
    }

    /// Adds the words that wait to a nearer `label`, unless they are a goal of their own.
    fn take_above(&mut self, label: &mut Label) {
        self.has_marks |= label.role >= Role::MentionsGoal;
        let Some((above, line)) = self.above.take() else { return };
        let is_left = label.role.is_marked() || label.layout.is_some();
        let read = match (above.layout, above.role) {
            (Some(layout), _) => Ok(Goal::Layout(layout)),
            (_, Role::UnknownGoal) | (_, Role::Goal)
                if above.role == Role::UnknownGoal || is_left =>
            {
                Err(ReadError::about_goal(
                    line,
                    "this goal is not blank-last, blank-first, snail or a board",
                ))
            }
            _ => return label.inherit(above),
        };
        if read.is_ok() || !self.dialect.has_goal {
            self.previous = Role::Goal;
            self.found.push(Found { role: Role::Goal, ..Found::of(read, line) });
        }
    }

    /// No board follows the words that wait.
    pub(super) fn drop_words(&mut self) {
        let has_marks = self.has_marks;
        self.take_above(&mut Label { role: Role::Start, ..Label::default() });
        self.has_marks = has_marks;
    }

    /// Adds a board, and holds it to the size and the number that stood before it.
    #[inline(always)]
    pub(crate) fn insert(&mut self, mut found: Found) {
        if self.counts.waiting.is_some() || self.dialect.stated.is_due {
            self.hold_to_numbers(&mut found);
        } else {
            self.counts.take_plain_board();
        }
        self.previous = found.role;
        self.found.push(found);
    }

    fn hold_to_numbers(&mut self, found: &mut Found) {
        let shape = found.tiles().map(Tiles::shape);
        self.dialect.side = None;
        let size =
            self.dialect.stated.check(shape).map_err(|cause| ReadError::bad(found.line, cause));
        match size.and(self.counts.take_board(shape)) {
            Ok(None) => {}
            Ok(Some(index)) => _ = found.label.get_or_insert_with(|| index.to_string()),
            // Among other boards, it may be what is left of one. Only a square is surely whole.
            Err(stray)
                if self.counts.boards > 1 && shape.is_none_or(|it| it.rows() == it.columns()) =>
            {
                self.found.push(stray.into())
            }
            Err(stray) if shape.is_some() => found.read = Err(stray),
            Err(_) => {}
        }
    }

    pub(super) fn finish(&mut self, refusal: Option<ReadError>) {
        let is_map = self.may_be_map && self.counts.boards == 1 && self.counts.count.is_some();
        let is_stray =
            |words: &str| !words.contains(' ') && !["end", "eof"].contains(&&*words.to_lowercase());
        let stray = self.above.as_ref().filter(|(words, _)| is_map && is_stray(&words.text));
        let cause = "this is not a row; in a map with comments, words go after a #";
        let stray = stray.map(|(_, line)| ReadError::bad(*line, cause));
        self.drop_words();
        let unused = self.dialect.unused_size().map(|size| {
            let cause = format!("the input gives the size {size}, but no board follows it");
            (size, ReadError::bad(self.line, cause))
        });
        match (unused, self.assumed) {
            // It may be meant for the boards before it.
            (Some((size, error)), Some(square))
                if square.cells() == size.cells() && square != size =>
            {
                self.doubt = Some(error.of_kind(ReadErrorKind::UnclearShape(size)));
            }
            (unused, _) => {
                let unused = unused.filter(|it| self.assumed != Some(it.0)).map(|it| it.1);
                self.found.extend(
                    refusal.or(self.counts.end().err()).or(stray).or(unused).map(Found::from),
                );
            }
        }
    }
}

/// The words on the lines of a board's `rows`, with its index.
fn label_of(rows: &[Row], extras: Option<Extras>) -> Label {
    let (head, mut before) = (&rows[0], rows[0].words[0]);
    if let Some((1, _)) = extras {
        before =
            Token { end: head.first().end, ..if before.len() > 0 { before } else { head.first() } };
    }
    let mut label =
        if before.len() > 0 { Label::new(head.line.text(before), true) } else { Label::default() };
    for row in rows.iter().filter(|row| row.words[1].len() > 0).take(2) {
        label.join(Label::new(row.line.text(row.words[1]), true));
    }
    label
}

/// Burns and Ruml's files give the width and height, and then each tile's cell.
fn by_positions(read: &Goal, size: Option<Shape>) -> Option<Goal> {
    let Goal::Tiles(Tiles::Numbered(cells, spelling)) = read else { return None };
    let size = size.filter(|&size| size == cells.shape())?;
    let mut tiles = vec![0; size.cells()];
    (0..).zip(cells.tiles()).for_each(|(tile, cell)| tiles[cell as usize] = tile);
    let tiles = Permutation::new(Shape::new(size.columns(), size.rows()).ok()?, &tiles).ok()?;
    Some(Goal::Tiles(Tiles::Numbered(tiles, *spelling)))
}
