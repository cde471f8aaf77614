//! Texts that hold just one thing: a goal, a diagram or a cell.

use std::str::FromStr;

use slide_engine::Face;
use slide_engine::grid::Pieces;

use super::alphabet::{Alphabet, face};
use super::dialect::Dialect;
use super::free_text::FreeText;
use super::lexer::atom;
use crate::diagram::Diagram;
use crate::error::{ReadError, ReadErrorKind, sanitise};
use crate::tiles::Tiles;

fn only(text: &str, dialect: &Dialect) -> Result<Tiles, ReadError> {
    let mut boards = FreeText::read_all(text, dialect).into_iter();
    let none = || Err(ReadError::new(ReadErrorKind::Unreadable, 1, "there is no board"));
    let (first, second) = (boards.next().unwrap_or_else(none)?, boards.next().transpose()?);
    second.map_or(Ok(first), |_| Err(ReadError::bad(1, "there is more than one board")))
}

fn diagram_in(text: &str, dialect: &Dialect) -> Result<Diagram, ReadError> {
    let diagram = only(text, &dialect.with(Alphabet::Any))?.into_diagram();
    let may_be_row = |face: &Face| Alphabet::Any.packed(&face.to_string()).is_some();
    // Written on a line, neither of these could be read again.
    match &diagram.faces()[0] {
        _ if diagram.shape().columns() == 1 && diagram.faces().iter().all(may_be_row) => {
            Err(ReadError::bad(1, "this may be packed rows, or a column with no blank"))
        }
        Face::Name(name) if name.starts_with('#') => {
            Err(ReadError::bad(1, "a # before the first tile starts a comment"))
        }
        _ => Ok(diagram),
    }
}

/// The goal that `text` draws. Whatever reads as an ordinary board is one.
pub(crate) fn goal_in(text: &str, dialect: &Dialect) -> Result<Tiles, ReadError> {
    if dialect.pieces.is_some_and(|pieces| pieces != Pieces::Tiles) {
        return only(text, dialect);
    }
    let mut dialect = dialect.clone();
    dialect.pieces = None;
    let dialect = &dialect;
    let ordinary = only(text, &dialect.with(Alphabet::Numbers));
    match walled(text, dialect, ordinary.is_ok()) {
        Some(goal) => Ok(Tiles::Named(goal)),
        None => ordinary.or_else(|error| or_diagram(text, dialect, error)),
    }
}

/// The tiles in `text`, if it has walls. If it `is_ordinary` with each `#` as a comment, like tiles
/// show that it was one.
pub(crate) fn walled(text: &str, dialect: &Dialect, is_ordinary: bool) -> Option<Diagram> {
    let read = text.contains('#').then(|| only(text, &dialect.of(Pieces::Tiles)))?;
    let diagram = read.ok()?.into_diagram();
    let has_like = diagram.counts().into_iter().any(|(face, count)| face.is_piece() && count > 1);
    (diagram.faces().contains(&Face::Wall) && !(is_ordinary && has_like)).then_some(diagram)
}

/// The one layout or goal of blocks or cars in `text`.
pub fn layout(text: &str, pieces: Pieces) -> Result<Diagram, ReadError> {
    only(text, &Dialect::default().of(pieces)).map(Tiles::into_diagram)
}

/// The diagram in `text`, which is no ordinary board for the reason `error`.
pub(crate) fn or_diagram(
    text: &str,
    dialect: &Dialect,
    error: ReadError,
) -> Result<Tiles, ReadError> {
    match diagram_in(text, dialect) {
        Ok(goal) if goal.has_room() => Ok(Tiles::Named(goal).simplified()),
        Ok(goal) if goal.faces().iter().any(|face| matches!(face, Face::Name(_))) => {
            Err(error.with("; if its tiles have names, it needs a blank: write 0 or _"))
        }
        Err(other) if text.contains('?') => Err(other),
        _ => Err(error),
    }
}

/// Its rows show its shape, and a single one with no slash is a square.
impl FromStr for Diagram {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let dialect = &Dialect::default();
        walled(text, dialect, false).map_or_else(|| diagram_in(text, dialect), Ok)
    }
}

/// One cell, as a [`Diagram`] writes it.
pub fn one_face(word: &str) -> Result<Face, ReadError> {
    if word.is_empty() || atom(word, true) != word {
        return Err(ReadError::bad(1, format!("{:?} cannot name a tile", sanitise(word))));
    }
    face(word).map_err(|cause| ReadError::bad(1, cause))
}
