//! The pieces that a picture shows.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;

use crate::grid::{Direction, Pieces};
use crate::picture::{Face, Picture};

/// One piece of a [`Picture`].
#[derive(Clone, Debug)]
pub struct Outline {
    /// Its name.
    pub face: Face,
    /// Where it lies, in order.
    pub cells: Vec<usize>,
}

/// Why the cells with one name are no piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Misshapen {
    /// The first cell that shows it.
    pub cell: usize,
    cause: String,
}

impl Picture {
    /// Its pieces, in the order of their first cells.
    pub fn outlines(&self) -> Result<Vec<Outline>, Misshapen> {
        let (mut outlines, mut places) = (Vec::new(), BTreeMap::new());
        for (cell, face) in self.faces().iter().enumerate().filter(|(_, face)| face.is_piece()) {
            let tile = (self.pieces() == Pieces::Tiles).then_some(cell);
            let place = *places.entry((face, tile)).or_insert_with(|| {
                outlines.push(Outline { face: face.clone(), cells: Vec::new() });
                outlines.len() - 1
            });
            outlines[place].cells.push(cell);
        }
        outlines.iter().find_map(|outline| self.fault(outline)).map_or(Ok(outlines), Err)
    }

    fn fault(&self, Outline { face, cells }: &Outline) -> Option<Misshapen> {
        let (shape, first) = (self.shape(), cells[0]);
        let joined = |&cell: &usize| {
            let ways = Direction::ALL.into_iter().filter(move |&way| self.is_joined(cell, way));
            ways.filter_map(move |way| shape.step(cell, way))
        };
        let whole = Vec::from_iter(bfs_reach(first, joined));
        let fault = |cell, cause| Some(Misshapen { cell, cause });
        if let Some(&apart) = cells.iter().find(|cell| !whole.contains(cell)) {
            return fault(
                apart,
                format!("{face} is in two parts; each piece needs a name of its own"),
            );
        } else if self.pieces() != Pieces::Cars {
            return None;
        }
        let Some(second) = cells.get(1) else {
            return fault(first, format!("{face} is one cell, and a car has two or more"));
        };
        let is_across = shape.position(*second).0 == shape.position(first).0;
        let lane = |cell| if is_across { shape.position(cell).0 } else { shape.position(cell).1 };
        let astray = cells.iter().find(|&&cell| lane(cell) != lane(first))?;
        fault(*astray, format!("{face} is bent, and a car lies in one row or column"))
    }
}
