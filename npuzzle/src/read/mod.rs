//! Reads boards as people write them. `docs/input.md` lists the forms.
//!
//! Bytes become [`lines`], lines become [`tokens`], and those become [`row`]s of values, whatever
//! set them apart. The [`assembler`] sorts out [`header`]s, finds each board's [`extent`], and
//! has its rows [`resolve`]d. What identifies a board is that its values are `0..cells`, each once.

mod assembler;
mod entry;
mod error;
mod extent;
mod header;
mod line_kinds;
mod lines;
mod listing;
mod moves;
mod promises;
mod resolve;
mod row;
mod structure;
mod tidy;
mod tokens;

pub use entry::Entry;
pub use error::ReadError;
pub use moves::{MovesError, Verdict, check_moves};

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use slide_engine::grid::{Grid, Shape};

use crate::model::Board;
use assembler::Assembler;
use error::{Fault, History};
use lines::Lines;
use structure::Structure;

/// Yields each board of a stream, or an error in its place, in bounded memory.
///
/// After a bad board it goes on from the next one whose start is certain. An input with no board
/// at all yields one error.
///
/// ```
/// let text = "3\n1 0 3\n4 2 5\n7 8 6\n\n[[1,2,3],[4,0,5]]\n123456788\n";
/// let read: Vec<_> = slide_npuzzle::Reader::new(text.as_bytes()).collect();
/// assert_eq!(read[0].as_ref().unwrap().board.to_string(), "1 0 3/4 2 5/7 8 6");
/// assert_eq!(read[1].as_ref().unwrap().board.to_string(), "1 2 3/4 0 5");
/// assert_eq!(read[2].as_ref().unwrap_err().cause(), "tile 8 is repeated, and the blank is missing");
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    has_ended: bool,
}

struct Parser {
    history: History,
    structure: Structure,
    assembler: Assembler,
    ready: VecDeque<Result<Entry, ReadError>>,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        let parser = Parser {
            history: History::default(),
            structure: Structure::default(),
            assembler: Assembler::default(),
            ready: VecDeque::new(),
        };
        Self { lines: Lines::new(source), parser, has_ended: false }
    }

    /// Gives every board this shape, if there is one. A board is then yielded as soon as it is complete.
    #[must_use]
    pub fn size(mut self, shape: Option<Shape>) -> Self {
        self.parser.assembler.size = shape;
        self
    }

    /// Says whether a person is typing. An empty line then ends a board, and so does completing a
    /// square of 3x3 or more, though another row might have followed.
    #[must_use]
    pub fn interactive(mut self, interactive: bool) -> Self {
        self.parser.assembler.is_interactive = interactive;
        self
    }

    /// Whether `next` has an item to return without reading from the source, which might block.
    pub fn has_ready(&self) -> bool {
        !self.parser.ready.is_empty()
    }

    /// Reads all the input, which must be exactly one board.
    pub fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().expect("an input with no board yields an error")?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(self
                .parser
                .history
                .explain(Fault::on_line(second.line, "there is more than one board".into()))),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ready() && !self.has_ended {
            let more = self.lines.read_some(|line| self.parser.take(line));
            if more != Ok(true) {
                self.has_ended = true;
                self.parser.finish(more.err());
            }
        }
        self.parser.ready.pop_front()
    }
}

impl Parser {
    /// Fails, with the cause, if the input is not worth reading further.
    fn take(&mut self, line: &[u8]) -> Result<(), String> {
        if self.structure.is_idle()
            && let Some(board) =
                tidy::tidy_board(line).filter(|board| self.assembler.accepts_whole(board.shape()))
        {
            self.ready.push_back(Ok(Entry { board, goal: None, line: self.history.pass_over() }));
            return Ok(());
        }
        let number = self.history.push(line)?;
        let taken = self.structure.take(line, number, &mut self.assembler);
        self.collect();
        let oldest = [self.structure.oldest_line(), self.assembler.oldest_line()]
            .into_iter()
            .flatten()
            .min();
        self.history.forget_before(oldest.unwrap_or(number + 1));
        taken
    }

    fn finish(&mut self, refusal: Option<String>) {
        self.structure.finish(&mut self.assembler);
        let next_line = self.history.next_line();
        self.assembler.finish(refusal.map(|cause| Fault::on_line(next_line, cause)));
        self.collect();
    }

    fn collect(&mut self) {
        self.ready.extend(
            self.assembler
                .output
                .drain(..)
                .map(|read| read.map_err(|fault| self.history.explain(fault))),
        );
    }
}

/// Reads text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only().map(|entry| entry.board)
    }
}
