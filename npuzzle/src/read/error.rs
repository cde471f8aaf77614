use std::collections::VecDeque;
use std::fmt;

use super::lines::decode;
use super::row::Cell;

/// The most characters of a line that an error shows.
const EXCERPT_WIDTH: usize = 100;
/// Room for two of the largest boards, generously spaced.
const LONGEST_HISTORY: usize = 64 << 20;

/// Why some of the input is not a board, and where.
///
/// It displays on one line. `{:#}` adds the input's line, with a mark under the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: Fault,
    /// Some of the line, with no control characters, and the place within that.
    excerpt: Option<(String, usize)>,
}

impl ReadError {
    /// The line, counting from 1.
    pub fn line(&self) -> u64 {
        self.0.fault.line
    }

    /// The character within the line, counting from 1.
    pub fn column(&self) -> usize {
        self.0.fault.column + 1
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.fault.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause())?;
        match &self.0.excerpt {
            Some((text, place)) if f.alternate() => write!(f, "\n  | {text}\n  | {:place$}^", ""),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for ReadError {}

/// An error that has yet to be given its line's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    line: u64,
    column: usize,
    pub(super) cause: String,
}

impl Fault {
    pub(super) fn at(cell: &Cell, cause: String) -> Self {
        Self { line: cell.line, column: cell.column as usize, cause }
    }

    pub(super) fn on_line(line: u64, cause: String) -> Self {
        Self { line, column: 0, cause }
    }
}

/// The text of the lines that an error might yet point to.
#[derive(Default)]
pub(super) struct History {
    forgotten: u64,
    text: VecDeque<u8>,
    lengths: VecDeque<u32>,
}

impl History {
    /// Keeps a line and returns its number.
    pub(super) fn push(&mut self, line: &[u8]) -> Result<u64, String> {
        if self.text.len() + size_of::<u32>() * self.lengths.len() > LONGEST_HISTORY {
            return Err(format!("no board has ended in {} MiB of text", LONGEST_HISTORY >> 20));
        }
        self.text.extend(line);
        self.lengths.push_back(line.len() as u32);
        Ok(self.next_line() - 1)
    }

    /// Counts a line that no error will point to, while none is kept, and returns its number.
    pub(super) fn pass_over(&mut self) -> u64 {
        self.forgotten += 1;
        self.forgotten
    }

    pub(super) fn next_line(&self) -> u64 {
        self.forgotten + self.lengths.len() as u64 + 1
    }

    pub(super) fn forget_before(&mut self, line: u64) {
        while self.forgotten + 1 < line {
            self.text.drain(..self.lengths.pop_front().unwrap_or(0) as usize);
            self.forgotten += 1;
        }
    }

    pub(super) fn explain(&self, fault: Fault) -> ReadError {
        let index = fault.line.checked_sub(self.forgotten + 1).map(|index| index as usize);
        let excerpt = index.filter(|&index| index < self.lengths.len()).map(|index| {
            let start: usize = self.lengths.range(..index).map(|&length| length as usize).sum();
            let line: Vec<u8> =
                self.text.range(start..start + self.lengths[index] as usize).copied().collect();
            excerpt(&decode(&line), fault.column)
        });
        ReadError(Box::new(Details { fault, excerpt }))
    }
}

fn excerpt(line: &str, column: usize) -> (String, usize) {
    let skipped = if column < EXCERPT_WIDTH - 10 { 0 } else { column - EXCERPT_WIDTH / 2 };
    let harmless = |c: char| match c {
        '\t' | '\u{feff}' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    let mut characters = line.chars().skip(skipped).map(harmless);
    let lead = if skipped > 0 { "…" } else { "" };
    let mut text: String = lead.chars().chain(characters.by_ref().take(EXCERPT_WIDTH)).collect();
    text.extend(characters.next().map(|_| '…'));
    (text, column - skipped + usize::from(skipped > 0))
}
