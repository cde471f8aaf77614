use std::io::{self, Read};

use slide_engine::Face;
use slide_engine::grid::{Direction, Permutation, Pieces, Shape};

use crate::chunks::{CHUNK_BYTES, Chunk, Decoded, chunks};
use crate::diagram::Diagram;
use crate::error::{ReadError, ReadErrorKind};
use crate::framing::Framing;
use crate::lines::Lines;
use crate::pairing::{Entry, Pairing};
use crate::records::Input;
use crate::text::{Alphabet, Dialect, goal_in, or_diagram, walled};
use crate::tiles::{Goal, Tiles};

/// A start and a goal with names fit in this much.
const NAMES_BYTES: usize = 1 << 20;
/// And with walls in this much.
const WALLS_BYTES: usize = 16 << 10;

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
pub struct Reader<C> {
    chunks: C,
    bytes_read: usize,
    reading: Box<Reading>,
    /// The same input read with any words for tiles, until one reading has a board. Only a goal
    /// further on may show that the words before it were tiles.
    with_names: Option<Box<Reading>>,
    /// The input until its first item. A goal may yet show that each `#` in it is a wall and no
    /// comment, and an error may be of whole pieces.
    start: Option<String>,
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
        if matches!(end, Some(Err(_))) {
            self.input.text.cut_off();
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

impl<R: Read> Reader<Decoded<R>> {
    /// A reader of the bytes of `source`, which need not be buffered.
    pub fn new(source: R, framing: Framing) -> Self {
        Self::of_chunks(Decoded::new(source), framing)
    }
}

impl<C: Iterator<Item = Chunk>> Reader<C> {
    /// A reader of text.
    pub fn of_chunks(chunks: C, framing: Framing) -> Self {
        let dialect = Dialect::new(&framing);
        let names = (!dialect.alphabet.has_names()).then(|| dialect.with(Alphabet::AnyButLabels));
        let with_names = names.map(|dialect| Reading::new(framing.clone(), dialect));
        let start = dialect.pieces.is_none().then(String::new);
        Self { chunks, bytes_read: 0, reading: Reading::new(framing, dialect), with_names, start }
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
        let (text, end) = match self.chunks.next() {
            Some(Ok(text)) => (text, None),
            Some(Err(error)) => (String::new(), Some(Err(unreadable(error)))),
            None => ("\n".to_owned(), Some(Ok(()))),
        };
        self.bytes_read = self.bytes_read.saturating_add(text.len());
        self.reading.take(&text, end.clone());
        if let Some(start) = self.start.as_mut().filter(|start| start.len() < WALLS_BYTES) {
            *start += &text;
            self.try_walls(&end);
        }

        let most = if self.reading.may_state_goals() { NAMES_BYTES } else { CHUNK_BYTES };
        let is_needed = |_: &_| self.bytes_read < most && self.reading.first_board().is_none();
        let Some(mut other) = self.with_names.take().filter(is_needed) else { return };
        other.take(&text, end);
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

impl<C> Reader<C> {
    /// Takes up a reading with walls, if in that the first board and its goal have the same ones.
    fn try_walls(&mut self, end: &Option<Result<(), String>>) {
        let (start, framing) =
            (self.start.as_deref().unwrap_or_default(), &self.reading.input.framing);
        let read = |text: &str, end| {
            let mut reading =
                Reading::new(framing.clone(), Dialect::new(framing).of(Pieces::Tiles));
            reading.take(text, end);
            reading
        };
        let has_walls = |entry: &Entry| {
            let walls = |tiles: &Tiles| {
                Vec::from_iter(
                    tiles.clone().into_diagram().faces().iter().map(|it| *it == Face::Wall),
                )
            };
            walls(&entry.board).contains(&true)
                && entry.goal.as_ref().map(walls) == Some(walls(&entry.board))
        };
        if framing.goal.is_none()
            && self.reading.may_state_goals()
            && start.contains('#')
            && read(&format!("{start}\n"), Some(Ok(()))).first_board().is_some_and(has_walls)
        {
            (self.reading, self.with_names) = (read(start, end.clone()), None);
            self.start = None;
        }
    }

    /// The `error` in the first board, or else that the `start` of the input has whole pieces.
    #[cold]
    fn or_pieces(&self, error: ReadError, start: &str) -> ReadError {
        let framing = Framing { pieces: Some(Pieces::Blocks), ..Framing::default() };
        // A list of like boards has tiles that repeat downwards, but none that repeat across.
        let is_layout = |layout: Diagram| {
            let counts = layout.counts();
            let large = counts.iter().filter(|&(face, &cells)| face.is_piece() && cells > 1);
            let is_wide = |(cell, face): (_, &Face)| {
                face.is_piece() && layout.is_joined(cell, Direction::Right)
            };
            counts.get(&Face::Blank) > Some(&1)
                && large.count() > 1
                && layout.faces().iter().enumerate().any(is_wide)
        };
        let is_said = self.reading.input.framing.pieces.is_some();
        match (!is_said).then(|| Reader::of_chunks(chunks(start), framing).next()).flatten() {
            Some(Ok(Entry { board, line, .. })) if is_layout(board.clone().into_diagram()) => {
                ReadError::new(
                    ReadErrorKind::UnclearPuzzle,
                    line,
                    "this looks like a layout of whole pieces, not of tiles",
                )
            }
            _ => error,
        }
    }

    /// The `error` in the first board, or else that the `start` of the input is a board of words.
    #[cold]
    fn or_words(&self, error: ReadError, start: &str) -> ReadError {
        let framing = &self.reading.input.framing;
        let is_worded = |board: &Diagram| {
            let is_word = |face: &&Face| matches!(face, Face::Name(_));
            let words = board.faces().iter().filter(is_word).count();
            !board.shape().is_line() && board.has_room() && words + 1 == board.shape().cells()
        };
        let is_open = framing.goal.as_ref().and_then(Goal::own_tiles).is_none()
            && error.kind() == ReadErrorKind::Unreadable;
        match is_open.then(|| goal_in(start, &Dialect::new(framing))) {
            Some(Ok(Tiles::Named(board))) if is_worded(&board) => {
                let cause = "there is no board of numbers, and a word puzzle needs its goal";
                ReadError::new(ReadErrorKind::NeedsGoal, error.line(), cause)
            }
            _ => error,
        }
    }
}

fn unreadable(error: io::Error) -> String {
    format!("cannot read: {error}")
}

/// Whether these are a puzzle with names, perhaps mistyped, and not words or mistyped numbers.
fn is_meant(board: &Diagram, goal: &Diagram) -> bool {
    let names = goal.faces().iter().filter(|face| matches!(face, Face::Name(_))).count();
    let is_alike =
        board.has_room() && board.shape() == goal.shape() && 2 * names > goal.faces().len();
    goal.has_room() && (is_alike || board.lacks(goal).is_none())
}

impl<C: Iterator<Item = Chunk>> Iterator for Reader<C> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ready() && (!self.reading.has_ended || self.with_names.is_some()) {
            self.read_some();
        }
        match (self.reading.pairing.ready.pop_front()?, self.start.take()) {
            (Err(error), Some(start)) => {
                let error = self.or_words(self.or_pieces(error, &start), &start);
                if error.kind() == ReadErrorKind::UnclearPuzzle {
                    // Its other rows would each be a bad board too.
                    self.reading.pairing.ready.clear();
                    (self.reading.has_ended, self.with_names) = (true, None);
                }
                Some(Err(error))
            }
            (item, _) => Some(item),
        }
    }
}

impl Goal {
    /// Reads all the `rest` of an input, which must draw one goal. Whatever reads as an ordinary board is one.
    pub fn read(
        mut rest: impl Iterator<Item = Chunk>,
        size: Option<Shape>,
        pieces: Option<Pieces>,
    ) -> Result<Self, ReadError> {
        let (mut start, framing) = (String::new(), Framing { size, pieces, ..Framing::default() });
        while start.len() < NAMES_BYTES
            && let Some(chunk) = rest.next()
        {
            start += &chunk
                .map_err(|error| ReadError::new(ReadErrorKind::Unreadable, 1, unreadable(error)))?;
        }
        let dialect = Dialect::new(&framing);
        if dialect.pieces.is_some() {
            return goal_in(&start, &dialect).map(Self::Tiles);
        }
        let read = Reader::of_chunks(chunks(&start).chain(rest), framing).only();
        if let Some(goal) =
            (start.len() < WALLS_BYTES).then(|| walled(&start, &dialect, read.is_ok())).flatten()
        {
            return Ok(Self::Tiles(Tiles::Named(goal)));
        }
        match read {
            Err(error) if start.len() < NAMES_BYTES => or_diagram(&start, &dialect, error),
            read => read.map(|entry| entry.board),
        }
        .map(Self::Tiles)
    }
}

/// Reads `text`, which must hold exactly one board, with each tile once and one blank.
pub fn ordinary_board(text: &str) -> Result<Permutation, ReadError> {
    match Reader::of_chunks(chunks(text), Framing::default()).only()? {
        Entry { board: Tiles::Numbered(tiles, _), .. } => Ok(tiles),
        Entry { line, .. } => Err(ReadError::bad(line, "this board has named or like tiles")),
    }
}
