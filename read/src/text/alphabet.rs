//! Which words are tiles, and which tile each is.

use std::collections::BTreeSet;
use std::rc::Rc;

use slide_engine::Face;

use super::line::Kind;
use crate::diagram::{Diagram, face_named};
use crate::error::sanitise;
use crate::label::Role;
use crate::words::{Word, words};

/// What all numbers too large to matter read as.
pub(super) const HUGE: u32 = 1 << 30;
pub(super) const LONGEST_NAME: usize = 20;
/// A spreadsheet's bad cells, which are neither comments nor tiles.
pub(super) const SHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

#[derive(Clone, Default)]
pub(crate) enum Alphabet {
    /// Those of an ordinary board: numbers, hexadecimal digits or letters.
    #[default]
    Numbers,
    /// Those of a goal that is known.
    Goal(Rc<(Diagram, BTreeSet<Face>)>),
    /// Any word.
    Any,
    /// Any word but those of labels, such as `start` and `moves`.
    AnyButLabels,
}

impl Alphabet {
    pub(super) fn of(goal: &Diagram) -> Self {
        Self::Goal((goal.clone(), goal.faces().iter().cloned().collect()).into())
    }

    pub(crate) fn has_names(&self) -> bool {
        !matches!(self, Self::Numbers)
    }

    pub(crate) fn goal(&self) -> Option<&Diagram> {
        if let Self::Goal(goal) = self { Some(&goal.0) } else { None }
    }

    /// Whether a word that the goal does not show may be a tile.
    pub(super) fn is_open(&self) -> bool {
        self.has_names() && (self.goal().is_none() || self.shows(&Face::Any))
    }

    fn shows(&self, face: &Face) -> bool {
        matches!(self, Self::Goal(goal) if goal.1.contains(face))
    }

    /// The part of `text` before a mark that is no part of a name, as in `start:` or `# note`.
    pub(super) fn before_mark<'a>(
        &self,
        text: &'a str,
        follows_cell: impl Fn() -> bool,
    ) -> &'a str {
        let before = if self.has_names() {
            text.split([':', '：', '=', '{', '}', '`', '#']).next()
        } else {
            None
        };
        let Some(before) = before.filter(|before| before.len() < text.len()) else { return text };
        let is_mark = text.ends_with([':', '：']) || text.contains(['{', '}', '`']) || text == "=";
        let is_name = !is_mark
            && self.is_open()
            && matches!(Role::of(&words(before)), Role::None | Role::Other);
        let is_comment = text.starts_with('#') && !follows_cell();
        if (is_name && !is_comment) || self.shows(&Face::Name(text.into())) { text } else { before }
    }

    /// What `text`, which has no mark in it, may be.
    pub(super) fn classify(&self, text: &str) -> Kind {
        let is_label = || {
            let words = words(text);
            !words.contains(&Word::Unknown) && words.iter().any(|word| *word != Word::Filler)
        };
        match (self, text) {
            (_, "?") => Kind::Name,
            (Self::Numbers, _) if text.is_ascii() => among_numbers(text.as_bytes()),
            (Self::Numbers, _) => among_numbers(&Vec::from_iter(text.chars().map(to_ascii))),
            _ => match face(text) {
                Ok(Face::Blank) => Kind::Number(0),
                Ok(Face::Number(number)) if self.shows(&Face::Number(number)) || text.len() < 4 => {
                    Kind::Number(number)
                }
                Ok(name) if self.shows(&name) => Kind::Name,
                _ if text.contains(char::is_control) => Kind::Name,
                _ if self.is_packed_goal(text) => Kind::Name,
                _ if !matches!(self, Self::Any) && (is_label() || text.ends_with("->")) => {
                    Kind::Word
                }
                _ => Kind::Doubtful,
            },
        }
    }

    /// Whether `text` packs a row or a board, mostly of the goal's tiles.
    fn is_packed_goal(&self, text: &str) -> bool {
        let is_shown = |at: &usize| face(&text[*at..=*at]).is_ok_and(|face| self.shows(&face));
        let fits =
            |goal: &Diagram| [goal.shape().columns(), goal.shape().cells()].contains(&text.len());
        self.goal().is_some_and(fits)
            && self.packed(text).is_some()
            && (2 * (0..text.len()).filter(is_shown).count() > text.len()
                || text.contains(['_', '0']))
    }

    /// The part of `text` that has one tile a character, if it may be read so.
    pub(super) fn packed<'a>(&self, text: &'a str) -> Option<&'a str> {
        let is_tile = |byte| matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'_' | b'?');
        match (text.len(), text.as_bytes()) {
            (..2, _) => None,
            _ if self.has_names() => text.bytes().all(is_tile).then_some(text),
            (18, [b'0', b'x' | b'X', ..]) => Some(&text[2..]),
            (10, [.., b'.']) | (11, [.., b'.', b'0']) => Some(&text[..9]),
            (_, b"-1" | b"00" | b"--" | b"__" | b"None" | b"null" | [.., b'.', b'0']) => None,
            _ => (text.len() <= 54 && !text.contains('+')).then_some(text),
        }
    }
}

/// The byte that stands for a character. Any other beyond ASCII makes a word.
#[inline]
pub(super) fn to_ascii(c: char) -> u8 {
    match c {
        '\0'..='\x7f' => c as u8,
        '\u{ff01}'..='\u{ff5e}' => (c as u32 - 0xfee0) as u8,
        '\u{feff}' | '\u{fffd}' | '\u{200b}'..='\u{200f}' | '‘'..='‟' | '«' | '»' => b' ',
        '│' | '┃' | '║' => b'|',
        '\u{2500}'..='\u{257f}' => b'=',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' => b'x',
        '·' | '□' => b'.',
        '、' => b',',
        c if c.is_whitespace() => b' ',
        _ => b'~',
    }
}

/// The tile that one character stands for: as a hexadecimal digit, or as a letter with `A` for 1.
#[inline]
pub(super) fn single(sign: u8, is_letter: bool) -> Kind {
    if sign.is_ascii_digit() {
        return Kind::Number((sign - b'0').into());
    }
    let number = match sign.to_ascii_lowercase() {
        letter @ b'a'..=b'z' if is_letter => Some(u32::from(letter - b'a' + 1)),
        _ => char::from(sign).to_digit(16),
    };
    match (sign.to_ascii_lowercase(), number) {
        (b'*' | b'_' | b'.' | b'-', _) => Kind::Blank,
        (b'x', _) | (b'b' | b'e', Some(11..)) => Kind::BlankOr(number.unwrap_or(HUGE)),
        _ => number.map_or(Kind::Name, Kind::Number),
    }
}

fn among_numbers(text: &[u8]) -> Kind {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let add_digit = |sum: u64, digit: &u8| (10 * sum + u64::from(digit - b'0')).min(HUGE.into());
    let real = || str::from_utf8(text).ok()?.parse::<f64>().ok();
    let in_all = || text.iter().filter(|byte| byte.is_ascii_digit()).count();
    match (text, &text[digits..]) {
        _ if text.len() > 7 && is_nearly_board(text) => Kind::Packed,
        // Spreadsheets and NumPy write whole numbers as decimals.
        (_, []) | ([b'0'..=b'9', ..], b"." | b".0" | b".00") => {
            Kind::Number(text[..digits].iter().fold(0, add_digit) as u32)
        }
        (b"-1", _) => Kind::Number(0),
        (b"*" | b"_" | b"." | b"-" | b"None" | b"null" | b"__" | b"--", _) => Kind::Blank,
        ([b'x' | b'X' | b'b' | b'B' | b'e' | b'E'], _) => Kind::BlankOr(HUGE),
        ([b'a'..=b'z' | b'A'..=b'Z'], _) => Kind::Doubtful,
        _ if digits == 1 && text.contains(&b'+') => match real() {
            Some(1e7..1e9 | 1e14..1e16) => Kind::Packed,
            Some(real) if real.fract() == 0.0 => Kind::Number((real as u32).min(HUGE)),
            _ => Kind::Word,
        },
        _ if text.len() <= 8
            && in_all() < 6
            && text.iter().all(|&sign| single(sign, false) != Kind::Name) =>
        {
            Kind::Doubtful
        }
        // A word is mostly not digits, or is a name such as `t12`, a fraction or a date.
        _ if 2 * in_all() < text.len() || (text.len() < 8 && text[0].is_ascii_alphabetic()) => {
            Kind::Word
        }
        _ if real().is_some() && text.contains(&b'.') || text.len() >= 10 && text[4] == b'-' => {
            Kind::Word
        }
        _ => Kind::Name,
    }
}

/// Whether `text` is a packed 3x3 or 4x4, or a slip of one, or has one in it as `**103425786**` does.
fn is_nearly_board(text: &[u8]) -> bool {
    let distinct = |tiles: &[u8]| {
        let bit = |sign: &u8| match single(*sign, false) {
            Kind::Number(tile) | Kind::BlankOr(tile) if tile < 10 || tiles.len() > 10 => {
                1_u32 << (tile % 16)
            }
            kind => u32::from(kind != Kind::Name),
        };
        tiles.iter().map(bit).fold(0, |set, bit| set | bit).count_ones()
    };
    let fewest = match text.len() {
        8 if text.iter().any(u8::is_ascii_alphabetic) => u32::MAX,
        8 | 9 => 7,
        10 => 9,
        15..=18 => 14,
        _ => u32::MAX,
    };
    let is_fraction = text.starts_with(b"0.") && text.len() != 9;
    let mut runs = text.split(|byte| !byte.is_ascii_digit());
    !is_fraction
        && (distinct(text) >= fewest || runs.any(|run| run.len() == 9 && distinct(run) == 9))
}

/// What `word` shows among names.
pub(super) fn face(word: &str) -> Result<Face, String> {
    match word {
        "?" => Ok(Face::Any),
        "#" => Ok(Face::Wall),
        "" | "_" | "." | "*" | "-" => Ok(Face::Blank),
        _ if word.starts_with('#') && SHEET_ERRORS.contains(&word) => {
            Err(format!("{word} is a spreadsheet's error, not a tile"))
        }
        _ if word.chars().count() > LONGEST_NAME => {
            Err(format!("a tile's name has at most {LONGEST_NAME} characters"))
        }
        _ if !word.bytes().all(|byte| byte.is_ascii_graphic()) && sanitise(word) != word => {
            Err(format!("{word} has a character that cannot be shown"))
        }
        _ => Ok(face_named(word)),
    }
}
