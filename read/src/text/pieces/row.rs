//! The cells of a line, which may be a row or a title.

use std::rc::Rc;

use crate::diagram::face_named;
use crate::text::alphabet::to_ascii;
use crate::text::line::{Line, Token};

/// What stands for no piece.
pub(super) const MARKS: [&str; 7] = [".", "_", "-", "@", "0", "?", "#"];

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: Rc<Line>,
    pub(super) cells: Vec<Token>,
    pub(super) is_packed: bool,
}

/// The text of a cell, with wide and typographic marks as plain ones, and `1.0` as `1`.
pub(super) fn plain(text: &str) -> String {
    let is_decimal = text.ends_with(".0") || text.contains("e+") || text.contains("E+");
    let ascii = |c| Some(char::from(to_ascii(c))).filter(|&it| it != '~').unwrap_or(c);
    if is_decimal { face_named(text).to_string() } else { text.chars().map(ascii).collect() }
}

impl Row {
    pub(super) fn texts(&self) -> impl Iterator<Item = String> {
        self.cells.iter().map(|&cell| plain(self.line.text(cell)))
    }

    /// Whether it shows an empty cell, a wall or a `?`, as no title does.
    pub(super) fn is_sure(&self) -> bool {
        let is_rule = self.is_packed && self.texts().all(|text| text == "-");
        let is_mark = |text: String| MARKS.contains(&&*text) && (self.is_packed || text != "-");
        let has_words = !self.is_packed && self.texts().any(|text| is_word(&text));
        // A spreadsheet may show them as empty fields. That is refused, and must not pass for a title.
        let has_gaps = [",,", ";;", "\t\t"].iter().any(|gap| self.line.text.contains(gap))
            && !self.is_packed
            && self.cells.iter().all(|cell| cell.len() == 1);
        !is_rule
            && !has_words
            && (has_gaps || (self.texts().any(is_mark) && self.numbers().is_none()))
    }

    /// Its one or two small numbers, which may be a size, a count or an index.
    pub(super) fn numbers(&self) -> Option<(usize, Option<usize>)> {
        let number = |text: &String| text.parse().ok().filter(|_| text.len() < 3);
        match (&Vec::from_iter(self.texts())[..], self.is_packed) {
            (digits, true) => Some((number(&digits.concat())?, None)),
            ([first, second], _) => Some((number(first)?, Some(number(second)?))),
            _ => None,
        }
    }
}

/// As in `Pennant` or `Jam-12`.
pub(super) fn is_word(text: &str) -> bool {
    let mut letters = text.trim_end_matches(|c: char| c.is_numeric() || "-_#".contains(c)).chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.clone().count() > 1
        && letters.all(char::is_lowercase)
}
