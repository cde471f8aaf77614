//! One index for all the tables of a tier, so that a look-up follows no pointers to find its own.

use super::blocks::{Blocks, PART_ENTRIES, place_part};
use super::order::{factorial, pass_weight, unrank};
use super::pattern::MAX_CELLS;

const LOW_BITS: u32 = PART_ENTRIES.ilog2();
/// Marks the occupied cells of a pattern that has only the tiles left over by the others.
const SMALLER: u32 = 1 << MAX_CELLS;
const MOST_TILES: usize = 8;

pub(crate) struct JointIndex {
    most_tiles: usize,
    /// As in [`Blocks`], but with the smaller patterns' placements after the others'.
    parts: [u32; 2 * PART_ENTRIES],
    placements: Vec<u64>,
    /// By an order's rank, a tile's place in it and its next place, the next rank. Adding a last
    /// tile to an order leaves its rank as it is, so this serves the smaller patterns too.
    ranks: Vec<u16>,
}

impl JointIndex {
    /// The index for tables with these `blocks`, which are of one shape and of at most two sizes.
    pub(crate) fn new<'a>(blocks: impl Iterator<Item = &'a Blocks>) -> Self {
        let mut sizes = Vec::from_iter(blocks);
        sizes.sort_by_key(|blocks| std::cmp::Reverse(blocks.tiles));
        sizes.dedup_by_key(|blocks| blocks.tiles);
        let most_tiles = sizes[0].tiles;
        assert!(sizes.len() <= 2 && most_tiles <= MOST_TILES, "no large board has such a tier");

        let (mut parts, mut placements) = ([0; 2 * PART_ENTRIES], Vec::new());
        let (low, high) = parts.split_at_mut(PART_ENTRIES);
        (0..).zip(low).for_each(|(part, place)| *place = place_part(part, 0, 0));
        for (blocks, high) in sizes.iter().zip(high.chunks_mut((SMALLER >> LOW_BITS) as usize)) {
            for (part, place) in (0_u32..).zip(high) {
                if let Some(lower_tiles) = blocks.tiles.checked_sub(part.count_ones() as usize) {
                    *place =
                        placements.len() as u32 + place_part(part, LOW_BITS as usize, lower_tiles);
                }
            }
            placements.extend_from_slice(&blocks.placements);
        }
        Self { most_tiles, parts, placements, ranks: next_ranks(most_tiles) }
    }

    /// What to add to the occupied cells of a pattern of so many `tiles`.
    pub(crate) fn mark(&self, tiles: usize) -> u32 {
        if tiles < self.most_tiles { SMALLER } else { 0 }
    }

    /// Bits of the [marked](Self::mark) cells past the 26th do not count.
    #[inline(always)]
    pub(crate) fn placement(&self, occupied: u32) -> &u64 {
        let [low, high] = [occupied, occupied >> LOW_BITS].map(|part| part as usize % PART_ENTRIES);
        &self.placements[(self.parts[low] + self.parts[PART_ENTRIES + high]) as usize]
    }

    /// The rank of an order once the tile at one place in it has gone to another.
    #[inline(always)]
    pub(crate) fn next_rank(&self, rank: u32, from: u32, to: u32) -> u32 {
        self.ranks[((rank * MOST_TILES as u32 + from) * MOST_TILES as u32 + to) as usize].into()
    }
}

fn next_ranks(tiles: usize) -> Vec<u16> {
    let mut ranks = vec![0; factorial(tiles) * MOST_TILES * MOST_TILES];
    for (rank, row) in ranks.chunks_mut(MOST_TILES * MOST_TILES).enumerate() {
        let order = unrank(tiles, rank);
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            let passed = (from.min(to)..=from.max(to)).filter(|&place| place != from);
            let change: i32 = passed.map(|place| pass_weight(order[from], order[place])).sum();
            row[from * MOST_TILES + to] =
                (rank as i32 + if from < to { change } else { -change }) as u16;
        }
    }
    ranks
}
