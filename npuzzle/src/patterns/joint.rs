//! One list of placements for all the tables of a tier, so that no lane need find its own.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::runtime::{Memory, Reservation};

use super::blocks::Blocks;

/// Lanes work out a set's number in two parts, of which the upper counts from this bit.
pub(super) const SPLIT: u32 = 10;

pub(super) struct JointPlacements {
    /// Those of the patterns of full size, and of the one that has the tiles left over.
    blocks: [Arc<Blocks>; 2],
    /// A copy of both, if they differ.
    both: Vec<u64>,
    /// Where the second starts in it.
    pub(super) smaller_start: u32,
    _reservation: Reservation,
}

impl JointPlacements {
    /// For tables with these `blocks`, which are of one shape and of at most two sizes.
    pub(super) fn new<'a>(
        blocks: impl Iterator<Item = &'a Arc<Blocks>>,
        memory: &Memory,
    ) -> Result<Self, StopReason> {
        let mut sizes = Vec::from_iter(blocks);
        sizes.sort_by_key(|blocks| blocks.tiles);
        sizes.dedup_by_key(|blocks| blocks.tiles);
        let (smaller, larger) = match sizes[..] {
            [only] => (only, only),
            [smaller, larger] => (smaller, larger),
            _ => unreachable!("a tier has patterns of one size, and what is left over"),
        };
        let start = larger.placements.len().next_multiple_of(1 << SPLIT);
        let copied =
            if smaller.tiles < larger.tiles { start + smaller.placements.len() } else { 0 };
        let (_reservation, mut both) =
            (memory.reserve(copied * size_of::<u64>())?, vec![0; copied]);
        if copied > 0 {
            both[..larger.placements.len()].copy_from_slice(&larger.placements);
            both[start..].copy_from_slice(&smaller.placements);
        }
        Ok(Self {
            blocks: [larger.clone(), smaller.clone()],
            both,
            smaller_start: start as u32,
            _reservation,
        })
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[u64] {
        if self.both.is_empty() { &self.blocks[0].placements } else { &self.both }
    }

    /// In the larger patterns, and in the smaller.
    pub(super) fn tiles(&self) -> [usize; 2] {
        [self.blocks[0].tiles, self.blocks[1].tiles]
    }

    #[inline(always)]
    pub(super) fn row_bytes(&self) -> [u32; 2] {
        [self.blocks[0].row_bytes() as u32, self.blocks[1].row_bytes() as u32]
    }
}
