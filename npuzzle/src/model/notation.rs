use std::fmt::{self, Write};

use super::board::Board;
use super::moves::Moves;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The way the blank goes: `RRD`.
    #[default]
    Blank,
    /// The way the tiles go, with runs shortened: `L2U`.
    Tile,
    /// The tiles to push: `7 8 6`.
    Numbers,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::Blank, Self::Tile, Self::Numbers];

    /// `blank`, `tile` or `numbers`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
        }
    }

    /// Writes `moves`, played from `start`, piece by piece and never as one long string.
    pub fn display<'a>(self, start: &'a Board, moves: &'a Moves) -> impl fmt::Display + 'a {
        Written { notation: self, start, moves }
    }
}

struct Written<'a> {
    notation: Notation,
    start: &'a Board,
    moves: &'a Moves,
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.notation {
            Notation::Blank => self.moves.fmt(f),
            Notation::Tile => write_runs(self.moves, f),
            Notation::Numbers => write_numbers(self.start, self.moves, f),
        }
    }
}

fn write_runs(moves: &Moves, f: &mut fmt::Formatter) -> fmt::Result {
    let mut directions = moves.iter().peekable();
    while let Some(direction) = directions.next() {
        f.write_char(direction.opposite().letter())?;
        let run = 1 + std::iter::from_fn(|| directions.next_if_eq(&direction)).count();
        if run > 1 {
            f.write_str(itoa::Buffer::new().format(run))?;
        }
    }
    Ok(())
}

fn write_numbers(start: &Board, moves: &Moves, f: &mut fmt::Formatter) -> fmt::Result {
    let mut board = start.clone();
    for (index, direction) in moves.iter().enumerate() {
        if index > 0 {
            f.write_char(' ')?;
        }
        match board.slide(direction) {
            Some(tile) => f.write_str(itoa::Buffer::new().format(tile))?,
            None => f.write_char('?')?,
        }
    }
    Ok(())
}
