use std::io::{Cursor, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};
use slide_engine::Face;
use slide_engine::grid::{Permutation, Shape};

use crate::diagram::Diagram;
use crate::error::{ReadError, ReadErrorKind};
use crate::framing::Framing;
use crate::lines::{Lines, decode};
use crate::pairing::{Entry, Pairing};
use crate::records::Input;
use crate::text::{Alphabet, Dialect, or_diagram};
use crate::tiles::{Goal, Tiles};

const CHUNK_BYTES: usize = 64 << 10;
/// A start and a goal with names fit in this much.
const NAMES_BYTES: usize = 1 << 20;

/// Yields each board of a stream, or an error in its place, in bounded memory.
///
/// After a bad board it goes on from the next one whose start is certain. A doubt about the whole
/// input, or an input with no board at all, yields one error and ends it.
///
/// ```
/// let text = "3\n1 0 3\n4 2 5\n7 8 6\n\n123456788\n";
/// let mut boards = slide_read::Reader::new(text.as_bytes(), Default::default());
/// assert_eq!(boards.next().unwrap()?.board.into_diagram().to_string(), "1 0 3/4 2 5/7 8 6");
/// let error = boards.next().unwrap().unwrap_err();
/// assert_eq!(error.cause(), "tile 8 is repeated, and the blank is missing");
/// # Ok::<(), slide_read::ReadError>(())
/// ```
pub struct Reader<R> {
    source: R,
    decoder: Decoder,
    bytes: Vec<u8>,
    text: String,
    bytes_read: usize,
    reading: Box<Reading>,
    /// The same input read with any words for tiles, until one reading has a board. Only a goal
    /// further on may show that the words before it were tiles.
    with_names: Option<Box<Reading>>,
}

/// The input as one alphabet has it.
struct Reading {
    lines: Lines,
    input: Input,
    pairing: Pairing,
    has_ended: bool,
}

impl Reading {
    fn new(framing: Framing, dialect: Dialect) -> Box<Self> {
        let (lines, pairing) = Default::default();
        Self { lines, input: Input::new(framing, dialect), pairing, has_ended: false }.into()
    }

    /// Takes more `text`. With an `end` there is no more, perhaps for a cause.
    fn take(&mut self, text: &str, end: Option<Result<(), String>>) {
        if self.has_ended {
            return;
        }
        let end = self.lines.add(text, |piece| self.input.take(piece)).err().map(Err).or(end);
        let (line, is_end) = (self.lines.count + 1, end.is_some());
        let refuse = |cause| ReadError::new(ReadErrorKind::Unreadable, line, cause);
        end.into_iter().for_each(|end| self.input.finish(end.err().map(refuse)));
        let more = (!is_end).then(|| self.lines.is_within_line());
        self.pairing.take(&mut self.input.text, &self.input.framing, more);
        self.has_ended = is_end || self.pairing.is_refused;
    }

    fn first_board(&self) -> Option<&Entry> {
        self.pairing.ready.iter().flatten().next()
    }

    fn may_state_goals(&self) -> bool {
        self.input.framing.pairs || self.input.text.out.has_marks
    }
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which need not be buffered.
    pub fn new(source: R, framing: Framing) -> Self {
        let dialect = Dialect::new(&framing);
        let names = (!dialect.alphabet.has_names()).then(|| dialect.with(Alphabet::AnyButLabels));
        let with_names = names.map(|dialect| Reading::new(framing.clone(), dialect));
        let (reading, decoder) = (Reading::new(framing, dialect), UTF_8.new_decoder());
        let (bytes, text) = (vec![0; CHUNK_BYTES], String::new());
        Self { source, decoder, bytes, text, bytes_read: 0, reading, with_names }
    }

    /// Whether `next` has an item to return without reading from the source, which might block.
    #[inline]
    pub fn has_ready(&self) -> bool {
        let may_be_names = self.with_names.is_some() && self.reading.may_state_goals();
        !self.reading.pairing.ready.is_empty() && !may_be_names
    }

    /// Whether the input, once read, was two boards that may be a start and its goal.
    pub fn may_be_pair(&self) -> bool {
        self.reading.pairing.may_be_pair
    }

    /// Reads all the input, which must be exactly one board.
    pub fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().expect("an input with no board yields an error")?;
        let second = self.next().transpose()?;
        second.map_or(Ok(first), |it| Err(ReadError::bad(it.line, "there is more than one board")))
    }

    fn read_some(&mut self) {
        let (read, end) = match self.source.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return,
            Err(error) => (0, Some(Err(format!("cannot read: {error}")))),
            Ok(read) => (read, (read == 0).then_some(Ok(()))),
        };
        self.text.clear();
        self.text.reserve(self.decoder.max_utf8_buffer_length(read).unwrap_or_default());
        let _ = self.decoder.decode_to_string(&self.bytes[..read], &mut self.text, end.is_some());
        self.text.extend((end == Some(Ok(()))).then_some('\n'));
        self.bytes_read = self.bytes_read.saturating_add(read);
        self.reading.take(&self.text, end.clone());

        let most = if self.reading.may_state_goals() { NAMES_BYTES } else { CHUNK_BYTES };
        let is_needed = |_: &_| self.bytes_read < most && self.reading.first_board().is_none();
        let Some(mut other) = self.with_names.take().filter(is_needed) else { return };
        other.take(&self.text, end);
        match other.first_board() {
            _ if self.reading.pairing.has_good_boards_waiting() => self.with_names = Some(other),
            Some(Entry { board, goal: Some(Tiles::Named(goal)), .. })
                if is_meant(&board.clone().into_diagram(), goal) =>
            {
                self.reading = other
            }
            None if !other.has_ended && other.pairing.ready.is_empty() => {
                self.with_names = Some(other)
            }
            _ => {}
        }
    }
}

/// Whether these are a puzzle with names, perhaps mistyped, and not words or mistyped numbers.
fn is_meant(board: &Diagram, goal: &Diagram) -> bool {
    let names = goal.faces().iter().filter(|face| matches!(face, Face::Name(_))).count();
    let is_alike =
        board.has_room() && board.shape() == goal.shape() && 2 * names > goal.faces().len();
    goal.has_room() && (is_alike || board.lacks(goal).is_none())
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ready() && (!self.reading.has_ended || self.with_names.is_some()) {
            self.read_some();
        }
        self.reading.pairing.ready.pop_front()
    }
}

impl Goal {
    /// Reads all of `source`, which must draw one goal. Whatever reads as an ordinary board is one.
    pub fn read(mut source: impl Read, size: Option<Shape>) -> Result<Self, ReadError> {
        let (mut start, framing) = (Vec::new(), Framing { size, ..Framing::default() });
        let read = source.by_ref().take(NAMES_BYTES as u64).read_to_end(&mut start);
        read.map_err(|error| {
            ReadError::new(ReadErrorKind::Unreadable, 1, format!("cannot read: {error}"))
        })?;
        let dialect = Dialect::new(&framing);
        match Reader::new(Cursor::new(&start).chain(source), framing).only() {
            Err(error) if start.len() < NAMES_BYTES => or_diagram(&decode(&start), &dialect, error),
            read => read.map(|entry| entry.board),
        }
        .map(Self::Tiles)
    }
}

/// Reads `text`, which must hold exactly one board, with each tile once and one blank.
pub fn ordinary_board(text: &str) -> Result<Permutation, ReadError> {
    match Reader::new(text.as_bytes(), Framing::default()).only()? {
        Entry { board: Tiles::Numbered(tiles, _), .. } => Ok(tiles),
        Entry { line, .. } => Err(ReadError::bad(line, "this board has named or like tiles")),
    }
}
