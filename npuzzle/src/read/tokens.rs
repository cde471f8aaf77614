//! Cuts a line into values and marks.

use super::lines::decode;

/// A value that is neither a number nor a sign for the blank.
pub(super) const WORD: u32 = u32::MAX - 1;
/// What all numbers too large to matter read as.
pub(super) const HUGE: u32 = u32::MAX - 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Value(u32),
    Comma,
    Semicolon,
    Tab,
    Bar,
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

/// The line with one ASCII byte for each character, so that columns stay as they are.
pub(super) fn simplify(line: &[u8]) -> Vec<u8> {
    let simple = |c: char| match c {
        '\0'..='\x7f' => c as u8,
        '\u{ff01}'..='\u{ff5e}' => (c as u32 - 0xfee0) as u8,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2018}'..='\u{201f}' | '«' | '»' => b' ',
        '│' | '┃' | '║' => b'|',
        '\u{2500}'..='\u{257f}' => b'=',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' => b'x',
        '·' | '□' => b'.',
        '、' => b',',
        c if c.is_whitespace() => b' ',
        _ => b'?',
    };
    decode(line).chars().map(simple).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Space,
    Mark(Kind),
    Text,
}

const CLASSES: [Class; 256] = {
    let (mut classes, mut byte) = ([Class::Text; 256], 0);
    while byte < 128 {
        classes[byte] = match byte as u8 {
            // The last is how DOS ended a file.
            b' ' | b'"' | b'\'' | b':' | b'\x0b' | b'\x0c' | b'\x1a' => Class::Space,
            b',' => Class::Mark(Kind::Comma),
            b';' => Class::Mark(Kind::Semicolon),
            b'\t' => Class::Mark(Kind::Tab),
            b'|' => Class::Mark(Kind::Bar),
            b'/' => Class::Mark(Kind::Slash),
            b'[' | b'(' | b'{' => Class::Mark(Kind::Open),
            b']' | b')' | b'}' => Class::Mark(Kind::Close),
            _ => Class::Text,
        };
        byte += 1;
    }
    classes
};

/// The tokens of an ASCII line.
pub(super) fn tokens(line: &[u8]) -> impl Iterator<Item = Token> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let kind = match CLASSES[usize::from(*line.get(at)?)] {
                Class::Space => {
                    at += 1;
                    continue;
                }
                Class::Mark(kind) => {
                    at += 1;
                    kind
                }
                Class::Text => {
                    let mut number = 0_u64;
                    while let Some(digit @ b'0'..=b'9') = line.get(at) {
                        number = (number * 10 + u64::from(digit - b'0')).min(HUGE.into());
                        at += 1;
                    }
                    let digits = at - start;
                    while line
                        .get(at)
                        .is_some_and(|&byte| CLASSES[usize::from(byte)] == Class::Text)
                    {
                        at += 1;
                    }
                    let text = &line[start..at];
                    if text.ends_with(b"array") && line.get(at) == Some(&b'(') {
                        // NumPy's wrapper. Its closing bracket will match nothing, which is harmless.
                        at += 1;
                        continue;
                    }
                    Kind::Value(if digits == text.len() {
                        number as u32
                    } else {
                        unusual_value(text, digits, number as u32)
                    })
                }
            };
            return Some(Token { kind, start: start as u32, end: at as u32 });
        }
    })
}

/// The value of `text`, which starts with `digits` digits that make `number` and goes on with more.
fn unusual_value(text: &[u8], digits: usize, number: u32) -> u32 {
    match text {
        [sign] if is_blank_sign(*sign) => 0,
        b"-1" | b"None" | b"null" | b"__" | b"--" => 0,
        // A whole number that a spreadsheet or NumPy wrote as a decimal. Longer ones may be packed digits.
        _ if digits > 0 && text.len() < 9 && matches!(&text[digits..], b"." | b".0" | b".00") => {
            number
        }
        _ if digits == 1 && text.contains(&b'+') => {
            let value = str::from_utf8(text).ok().and_then(|text| text.parse::<f64>().ok());
            value
                .filter(|value| value.fract() == 0.0)
                .map_or(WORD, |value| (value as u32).min(HUGE))
        }
        _ => WORD,
    }
}

/// The line up to its comment. A spreadsheet's `#N/A` is a bad cell, not a comment.
pub(super) fn without_comment(line: &[u8]) -> &[u8] {
    const SHEET_ERRORS: [&[u8]; 7] =
        [b"#N/A", b"#REF!", b"#VALUE!", b"#DIV/0!", b"#NAME?", b"#NUM!", b"#NULL!"];
    let is_comment =
        |&start: &usize| !SHEET_ERRORS.iter().any(|error| line[start..].starts_with(error));
    &line[..memchr::memchr_iter(b'#', line).find(is_comment).unwrap_or(line.len())]
}

fn is_blank_sign(sign: u8) -> bool {
    matches!(sign, b'x' | b'X' | b'*' | b'_' | b'.' | b'-' | b'B' | b'b')
}

/// The values of packed `text`, one a character. `B` is eleven in hexadecimal, and else the blank.
pub(super) fn unpack(text: &[u8], is_hexadecimal: bool) -> impl Iterator<Item = u32> {
    let radix = if is_hexadecimal { 16 } else { 10 };
    text.iter().map(move |&sign| {
        char::from(sign).to_digit(radix).unwrap_or(if is_blank_sign(sign) { 0 } else { WORD })
    })
}

/// Whether `text` is mostly digits, and so was meant for tiles even if it has a slip in it.
pub(super) fn looks_packed(text: &[u8]) -> bool {
    let digits = text.iter().filter(|sign| sign.is_ascii_digit()).count();
    let is_date =
        text.len() == 10 && text.iter().filter(|sign| matches!(sign, b'-' | b'.')).count() == 2;
    text.len() >= 2
        && !text.contains(&b'+')
        && digits > 0
        && (2 * digits >= text.len() || text.iter().all(u8::is_ascii_hexdigit))
        && !is_date
}
