use std::sync::Arc;

use slide_engine::runtime::Pages;

use super::blocks::Blocks;
use super::order::{Order, pass_weight, rank};
use super::pattern::{MAX_CELLS, Pattern, cells_of};

/// One bit for every state of a pattern: the second lowest bit of its distance from home.
pub(crate) struct PatternDatabase {
    pub(crate) pattern: Pattern,
    pub(crate) blocks: Arc<Blocks>,
    pub(crate) bits: Pages,
}

/// A pattern's tiles and the blank, on the table's upright board.
#[derive(Clone, Copy)]
pub(super) struct AbstractState {
    occupied: u32,
    rank: u32,
    blank: usize,
    /// Meaningful on the occupied cells only.
    labels: [u8; MAX_CELLS],
}

impl AbstractState {
    /// The state with the tile labelled `n` on the `n`th of `cells`.
    pub(super) fn new(cells: impl Iterator<Item = usize>, blank: usize) -> Self {
        let (mut occupied, mut labels) = (0, [0; MAX_CELLS]);
        for (label, cell) in cells.enumerate() {
            occupied |= 1 << cell;
            labels[cell] = label as u8;
        }
        let order: Order = cells_of(occupied).map(|cell| labels[cell]).collect();
        Self { occupied, rank: rank(&order) as u32, blank, labels }
    }

    #[inline(always)]
    fn rank_after(&self, from: usize, to: usize) -> u32 {
        let between = (1 << from.max(to)) - (2 << from.min(to));
        let passed = cells_of(self.occupied & between)
            .map(|cell| pass_weight(self.labels[from], self.labels[cell]));
        self.rank.wrapping_add_signed(passed.sum::<i32>() * if from < to { 1 } else { -1 })
    }
}

impl PatternDatabase {
    pub(crate) fn new(pattern: Pattern, blocks: Arc<Blocks>, bits: Pages) -> Self {
        Self { pattern, blocks, bits }
    }

    /// The fewest moves of the pattern's tiles that bring them home, found by walking downhill.
    ///
    /// The state must come from a solvable board.
    #[inline(always)]
    pub(super) fn distance(&self, state: AbstractState) -> u32 {
        self.descend(state, |_, _| 0, drop)
    }

    /// The same walk. Of the slides that lead down it takes the one with the least `name`, which it
    /// shows to `visit`.
    #[inline(always)]
    pub(super) fn descend(
        &self,
        mut state: AbstractState,
        name: impl Fn(usize, usize) -> u8,
        mut visit: impl FnMut(u8),
    ) -> u32 {
        let (geometry, index, bits) = (self.blocks.geometry, self.blocks.index(), &*self.bits);
        let bit = |occupied, blank, rank| {
            let entry = index.entry(occupied, blank, rank);
            usize::from(bits[entry / 8] >> (entry % 8) & 1)
        };
        let parity = geometry.colour(state.occupied) ^ geometry.colour(self.pattern.homes);
        let mut low_bits = 2 * bit(state.occupied, state.blank, state.rank) + parity;
        for distance in 0..u8::MAX {
            let AbstractState { occupied, rank, blank, .. } = state;
            let region = geometry.region(occupied, blank);
            if occupied == self.pattern.homes && rank == 0 && region >> self.pattern.blank & 1 == 1
            {
                return distance.into();
            }
            low_bits = (low_bits + 3) % 4;
            // Every neighbour is read, with no branch between, so that their cache misses overlap.
            let mut downhill = (u8::MAX, 0, 0, 0);
            geometry.for_each_slide(
                occupied,
                region,
                #[inline(always)]
                |from, to| {
                    let rank = state.rank_after(from, to);
                    let is_lower = bit(occupied ^ 1 << from ^ 1 << to, from, rank) == low_bits / 2;
                    let slide = (name(from, to), from, to, rank);
                    let is_better = is_lower & (slide.0 <= downhill.0);
                    downhill = std::hint::select_unpredictable(is_better, slide, downhill);
                },
            );
            let (taken, from, to, rank) = downhill;
            visit(taken);
            state.labels[to] = state.labels[from];
            state = AbstractState {
                occupied: occupied ^ 1 << from ^ 1 << to,
                rank,
                blank: from,
                ..state
            };
        }
        unreachable!("a table that passed its checksum leads home from every solvable board")
    }
}
