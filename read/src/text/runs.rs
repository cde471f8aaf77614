//! Finds a line's runs of cells, says which of them are rows, and makes the rows.

use std::rc::Rc;

use smallvec::SmallVec;

use super::alphabet::Alphabet;
use super::line::Kind::{self, Close, Colon, Open, Separator, Slash, Word};
use super::line::{Line, Token, count, count_cells, marks};
use super::row::{Cells, Form, Row};

/// Cells and separators, with no word or bracket among them.
#[derive(Default)]
pub(super) struct Run<'a> {
    pub(super) tokens: &'a [Token],
    /// Its place among the line's tokens.
    pub(super) start: usize,
    pub(super) form: Form,
    cells: usize,
    /// The kinds of the tokens before and after it.
    edges: [Option<Kind>; 2],
}

type Runs<'a> = SmallVec<[Run<'a>; 4]>;

/// The brackets that are open.
#[derive(Default)]
pub(super) struct Brackets {
    pub(super) depth: usize,
    /// Whether a list that opens now is an item of another.
    is_in_list: bool,
}

impl Brackets {
    /// Follows the brackets of a line, and returns its runs with the ends of lists among them.
    pub(super) fn runs<'a>(&mut self, line: &Line, all: &'a [Token]) -> Runs<'a> {
        // `opened` is the form that the last bracket gives to a run straight after it.
        let (mut runs, mut start, mut opened) = (Runs::new(), 0_usize, None);
        for tokens in all.split(|token| !token.is_in_row()) {
            let (end, cells) = (start + tokens.len(), count_cells(tokens));
            let edges = [start.wrapping_sub(1), end].map(|at| all.get(at).map(|it| it.kind));
            let form = opened.take().filter(|_| edges[1] == Some(Close));
            // With several blanks, a row of a drawn box may have nothing else.
            if cells > 0 || count(tokens, Separator(b'|')) > 2 {
                runs.push(Run { tokens, start, form: form.unwrap_or_default(), cells, edges });
                let is_between_rows = self.is_in_list && edges == [Some(Close), Some(Open)];
                self.is_in_list = form == Some(Form::Nested) || is_between_rows;
            }
            let alone = |form| Run { tokens: &all[end..=end], start: end, form, ..Run::default() };
            match edges[1] {
                Some(Open) => {
                    let (before, bracket) = line.text.split_at(all[end].start as usize);
                    let is_call =
                        bracket.starts_with('(') && before.ends_with(char::is_alphanumeric);
                    opened = Some(if self.is_in_list { Form::Nested } else { Form::List });
                    (self.depth, self.is_in_list) = (self.depth + 1, !is_call);
                }
                Some(Close) => {
                    self.depth = self.depth.saturating_sub(1);
                    self.is_in_list &= self.depth > 0;
                    runs.extend(form.is_none().then(|| alone(Form::End)));
                }
                Some(Kind::Packed) => runs.push(alone(Form::Packed)),
                Some(Word | Colon) => self.is_in_list = false,
                _ => {}
            }
            start = end + 1;
        }
        runs
    }
}

/// Keeps the runs that are boards or lists, or else the longest. Returns whether it may be prose.
pub(super) fn choose(runs: &mut Runs, all: &[Token], alphabet: &Alphabet) -> bool {
    let longest = |runs: &Runs| runs.iter().map(|run| run.cells).max().unwrap_or(0);
    let has_long = longest(runs) >= 8;
    let is_board = |run: &Run| match run.form {
        Form::Packed => true,
        Form::Nested => run.cells > 3 || !has_long,
        _ if run.cells < 4 && (run.cells < 2 || !run.has(Slash) || run.is_date()) => false,
        _ => run.is_tiles(alphabet),
    };
    if runs.iter().any(is_board) {
        runs.retain(|run| run.form == Form::End || is_board(run));
        return false;
    }
    runs.retain(|run| run.edges[1] != Some(Colon));
    let (words, longest) = (count(all, Word), longest(runs));
    // One cell among words is a row only if it may be packed and ends the line, as in `Start: 103`.
    let is_bare = words + count(all, Colon) == 0;
    let is_packed = |run: &Run| run.edges[1].is_none() && all[all.len() - 1].len() > 2;
    let is_row = |run: &Run| run.cells == longest && (longest > 1 || is_bare || is_packed(run));
    runs.retain(|run| run.form == Form::End || is_row(run));
    let Some(run) = runs.iter().find(|run| run.form != Form::End) else { return true };
    let is_slip = run.tokens.iter().any(|token| token.kind == Kind::Name && token.len() > 3);
    let is_wordy = words > 0 && (words >= longest || longest < 3);
    !run.is_tiles(alphabet) || run.is_date() || (is_wordy && !is_slip)
}

impl Run<'_> {
    fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    /// As in `12/30/26`.
    fn is_date(&self) -> bool {
        let has_two_digits = self.tokens.iter().any(|token| token.len() == 2);
        self.cells == 3 && count(self.tokens, Slash) == 2 && has_two_digits
    }

    /// Whether it is more than letters or, among names, than a sentence.
    fn is_tiles(&self, alphabet: &Alphabet) -> bool {
        let certain = self.tokens.iter().filter(|token| token.is_certain()).count();
        if alphabet.has_names() {
            let is_marked = self.has(Kind::Number(0)) || self.has(Slash);
            is_marked || self.form != Form::Loose || 2 * certain >= self.cells
        } else {
            certain > 0 || (self.cells > 7 && self.has(Kind::Blank))
        }
    }

    /// Adds its row, or those that its slashes or semicolons end.
    pub(super) fn push_rows(&self, line: &Rc<Line>, alphabet: &Alphabet, rows: &mut Vec<Row>) {
        let marks = marks(self.tokens);
        let (has, is_listed) = (|mark: u8| marks >> mark & 1 == 1, self.form != Form::Loose);
        // Semicolons end rows where something else separates cells.
        let parts = || self.tokens.split(|token| token.kind == Separator(b';')).map(count_cells);
        let by_semicolons = has(b';') && !has(b'/') && parts().any(|cells| cells > 1);
        let is_slashed = has(b'/') || (by_semicolons && (is_listed || parts().nth(1) > Some(0)));
        let row_end = if by_semicolons { Separator(b';') } else { Slash };
        // Tabs that only indent the lines of a list are not empty cells.
        let separators = b"|,;\t"[..4 - usize::from(is_listed)].iter().filter(|&&it| has(it));
        let separator = separators.map(|&it| Separator(it)).find(|&it| it != row_end);
        // Nor does a separator towards another field leave one.
        let edges =
            self.edges.map(|it| is_listed || is_slashed || matches!(it, None | Some(Colon)));
        let is_bar = |token: &Token| token.kind == Separator(b'|');
        let (form, tokens) = match self.tokens {
            tokens if is_slashed => (Form::Slashed, tokens),
            [first, inner @ .., last] if is_bar(first) && is_bar(last) => (Form::Boxed, inner),
            tokens => (self.form, tokens),
        };
        for tokens in tokens.split(|token| is_slashed && token.kind == row_end) {
            let mut row = Row::new(line, form, cells(tokens, separator, edges), alphabet);
            let width_by = |mark: &u8| part_width(tokens, Separator(*mark));
            if row.filled > 3 && (tokens.len() + 1 < 2 * row.filled || has(b'\n') || has(b'|')) {
                let marks = b"\n|\t,".iter().filter(|&&mark| has(mark));
                row.part_width = marks.filter_map(width_by).next().unwrap_or(0);
            }
            if row.filled > 0 || form == Form::End || (form == Form::Boxed && alphabet.has_names())
            {
                rows.push(row);
            }
        }
        rows.extend(is_slashed.then(|| Row::new(line, Form::End, Cells::new(), alphabet)));
    }
}

/// The cells of a row. A `separator` with no cell beside it leaves an empty one, if that edge is free.
fn cells(tokens: &[Token], separator: Option<Kind>, [mut is_due, is_end_free]: [bool; 2]) -> Cells {
    let (mut cells, mut last) = (Cells::with_capacity(count_cells(tokens)), None);
    for token in tokens {
        if token.is_cell() || token.kind == Kind::Packed {
            cells.push(*token);
            (is_due, last) = (false, None);
        } else if Some(token.kind) == separator {
            last = Some(Token::new(Kind::Empty, token.start as usize, 0));
            last.into_iter().filter(|_| is_due).for_each(|empty| cells.push(empty));
            is_due = true;
        }
    }
    last.into_iter().filter(|_| is_end_free).for_each(|empty| cells.push(empty));
    cells
}

/// How many cells stand between one `separator` and the next, if that is always the same, and several.
fn part_width(tokens: &[Token], separator: Kind) -> Option<usize> {
    let parts = tokens.split(|token| token.kind == separator);
    let mut widths = parts.map(count_cells).filter(|&cells| cells > 0).peekable();
    let first = widths.next().filter(|&width| width > 1 && widths.peek().is_some())?;
    widths.all(|width| width == first).then_some(first)
}
