//! Cuts a line into cells, and says whether it holds a row, whole layouts or words.

use std::rc::Rc;

use slide_engine::grid::{Pieces, Shape};

use super::row::{MARKS, Row, is_word, plain};
use crate::text::alphabet::to_ascii;
use crate::text::line::{Kind, Line, Token};

/// A longer packed row is a whole layout, if it can be.
const WIDEST_ROW: usize = 16;

pub(super) enum Scanned {
    Empty,
    Words,
    /// It may yet turn out to be a title. The words before it are a label.
    Row(Row, Option<Token>),
    /// The rows of each, and the words before and after them.
    Whole(Vec<Vec<Row>>, [String; 2]),
}

struct Scanner<'a> {
    line: &'a Rc<Line>,
    /// Where its label ends, if it has one before a colon.
    from: usize,
    tokens: Vec<Token>,
    pieces: Pieces,
    known: Option<Shape>,
}

/// `known` is the shape that layouts should have.
pub(super) fn scan(line: &Rc<Line>, pieces: Pieces, known: Option<Shape>) -> Scanned {
    let text = line.text.trim_start();
    // After a wall come cells, which are short and stand apart from empty ones.
    let is_no_cell = |word: &str| word.chars().count() > 3 || is_packed(word);
    if text.starts_with("# ") && text.split([' ', '/', ',', '\t']).any(is_no_cell) {
        return Scanned::Empty;
    }
    let from =
        line.text.rmatch_indices([':', '=', '：']).next().map_or(0, |(at, mark)| at + mark.len());
    let scanner = Scanner { line, from, tokens: tokens(line, from), pieces, known };
    let rest = line.text[from..].trim();
    if scanner.tokens.iter().all(|token| token.kind == Kind::Slash) {
        let has_words = !text.starts_with('#') && text.contains(char::is_alphanumeric);
        if has_words { Scanned::Words } else { Scanned::Empty }
    } else if rest.starts_with("//") || is_date(rest) {
        Scanned::Words
    } else if scanner.is_spaced() {
        scanner.spaced()
    } else {
        scanner.packed().unwrap_or_else(|| scanner.other())
    }
}

impl Scanner<'_> {
    fn text(&self, token: &Token) -> String {
        plain(self.line.text(*token))
    }

    fn row(&self, cells: &[Token], is_packed: bool) -> Row {
        Row { line: self.line.clone(), cells: cells.to_vec(), is_packed }
    }

    fn unpack(&self, word: &Token) -> Row {
        let cell =
            |(at, c): (usize, char)| Token::new(Kind::Name, word.start as usize + at, c.len_utf8());
        self.row(&Vec::from_iter(self.line.text(*word).char_indices().map(cell)), true)
    }

    fn has_slash(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Slash)
    }

    /// A layout has an empty cell, and only in a spaced one does that stand alone.
    fn is_spaced(&self) -> bool {
        let texts = || self.tokens.iter().map(|token| self.text(token));
        !texts().any(|text| is_packed(&text))
            && texts().any(|text| MARKS.contains(&&*text) || text == "o")
    }

    /// The `layouts`, with the words before the first and after the last.
    fn whole(&self, layouts: Vec<Vec<Row>>) -> Scanned {
        let cells = || layouts.iter().flatten().flat_map(|row| &row.cells);
        let (start, end) =
            (cells().next().map_or(0, |it| it.start), cells().next_back().map_or(0, |it| it.end));
        let last = self.tokens.last().map_or(0, |it| it.end);
        let words = [0..start, end..last]
            .map(|it| self.line.text[it.start as usize..it.end as usize].into());
        Scanned::Whole(layouts, words)
    }

    fn one_row(&self, row: Row) -> Scanned {
        Scanned::Row(row, (self.from > 0).then(|| Token::new(Kind::Word, 0, self.from)))
    }

    /// The rows of a layout that has all its cells in one, if it is surely not one row.
    fn fold(&self, flat: &Row) -> Option<Vec<Row>> {
        let cells = flat.cells.len();
        let klotski = Shape::new(5, 4).ok().filter(|_| self.pieces == Pieces::Blocks);
        let usual = [Shape::new(cells.isqrt(), cells.isqrt()).ok(), klotski];
        let usual = usual.into_iter().flatten().filter(|_| cells > WIDEST_ROW);
        let shape = self.known.into_iter().chain(usual).find(|shape| shape.cells() == cells)?;
        let is_row = self.known.is_some_and(|known| known.columns() == cells)
            || flat.texts().all(|text| MARKS.contains(&&*text));
        (!is_row)
            .then(|| flat.cells.chunks(shape.columns()).map(|it| self.row(it, false)).collect())
    }

    /// Each word is a cell.
    fn spaced(&self) -> Scanned {
        if !self.has_slash() {
            let row = self.row(&self.tokens, false);
            return self
                .fold(&row)
                .map_or_else(|| self.one_row(row), |rows| self.whole(vec![rows]));
        }
        let rows = self.tokens.split(|token| token.kind == Kind::Slash).filter(|it| !it.is_empty());
        let mut rows = Vec::from_iter(rows.map(|cells| self.row(cells, false)));
        let (width, last) = (rows.get(1).map_or(usize::MAX, |it| it.cells.len()), rows.len() - 1);
        // Words before the first row, or after the last, are its label.
        let extra = rows[0].cells.len().saturating_sub(width);
        if self.text(&rows[0].cells[0]).len() > 2 {
            rows[0].cells.drain(..extra);
        }
        if rows[last].cells.get(width).is_some_and(|word| self.text(word).len() > 2) {
            rows[last].cells.truncate(width);
        }
        self.whole(vec![rows])
    }

    /// Words that slashes join are one layout, and so is a word with all its cells.
    fn packed(&self) -> Option<Scanned> {
        let layout = |group: &[Token]| {
            let words = group.iter().filter(|token| token.kind == Kind::Name);
            let rows = Vec::from_iter(words.map(|word| self.unpack(word)));
            let width = rows.first()?.cells.len();
            let is_even =
                rows.len() > 2 && width > 2 && rows.iter().all(|it| it.cells.len() == width);
            let written = self.line.text(Token { end: group[group.len() - 1].end, ..group[0] });
            match group {
                [_] => self.fold(&rows[0]),
                _ => (is_even || (rows.iter().any(Row::is_sure) && !is_date(written)))
                    .then_some(rows),
            }
        };
        let groups =
            self.tokens.chunk_by(|one, next| one.kind == Kind::Slash || next.kind == Kind::Slash);
        let layouts = Vec::from_iter(groups.filter_map(layout));
        (!layouts.is_empty()).then(|| self.whole(layouts))
    }

    /// Packed rows, one or all of them, or else a spaced one with no empty cell.
    fn other(&self) -> Scanned {
        let rows = Vec::from_iter(self.tokens.iter().map(|word| self.unpack(word)));
        let width = rows[0].cells.len();
        match &rows[..] {
            _ if self.has_slash() => Scanned::Words,
            [_] if is_word(&self.text(&self.tokens[0])) => Scanned::Words,
            [row] => self.one_row(row.clone()),
            _ if width > 2
                && rows.iter().all(|row| row.cells.len() == width)
                && rows.iter().any(Row::is_sure)
                && !self.tokens.iter().all(|word| self.text(word).len() < width) =>
            {
                self.whole(vec![rows])
            }
            _ => self.one_row(self.row(&self.tokens, false)),
        }
    }
}

fn is_packed(word: &str) -> bool {
    word.len() >= WIDEST_ROW || (word.chars().count() > 1 && word.contains(['.', '?', '@']))
}

/// As in `2026-12-30` or `12/30/26`.
fn is_date(text: &str) -> bool {
    let digits = text.split(['-', '/']).map(|part| part.parse::<u16>().ok().map(|_| part.len()));
    matches!(
        digits.collect::<Option<Vec<_>>>().as_deref(),
        Some([4, ..=2, ..=2] | [..=2, ..=2, 2 | 4])
    )
}

/// The words of `line` `from` an offset on. A slash is one, and so is the gap between two lists.
fn tokens(line: &Line, from: usize) -> Vec<Token> {
    let (mut tokens, mut is_in_word, mut closed) = (Vec::<Token>::new(), false, false);
    let text = &line.text[from..];
    let is_listed = |part: &str| part.split([' ', ',']).filter(|it| !it.is_empty()).count() > 1;
    let has_rows =
        !text.contains('/') && text.split(';').filter(|part| is_listed(part)).count() > 1;
    // Where pieces are named in the order of ASCII, the one after Z is a bracket.
    let has_lists = text.contains([']', '"', '\'']) || text.trim() == "[";
    for (at, c) in text.char_indices().map(|(at, c)| (from + at, c)) {
        let was_in_word = std::mem::take(&mut is_in_word);
        match Some(to_ascii(c)).filter(|&mark| mark != b'[' || has_lists).unwrap_or(b'~') {
            b'/' => tokens.push(Token::new(Kind::Slash, at, c.len_utf8())),
            b';' if has_rows => tokens.push(Token::new(Kind::Slash, at, c.len_utf8())),
            b'[' | b'(' | b'{' if std::mem::take(&mut closed) => {
                tokens.push(Token::new(Kind::Slash, at, 0))
            }
            b']' | b')' | b'}' => closed = true,
            b' ' | b'\t' | b'\x1a' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' | b'[' | b'('
            | b'{' => {}
            _ => {
                let start = tokens.pop_if(|_| was_in_word).map_or(at, |word| word.start as usize);
                tokens.push(Token::new(Kind::Name, start, at + c.len_utf8() - start));
                (is_in_word, closed) = (true, false);
            }
        }
    }
    // A lone `#` is a wall, unless a sentence follows it.
    let is_prose = |word: &Token| word.len() > 2 && line.text(*word).contains(char::is_lowercase);
    let comment = tokens.iter().position(|&word| line.text(word) == "#");
    tokens.truncate(comment.filter(|&at| tokens[at..].iter().any(is_prose)).unwrap_or(usize::MAX));
    tokens
}
