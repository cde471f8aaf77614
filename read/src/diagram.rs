use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use slide_engine::grid::{Grid, Shape, TileError};
use slide_engine::{Face, Picture};

/// `7`, `07` and `7.0` are one tile.
pub(crate) fn face_named(name: &str) -> Face {
    let whole = || {
        let real = name.contains(['.', '+']).then(|| name.parse::<f64>().ok())??;
        (f64::from(real as u32) == real).then_some(real as u32)
    };
    let number =
        name.starts_with(|c: char| c.is_ascii_digit()).then(|| name.parse().ok().or_else(whole));
    number.flatten().map_or_else(|| Face::Name(name.into()), Face::of)
}

/// A board or a goal as it is written. Tiles may have names and be alike, and there may be several
/// blanks.
///
/// It parses from, and displays as, text such as `C A T/D O G/H I _` or `1 2 3/? ? ?/? ? ?`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    picture: Picture,
    is_named: bool,
}

impl From<Picture> for Diagram {
    fn from(picture: Picture) -> Self {
        Self { picture, is_named: true }
    }
}

impl Diagram {
    /// The most cells in a diagram that is read or solved.
    pub const MAX_CELLS: usize = 10_000;

    /// The diagram with these faces, row by row, if there is one for each cell.
    pub fn new(shape: Shape, faces: Vec<Face>) -> Result<Self, TileError> {
        Picture::new(shape, faces).map(Self::from)
    }

    /// The diagram that shows each tile of `grid` by its `face`.
    pub fn of(grid: &impl Grid, face: impl FnMut(u32) -> Face) -> Self {
        Picture::of(grid, face).into()
    }

    pub(crate) fn unnamed(self) -> Self {
        Self { is_named: false, ..self }
    }

    /// Whether its names are the user's. If only shapes were drawn, the reader has made them up.
    pub fn is_named(&self) -> bool {
        self.is_named
    }

    /// A board that meets this goal. Its `?` get a blank if it has none, and the lowest numbers that are free.
    #[must_use]
    pub fn filled(&self) -> Self {
        let (taken, mut faces) = (self.counts(), self.faces().to_vec());
        let free = (0..).map(Face::of).filter(|face| !taken.contains_key(face));
        faces.iter_mut().filter(|it| **it == Face::Any).zip(free).for_each(|(open, it)| *open = it);
        Self::new(self.shape(), faces).expect("it has the goal's cells")
    }

    /// Whether this has only distinct numbers below its count of cells, and perhaps `?`.
    pub fn is_numbered(&self) -> bool {
        let mut is_seen = vec![false; self.faces().len()];
        let mut is_new =
            |tile| is_seen.get_mut(tile).is_some_and(|it| !std::mem::replace(it, true));
        self.faces().iter().all(|face| match face {
            Face::Blank => is_new(0),
            Face::Number(number) => is_new(*number as usize),
            other => *other == Face::Any,
        })
    }

    /// Whether it has a blank, or leaves a cell open for one.
    pub fn has_room(&self) -> bool {
        self.faces().iter().any(|face| matches!(face, Face::Blank | Face::Any))
    }

    /// How many there are of each face.
    pub fn counts(&self) -> BTreeMap<&Face, usize> {
        let mut counts = BTreeMap::new();
        self.faces().iter().for_each(|face| *counts.entry(face).or_default() += 1);
        counts
    }

    /// A face that `goal` shows more often than this does, with this count and then the goal's.
    pub fn lacks<'a>(&self, goal: &'a Self) -> Option<(&'a Face, usize, usize)> {
        let held = self.counts();
        let asked = goal.counts().into_iter().filter(|(face, _)| **face != Face::Any);
        asked
            .map(|(face, asked)| (face, held.get(face).copied().unwrap_or(0), asked))
            .find(|(_, held, asked)| held < asked)
    }
}

impl Deref for Diagram {
    type Target = Picture;

    fn deref(&self) -> &Picture {
        &self.picture
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.picture.fmt(f)
    }
}
