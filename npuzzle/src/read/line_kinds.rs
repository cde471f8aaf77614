//! Recognises lines that are not tiles.

use super::assembler::Section;
use super::tokens::{Kind, Token, WORD, looks_packed};

/// A line of a drawn box or a Markdown table that holds no cells.
pub(super) fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b"+-=|: \t".contains(byte))
        && line.windows(2).any(|pair| pair.iter().all(|byte| b"+-=".contains(byte)))
}

/// Whether a line is words, rather than a mistyped board: no more than half of it is numbers.
pub(super) fn is_prose(line: &[u8], tokens: &[Token]) -> bool {
    let (mut numbers, mut words) = (0, 0);
    for token in tokens.iter().filter(|token| token.is_value()) {
        let text = token.text(line);
        if (text[0].is_ascii_digit() && token.kind != Kind::Value(WORD))
            || (looks_packed(text) && (text.len() > 2 || tokens.len() == 1))
        {
            numbers += 1;
        } else {
            words += 1;
        }
    }
    words >= numbers
}

/// The headings in Burns and Ruml's files.
pub(super) fn section_named(line: &[u8]) -> Option<Section> {
    let line = line.trim_ascii_start();
    let starts_with = |heading: &[u8]| {
        line.get(..heading.len()).is_some_and(|start| start.eq_ignore_ascii_case(heading))
    };
    let sections =
        [(&b"starting positions"[..], Section::Start), (b"goal positions", Section::Goal)];
    sections.into_iter().find(|(heading, _)| starts_with(heading)).map(|(_, section)| section)
}

/// The width and height in a game id such as `4x3:`. With no colon, `1x3` could be packed tiles
/// with an `x` for the blank, so only a square counts.
pub(super) fn stated_size(line: &[u8], first: &Token) -> Option<(u32, u32)> {
    if first.kind != Kind::Value(WORD) {
        return None;
    }
    let (width, height) = str::from_utf8(first.text(line)).ok()?.split_once('x')?;
    let is_size = line.get(first.end as usize) == Some(&b':')
        || (width == height && line.trim_ascii() == first.text(line));
    Some((width.parse().ok()?, height.parse().ok()?)).filter(|_| is_size)
}
