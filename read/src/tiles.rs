use slide_engine::Face;
use slide_engine::grid::{Grid, Layout, Permutation, Shape};

use crate::diagram::Diagram;
use crate::label::names_layout;
use crate::words::words;

/// How the tiles of an ordinary board are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    /// As numbers.
    #[default]
    Numbers,
    /// With `A` for 1, and so on.
    Capitals,
    /// With `a` for 1, and so on.
    SmallLetters,
}

impl Spelling {
    /// What `tile` shows.
    pub fn face(self, tile: u32) -> Face {
        let first = match self {
            Self::Capitals if (1..=26).contains(&tile) => b'A',
            Self::SmallLetters if (1..=26).contains(&tile) => b'a',
            _ => return Face::of(tile),
        };
        Face::Name(char::from(first + tile as u8 - 1).to_string().into())
    }
}

/// A board or a goal, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tiles {
    /// An ordinary board: each tile once, and one blank.
    Numbered(Permutation, Spelling),
    /// Any other.
    Named(Diagram),
}

impl Tiles {
    /// The rectangle.
    pub fn shape(&self) -> Shape {
        match self {
            Self::Numbered(tiles, _) => tiles.shape(),
            Self::Named(diagram) => diagram.shape(),
        }
    }

    /// What each cell shows.
    pub fn into_diagram(self) -> Diagram {
        match self {
            Self::Numbered(tiles, spelling) => Diagram::of(&tiles, |tile| spelling.face(tile)),
            Self::Named(diagram) => diagram,
        }
    }

    /// Whether it is that standard goal, however it is spelt.
    pub(crate) fn is(&self, layout: Layout) -> bool {
        matches!(self, Self::Numbered(it, _) if it.tiles().eq(layout.tiles(it.shape())))
    }

    /// An ordinary board, if that is what a diagram shows.
    pub(crate) fn simplified(self) -> Self {
        let Self::Named(diagram) = self else { return self };
        let number = |face: &Face| match face {
            Face::Blank => Some(0),
            Face::Number(number) => Some(*number),
            _ => None,
        };
        let numbers: Option<Vec<_>> = diagram.faces().iter().map(number).collect();
        match numbers.map(|numbers| Permutation::new(diagram.shape(), &numbers)) {
            Some(Ok(tiles)) => Self::Numbered(tiles, Spelling::Numbers),
            _ => Self::Named(diagram),
        }
    }
}

/// A goal, by its name or by its tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A standard one, for any shape.
    Layout(Layout),
    /// Any other.
    Tiles(Tiles),
}

impl Goal {
    /// The standard goal that `text` names, if it does.
    pub fn named(text: &str) -> Option<Self> {
        (text.len() < 20).then(|| names_layout(&words(text))).flatten().map(Self::Layout)
    }

    /// Its shape, if it has just one.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Layout(_) => None,
            Self::Tiles(tiles) => Some(tiles.shape()),
        }
    }

    /// The diagram whose tiles the boards must have, if they are no ordinary boards.
    pub fn own_tiles(&self) -> Option<&Diagram> {
        match self {
            Self::Tiles(Tiles::Named(diagram)) if !diagram.is_numbered() => Some(diagram),
            _ => None,
        }
    }

    /// Its tiles, which have `shape` if it is a standard one.
    pub fn for_shape(self, shape: Shape) -> Tiles {
        match self {
            Self::Layout(layout) => {
                let tiles = Permutation::new(shape, &layout.tiles(shape));
                Tiles::Numbered(tiles.expect("a layout has every tile once"), Spelling::Numbers)
            }
            Self::Tiles(tiles) => tiles,
        }
    }
}
