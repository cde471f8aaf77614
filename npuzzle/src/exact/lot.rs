//! As many children as a vector has lanes, and which of them are within the bound.

use std::ops::Range;

use fearless_simd::prelude::{Bytes, Select, Simd, SimdBase, SimdInt, SimdMask};

use super::children::Children;
use super::node::{PARTITIONS, PHASES, STEPS};
use crate::lanes::{Lanes, MOST_LANES, columns_of, load, look_up, store, store_rows};
use crate::patterns::{Columns, Probes, Slide};

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Lot<'a> {
    pub(super) probes: [Probes<'a>; PARTITIONS],
    /// As in [`Children`].
    places: [u8; MOST_LANES],
    directions: [u8; MOST_LANES],
    /// The parents' phases and costs, in columns.
    before: [[u8; MOST_LANES]; 2 * PARTITIONS],
    /// The children's own, in rows.
    pub(super) after: [[u8; 2 * PARTITIONS]; MOST_LANES],
    pub(super) hashes: [u64; MOST_LANES],
    pub(super) count: usize,
    /// A bit for each child that is wanted.
    pub(super) kept: u64,
    /// A bit for each that is within the bound, but past the limit on levels.
    pub(super) doubtful: u64,
}

impl Lot<'_> {
    pub(super) const NONE: Self = Self {
        probes: [Probes::NONE; PARTITIONS],
        places: [0; MOST_LANES],
        directions: [0; MOST_LANES],
        before: [[0; MOST_LANES]; 2 * PARTITIONS],
        after: [[0; 2 * PARTITIONS]; MOST_LANES],
        hashes: [0; MOST_LANES],
        count: 0,
        kept: 0,
        doubtful: 0,
    };

    /// Takes the first of the `children` that are `left`, and lays their cells out in `columns`.
    #[inline(always)]
    pub(super) fn take<'c, S: Simd>(
        &mut self,
        simd: S,
        children: &Children,
        left: Range<usize>,
        columns: &'c mut Columns,
    ) -> Slide<'c, S> {
        let (first, rows) = (left.start, &children.rows[left.start..]);
        for (&vector, column) in columns_of(simd, rows, 0).iter().zip(&mut *columns) {
            store(&[vector], column);
        }
        let rest = columns_of(simd, rows, 16);
        for column in 0..PHASES - 16 {
            store(&[rest[column]], &mut columns[16 + column]);
            store(&[rest[PHASES - 16 + column]], &mut self.before[column]);
        }
        let (directions, to) =
            (load(simd, &children.directions[first..]), load(simd, &children.blanks[first..]));
        store(&[directions], &mut self.directions);
        store(&[load(simd, &children.places[first..])], &mut self.places);
        self.count = left.len().min(Lanes::<S>::LEN);
        Slide { cells: columns, from: to + look_up::<S, 4>(simd, &STEPS, directions), to }
    }

    /// The parent's place and the direction of the child in that `lane`.
    #[inline(always)]
    pub(super) fn origin(&self, lane: usize) -> (usize, usize) {
        (usize::from(self.places[lane]), usize::from(self.directions[lane] % 4))
    }

    /// Reads the entries of so many `partitions`, and marks the children that may be wanted.
    #[inline(always)]
    pub(super) fn judge<S: Simd>(&mut self, simd: S, partitions: usize, half_bound: u8, limit: u8) {
        const LOW_BITS: [u8; 16] = [1, 4, 16, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        for probes in &mut self.probes[..partitions] {
            probes.read::<S>();
        }
        let zero = Lanes::<S>::splat(simd, 0);
        let mut columns = [zero; 2 * PARTITIONS];
        for partition in 0..partitions.min(PARTITIONS) {
            let (pattern, entry) = self.probes[partition].entries(simd);
            let (phases, costs) = (
                load(simd, &self.before[partition]),
                load(simd, &self.before[PARTITIONS + partition]),
            );
            let low = look_up::<S, 4>(simd, &LOW_BITS, pattern);
            let high = low + low;
            // From 5 a move leads to 6 (`10`) or to 4 (`00`). The entry is the bit in which they differ.
            let is_downhill = (phases & high).simd_eq(high) ^ entry;
            let carries = (phases & low).simd_eq(low) ^ is_downhill;
            columns[partition] = phases ^ low ^ carries.select(high, zero);
            // True is −1.
            let costs_more = if partition < 2 { !is_downhill } else { is_downhill };
            columns[PARTITIONS + partition] = costs - costs_more.to_vector().to_bytes();
        }
        store_rows::<S>(columns, &mut self.after);

        let [.., first, second, first_back, second_back] = columns;
        let ahead = first.max(second);
        let level = ahead.saturating_add(first_back.min(second_back));
        let in_bound = ahead.simd_le(half_bound).to_bitmask() & u64::MAX >> (64 - self.count);
        self.kept = in_bound & level.simd_le(limit).to_bitmask();
        self.doubtful = in_bound ^ self.kept;
    }
}
