use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::grid::Direction;
use slide_engine::runtime::{Memory, cpu};
use smallvec::SmallVec;

use super::database::{AbstractState, PatternDatabase};
use super::joint::JointPlacements;
use super::partition::Tier;
use super::pattern::{MAX_CELLS, Pattern, Symmetry, cells_of};

/// Maps a board to the abstract state that one database knows: its pattern's tiles and the blank.
pub(crate) struct Abstraction {
    pub(crate) table: Arc<PatternDatabase>,
    pub(super) symmetry: Symmetry,
    /// Where each cell of the board lies on the table's upright board.
    pub(crate) cells: SmallVec<[u8; MAX_CELLS]>,
    /// The home cell, on the board, of the tile with each label.
    pub(crate) tiles: SmallVec<[u8; MAX_CELLS]>,
}

impl Abstraction {
    /// The abstract state when the tile whose home is `n` stands on `places[n]`.
    fn state(&self, places: &[u8], blank: usize) -> AbstractState {
        let cell_of = |&tile: &u8| self.cells[usize::from(places[usize::from(tile)])].into();
        AbstractState::new(self.tiles.iter().map(cell_of), self.cells[blank].into())
    }

    /// The table's entry for that state.
    pub(crate) fn distance(&self, places: &[u8], blank: usize) -> u32 {
        let state = self.state(places, blank);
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
    pub(super) joint: JointPlacements,
}

impl PatternHeuristic {
    /// `tables` has one for each of the tier's patterns.
    pub(crate) fn new(
        tier: Tier,
        tables: &[Arc<PatternDatabase>],
        memory: &Memory,
    ) -> Result<Self, StopReason> {
        let abstraction = |homes: u32| {
            let (pattern, symmetry) = Pattern::canonical(tier.shape, homes, tier.blank_home);
            let table = tables
                .iter()
                .find(|table| table.pattern == pattern)
                .expect("the tier's tables are given");
            let mut tiles: SmallVec<_> = cells_of(homes).map(|home| home as u8).collect();
            tiles.sort_unstable_by_key(|&home| symmetry.apply(usize::from(home)));
            let cells = (0..tier.shape.cells()).map(|cell| symmetry.apply(cell) as u8).collect();
            Abstraction { table: table.clone(), symmetry, cells, tiles }
        };
        Ok(Self {
            tier,
            joint: JointPlacements::new(tables.iter().map(|table| &table.blocks), memory)?,
            partitions: tier
                .partitions()
                .map(|sets| sets.into_iter().filter(|&set| set != 0).map(abstraction).collect()),
        })
    }

    /// The first shortest solution, if one pattern has every tile, so that it takes no search.
    pub(crate) fn descent(&self, homes: impl Iterator<Item = usize>) -> Option<Vec<Direction>> {
        let [whole] = &self.partitions[0][..] else { return None };
        let (places, columns) = (places(homes), self.tier.shape.columns());
        let [down, right] = [columns, 1].map(|cell| whole.cells[cell].wrapping_sub(whole.cells[0]));
        let direction = |from: usize, to: usize| {
            let offset = from.wrapping_sub(to) as u8;
            let is_horizontal = offset != down && offset != down.wrapping_neg();
            2 * u8::from(is_horizontal) + u8::from(offset == down || offset == right)
        };
        let (state, mut moves) =
            (whole.state(&places, places[self.tier.blank_home].into()), Vec::new());
        whole.table.descend(state, direction, |way| moves.push(Direction::ALL[usize::from(way)]));
        Some(moves)
    }

    /// A lower bound for the solvable board whose cells hold the tiles with these `homes`.
    pub(crate) fn estimate(&self, homes: impl Iterator<Item = usize>) -> u32 {
        let places = places(homes);
        let blank = places[self.tier.blank_home].into();
        let sum = |partition: &Vec<Abstraction>| {
            partition.iter().map(|abstraction| abstraction.distance(&places, blank)).sum()
        };
        u32::max(sum(&self.partitions[0]), sum(&self.partitions[1]))
    }
}

/// The cell of each tile, by its home.
fn places(homes: impl Iterator<Item = usize>) -> [u8; MAX_CELLS] {
    let mut places = [0; MAX_CELLS];
    homes.enumerate().for_each(|(cell, home)| places[home] = cell as u8);
    places
}
