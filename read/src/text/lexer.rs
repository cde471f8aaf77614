//! Cuts a line into cells, words and marks.

use super::alphabet::{Alphabet, SHEET_ERRORS, to_ascii};
use super::line::{Kind, Token};

/// Two marks for each cell of the largest board, twice over.
pub(super) const MOST_TOKENS: usize = 4_200_000;

/// Whether `byte` ends a cell or a word. The marks that a name may hold do so only among numbers.
#[inline]
fn is_mark(byte: u8, has_names: bool) -> bool {
    match byte {
        // `\x1a` is how DOS ended a file.
        b' ' | b'\t'..=b'\r' | b'\x1a' | b'"' | b'\'' | b',' | b';' | b'|' | b'/' => true,
        b'(' | b')' | b'[' | b']' => true,
        b'`' | b'&' | b'#' | b':' | b'=' | b'{' | b'}' => !has_names,
        _ => false,
    }
}

/// The cell or word that `text` starts with, which is empty at a mark.
pub(super) fn atom(text: &str, has_names: bool) -> &str {
    &text[..text.find(|c| is_mark(to_ascii(c), has_names)).unwrap_or(text.len())]
}

/// A line of a drawn box or a Markdown table that holds no cells.
pub(crate) fn is_rule(line: &str) -> bool {
    let (marks, is_drawn) = (|| line.chars().map(to_ascii), |mark| b"+-=".contains(&mark));
    marks().all(|mark| is_drawn(mark) || b"|: \t".contains(&mark))
        && marks().zip(marks().skip(1)).any(|(one, next)| is_drawn(one) && is_drawn(next))
}

/// Adds the tokens of `line` from `at` on, up to its comment.
pub(super) fn tokenize(line: &str, mut at: usize, alphabet: &Alphabet, tokens: &mut Vec<Token>) {
    let first = tokens.len();
    // Where the open quote closes, and whether it holds a list.
    let mut quote = None;
    while at < line.len() && tokens.len() <= MOST_TOKENS {
        if let Some((number, digits)) = short_number(&line.as_bytes()[at..], alphabet) {
            tokens.push(Token::new(Kind::Number(number), at, digits));
            at += digits + usize::from(line.as_bytes().get(at + digits) == Some(&b' '));
            continue;
        }
        let (start, rest) = (at, &line[at..]);
        if let Some(kind) = plain_mark(rest.as_bytes()[0]) {
            tokens.push(Token::new(kind, start, 1));
            at += 1 + usize::from(rest.as_bytes().get(1) == Some(&b' '));
            continue;
        }
        let c = rest.chars().next().unwrap_or(' ');
        let follows_cell = || tokens[first..].last().is_some_and(Token::is_in_row);
        let text = alphabet.before_mark(atom(rest, alphabet.has_names()), follows_cell);
        at += text.len().max(c.len_utf8());
        let kind = match to_ascii(c) {
            _ if split_at_dashes(text, start, alphabet, tokens) => continue,
            _ if !text.is_empty() => alphabet.classify(text),
            mark if plain_mark(mark).is_some() => plain_mark(mark).unwrap_or_default(),
            b':' | b'=' => Kind::Colon,
            b'{' => Kind::Open,
            b'}' => Kind::Close,
            b'/' if rest.starts_with("//")
                || rest.starts_with("/ ") && line[..start].ends_with('/') =>
            {
                Kind::Word
            }
            b'/' => Kind::Slash,
            // Quotes around several cells hold them together, as brackets do.
            b'"' | b'\'' if quote == Some((start, true)) => Kind::Close,
            b'"' | b'\'' if quote.is_none_or(|(end, _)| end < start) => {
                quote = closing_quote(line, start, c);
                let Some((_, true)) = quote else { continue };
                Kind::Open
            }
            b'#' if SHEET_ERRORS.iter().any(|error| rest.starts_with(error)) => {
                at = start
                    + SHEET_ERRORS.iter().find(|it| rest.starts_with(*it)).map_or(1, |it| it.len());
                Kind::Name
            }
            // As in `Case #1`.
            b'#' if tokens[first..].last().is_some_and(|it| it.kind == Kind::Word)
                && line[at..].starts_with(char::is_numeric) =>
            {
                continue;
            }
            b'#' => return,
            _ => continue,
        };
        tokens.push(Token::new(kind, start, at - start));
    }
}

/// A mark that means the same wherever it stands.
#[inline]
fn plain_mark(byte: u8) -> Option<Kind> {
    match byte {
        b',' | b';' | b'\t' | b'|' => Some(Kind::Separator(byte)),
        b'[' | b'(' => Some(Kind::Open),
        b']' | b')' => Some(Kind::Close),
        _ => None,
    }
}

/// The value and length of the commonest token, which is worth reading in one pass.
#[inline]
fn short_number(text: &[u8], alphabet: &Alphabet) -> Option<(u32, usize)> {
    let (most, mut number) = (if alphabet.has_names() { 3 } else { 7 }, 0);
    for (digits, &byte) in text.iter().enumerate() {
        if !byte.is_ascii_digit() || digits == most {
            return (digits > 0 && is_mark(byte, true)).then_some((number, digits));
        }
        number = 10 * number + u32::from(byte - b'0');
    }
    Some((number, text.len()))
}

/// Adds the tiles of `text`, if it is tiles with dashes between: `4-1-3`.
fn split_at_dashes(
    text: &str,
    mut start: usize,
    alphabet: &Alphabet,
    tokens: &mut Vec<Token>,
) -> bool {
    let is_tile =
        |part: &str| (1..=3).contains(&part.len()) && alphabet.classify(part) != Kind::Word;
    let dashes = text.bytes().filter(|&byte| byte == b'-').count();
    let is_dashed = dashes > 1 && !alphabet.has_names() && text.split('-').all(is_tile);
    for part in text.split('-').take(if is_dashed { usize::MAX } else { 0 }) {
        tokens.push(Token::new(alphabet.classify(part), start, part.len()));
        start += part.len() + 1;
    }
    is_dashed
}

/// Where the `quote` at `start` closes, and whether it holds several cells and no brackets.
fn closing_quote(line: &str, start: usize, quote: char) -> Option<(usize, bool)> {
    let is_apostrophe = line[..start].ends_with(char::is_alphanumeric);
    let inside = line[start..].strip_prefix(quote).filter(|_| !is_apostrophe)?;
    let inside = &inside[..inside.find(quote)?];
    let cells = inside.split([' ', ',', '/', ';']).filter(|part| !part.is_empty());
    let is_list = cells.count() > 2 && !inside.contains(['[', '(', '{', ']', ')', '}', ':']);
    Some((start + quote.len_utf8() + inside.len(), is_list))
}
