use std::fmt::{self, Write};

use slide_engine::grid::{Cells, Grid};
use slide_engine::{Face, Picture};

use super::geometry::Spot;
use super::moves::Moves;
use super::problem::Problem;
use super::step::Move;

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
}

impl Problem {
    /// Writes `moves`, played from this board, piece by piece and never as one long string.
    ///
    /// With several blanks a move names its cell, as in `3:2U` for row 3, column 2. That is the
    /// blank's cell in [`Notation::Blank`], and else the tile's. [`Notation::Numbers`] does the same
    /// wherever a name would not say which move is meant.
    pub fn display<'a>(&'a self, moves: &'a Moves, notation: Notation) -> impl fmt::Display + 'a {
        Played { problem: self, moves, notation, face: Self::face }
    }

    /// A state of a search, and the move that led to it. The search does not know which of the
    /// tiles that the goal does not ask for is which.
    pub fn describe(
        &self,
        state: &Cells,
        last: Option<Move>,
        notation: Notation,
    ) -> (Picture, Option<String>) {
        let written = last.map(|step| {
            if notation == Notation::Blank && self.blanks() == 1 && step.length == 1 {
                return String::from(step.direction.letter());
            }
            let mut before = self.clone();
            before.board.clone_from(state);
            step.undone(self.shape()).make(&mut before.board);
            Played {
                problem: &before,
                moves: &before.list([step]),
                notation,
                face: Self::face_of_kind,
            }
            .to_string()
        });
        (Picture::of(state, |kind| self.face_of_kind(kind)), written)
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
    face: fn(&Problem, u32) -> Face,
}

impl fmt::Display for Played<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, moves, notation, face } = *self;
        match notation {
            Notation::Blank => return moves.fmt(f),
            Notation::Tile if problem.blanks() == 1 => return write_runs(moves, f),
            _ => {}
        }
        let (mut played, shape, names_cells) =
            (problem.clone(), problem.shape(), problem.names_cells(notation));
        for (index, step) in problem.steps(moves).enumerate() {
            f.write_str(if index > 0 { " " } else { "" })?;
            if !played.play(step) {
                f.write_char('?')?;
            } else if names_cells {
                let tile = Spot::of(shape, step.blank).step(step.direction);
                write!(f, "{tile}{}", step.direction.opposite())?;
            } else {
                match face(problem, played.board.tile(step.blank)) {
                    Face::Number(tile) => f.write_str(itoa::Buffer::new().format(tile))?,
                    face => write!(f, "{face}")?,
                }
            }
        }
        Ok(())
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
