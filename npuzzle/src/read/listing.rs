//! A board of known shape whose values come one after another, with no rows to go by.

use slide_engine::grid::{Grid, Shape};

use super::entry::Entry;
use super::error::Fault;
use super::resolve;
use super::resolve::count;
use super::row::{Cell, Row};
use crate::model::Board;

pub(super) struct Listing {
    pub(super) shape: Shape,
    pub(super) start: Cell,
    cells: Vec<Cell>,
    /// Whether the values are each tile's position, first on the board and then in its goal, as in
    /// Burns and Ruml's files.
    pub(super) is_positions: bool,
}

impl Listing {
    pub(super) fn new(shape: Shape, start: Cell, is_positions: bool) -> Self {
        Self { shape, start, cells: Vec::new(), is_positions }
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.cells.extend(row.values());
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    fn needed(&self) -> usize {
        self.shape.cells() * (1 + usize::from(self.is_positions))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.len() >= self.needed()
    }

    /// Drops the first value if it repeats the size and the board is the worse for it.
    pub(super) fn drop_size_line(&mut self) -> bool {
        let side = self.cells[0].value as usize;
        let is_size_line = Shape::new(side, side) == Ok(self.shape)
            && self.cells[1..].iter().any(|cell| cell.value as usize == side);
        is_size_line && self.cells.drain(..1).len() == 1
    }

    pub(super) fn finish(self) -> Result<Entry, Fault> {
        let Self { shape, start, cells, is_positions } = &self;
        if self.len() != self.needed() {
            let cause = format!(
                "a {shape} board needs {} here, but there are {}",
                count(self.needed(), "value"),
                self.len()
            );
            return Err(Fault::at(cells.last().unwrap_or(start), cause));
        }
        let (first, second) = cells.split_at(shape.cells());
        let board = resolve::board(*shape, first.iter(), true)?;
        Ok(if *is_positions {
            let goal = resolve::board(*shape, second.iter(), true)?;
            Entry { board: inverse(&board), goal: Some(inverse(&goal)), line: start.line }
        } else {
            Entry { board, goal: None, line: start.line }
        })
    }
}

fn inverse(positions: &Board) -> Board {
    let mut tiles = vec![0; positions.shape().cells()];
    (0..).zip(positions.tiles()).for_each(|(tile, position)| tiles[position as usize] = tile);
    Board::new(positions.shape(), &tiles).expect("the inverse of a permutation is one")
}
