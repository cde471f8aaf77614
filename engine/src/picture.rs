//! All that drawings and pages know of a state.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Direction, Grid, Pieces, Shape, TileError};

/// What a cell of a [`Picture`] shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Face {
    /// No tile.
    Blank,
    /// A tile with a number from 1.
    Number(u32),
    /// A tile with any other name. This is the user's text.
    Name(Arc<str>),
    /// In a goal, `?`: anything may end here.
    Any,
    /// `#`, which never moves.
    Wall,
}

impl Face {
    /// Whether it is a number or a name.
    pub fn is_piece(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Name(_))
    }

    /// The tile with that number, or the blank for 0.
    pub fn of(tile: u32) -> Self {
        if tile == 0 { Self::Blank } else { Self::Number(tile) }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => f.pad("0"),
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => f.pad(name),
            Self::Any => f.pad("?"),
            Self::Wall => f.pad("#"),
        }
    }
}

/// A state or a goal, as a face on each cell. It displays as `C A T/D O G/H I _`, or with
/// whole pieces as `AAB/..B`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    shape: Shape,
    faces: Vec<Face>,
    pieces: Pieces,
}

impl Picture {
    /// The picture with these faces, row by row, if there is one for each cell.
    pub fn new(shape: Shape, faces: Vec<Face>) -> Result<Self, TileError> {
        match faces.len() {
            found if found == shape.cells() => Ok(Self { shape, faces, pieces: Pieces::Tiles }),
            found => Err(TileError::Count { shape, found }),
        }
    }

    /// The picture that shows each tile of `grid` by its `face`.
    pub fn of(grid: &impl Grid, face: impl FnMut(u32) -> Face) -> Self {
        Self { shape: grid.shape(), faces: grid.tiles().map(face).collect(), pieces: Pieces::Tiles }
    }

    /// The picture with a cell for each word of `text`, and a row for each line or part between slashes.
    pub(crate) fn of_words(text: &str) -> Self {
        let rows = text.split(['/', '\n']).map(|row| Vec::from_iter(row.split_whitespace()));
        let rows = Vec::from_iter(rows.filter(|words| !words.is_empty()));
        let shape = Shape::clamped(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let face = |(row, column): (usize, usize)| {
            let word = rows.get(row).and_then(|words| words.get(column));
            word.map_or(Face::Blank, |&word| Face::Name(word.into()))
        };
        let faces = (0..shape.cells()).map(|cell| face(shape.position(cell))).collect();
        Self { shape, faces, pieces: Pieces::Tiles }
    }

    /// The same faces, as those of such `pieces`.
    #[must_use]
    pub fn showing(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    /// What it shows.
    pub fn pieces(&self) -> Pieces {
        self.pieces
    }

    /// Whether `cell` and the one that `way` from it are of one piece, or both wall.
    pub fn is_joined(&self, cell: usize, way: Direction) -> bool {
        let face = &self.faces[cell];
        (*face == Face::Wall || (self.pieces != Pieces::Tiles && face.is_piece()))
            && self.shape.step(cell, way).is_some_and(|next| self.faces[next] == *face)
    }

    /// The rectangle.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// What each cell shows, row by row.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.pieces != Pieces::Tiles {
            let word =
                |face: &Face| if *face == Face::Blank { ".".into() } else { face.to_string() };
            let words = Vec::from_iter(self.faces.iter().map(word));
            let gap = if words.iter().all(|word| word.len() == 1) { "" } else { " " };
            let rows = Vec::from_iter(words.chunks(self.shape.columns()).map(|row| row.join(gap)));
            return write!(f, "{}{}", rows.join("/"), if rows.len() == 1 { "/" } else { "" });
        }
        // Among letters, a zero would look like a tile.
        let has_names = self.faces.iter().any(|face| matches!(face, Face::Name(_)));
        self.shape.write(f, |cell, text| match &self.faces[cell] {
            Face::Blank => text.push(if has_names { '_' } else { '0' }),
            &Face::Number(digit @ ..10) => text.push(char::from(b'0' + digit as u8)),
            Face::Number(number) => text.push_str(itoa::Buffer::new().format(*number)),
            Face::Name(name) => text.push_str(name),
            Face::Any => text.push('?'),
            Face::Wall => text.push('#'),
        })
    }
}
