//! Reads boards and goals whose tiles may have names and be alike.
//!
//! Any word can be a tile here, so nothing but comments, rules and a size may stand around a board.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use slide_engine::grid::Shape;

use super::decode::{Lines, decode};
use super::error::{ReadError, ReadErrorKind, count, harmless};
use super::text::is_rule;
use crate::model::{Diagram, Face};

const LONGEST_NAME: usize = 20;
const ROW_ENDS: [char; 4] = ['/', ';', ']', ')'];
/// A goal is read whole, to find its shape. This much holds the largest.
const LONGEST_GOAL: u64 = 1 << 20;

/// A diagram with the line that it starts on, or the error in its place.
type Found = Result<(Diagram, u64), ReadError>;

/// Yields each diagram of a stream, with the line that it starts on, or an error in its place.
///
/// ```
/// let text = "C _ T\nD A O\n\n1 1 0/2 0 2\nA B\n";
/// let read: Vec<_> = slide_npuzzle::DiagramReader::new(text.as_bytes(), "2x3".parse()?).collect();
/// assert_eq!(read[0].as_ref().unwrap().0.to_string(), "C _ T/D A O");
/// assert_eq!(read[1].as_ref().unwrap().0.to_string(), "1 1 0/2 0 2");
/// assert_eq!(read[2].as_ref().unwrap_err().line(), 5);
/// # Ok::<(), slide_npuzzle::ShapeError>(())
/// ```
pub struct DiagramReader<R> {
    lines: Lines<R>,
    /// The pieces of a long line.
    line: String,
    rows: Rows,
    has_ended: bool,
}

/// Joins rows into diagrams.
struct Rows {
    shape: Shape,
    /// The diagram that is being read, or what has spoilt it, and how many rows it has.
    open: Option<(Found, usize)>,
    ready: VecDeque<Found>,
    has_begun: bool,
}

impl<R: Read> DiagramReader<R> {
    /// A reader of `source`, in which every diagram has this `shape`.
    pub fn new(source: R, shape: Shape) -> Self {
        let rows = Rows { shape, open: None, ready: VecDeque::new(), has_begun: false };
        Self { lines: Lines::new(source), line: String::new(), rows, has_ended: false }
    }

    /// Whether `next` has an item to return without reading from the source, which might block.
    pub fn has_ready(&self) -> bool {
        !self.rows.ready.is_empty()
    }

    fn read_some(&mut self) {
        let Self { lines, line, rows, .. } = self;
        let more = lines.read_some(|piece| {
            *line += piece.text;
            if line.len() as u64 > LONGEST_GOAL {
                return Err("the line is too long for a board with such a goal".to_owned());
            } else if piece.ends_line {
                rows.take(&std::mem::take(line), piece.line);
            }
            Ok(())
        });
        self.has_ended = more != Ok(true);
        if self.has_ended {
            rows.close();
            let cause = more.err().or((!rows.has_begun).then(|| "there is no board".to_owned()));
            let line = if rows.has_begun { lines.line } else { 1 };
            rows.ready.extend(
                cause.map(|cause| Err(ReadError::new(ReadErrorKind::Unreadable, line, cause))),
            );
        }
    }
}

impl<R: Read> Iterator for DiagramReader<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while !self.has_ready() && !self.has_ended {
            self.read_some();
        }
        self.rows.ready.pop_front()
    }
}

impl Rows {
    fn take(&mut self, line: &str, number: u64) {
        let shape = self.shape;
        let mut rows =
            fields_of(line, shape.columns()).map_or_else(|| rows_of(line), |row| vec![row]);
        if let [row] = &mut rows[..] {
            if self.open.is_none()
                && row.len() != shape.columns()
                && row.join("x").parse() == Ok(shape)
            {
                return;
            }
            unpack(row, shape.cells());
        }
        if let [row] = &rows[..]
            && row.len() == shape.cells()
        {
            rows = row.chunks(shape.columns()).map(<[_]>::to_vec).collect();
        }
        // Several rows on a line are a whole board, so a bad one cannot spoil the next.
        let is_whole = rows.len() > 1 || line.trim().is_empty();
        if is_whole {
            self.close();
        }
        for mut row in rows {
            unpack(&mut row, shape.columns());
            self.add(&row, number);
        }
        if is_whole || self.open.as_ref().is_some_and(|(_, rows)| *rows == shape.rows()) {
            self.close();
        }
    }

    fn add(&mut self, row: &[&str], line: u64) {
        let shape = self.shape;
        let (found, rows) =
            self.open.get_or_insert_with(|| (Ok((Diagram { shape, faces: Vec::new() }, line)), 0));
        (*rows, self.has_begun) = (*rows + 1, true);
        let Ok((diagram, _)) = found else { return };
        let faces = if row.len() == shape.columns() {
            row.iter().map(|word| face(word)).collect()
        } else {
            Err(format!("row {rows} has {}, not {}", count(row.len(), "value"), shape.columns()))
        };
        match faces {
            Ok::<Vec<_>, _>(faces) => diagram.faces.extend(faces),
            Err(cause) => *found = Err(bad(line, cause)),
        }
    }

    fn close(&mut self) {
        let Some((found, rows)) = self.open.take() else { return };
        self.ready.push_back(found.and_then(|(diagram, line)| match self.shape.rows() {
            wanted if wanted == rows => Ok((diagram, line)),
            wanted => Err(bad(line, format!("the board has {}, not {wanted}", count(rows, "row")))),
        }));
    }
}

fn bad(line: u64, cause: impl AsRef<str>) -> ReadError {
    ReadError::new(ReadErrorKind::BadBoard, line, cause)
}

/// The cells of a spreadsheet's row, if `line` is one of so many `columns`. An empty one is a blank.
fn fields_of(line: &str, columns: usize) -> Option<Vec<&str>> {
    let separator = line.chars().find(|c| ",;\t".contains(*c))?;
    let cell = |field| match &rows_of(field)[..] {
        [] if str::trim(field).is_empty() => Some("_"),
        [row] if row.len() == 1 => Some(row[0]),
        _ => None,
    };
    let has_tile =
        line.contains(char::is_alphanumeric) && !line.contains(['#', '[', ']', '(', ')', '/']);
    let fields = line.split(separator);
    (has_tile && fields.clone().count() == columns).then(|| fields.map(cell).collect())?
}

/// The words of each row on `line`.
fn rows_of(line: &str) -> Vec<Vec<&str>> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if line.starts_with('#') || line.starts_with("```") || is_rule(line.as_bytes()) {
        return Vec::new();
    }
    let words = |row| {
        let is_gap = |c: char| c.is_whitespace() || ",|[(\"'".contains(c);
        Vec::from_iter(str::split(row, is_gap).filter(|word| !word.is_empty()))
    };
    // In a drawn box, an empty cell is a blank.
    if let Some(cells) = line.strip_prefix('|').and_then(|line| line.strip_suffix('|')) {
        let words = |cell| Some(words(cell)).filter(|words| !words.is_empty()).unwrap_or(vec!["_"]);
        return vec![cells.split('|').flat_map(words).collect()];
    }
    line.split(ROW_ENDS).map(words).filter(|row| !row.is_empty()).collect()
}

/// Splits a `row` that is one word of so many `tiles`, as in `PAL_`.
fn unpack(row: &mut Vec<&str>, tiles: usize) {
    let is_tile =
        |byte: u8| byte.is_ascii_digit() || byte.is_ascii_uppercase() || b"_?".contains(&byte);
    if let [word] = row[..]
        && word.len() == tiles
        && word.bytes().all(is_tile)
    {
        *row = (0..tiles).map(|index| &word[index..=index]).collect();
    }
}

fn face(word: &str) -> Result<Face, String> {
    match word {
        "?" => Ok(Face::Any),
        "_" | "." | "*" | "-" => Ok(Face::Blank),
        _ if word.chars().count() > LONGEST_NAME => {
            Err(format!("a tile's name has at most {LONGEST_NAME} characters"))
        }
        _ if harmless(word) != word || word.contains('\u{fffd}') => {
            Err(format!("{word} has a character that cannot be shown"))
        }
        _ => Ok(Face::named(word)),
    }
}

impl Diagram {
    /// Reads all of `source`, which must be one diagram. With no `size`, its rows show its shape,
    /// and a single one with no slash is a square.
    pub fn read(source: impl Read, size: Option<Shape>) -> Result<Self, ReadError> {
        let mut text = String::new();
        let unreadable = |cause| ReadError::new(ReadErrorKind::Unreadable, 1, cause);
        let read = decode(source).take(LONGEST_GOAL).read_to_string(&mut text);
        read.map_err(|error| unreadable(format!("cannot read: {error}")))?;
        let shape = size.map_or_else(|| shape_of(&text), Ok)?;
        if text.len() as u64 == LONGEST_GOAL || shape.cells() > Self::MAX_CELLS {
            return Err(unreadable(format!("such a goal has at most {} cells", Self::MAX_CELLS)));
        }
        let mut reader = DiagramReader::new(text.as_bytes(), shape);
        let (first, _) = reader.next().expect("an input with no board yields an error")?;
        reader
            .next()
            .transpose()?
            .map_or(Ok(first), |(_, line)| Err(bad(line, "there is more than one board")))
    }
}

fn shape_of(text: &str) -> Result<Shape, ReadError> {
    let mut rows = Vec::from_iter(text.split(['\n', '\r']).flat_map(rows_of));
    let is_size = |row: &[&str], rest: &[Vec<&str>]| {
        row.len() < rest[0].len() && row.join("x").parse() == Shape::new(rest.len(), rest[0].len())
    };
    if rows.len() > 1 && is_size(&rows[0], &rows[1..]) {
        rows.remove(0);
    }
    let packed = rows.first().map_or(0, |row| row[0].len());
    if rows.iter().all(|row| row.len() == 1 && row[0].len() == packed) {
        rows.iter_mut().for_each(|row| unpack(row, packed));
    }
    let width = rows.first().ok_or_else(|| bad(1, "there is no board"))?.len();
    let is_square = rows.len() == 1 && !text.contains('/') && width.isqrt().pow(2) == width;
    let shape = if is_square {
        Shape::new(width.isqrt(), width.isqrt())
    } else {
        Shape::new(rows.len(), width)
    };
    shape.map_err(|error| bad(1, error.to_string()))
}

impl FromStr for Diagram {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), None)
    }
}

/// One cell, as a [`Diagram`] writes it.
impl FromStr for Face {
    type Err = ReadError;

    fn from_str(word: &str) -> Result<Self, ReadError> {
        // Anything else would not read back as one cell.
        if rows_of(&format!("0 {word} 0")) != [["0", word, "0"]] {
            return Err(bad(1, format!("{:?} cannot name a tile", harmless(word))));
        }
        face(word).map_err(|cause| bad(1, cause))
    }
}
