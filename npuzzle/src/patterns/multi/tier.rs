//! Which patterns are used, and how a board is turned to look each up.

use slide_engine::grid::{Metric, Shape};

use crate::patterns::pattern::{Pattern, Symmetry, cells_of};

/// The largest board that has these tables.
pub(crate) const MAX_CELLS: usize = 16;
/// The most tiles in a pattern.
pub(crate) const MAX_TILES: usize = 8;
/// How many patterns each axis has.
pub(crate) const PATTERNS: usize = 2;

/// One strength of tables for one kind of goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MultiTier {
    pub(crate) shape: Shape,
    pub(crate) blank_home: usize,
    /// The tiles in a pattern.
    pub(crate) tiles: usize,
}

/// A pattern, and the board as its table sees it.
pub(crate) struct View {
    pub(crate) pattern: Pattern,
    /// Where each cell of the board lies on the table's.
    pub(crate) cells: Vec<usize>,
    /// The home, on the board, of the tile with each label. The blank's stands for none.
    pub(crate) tiles: [u8; MAX_TILES],
}

impl MultiTier {
    /// The tiers for a goal, weakest first. A single row or column and a board of more than
    /// [`MAX_CELLS`] cells have none.
    pub(crate) fn all(shape: Shape, blank_home: usize) -> Vec<Self> {
        let sizes: &[usize] = match shape.cells() {
            _ if shape.is_line() => &[],
            ..=6 => &[shape.cells() - 1],
            7..=9 => &[4, shape.cells() - 1],
            10..=12 => &[4, 6, 8],
            13..=MAX_CELLS => &[4, 5, 6, 7],
            _ => &[],
        };
        sizes.iter().map(|&tiles| Self { shape, blank_home, tiles }).collect()
    }

    /// The tables that this tier needs.
    pub(crate) fn patterns(self) -> Vec<Pattern> {
        let mut patterns = Vec::from_iter(self.views().iter().flatten().map(|view| view.pattern));
        patterns.sort_unstable();
        patterns.dedup();
        patterns
    }

    /// Those that count vertical moves, and those that count horizontal ones.
    pub(crate) fn views(self) -> [[View; PATTERNS]; 2] {
        [false, true].map(|is_transposed| {
            // Mirrored so that the blank's home comes early, which lets goals share tables.
            let mirrors = Symmetry::mirrors(self.shape, is_transposed);
            let symmetry = mirrors.min_by_key(|symmetry| symmetry.apply(self.blank_home));
            let symmetry = symmetry.expect("a board is an image of itself");
            let cells = Vec::from_iter((0..self.shape.cells()).map(|cell| symmetry.apply(cell)));
            std::array::from_fn(|number| self.view(number, symmetry.image(), cells.clone()))
        })
    }

    fn view(self, number: usize, shape: Shape, cells: Vec<usize>) -> View {
        let blank = cells[self.blank_home];
        let mut homes = Vec::from_iter((0..shape.cells()).filter(|&cell| cell != blank));
        // The first columns, and the last. On 4x4 they search fewer nodes than rows, corners or
        // diagonals do.
        homes.sort_unstable_by_key(|&cell| (shape.position(cell).1, cell));
        if number > 0 {
            homes.reverse();
        }
        let homes: u32 = homes[..self.tiles].iter().map(|cell| 1 << cell).sum();
        let on_board = |home| cells.iter().position(|&cell| cell == home);
        let mut tiles = [self.blank_home as u8; MAX_TILES];
        tiles
            .iter_mut()
            .zip(cells_of(homes).filter_map(on_board))
            .for_each(|(tile, home)| *tile = home as u8);
        View { pattern: Pattern { shape, homes, blank, metric: Metric::Multi }, cells, tiles }
    }
}
