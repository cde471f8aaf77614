use std::sync::Arc;

use slide_engine::runtime::cpu;
use smallvec::SmallVec;

use super::database::{AbstractState, PatternDatabase};
use super::partition::Tier;
use super::pattern::{MAX_CELLS, Pattern, cells_of};

/// Maps a board to the abstract state that one database knows: its pattern's tiles and the blank.
pub(crate) struct Abstraction {
    pub(crate) table: Arc<PatternDatabase>,
    /// Where each cell of the board lies on the table's upright board.
    pub(crate) cells: SmallVec<[u8; MAX_CELLS]>,
    /// The home cell, on the board, of the tile with each label.
    pub(crate) tiles: SmallVec<[u8; MAX_CELLS]>,
}

impl Abstraction {
    /// The abstract state when the tile whose home is `n` stands on `places[n]`.
    pub(crate) fn state(&self, places: &[u8], blank: usize) -> AbstractState {
        let cell_of = |&tile: &u8| self.cells[usize::from(places[usize::from(tile)])].into();
        AbstractState::new(self.tiles.iter().map(cell_of), self.cells[blank].into())
    }

    pub(crate) fn distance(&self, state: AbstractState) -> u32 {
        cpu::vectorised(
            #[inline(always)]
            || self.table.distance(state),
        )
    }
}

/// An admissible heuristic: the databases of a partition add up, and the larger of two partitions'
/// sums is the estimate.
pub(crate) struct PatternHeuristic {
    pub(crate) tier: Tier,
    pub(crate) partitions: [Vec<Abstraction>; 2],
}

impl PatternHeuristic {
    /// `tables` has one for each of the tier's patterns.
    pub(crate) fn new(tier: Tier, tables: &[Arc<PatternDatabase>]) -> Self {
        let abstraction = |homes: u32| {
            let (pattern, symmetry) = Pattern::canonical(tier.shape, homes, tier.blank_home);
            let table = tables
                .iter()
                .find(|table| table.pattern == pattern)
                .expect("the tier's tables are given");
            let mut tiles: SmallVec<_> = cells_of(homes).map(|home| home as u8).collect();
            tiles.sort_unstable_by_key(|&home| symmetry.apply(usize::from(home)));
            let cells = (0..tier.shape.cells()).map(|cell| symmetry.apply(cell) as u8).collect();
            Abstraction { table: table.clone(), cells, tiles }
        };
        Self {
            tier,
            partitions: tier
                .partitions()
                .map(|sets| sets.into_iter().filter(|&set| set != 0).map(abstraction).collect()),
        }
    }

    /// A lower bound for the solvable board whose cells hold the tiles with these `homes`.
    pub(crate) fn estimate(&self, homes: impl Iterator<Item = usize>) -> u32 {
        let mut places = [0; MAX_CELLS];
        for (cell, home) in homes.enumerate() {
            places[home] = cell as u8;
        }
        let blank = places[self.tier.blank_home].into();
        let sum = |partition: &Vec<Abstraction>| {
            partition
                .iter()
                .map(|abstraction| abstraction.distance(abstraction.state(&places, blank)))
                .sum()
        };
        u32::max(sum(&self.partitions[0]), sum(&self.partitions[1]))
    }
}
