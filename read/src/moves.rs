//! Cuts written moves into words.

use slide_engine::Face;
use slide_engine::grid::Direction;

use crate::diagram::face_named;

/// Text that is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {position} of the moves is {found:?}: expected {expected}")]
pub struct MovesError {
    position: usize,
    found: char,
    expected: &'static str,
}

/// One written move.
#[derive(Clone, Debug)]
pub enum Word {
    /// A letter.
    Way {
        /// The row and column that it names, from 0.
        cell: Option<(i16, i16)>,
        /// The way that it names.
        direction: Direction,
        /// How many times it is made.
        run: u64,
    },
    /// The tile to push.
    Tile(Face),
}

/// What the words may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `U` or `up`, perhaps with a run length.
    Letters,
    /// Letters that each name a cell, as in `3:2U`.
    Cells,
    /// The numbers of the tiles to push.
    Numbers,
    /// Their names.
    Names,
}

/// Whether `c` only stands between moves.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;[]()\"'\u{feff}\u{fffd}".contains(c)
}

/// Each move as its text and its meaning.
pub fn words(text: &str, style: Style) -> impl Iterator<Item = Result<(&str, Word), MovesError>> {
    let is_arrow = move |c| matches!(style, Style::Letters | Style::Cells) && "->→".contains(c);
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|c| is_separator(c) || is_arrow(c));
        rest = Some(start).filter(|start| !start.is_empty())?;
        let read = word(&mut rest, style).map(|word| (&start[..start.len() - rest.len()], word));
        Some(read.map_err(|expected| {
            let at = std::mem::take(&mut rest);
            MovesError::at(&text[..text.len() - at.len()], at, expected)
        }))
    })
}

/// Takes a word from `rest`, or stops at the fault and says what was expected there.
fn word(rest: &mut &str, style: Style) -> Result<Word, &'static str> {
    let cell = match style {
        Style::Numbers => {
            let tile = number(rest).ok_or("a tile's number")?;
            return Ok(Word::Tile(Face::of(tile.try_into().unwrap_or(u32::MAX))));
        }
        Style::Names => {
            let name;
            (name, *rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
            return Ok(Word::Tile(face_named(name)));
        }
        Style::Cells => {
            Some(cell(rest).ok_or("a cell and a way, such as 3:2U for row 3 and column 2")?)
        }
        Style::Letters => None,
    };
    let starts_with =
        |text: &str| rest.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text));
    let mut ways = Direction::ALL.into_iter().zip(["up", "down", "left", "right"]);
    let (direction, name) = ways.find(|(_, name)| starts_with(&name[..1])).ok_or("U, D, L or R")?;
    let from_digits = &rest[if starts_with(name) { name.len() } else { 1 }..];
    *rest = from_digits;
    match number(rest).unwrap_or(1) {
        0 => {
            *rest = from_digits;
            Err("a run length of 1 or more")
        }
        run => Ok(Word::Way { cell, direction, run }),
    }
}

fn cell(rest: &mut &str) -> Option<(i16, i16)> {
    let row = number(rest)?;
    *rest = rest.strip_prefix(':')?;
    let [row, column] =
        [row, number(rest)?].map(|from_one| i16::try_from(from_one).unwrap_or(i16::MAX) - 1);
    Some((row, column))
}

fn number(rest: &mut &str) -> Option<u64> {
    let digits;
    (digits, *rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
}

/// One written move of a block or a car.
#[derive(Clone, Debug)]
pub struct Push {
    /// The piece.
    pub name: Face,
    /// Each way that it goes, and how far.
    pub runs: Vec<(Direction, u64)>,
    /// Whether only a sign was written, so that right stands for down too, and left for up.
    pub is_signed: bool,
}

/// Each move as its text and its meaning: `N:RU` or `N:R2`, and for cars also `BR2`, `B+2` or `B-2`.
pub fn pushes(text: &str) -> impl Iterator<Item = Result<(&str, Push), MovesError>> {
    // A piece may be called `[`.
    let words = text.split(|c| c != '[' && is_separator(c));
    let words =
        words.map(|word| word.strip_prefix('[').filter(|it| !it.starts_with(':')).unwrap_or(word));
    let words = words.filter(|word| !["", "-", "->", "→"].contains(word));
    words.map(move |written| {
        let last_way =
            || written.trim_end_matches(|c: char| c.is_ascii_digit()).char_indices().last();
        let cut = written.find([':', '+', '-']).or_else(|| last_way().map(|(at, _)| at));
        let (name, mut rest) = written.split_at(cut.unwrap_or(0));
        let mut push = Push {
            name: face_named(name),
            runs: Vec::new(),
            is_signed: rest.starts_with(['+', '-']),
        };
        let mut read = || {
            if name.is_empty() {
                return Err("a piece and its way, such as A:DL");
            } else if let Some(digits) = rest.strip_prefix(['+', '-']) {
                let way = if rest.starts_with('+') { Direction::Right } else { Direction::Left };
                rest = digits;
                push.runs.push((
                    way,
                    number(&mut rest).filter(|&run| run > 0).ok_or("a number of cells from 1")?,
                ));
                return if rest.is_empty() { Ok(()) } else { Err("a space before the next move") };
            }
            rest = rest.strip_prefix(':').unwrap_or(rest);
            while push.runs.is_empty() || !rest.is_empty() {
                if let Word::Way { direction, run, .. } = word(&mut rest, Style::Letters)? {
                    push.runs.push((direction, run));
                }
            }
            Ok(())
        };
        let fault = read().err();
        let offset = written.as_ptr().addr() - text.as_ptr().addr() + written.len() - rest.len();
        fault.map_or(Ok((written, push)), |expected| {
            Err(MovesError::at(&text[..offset], rest, expected))
        })
    })
}

impl MovesError {
    /// A fault at the start of the `rest`, or at the end of what is `before` if there is none.
    fn at(before: &str, rest: &str, expected: &'static str) -> Self {
        let position = before.chars().count() + usize::from(!rest.is_empty());
        let found = rest.chars().next().or(before.chars().next_back()).unwrap_or(' ');
        Self { position, found, expected }
    }
}
