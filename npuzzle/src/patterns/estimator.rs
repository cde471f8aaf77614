use std::sync::Arc;

use smallvec::SmallVec;

use super::partition::Tier;
use super::pattern::{MAX_CELLS, Pattern, cells_of};
use super::table::{Position, Table};
use crate::runtime::cpu;

/// How one table sees a board.
pub(crate) struct Lens {
    pub(crate) table: Arc<Table>,
    /// Where each cell of the board lies on the table's upright board.
    pub(crate) cells: SmallVec<[u8; MAX_CELLS]>,
    /// The home cell, on the board, of the tile with each label.
    pub(crate) tiles: SmallVec<[u8; MAX_CELLS]>,
}

impl Lens {
    /// What the table sees when the tile whose home is `n` stands on `places[n]`.
    pub(crate) fn position(&self, places: &[u8], blank: usize) -> Position {
        let cell_of = |&tile: &u8| self.cells[usize::from(places[usize::from(tile)])].into();
        Position::new(self.tiles.iter().map(cell_of), self.cells[blank].into())
    }

    pub(crate) fn distance(&self, position: Position) -> u32 {
        cpu::tuned(
            #[inline(always)]
            || self.table.distance(position),
        )
    }
}

/// A tier with its tables. In each of two views the lenses' distances add up to a lower bound.
pub(crate) struct Estimator {
    pub(crate) tier: Tier,
    pub(crate) views: [Vec<Lens>; 2],
}

impl Estimator {
    /// `tables` has one for each of the tier's patterns.
    pub(crate) fn new(tier: Tier, tables: &[Arc<Table>]) -> Self {
        let lens = |homes: u32| {
            let (pattern, symmetry) = Pattern::canonical(tier.shape, homes, tier.blank_home);
            let table = tables
                .iter()
                .find(|table| table.pattern == pattern)
                .expect("the tier's tables are given");
            let mut tiles: SmallVec<_> = cells_of(homes).map(|home| home as u8).collect();
            tiles.sort_by_key(|&home| symmetry.apply(usize::from(home)));
            let cells = (0..tier.shape.cells()).map(|cell| symmetry.apply(cell) as u8).collect();
            Lens { table: table.clone(), cells, tiles }
        };
        Self { tier, views: tier.views().map(|sets| sets.into_iter().map(lens).collect()) }
    }

    /// A lower bound for the solvable board whose cells hold the tiles with these `homes`.
    pub(crate) fn estimate(&self, homes: impl Iterator<Item = usize>) -> u32 {
        let mut places = [0; MAX_CELLS];
        for (cell, home) in homes.enumerate() {
            places[home] = cell as u8;
        }
        let blank = places[self.tier.blank_home].into();
        let sum = |view: &Vec<Lens>| {
            view.iter().map(|lens| lens.distance(lens.position(&places, blank))).sum()
        };
        u32::max(sum(&self.views[0]), sum(&self.views[1]))
    }
}
