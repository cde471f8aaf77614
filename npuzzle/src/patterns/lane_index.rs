//! Looks a vector of boards up in one partition's tables, each lane in the pattern whose tile slides.
//!
//! A board is its tiles' cells, a byte each, and the index is worked out afresh from them. That
//! takes only comparisons, sums and tables of 32 bytes, which every instruction set has for bytes.

use fearless_simd::prelude::{Select, Simd, SimdBase, SimdInt};
use slide_engine::runtime::cpu;

use super::blocks::block_in;
use super::heuristic::{Abstraction, PatternHeuristic};
use super::joint::{JointPlacements, SPLIT};
use super::lane_ranks::{set_number, sort};
use super::partition::MAX_PATTERNS;
use super::pattern::MAX_CELLS;
use crate::lanes::{LaneTable, Lanes, MOST_LANES, load, look_up, store, times};

/// The most tiles that a board with tables has.
pub(crate) const MOST_TILES: usize = MAX_CELLS - 1;
/// The most in a pattern that leaves some out.
const MOST_LABELS: usize = 8;
/// Where the tiles stand that a smaller pattern lacks. Coming last, they add nothing to an order's rank.
const NOWHERE: u8 = i8::MAX as u8;

/// A column for each tile, with its cell on each of a vector of boards. A cell is 16 times its row
/// plus its column. There are so many that no [`place`] needs a bounds check.
pub(crate) type Columns = [[u8; MOST_LANES]; 33];

/// Where a tile's column starts, in the eights that an address can be scaled by for nothing.
fn place(tile: u8) -> u8 {
    tile * (MOST_LANES / 8) as u8
}

/// One move on each board.
pub(crate) struct Slide<'a, S: Simd> {
    /// Before the move.
    pub(crate) cells: &'a Columns,
    pub(crate) from: Lanes<S>,
    pub(crate) to: Lanes<S>,
}

impl<S: Simd> Slide<'_, S> {
    #[inline(always)]
    fn cells_of<const LABELS: usize>(&self, simd: S, places: &[u8]) -> [Lanes<S>; LABELS] {
        let mut cells = [self.from; LABELS];
        for label in 0..LABELS {
            cells[label] = load(simd, &self.cells.as_flattened()[8 * usize::from(places[label])..]);
        }
        cells
    }
}

/// The look-ups of one vector, as they pass from stage to stage.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Probes<'a> {
    sets: [u32; MOST_LANES],
    /// Where each order's row starts in its table, and then where the entry's byte is.
    offsets: [u32; MOST_LANES],
    /// Each pattern's number, times the 16 bytes of a slice.
    tables: [u8; MOST_LANES],
    dominoes: [u8; MOST_LANES],
    bytes: [&'a u8; MOST_LANES],
    found: [u8; MOST_LANES],
    /// The lowest three bits say which bit of the byte is the entry.
    bits: [u8; MOST_LANES],
    /// How many eights of lanes are in use.
    eights: usize,
}

impl Probes<'_> {
    pub(crate) const NONE: Self = Self {
        sets: [0; MOST_LANES],
        offsets: [0; MOST_LANES],
        tables: [0; MOST_LANES],
        dominoes: [0; MOST_LANES],
        bytes: [&0; MOST_LANES],
        found: [0; MOST_LANES],
        bits: [0; MOST_LANES],
        eights: 0,
    };

    /// The third stage: reads the bytes that hold the entries.
    #[inline(always)]
    pub(crate) fn read<S: Simd>(&mut self) {
        for lane in 0..Lanes::<S>::LEN {
            self.found[lane] = *self.bytes[lane];
        }
    }

    /// The number of each lane's pattern, and its entry.
    #[inline(always)]
    pub(crate) fn entries<S: Simd>(&self, simd: S) -> (Lanes<S>, S::mask8s) {
        const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let bit = look_up::<S, 8>(simd, &BITS, load(simd, &self.bits) & 7);
        (load(simd, &self.tables) >> 4, (load(simd, &self.found) & bit).simd_eq(bit))
    }
}

pub(crate) struct LaneIndex<'a> {
    tables: [&'a [u8]; MAX_PATTERNS],
    /// By pattern and label, the tile's [`place`]. A smaller pattern repeats its first.
    tiles: [[u8; MOST_LABELS]; MAX_PATTERNS],
    patterns: usize,
    joint: &'a JointPlacements,
    fewest_tiles: usize,
    most_tiles: usize,
    cells: usize,
    /// The columns of the tables' upright board.
    width: u8,
    dominoes: LaneTable,
    /// The rest are by pattern.
    sizes: [u8; 16],
    /// Where its placements start, less the lowest [`SPLIT`] bits.
    starts: [u8; 16],
    flips: [u8; 16],
    is_transposed: [u8; 16],
    /// What [`Turn::apply`] must add.
    offsets: [u8; 16],
}

/// Each lane's way from the board to its table's upright board.
#[derive(Clone, Copy)]
struct Turn<S: Simd> {
    /// All ones in the row, the column or both, to count those from the far side.
    flips: Lanes<S>,
    is_transposed: S::mask8s,
    offset: Lanes<S>,
    width: u8,
}

impl<S: Simd> Turn<S> {
    /// The number of a cell on the upright board.
    #[inline(always)]
    fn apply(self, cell: Lanes<S>) -> Lanes<S> {
        let (row, column) = ((cell ^ self.flips) >> 4, (cell ^ self.flips) & 15);
        times::<S>(self.is_transposed.select(column, row), self.width)
            + self.is_transposed.select(row, column)
            + self.offset
    }
}

impl<'a> LaneIndex<'a> {
    /// The index of each of a `heuristic`'s partitions. The tile whose home is `n` has column `tiles[n]`.
    pub(crate) fn of(heuristic: &'a PatternHeuristic, tiles: &[u8]) -> [Self; 2] {
        heuristic
            .partitions
            .each_ref()
            .map(|partition| Self::new(partition, &heuristic.joint, tiles))
    }

    fn new(partition: &'a [Abstraction], joint: &'a JointPlacements, tiles: &[u8]) -> Self {
        let pattern = |number: usize| &partition[number % partition.len()];
        let (first, [most_tiles, fewest_tiles]) = (&partition[0].table, joint.tiles());
        let (cells, width) = (first.pattern.shape.cells(), first.pattern.shape.columns() as u8);
        assert!(
            most_tiles <= MOST_LABELS - usize::from(cells > 16),
            "no tier that needs a search has more"
        );
        let mut index = Self {
            tables: std::array::from_fn(|number| &*pattern(number).table.bits),
            tiles: std::array::from_fn(|number| {
                let homes = &pattern(number).tiles;
                std::array::from_fn(|label| {
                    place(tiles[usize::from(*homes.get(label).unwrap_or(&homes[0]))])
                })
            }),
            joint,
            patterns: partition.len(),
            fewest_tiles,
            most_tiles,
            cells,
            width,
            dominoes: [0; MOST_LANES],
            sizes: [0; 16],
            starts: [0; 16],
            flips: [0; 16],
            is_transposed: [0; 16],
            offsets: [0; 16],
        };
        index.dominoes[..MAX_CELLS].copy_from_slice(&first.blocks.domino_shifts);
        for (number, Abstraction { symmetry, cells, tiles, .. }) in partition.iter().enumerate() {
            let [row, column] =
                [symmetry.flips_rows, symmetry.flips_columns].map(|it| 15 * u8::from(it));
            let first_cell =
                if symmetry.transposed { column * width + row } else { row * width + column };
            index.sizes[number] = tiles.len() as u8;
            index.starts[number] =
                if tiles.len() < most_tiles { (joint.smaller_start >> SPLIT) as u8 } else { 0 };
            index.flips[number] = row << 4 | column;
            index.is_transposed[number] = symmetry.transposed.into();
            index.offsets[number] = cells[0].wrapping_sub(first_cell);
        }
        index
    }

    /// The first stage: numbers the set and the order that each of `count` slides leads to. Lanes
    /// are taken in eights, so the last eight must be filled with legal slides.
    #[inline(always)]
    pub(crate) fn begin<S: Simd>(
        &self,
        simd: S,
        slide: &Slide<S>,
        count: usize,
        probes: &mut Probes,
    ) {
        probes.eights = count.div_ceil(8);
        match (self.cells, self.most_tiles) {
            (..=16, ..=6) => self.number::<S, 16, 6>(simd, slide, probes),
            (..=16, _) => self.number::<S, 16, 8>(simd, slide, probes),
            (_, ..=6) => self.number::<S, 32, 6>(simd, slide, probes),
            _ => self.number::<S, 32, 7>(simd, slide, probes),
        }
        // Above 16 cells the placements outgrow the nearer caches.
        if self.cells > 16 {
            let placements = self.joint.all();
            for &set in &probes.sets[..Lanes::<S>::LEN] {
                cpu::prefetch(placements.as_ptr().wrapping_add(set as usize));
            }
        }
    }

    /// The second stage: asks for the entries. It is three loops so that the sums are done in lanes.
    #[inline(always)]
    pub(crate) fn locate<S: Simd>(&self, probes: &mut Probes<'a>) {
        let (placements, tables, mut own) = (self.joint.all(), self.tables, [0; MOST_LANES]);
        let eights = 0..probes.eights.min(MOST_LANES / 8);
        for eight in eights.clone() {
            for lane in (0..8).map(|lane| 8 * eight + lane) {
                own[lane] = placements[probes.sets[lane] as usize];
            }
        }
        for (lane, &placement) in own[..Lanes::<S>::LEN].iter().enumerate() {
            let block = block_in(placement, probes.dominoes[lane]);
            probes.offsets[lane] += block / 8;
            probes.bits[lane] = block as u8;
        }
        for eight in eights {
            for lane in (0..8).map(|lane| 8 * eight + lane) {
                let table = tables[usize::from(probes.tables[lane] / 16) % MAX_PATTERNS];
                let byte = &table[probes.offsets[lane] as usize];
                cpu::prefetch(byte);
                probes.bytes[lane] = byte;
            }
        }
    }

    /// For boards of up to `CELLS` cells, and patterns of up to `LABELS` tiles.
    #[inline(always)]
    fn number<S: Simd, const CELLS: usize, const LABELS: usize>(
        &self,
        simd: S,
        slide: &Slide<S>,
        probes: &mut Probes,
    ) {
        let (pattern, mut cells) = self.sliding_pattern::<S, LABELS>(simd, slide);
        let turn = Turn::<S> {
            flips: look_up::<S, MAX_PATTERNS>(simd, &self.flips, pattern),
            is_transposed: look_up::<S, MAX_PATTERNS>(simd, &self.is_transposed, pattern)
                .simd_eq(1),
            offset: look_up::<S, MAX_PATTERNS>(simd, &self.offsets, pattern),
            width: self.width,
        };
        store(&[times::<S>(pattern, 16)], &mut probes.tables);
        store(
            &[look_up::<S, CELLS>(simd, &self.dominoes, turn.apply(slide.from))],
            &mut probes.dominoes,
        );
        for cell in &mut cells {
            *cell = turn.apply(cell.simd_eq(slide.from).select(slide.to, *cell));
        }
        let (size, zero) =
            (look_up::<S, MAX_PATTERNS>(simd, &self.sizes, pattern), Lanes::<S>::splat(simd, 0));
        let is_uneven = self.fewest_tiles < LABELS;
        if is_uneven {
            for (label, cell) in (0..).zip(&mut cells) {
                *cell = size.simd_le(label).select(zero + NOWHERE, *cell);
            }
        }
        let mut rows = sort(simd, &mut cells);
        if is_uneven {
            for (place, cell) in (0..).zip(&mut cells) {
                *cell = size.simd_le(place).select(zero, *cell);
            }
        }
        let start = look_up::<S, MAX_PATTERNS>(simd, &self.starts, pattern);
        let sets = set_number::<S, CELLS, LABELS>(simd, &cells, start);
        let [larger, smaller] = self.joint.row_bytes();
        for number in 0..4 {
            let is_larger = sets[number].cast_signed().simd_lt(self.joint.smaller_start as i32);
            rows[number] *=
                is_larger.select(S::u32s::splat(simd, larger), S::u32s::splat(simd, smaller));
        }
        store(&sets, &mut probes.sets);
        store(&rows, &mut probes.offsets);
    }

    /// The number of the pattern whose tile slides, and its tiles' cells.
    #[inline(always)]
    fn sliding_pattern<S: Simd, const LABELS: usize>(
        &self,
        simd: S,
        slide: &Slide<S>,
    ) -> (Lanes<S>, [Lanes<S>; LABELS]) {
        let (mut pattern, mut number) = (Lanes::<S>::splat(simd, 0), Lanes::<S>::splat(simd, 0));
        let mut cells = slide.cells_of::<LABELS>(simd, &self.tiles[0]);
        for places in &self.tiles[1..self.patterns] {
            let others = slide.cells_of::<LABELS>(simd, places);
            let mut slides = others[0].simd_eq(slide.from);
            for other in &others[1..] {
                slides |= other.simd_eq(slide.from);
            }
            number += 1;
            pattern = slides.select(number, pattern);
            for (cell, other) in cells.iter_mut().zip(others) {
                *cell = slides.select(other, *cell);
            }
        }
        (pattern, cells)
    }
}
