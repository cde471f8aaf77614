//! Lists the children of a batch of nodes, with no branch on any one.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u8x32;
use slide_engine::fast::BATCH;

use super::node::{Cell, Node, Row};
use crate::lanes::MOST_LANES;

/// Room for four of each parent, and some copies.
const MOST: usize = 4 * BATCH + MOST_LANES;

/// For each set of directions, its members from last to first, a byte each.
const LISTED_DIRECTIONS: [u32; 16] = {
    let (mut lists, mut set) = ([0; 16], 1_usize);
    while set < 16 {
        lists[set] = lists[set ^ 1 << set.ilog2()] << 8 | set.ilog2();
        set += 1;
    }
    lists
};

/// The moves to try, in the reverse of the search's order.
#[repr(C, align(64))]
pub(super) struct Children {
    /// Each parent's.
    pub(super) rows: [Row; MOST],
    pub(super) blanks: [Cell; MOST],
    /// In the batch.
    pub(super) places: [u8; MOST],
    pub(super) directions: [u8; MOST],
}

impl Children {
    pub(super) const NONE: Self =
        Self { rows: [[0; 32]; MOST], blanks: [0; MOST], places: [0; MOST], directions: [0; MOST] };

    /// Lists those of `parents`, and returns their number. Copies of the last fill its eight lanes.
    #[inline(always)]
    pub(super) fn list(&mut self, simd: impl Simd, parents: &[Node]) -> usize {
        let mut count = 0;
        const { assert!(BATCH <= 256, "a place is a byte") };
        for (place, parent) in parents.iter().enumerate() {
            // Four are written, and the next parent's overwrite those that are not there.
            let directions = LISTED_DIRECTIONS[usize::from(parent.open % 16)];
            self.write(
                count,
                u8x32::load_array(simd, parent.row),
                [parent.blank, place as u8],
                directions.to_le_bytes(),
            );
            count += usize::from(parent.open).count_ones() as usize;
        }
        if let Some(last) = count.checked_sub(1) {
            self.write(
                last,
                u8x32::load_array(simd, self.rows[last]),
                [self.blanks[last], self.places[last]],
                [self.directions[last]; 8],
            );
        }
        count
    }

    #[inline(always)]
    fn write<const COPIES: usize>(
        &mut self,
        first: usize,
        row: u8x32<impl Simd>,
        [blank, place]: [u8; 2],
        directions: [u8; COPIES],
    ) {
        let first = first % (4 * BATCH);
        for place in first..first + COPIES {
            row.store_array(&mut self.rows[place]);
        }
        self.blanks[first..first + COPIES].copy_from_slice(&[blank; COPIES]);
        self.places[first..first + COPIES].copy_from_slice(&[place; COPIES]);
        self.directions[first..first + COPIES].copy_from_slice(&directions);
    }
}
