//! Makes typed lines of tokens: which marks separate cells, which end rows, and whose each label is.

use std::mem::take;
use std::ops::Range;

use smallvec::SmallVec;

use super::history::{History, Place};
use super::line::{Cell, Form, Line};
use super::spelling::unpacked;
use super::tokens::{EMPTY, Kind, Token, count, count_values, tokenize};
use super::words;
use crate::read::label::{Label, Role};

/// Two marks for each cell of the largest board, twice over.
const MOST_TOKENS: usize = 4_200_000;

#[derive(Default)]
pub(super) struct Structure {
    /// The lines that no rule has used yet.
    pub(super) lines: Vec<Line>,
    /// Whether an empty line comes after them.
    pub(super) ends_in_gap: bool,
    /// The line and depth of the outermost list that is open. A call's bracket does not count.
    list: Option<(u64, usize)>,
    depth: usize,
    tokens: Vec<Token>,
    /// The row in hand. Within brackets it may run over several lines.
    cells: SmallVec<[Cell; 4]>,
    field: Field,
    is_slashed: bool,
    is_matrix: bool,
    /// Words that wait for a row.
    words: Option<Range<Place>>,
    label: Option<Box<Label>>,
}

/// What has come since the last separator.
#[derive(Clone, Copy, Default, PartialEq)]
enum Field {
    #[default]
    StartOfRow,
    Nothing,
    Value,
    /// A word or a whole list, so the next separator leaves no empty cell.
    Other,
}

impl Structure {
    pub(super) fn is_idle(&self) -> bool {
        self.lines.is_empty() && self.depth == 0
    }

    /// The line on which a list began that has not ended.
    pub(super) fn unclosed(&self, history: &History) -> Option<u64> {
        let row = self.cells.first().map(|cell| history.position(cell.at).0);
        self.list.map(|list| list.0).or(row)
    }

    /// The earliest place that is still needed.
    pub(super) fn oldest(&self) -> Option<Place> {
        let row = self.cells.first().map(|cell| cell.at);
        self.lines.first().map(|line| line.cells.first().map_or(line.at, |cell| cell.at)).or(row)
    }

    /// Takes the text from `start` on. Fails if the input is not worth reading further.
    pub(super) fn take(&mut self, start: Place, history: &History) -> Result<(), String> {
        let text = history.from(start);
        if is_rule(text) || text.starts_with(b"```") {
            return Ok(());
        }
        let mut tokens = take(&mut self.tokens);
        tokens.clear();
        tokenize(text, MOST_TOKENS, &mut tokens);
        if tokens.len().max(2 * self.cells.len()) > MOST_TOKENS {
            return Err("this has more values than a 1000x1000 board, the largest there is".into());
        }
        // A line that opens a list ends the row before it, whose bracket was left out.
        if self.depth > 0
            && self.cells.len() > 1
            && tokens.first().is_some_and(|it| it.kind == Kind::Open)
        {
            self.close(history);
        }
        let is_gap = tokens.iter().all(|it| matches!(it.kind, Kind::Separator(_) | Kind::Slash));
        self.ends_in_gap |= is_gap && self.depth == 0;
        let (known, is_prose) = (self.lines.len(), words::separate(text, &mut tokens, self.depth));
        self.take_tokens(&tokens, start, history);
        self.lines[known..].iter_mut().for_each(|line| line.is_prose = is_prose);
        self.place_words(known, &tokens, history);
        mark_start(&mut self.lines[known..]);
        self.tokens = tokens;
        Ok(())
    }

    fn take_tokens(&mut self, mut tokens: &[Token], start: Place, history: &History) {
        let (separator, semicolon_ends_row) = marks(tokens, self.depth);
        if let [first, inner @ .., last] = tokens
            && [first.kind, last.kind] == [Kind::Separator(b'|'); 2]
        {
            tokens = inner;
        }
        for token in tokens {
            let (at, end) = (start.wrapping_add(token.start), start.wrapping_add(token.end));
            match token.kind {
                Kind::Value(value) => {
                    self.cells.push(Cell { value, at });
                    self.field = Field::Value;
                }
                Kind::Separator(b';') if semicolon_ends_row => self.end_slashed_row(history),
                Kind::Slash => self.end_slashed_row(history),
                Kind::Separator(mark) if mark == separator => {
                    if matches!(self.field, Field::StartOfRow | Field::Nothing) {
                        self.cells.push(Cell { value: EMPTY, at });
                    }
                    self.field = Field::Nothing;
                }
                Kind::Word | Kind::Aside | Kind::Packed | Kind::Size(..) => {
                    self.take_other(token.kind, at..end, history)
                }
                Kind::Open => self.open(at, history),
                Kind::Close => self.close(history),
                Kind::Colon | Kind::Separator(_) => {}
            }
        }
        if self.depth == 0 {
            self.end_row(Form::Row, history);
        }
    }

    /// Takes what is no cell of a row. The separators beside it leave no empty cells.
    fn take_other(&mut self, kind: Kind, Range { start, end }: Range<Place>, history: &History) {
        self.field = Field::Other;
        if self.depth == 0 || !matches!(kind, Kind::Word | Kind::Aside) {
            self.end_row(Form::Row, history);
        }
        self.field = Field::Other;
        match kind {
            Kind::Packed => self
                .push(unpacked(Form::Whole, start, end.wrapping_sub(start) > 10, history), history),
            Kind::Size(rows, columns) => {
                self.push(
                    Line { form: Form::Size(rows, columns), at: start, ..Line::default() },
                    history,
                );
                self.field = Field::StartOfRow;
            }
            Kind::Aside if self.words.is_none() => {}
            _ => self.words.get_or_insert(start..end).end = end,
        }
    }

    fn open(&mut self, at: Place, history: &History) {
        self.end_row(Form::Row, history);
        let (before, bracket) = (history.before(at), history.from(at)[0]);
        let is_call =
            |before: &[u8]| bracket == b'(' && before.last().is_some_and(u8::is_ascii_alphanumeric);
        self.is_matrix =
            before.trim_ascii_end().strip_suffix(&[bracket]).is_some_and(|outer| !is_call(outer));
        if !is_call(before) {
            self.list.get_or_insert_with(|| (history.position(at).0, self.depth));
        }
        (self.depth, self.field) = (self.depth + 1, Field::StartOfRow);
    }

    fn close(&mut self, history: &History) {
        let nested = Form::Nested { is_matrix: self.is_matrix };
        if !self.end_row(if self.depth > 1 { nested } else { Form::List }, history) {
            self.end_group();
        }
        (self.depth, self.field) = (self.depth - 1, Field::Other);
        self.list.take_if(|list| list.1 == self.depth);
    }

    fn end_slashed_row(&mut self, history: &History) {
        self.is_slashed |= self.push_row(Form::Slashed, history);
    }

    /// Passes on the row in hand as that `form`, unless it is the last of several with slashes.
    fn end_row(&mut self, form: Form, history: &History) -> bool {
        let is_slashed = take(&mut self.is_slashed);
        let has_row = self.push_row(if is_slashed { Form::Slashed } else { form }, history);
        if is_slashed {
            self.end_group();
        }
        has_row
    }

    fn end_group(&mut self) {
        let at = self.lines.last().map(|last| last.at);
        self.lines.extend(at.map(|at| Line { form: Form::End, at, ..Line::default() }));
    }

    fn push_row(&mut self, form: Form, history: &History) -> bool {
        if take(&mut self.field) == Field::Nothing
            && let Some(&last) = self.cells.last()
        {
            self.cells.push(Cell { value: EMPTY, ..last });
        }
        let line = Line::new(form, take(&mut self.cells));
        let has_row = line.filled() > 0;
        if has_row {
            self.push(line, history);
        }
        has_row
    }

    fn push(&mut self, mut line: Line, history: &History) {
        line.label = self.take_words(history).or(self.label.take());
        line.follows_gap = take(&mut self.ends_in_gap);
        self.lines.push(line);
    }

    fn take_words(&mut self, history: &History) -> Option<Box<Label>> {
        self.words.take().map(|words| Box::new(Label::new(&history.original(words))))
    }

    /// Gives away the words at the end of a line, whose rows are those from `known` on.
    fn place_words(&mut self, known: usize, tokens: &[Token], history: &History) {
        let Some(at) = self.words.as_ref().map(|words| words.start) else { return };
        let mut label = self.take_words(history);
        let leads_on =
            tokens.last().is_some_and(|last| matches!(last.kind, Kind::Open | Kind::Colon));
        let mut rows: Vec<_> =
            self.lines[known..].iter_mut().filter(|line| line.filled() > 0).collect();
        if self.depth > 0 && (rows.is_empty() || leads_on) {
            self.label = label;
        } else if rows.is_empty() {
            let follows_gap = take(&mut self.ends_in_gap);
            self.lines.push(Line { form: Form::Label, at, label, follows_gap, ..Line::default() });
        } else if rows[0].label.is_none() {
            // Each board has its words after it, so all move back by one.
            for row in rows.iter_mut().rev() {
                label = match label {
                    Some(label) => row.label.replace(label),
                    None => row.label.take(),
                };
            }
        } else if let Some((last, label)) =
            rows.iter_mut().rev().find_map(|row| row.label.as_mut()).zip(label)
        {
            last.join(*label);
        }
    }
}

/// A goal belongs to the board before it on its line, as in `{'board': […], 'goal': […]}`.
fn mark_start(rows: &mut [Line]) {
    let is_goal = |row: &Line| row.label.as_ref().is_some_and(|label| label.role == Role::Goal);
    if let [first, rest @ ..] = rows
        && !is_goal(first)
        && rest.iter().any(is_goal)
    {
        first.label.get_or_insert_default().role = Role::Start;
    }
}

/// A line of a drawn box or a Markdown table that holds no cells.
pub(crate) fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b"+-=|: \t".contains(byte))
        && line.windows(2).any(|pair| pair.iter().all(|byte| b"+-=".contains(byte)))
}

/// The mark between a line's cells, and whether a semicolon ends a row.
fn marks(tokens: &[Token], depth: usize) -> (u8, bool) {
    let has = |mark| tokens.iter().any(|token| token.kind == Kind::Separator(mark));
    let in_list = depth > 0 || count(tokens, Kind::Open) > 0;
    let parts = || tokens.split(|token| token.kind == Kind::Separator(b';')).map(count_values);
    let has_long_part = has(b';') && count(tokens, Kind::Slash) == 0 && parts().any(|it| it > 1);
    let ends_row = has_long_part && (depth > 0 || parts().skip(1).any(|values| values > 0));
    // Tabs that only indent the lines of a list are not empty cells.
    let fallback = if in_list { b',' } else { b'\t' };
    let marks: &[u8] = if has_long_part { b"|," } else { b"|,;" };
    (marks.iter().copied().find(|&mark| has(mark)).unwrap_or(fallback), ends_row)
}
