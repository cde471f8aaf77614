//! All that drawings and pages know of a state.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Grid, Shape, TileError};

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
}

impl Face {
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
        }
    }
}

/// A state or a goal, as a face on each cell. It displays as `C A T/D O G/H I _`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    shape: Shape,
    faces: Vec<Face>,
}

impl Picture {
    /// The picture with these faces, row by row, if there is one for each cell.
    pub fn new(shape: Shape, faces: Vec<Face>) -> Result<Self, TileError> {
        match faces.len() {
            found if found == shape.cells() => Ok(Self { shape, faces }),
            found => Err(TileError::Count { shape, found }),
        }
    }

    /// The picture that shows each tile of `grid` by its `face`.
    pub fn of(grid: &impl Grid, face: impl FnMut(u32) -> Face) -> Self {
        Self { shape: grid.shape(), faces: grid.tiles().map(face).collect() }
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
        // Among letters, a zero would look like a tile.
        let has_names = self.faces.iter().any(|face| matches!(face, Face::Name(_)));
        self.shape.write(f, |cell, text| match &self.faces[cell] {
            Face::Blank => text.push(if has_names { '_' } else { '0' }),
            Face::Number(number) => text.push_str(itoa::Buffer::new().format(*number)),
            Face::Name(name) => text.push_str(name),
            Face::Any => text.push('?'),
        })
    }
}
