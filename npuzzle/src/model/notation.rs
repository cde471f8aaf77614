use std::fmt::{self, Write};

use super::board::Board;
use super::geometry::Spot;
use super::moves::Moves;
use super::problem::Problem;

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

impl Problem {
    /// Writes `moves`, played from this board.
    ///
    /// With several blanks a move names its cell, as in `3:2U` for row 3, column 2. That is the
    /// blank's cell in [`Notation::Blank`], and else the tile's. [`Notation::Numbers`] does the same
    /// wherever a name would not say which move is meant.
    pub fn display<'a>(&'a self, moves: &'a Moves, notation: Notation) -> impl fmt::Display + 'a {
        Played { problem: self, moves, notation }
    }

    /// Whether a move in `notation` names its cell.
    pub fn names_cells(&self, notation: Notation) -> bool {
        self.blanks() > 1 || (notation == Notation::Numbers && !self.has_distinct_tiles())
    }
}

struct Played<'a> {
    problem: &'a Problem,
    moves: &'a Moves,
    notation: Notation,
}

impl fmt::Display for Played<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, moves, notation } = *self;
        let is_in_letters =
            notation == Notation::Blank || (notation == Notation::Tile && problem.blanks() == 1);
        if is_in_letters || problem.boards_as_written().is_some() {
            return notation.display(problem.numbered(), moves).fmt(f);
        }
        let mut played = problem.clone();
        for (index, step) in problem.steps(moves).enumerate() {
            f.write_str(if index > 0 { " " } else { "" })?;
            match played.play(step) {
                None => f.write_char('?')?,
                Some(tile) if !problem.names_cells(notation) => {
                    write!(f, "{}", problem.face(tile))?
                }
                Some(_) => {
                    let tile = Spot::of(problem.shape(), step.blank).step(step.direction);
                    write!(f, "{tile}{}", step.direction.opposite())?
                }
            }
        }
        Ok(())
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
