//! A row of cells that mean nothing yet.

use std::rc::Rc;

use slide_engine::grid::Shape;
use smallvec::SmallVec;

use super::alphabet::{Alphabet, single, to_ascii};
use super::line::{Kind, Line, Token};
use crate::error::ReadError;

pub(super) type Cells = SmallVec<[Token; 4]>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// A board's row, or a whole board with perhaps an index or a length.
    #[default]
    Loose,
    /// The same between bars.
    Boxed,
    /// The same in brackets, and so all tiles.
    List,
    /// A whole board in one word.
    Packed,
    /// One row of a board written with slashes or semicolons.
    Slashed,
    /// A list within a list: one row, or a whole board in a list of boards.
    Nested,
    /// The end of the slashed or nested rows before it.
    End,
    /// Only words.
    Words,
}

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: Rc<Line>,
    pub(super) form: Form,
    pub(super) cells: Cells,
    /// Its one word or number, if it has only that. The cells are then its characters.
    pub(super) whole: Option<Token>,
    /// The words before and after it.
    pub(super) words: [Token; 2],
    /// How many cells are not empty.
    pub(super) filled: usize,
    /// Its greatest number, and which it has below 64. They show cheaply where a board may end.
    pub(super) greatest: u32,
    pub(super) small: u64,
    /// The width of the equal parts that a second kind of separator cuts it into, if it does.
    pub(super) part_width: usize,
    /// Whether an empty line comes before it.
    pub(super) follows_gap: bool,
    /// Whether another board or row stands before it on its line.
    pub(super) is_beside: bool,
    /// The same for after it.
    pub(super) has_neighbour: bool,
    /// Whether it is only a label, unless it turns out to be part of a board.
    pub(super) is_prose: bool,
}

impl Row {
    /// One word is unpacked, and letters with no number among them count from `A` for 1.
    pub(super) fn new(line: &Rc<Line>, form: Form, mut cells: Cells, alphabet: &Alphabet) -> Self {
        let mut values = cells.iter().filter(|cell| cell.kind != Kind::Empty);
        let whole = values.next().copied().filter(|_| values.next().is_none());
        let is_letter = |cell: &Token| cell.len() == 1 && !matches!(cell.kind, Kind::Number(_));
        let is_letters =
            |cell: &Token| is_letter(cell) || matches!(cell.kind, Kind::Empty | Kind::Number(0));
        if let Some(whole) = whole.filter(|it| cells.len() == 1 || it.kind == Kind::Packed)
            && let Some(tiles) = alphabet.packed(line.text(whole))
        {
            let start = tiles.as_ptr().addr() - line.text.as_ptr().addr();
            let tile =
                |(at, c)| Token::new(single(to_ascii(c), false), start + at, char::len_utf8(c));
            cells = tiles.char_indices().map(tile).collect();
        } else if whole.is_none() && !alphabet.has_names() && cells.iter().all(is_letters) {
            let letters = cells.iter_mut().filter(|cell| is_letter(cell));
            letters.for_each(|cell| cell.kind = single(line.text(*cell).as_bytes()[0], true));
        }
        let (mut filled, mut greatest, mut small) = (0, 0, 0);
        for cell in &cells {
            filled += usize::from(cell.kind != Kind::Empty);
            if let Kind::Number(number) = cell.kind {
                (greatest, small) = (number.max(greatest), small | 1_u64.unbounded_shl(number));
            }
        }
        let (words, part_width, follows_gap, is_beside, has_neighbour, is_prose) =
            Default::default();
        Self {
            line: line.clone(),
            form,
            cells,
            whole,
            words,
            filled,
            greatest,
            small,
            part_width,
            follows_gap,
            is_beside,
            has_neighbour,
            is_prose,
        }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Token> + Clone {
        self.cells.iter().filter(|cell| cell.kind != Kind::Empty)
    }

    /// Its first cell, or else its words.
    pub(super) fn first(&self) -> Token {
        self.whole.or(self.values().next().copied()).unwrap_or(self.words[0])
    }

    #[inline]
    pub(super) fn has_words(&self) -> bool {
        self.words.iter().any(|words| words.len() > 0)
    }

    /// All its text, words and cells.
    pub(super) fn text(&self) -> &str {
        let parts = || self.words.iter().chain(&self.cells).filter(|part| part.len() > 0);
        let (start, end) = (parts().map(|it| it.start).min(), parts().map(|it| it.end).max());
        &self.line.text[start.unwrap_or(0) as usize..end.unwrap_or(0) as usize]
    }

    pub(super) fn error(&self, cause: impl AsRef<str>) -> ReadError {
        self.line.error(self.first(), cause)
    }

    /// Its numbers, if it has one or two and nothing else. One alone stands twice, as a square's sides.
    pub(super) fn sides(&self) -> Option<(usize, usize)> {
        let is_line = matches!(self.form, Form::Loose | Form::Boxed | Form::List) && !self.is_prose;
        let is_short =
            is_line && (self.whole.is_some() || (self.filled == 2 && !self.is_two_boxes(1)));
        let last = is_short.then(|| self.whole.or(self.values().last().copied()))??;
        match (self.first().kind, last.kind) {
            (Kind::Number(first), Kind::Number(last)) => Some((first as usize, last as usize)),
            _ => None,
        }
    }

    /// Whether most cells are numbers too large for a board of `cells` cells.
    pub(super) fn is_mostly_beyond(&self, cells: usize) -> bool {
        let is_beyond = |it: &&Token| matches!(it.kind, Kind::Number(n) if n as usize >= cells);
        self.greatest as usize >= cells && 2 * self.values().filter(is_beyond).count() > self.filled
    }

    pub(super) fn is_packed(&self) -> bool {
        self.whole.is_some() && self.filled > 1
    }

    /// Whether it is a whole board of this `size`, and not a row of one or of two side by side.
    pub(super) fn is_flat(&self, size: Shape) -> bool {
        let is_two = size.rows() > 2 && self.cells.len().abs_diff(2 * size.columns()) <= 1;
        !self.is_two_boxes(size.columns())
            && (self.filled == size.cells() || (self.filled > size.columns() + 1 && !is_two))
    }

    /// Whether it is two rows of this `width`, with an empty cell between them.
    pub(super) fn has_gutter(&self, width: usize) -> bool {
        self.cells.len() == 2 * width + 1 && self.cells[width].kind == Kind::Empty
    }

    /// The same, if both are drawn.
    pub(super) fn is_two_boxes(&self, width: usize) -> bool {
        self.form == Form::Boxed && self.has_gutter(width)
    }

    /// Whether it reads as `2 x 8` does, which may be a row as well.
    pub(super) fn is_product(&self) -> bool {
        matches!(self.cells[..], [one, by, other] if one.is_number() && other.is_number() && ["x", "X", "×", "by"].contains(&self.line.text(by)))
    }

    /// Whether this looks like a whole board on one line, valid or not.
    pub(super) fn looks_flat(&self) -> bool {
        let low = self.small & !u64::MAX.unbounded_shl(self.filled as u32);
        low.count_ones() as usize >= self.filled.min(64).saturating_sub(5).max(7)
    }
}
