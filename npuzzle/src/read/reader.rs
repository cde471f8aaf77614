use std::io::Read;
use std::str::FromStr;

use slide_engine::grid::Shape;

use super::decode::Lines;
use super::entry::{Entry, Note};
use super::error::{ReadError, ReadErrorKind};
use super::goals::Goals;
use super::records::Containers;
use crate::model::Board;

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
    input: Containers,
    goals: Goals,
    notes: Vec<Note>,
    has_ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        let (input, goals) = Default::default();
        Self { lines: Lines::new(source), input, goals, notes: Vec::new(), has_ended: false }
    }

    /// Gives every board this shape, if there is one. A board is then yielded as soon as it is complete.
    #[must_use]
    pub fn size(mut self, shape: Option<Shape>) -> Self {
        self.input.text.set_size(shape);
        self.input.fields.size = shape;
        self
    }

    /// Says whether the input is a start, its goal, another start, and so on.
    #[must_use]
    pub fn pairs(mut self, pairs: bool) -> Self {
        self.goals.is_pairs = pairs;
        self
    }

    /// Names the field of CSV or JSON records that holds the board, if that needs saying.
    #[must_use]
    pub fn column(mut self, name: Option<String>) -> Self {
        self.input.fields.column = name;
        self
    }

    /// Says whether a person is typing. An empty line then ends a board, and so does completing a
    /// square of 3x3 or more, though another row might have followed.
    #[must_use]
    pub fn interactive(mut self, interactive: bool) -> Self {
        self.input.text.is_interactive = interactive;
        self
    }

    /// Whether `next` has an item to return without reading from the source, which might block.
    pub fn has_ready(&self) -> bool {
        !self.goals.ready.is_empty()
    }

    /// The doubts that remain, once all the input is read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Reads all the input, which must be exactly one board.
    pub fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().expect("an input with no board yields an error")?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(ReadError::new(
                ReadErrorKind::BadBoard,
                second.line,
                "there is more than one board",
            )),
        }
    }

    fn read_some(&mut self) {
        let Self { lines, input, goals, .. } = self;
        let more = lines.read_some(|piece| input.take(piece));
        self.has_ended = more != Ok(true);
        if self.has_ended {
            let refuse = |cause| ReadError::new(ReadErrorKind::Unreadable, lines.line, cause);
            input.finish(more.err().map(refuse));
        }
        input.text.found().for_each(|found| goals.take(found));
        if self.has_ended {
            self.notes = input.text.notes(goals.finish());
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ready() && !self.has_ended {
            self.read_some();
        }
        self.goals.ready.pop_front()
    }
}

/// Reads text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only().map(|entry| entry.board)
    }
}
