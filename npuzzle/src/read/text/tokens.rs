//! Cuts a line into tiles, words and marks.

/// The value of a field with nothing in it. It is the blank if the board has no other.
pub(super) const EMPTY: u32 = u32::MAX;
/// The value of what stands among tiles and is no number: a slip such as `1O`, or another spelling.
pub(super) const OTHER: u32 = u32::MAX - 1;
/// What all numbers too large to matter read as.
pub(super) const HUGE: u32 = 1 << 30;

const BLANK_SIGNS: &[u8] = b"*_.-xXbBeE";
/// A spreadsheet's bad cells, which are not comments.
const SHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];
/// Whether each byte ends a number or a word. `\x1a` is how DOS ended a file.
const ENDS_TOKEN: [bool; 256] = {
    let (mut ends, mut marks) = ([false; 256], b" \t\n\x0b\x0c\r\x1a\"'`#,;:=|/()[]{}".as_slice());
    while let [mark, rest @ ..] = marks {
        (ends[*mark as usize], marks) = (true, rest);
    }
    ends
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Value(u32),
    /// A whole board, one tile a character.
    Packed,
    /// Rows and columns.
    Size(u16, u16),
    Word,
    /// A number or a mark that stands beside a board, such as its length.
    Aside,
    /// `:` or `=`.
    Colon,
    Separator(u8),
    Slash,
    Open,
    Close,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Token {
    pub(super) fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Value(_))
    }

    pub(super) fn text<'a>(&self, line: &'a [u8]) -> &'a [u8] {
        &line[self.start as usize..self.end as usize]
    }
}

pub(super) fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

pub(super) fn count_values(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_value()).count()
}

/// The byte that stands for a character. Any letter beyond ASCII makes a word.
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
        c if c.is_alphabetic() => b'~',
        _ => b'?',
    }
}

/// The number or word that `text` starts with.
#[inline]
pub(super) fn token_at(text: &[u8]) -> &[u8] {
    &text[..text.iter().position(|&byte| ENDS_TOKEN[usize::from(byte)]).unwrap_or(text.len())]
}

/// Adds up to about `most` tokens of an ASCII line to `tokens`, leaving out its comment.
pub(super) fn tokenize(line: &[u8], most: usize, tokens: &mut Vec<Token>) {
    let (mut at, mut closing_quote) = (0, None);
    while at < line.len() && tokens.len() <= most {
        let (start, rest) = (at, &line[at..]);
        if let Some((value, digits)) = number_before_space(rest) {
            let (start, end) = (start as u32, (start + digits) as u32);
            tokens.push(Token { kind: Kind::Value(value), start, end });
            at += digits + 1;
            continue;
        }
        let text = token_at(rest);
        at += text.len().max(1);
        let kind = match rest[0] {
            _ if !text.is_empty() => match kind_of(text) {
                Kind::Value(OTHER) | Kind::Word if split_at_dashes(text, start, tokens) => continue,
                kind @ Kind::Value(OTHER) => size_at(line, start, at).unwrap_or(kind),
                kind => kind,
            },
            b',' | b';' | b'\t' | b'|' => Kind::Separator(rest[0]),
            b':' | b'=' => Kind::Colon,
            b'[' | b'(' | b'{' => Kind::Open,
            b']' | b')' | b'}' => Kind::Close,
            b'/' if rest.starts_with(b"// ") => {
                at += 1;
                Kind::Word
            }
            b'/' => Kind::Slash,
            // Quotes around several values hold them together, as brackets do.
            b'"' if closing_quote.take() == Some(start) => Kind::Close,
            b'"' => {
                closing_quote = end_of_quoted_list(line, start);
                let Some(_) = closing_quote else { continue };
                Kind::Open
            }
            b'#' => match SHEET_ERRORS.iter().find(|error| rest.starts_with(error.as_bytes())) {
                Some(error) => {
                    at = start + error.len();
                    Kind::Value(OTHER)
                }
                None if is_number_sign(rest, tokens.last()) => continue,
                None => return,
            },
            _ => continue,
        };
        tokens.push(Token { kind, start: start as u32, end: at as u32 });
    }
}

/// The value and length of the commonest token, which is worth reading in one pass.
#[inline]
fn number_before_space(text: &[u8]) -> Option<(u32, usize)> {
    let mut value = 0;
    for (digits, &byte) in text.iter().take(8).enumerate() {
        if !byte.is_ascii_digit() {
            return (byte == b' ' && digits > 0).then_some((value, digits));
        }
        value = 10 * value + u32::from(byte - b'0');
    }
    None
}

#[inline]
fn kind_of(text: &[u8]) -> Kind {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let add_digit = |sum: u64, digit: &u8| (10 * sum + u64::from(digit - b'0')).min(HUGE.into());
    let number = text[..digits].iter().fold(0, add_digit) as u32;
    match (text, &text[digits..]) {
        _ if text.len() > 8 && is_nearly_board(packed_tiles(text), &[9, 16]) => Kind::Packed,
        // Spreadsheets and NumPy write whole numbers as decimals.
        (_, []) | ([b'0'..=b'9', ..], b"." | b".0" | b".00") => Kind::Value(number),
        ([sign], _) if BLANK_SIGNS.contains(sign) => Kind::Value(0),
        (b"-1" | b"None" | b"null" | b"__" | b"--", _) => Kind::Value(0),
        ([b'a'..=b'z' | b'A'..=b'Z' | b'?'], _) => Kind::Value(OTHER),
        _ => match str::from_utf8(text).unwrap_or_default().parse::<f64>() {
            Ok(real) if digits == 1 && text.contains(&b'+') && real.fract() == 0.0 => {
                Kind::Value((real as u32).min(HUGE))
            }
            Ok(_) if text.contains(&b'.') => Kind::Word,
            _ if is_word(text) => Kind::Word,
            _ => Kind::Value(OTHER),
        },
    }
}

/// Whether `text` is mostly not digits, or is a name such as `c12`, or a date.
fn is_word(text: &[u8]) -> bool {
    2 * text.iter().filter(|byte| byte.is_ascii_digit()).count() < text.len()
        || (text[0].is_ascii_alphabetic() && text.len() < 8)
        || (text.len() == 10 && text.split(|&byte| byte == b'-').count() == 3)
}

/// As in `Case #1`.
fn is_number_sign(text: &[u8], before: Option<&Token>) -> bool {
    text.get(1).is_some_and(u8::is_ascii_digit) && before.is_some_and(|it| it.kind == Kind::Word)
}

/// Where the quote at `start` closes, if it holds several values and is not all of the line.
fn end_of_quoted_list(line: &[u8], start: usize) -> Option<usize> {
    let inside = &line[start + 1..][..memchr::memchr(b'"', &line[start + 1..])?];
    let numbers = inside.split(|byte| !byte.is_ascii_digit()).filter(|part| !part.is_empty());
    let is_list = numbers.count() > 2
        && !inside.iter().any(|byte| b"[({".contains(byte))
        && inside.len() + 2 < line.trim_ascii().len();
    is_list.then_some(start + 1 + inside.len())
}

/// Adds the tiles of `text` to `tokens`, if it is tiles with dashes between: `4-1-3`.
fn split_at_dashes(text: &[u8], mut start: usize, tokens: &mut Vec<Token>) -> bool {
    let parts = || text.split(|&byte| byte == b'-');
    let is_tile = |part: &[u8]| (1..=3).contains(&part.len()) && kind_of(part) != Kind::Word;
    let is_dashed = parts().count() > 2 && parts().all(is_tile);
    for part in parts().filter(|_| is_dashed) {
        let end = start + part.len();
        tokens.push(Token { kind: kind_of(part), start: start as u32, end: end as u32 });
        start = end + 1;
    }
    is_dashed
}

/// The size from `start` to `end` in a game id such as `4x3:1,2,…`, which has the width first.
/// With no colon, `1x3` could be packed tiles, so only a square on a line of its own counts.
fn size_at(line: &[u8], start: usize, end: usize) -> Option<Kind> {
    let (width, height) = str::from_utf8(&line[start..end]).ok()?.split_once('x')?;
    let is_size = match (line[..start].trim_ascii_end(), line[end..].trim_ascii_end()) {
        ([], [b':', ..]) | (_, [b':', b'0'..=b'9', ..]) => true,
        ([], rest) => width == height && matches!(rest.trim_ascii_start(), [] | [b'#', ..]),
        _ => false,
    };
    is_size.then_some(Kind::Size(height.parse().ok()?, width.parse().ok()?))
}

/// The characters of a packed board, without a `0x` before them, or a `.` or `.0` after them.
pub(super) fn packed_tiles(text: &[u8]) -> &[u8] {
    match (text.len(), text) {
        (18, [b'0', b'x' | b'X', tiles @ ..])
        | (10 | 17, [tiles @ .., b'.'])
        | (11, [tiles @ .., b'.', b'0']) => tiles,
        _ => text,
    }
}

/// Whether `text` has one of these lengths, and all but two of a packed board's tiles.
pub(super) fn is_nearly_board(text: &[u8], lengths: &[usize]) -> bool {
    let tiles = text.iter().map(|&sign| 1_u32.unbounded_shl(packed_tile(sign, text.len() > 10)));
    lengths.contains(&text.len())
        && tiles.fold(0, |set, tile| set | tile).count_ones() as usize + 2 >= text.len()
}

/// The tile that one character stands for. In hexadecimal, `b` and `e` are not the blank.
pub(super) fn packed_tile(sign: u8, is_hex: bool) -> u32 {
    let other = if BLANK_SIGNS.contains(&sign) { 0 } else { OTHER };
    char::from(sign).to_digit(if is_hex { 16 } else { 10 }).unwrap_or(other)
}
