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
        let last = start.chars().next_back()?;
        rest = start;
        let read = word(&mut rest, style).map(|word| (&start[..start.len() - rest.len()], word));
        Some(read.map_err(|expected| {
            let at = std::mem::take(&mut rest);
            let position =
                text[..text.len() - at.len()].chars().count() + usize::from(!at.is_empty());
            MovesError { position, found: at.chars().next().unwrap_or(last), expected }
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
