//! Reads rows again, as packed digits or as letters.

use super::history::{History, Place};
use super::line::{Cell, Form, Line};
use super::tokens::{EMPTY, packed_tile, packed_tiles, token_at};

/// No board in these spellings is taller.
const MOST_ROWS: usize = 16;

/// The leading rows of `lines` that are all packed or all letters, read as that.
pub(super) fn respell(lines: &[Line], history: &History) -> Vec<Line> {
    let (head, width) = (&lines[0], packed_text(&lines[0], history).map(<[u8]>::len));
    let is_alike = |row: &&Line| {
        let is_spelt_alike = match width {
            Some(width) => packed_text(row, history).is_some_and(|it| it.len().abs_diff(width) < 2),
            None => is_letters(row, history),
        };
        is_spelt_alike && (row.form == head.form || (row.is_row() && head.is_row()))
    };
    let rows = &lines[..lines.iter().take(MOST_ROWS).take_while(is_alike).count()];
    let has = |signs: &[u8]| {
        let mut all = rows.iter().flat_map(Line::values).flat_map(|cell| history.token(cell.at));
        all.any(|sign| signs.contains(&sign.to_ascii_lowercase()))
    };
    // A letter is the blank only if the letters before it are not tiles.
    let (is_hex, is_x_a_tile) = (has(b"acdf"), has(b"w"));
    let letter = |cell: &Cell| match history.token(cell.at) {
        _ if cell.value == EMPTY => *cell,
        [b'x' | b'X'] if !is_x_a_tile => *cell,
        [letter] if letter.is_ascii_alphabetic() => Cell { value: u32::from(letter % 32), ..*cell },
        _ => *cell,
    };
    let read = |row: &Line| match width {
        Some(_) => unpacked(Form::List, row.at, is_hex, history),
        None => Line::new(row.form, row.cells.iter().map(letter).collect()),
    };
    rows.iter().map(|row| Line { follows_gap: row.follows_gap, ..read(row) }).collect()
}

/// The token at `at`, read as one tile a character.
pub(super) fn unpacked(form: Form, at: Place, is_hex: bool, history: &History) -> Line {
    let token = history.token(at);
    let at = at.wrapping_add(if token.len() == 18 { 2 } else { 0 });
    let cell =
        |(&sign, offset)| Cell { value: packed_tile(sign, is_hex), at: at.wrapping_add(offset) };
    Line::new(form, packed_tiles(token).iter().zip(0..).map(cell).collect())
}

/// The text of `row`, if it is one value of several characters and so may be packed tiles.
pub(super) fn packed_text<'a>(row: &Line, history: &'a History) -> Option<&'a [u8]> {
    let text = token_at(history.from(row.lone()?.at));
    let is_one_tile = text.ends_with(b".0")
        || text.contains(&b'+')
        || matches!(text, b"-1" | b"00" | b"--" | b"__" | b"None" | b"null");
    ((2..=18).contains(&text.len()) && !is_one_tile).then_some(text)
}

/// Whether `row` has letters, and no other tiles.
pub(super) fn is_letters(row: &Line, history: &History) -> bool {
    row.cells.len() > 1
        && row.values().all(|cell| cell.value == 0 || is_letter(cell, history))
        && row.values().any(|cell| is_letter(cell, history))
}

pub(super) fn is_letter(cell: &Cell, history: &History) -> bool {
    matches!(history.token(cell.at), [sign] if sign.is_ascii_alphabetic())
}
