//! Numbers a table's blocks. A block is a set of occupied cells and one free region for the blank;
//! it holds an entry for every order of the tiles.

use slide_engine::StopReason;
use slide_engine::grid::Shape;
use slide_engine::runtime::{Memory, Reservation};

use super::order::{WORD_BITS, factorial, words};
use super::pattern::{Geometry, MAX_CELLS, cells_of};

/// The blocks for some number of tiles on one shape. Those of colour 0 come first.
pub(crate) struct Blocks {
    pub(super) geometry: Geometry,
    pub(super) tiles: usize,
    /// How many blocks each colour has.
    pub(super) counts: [usize; 2],
    /// A set's place among all sets of its size is the sum of a part for its low cells and a part
    /// for its high ones.
    low_bits: u32,
    parts: Box<[u32; 2 * PART_ENTRIES]>,
    /// For each set, its first block in the low bits, and above that three bits for each domino.
    pub(super) placements: Vec<u64>,
    /// Where each cell's domino is in a placement. Two free cells side by side are in one region,
    /// so a region's number for each domino is enough. That keeps this small enough to stay cached.
    pub(super) domino_shifts: [u8; MAX_CELLS],
    pub(super) reservation: Reservation,
}

const PART_ENTRIES: usize = 1 << 13;
const BLOCK_BITS: usize = 24;

impl Blocks {
    pub(crate) fn new(shape: Shape, tiles: usize, memory: &Memory) -> Result<Self, StopReason> {
        let sets_bytes = choose(shape.cells(), tiles) * size_of::<u64>();
        let reservation = memory.reserve(sets_bytes + 2 * PART_ENTRIES * size_of::<u32>())?;
        let geometry = Geometry::of(shape);
        let domino_shifts = std::array::from_fn(|cell| {
            let (row, column) = shape.position(cell);
            let along_snake = row * shape.columns()
                + if row % 2 == 0 { column } else { shape.columns() - 1 - column };
            (BLOCK_BITS + 3 * (along_snake / 2)) as u8
        });
        let mut counts = [0; 2];
        let place = |occupied: u32| {
            let count = &mut counts[geometry.colour(occupied)];
            let mut placement = *count as u64;
            *count += 1;
            for (number, region) in (0..).zip(regions(geometry, occupied)).skip(1) {
                assert!(number < 8, "no pattern is large enough to cut a board into nine regions");
                cells_of(region).for_each(|cell| placement |= number << domino_shifts[cell]);
                *count += 1;
            }
            placement
        };
        let mut placements = Vec::with_capacity(choose(shape.cells(), tiles));
        placements.extend(sets(geometry, tiles).map(place));
        for (placement, occupied) in placements.iter_mut().zip(sets(geometry, tiles)) {
            *placement += (geometry.colour(occupied) * counts[0]) as u64;
        }

        let count = counts[0] + counts[1];
        assert!(count < 1 << BLOCK_BITS, "a block's number must fit its bits in a placement");
        let entries = count.next_multiple_of(8).checked_mul(factorial(tiles));
        assert!(entries.is_some(), "an entry's number must fit a `usize`");

        let low_bits = if shape.cells() <= 16 { 8 } else { PART_ENTRIES.ilog2() };
        let mut parts = Box::new([0; 2 * PART_ENTRIES]);
        for part in (0..1_u32 << low_bits).filter(|part| part.count_ones() as usize <= tiles) {
            parts[part as usize] = place_part(part, 0, 0);
            parts[PART_ENTRIES + part as usize] =
                place_part(part, low_bits as usize, tiles - part.count_ones() as usize);
        }
        Ok(Self {
            geometry,
            tiles,
            counts,
            low_bits,
            parts,
            placements,
            domino_shifts,
            reservation,
        })
    }

    /// Every block's occupied cells and region, in order within each colour.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        let with_regions =
            |occupied| regions(self.geometry, occupied).map(move |region| (occupied, region));
        sets(self.geometry, self.tiles).flat_map(with_regions)
    }

    /// The size of a table with these blocks.
    pub(crate) fn table_bytes(&self) -> usize {
        factorial(self.tiles) * self.row_bytes()
    }

    /// A table has a row for each order, with a bit for each block.
    #[inline]
    pub(super) fn row_bytes(&self) -> usize {
        (self.counts[0] + self.counts[1]).div_ceil(8)
    }

    /// About how many entries a table has, without the cost of numbering its blocks.
    pub(crate) fn estimated_entries(shape: Shape, tiles: usize) -> u64 {
        // The fuller and narrower the board, the more regions its tiles cut it into.
        let crowding = tiles as f64 / shape.cells() as f64;
        let regions = (1.0 + 7.0 * crowding * crowding).min((shape.cells() - tiles) as f64);
        (choose(shape.cells(), tiles) as f64 * regions) as u64 * (words(tiles) * WORD_BITS) as u64
    }

    pub(super) fn index(&self) -> BlockIndex<'_> {
        BlockIndex {
            low_bits: self.low_bits,
            row_bits: 8 * self.row_bytes(),
            parts: &self.parts,
            placements: &self.placements,
            domino_shifts: &self.domino_shifts,
        }
    }
}

/// The part of [`Blocks`] that a look-up needs, with no pointers left to follow.
#[derive(Clone, Copy)]
pub(super) struct BlockIndex<'a> {
    low_bits: u32,
    row_bits: usize,
    parts: &'a [u32; 2 * PART_ENTRIES],
    placements: &'a [u64],
    domino_shifts: &'a [u8; MAX_CELLS],
}

impl BlockIndex<'_> {
    #[inline(always)]
    pub(super) fn block(&self, occupied: u32, blank: usize) -> usize {
        let part = |cells: u32| (cells & ((1 << self.low_bits) - 1)) as usize % PART_ENTRIES;
        let set =
            self.parts[part(occupied)] + self.parts[PART_ENTRIES + part(occupied >> self.low_bits)];
        block_in(self.placements[set as usize], self.domino_shifts[blank]) as usize
    }

    /// Where a table keeps the entry for the order `rank`.
    #[inline(always)]
    pub(super) fn entry(&self, occupied: u32, blank: usize, rank: u32) -> usize {
        rank as usize * self.row_bits + self.block(occupied, blank)
    }
}

/// The block of a set with this `placement`, when the blank is on the domino at `domino_shift`.
#[inline(always)]
pub(super) fn block_in(placement: u64, domino_shift: u8) -> u32 {
    placement as u32 % (1 << BLOCK_BITS) + (placement >> (domino_shift % 64)) as u32 % 8
}

/// What the cells of `part`, counted from `first_cell`, add to the place of a set that has
/// `lower_tiles` more below them.
fn place_part(part: u32, first_cell: usize, lower_tiles: usize) -> u32 {
    let term = |(cell, tile)| choose(first_cell + cell, tile + 1) as u32;
    cells_of(part).zip(lower_tiles..).map(term).sum()
}

/// Every set of `size` cells, in numeric order.
pub(super) fn sets(geometry: Geometry, size: usize) -> impl Iterator<Item = u32> {
    std::iter::successors(Some((1_u32 << size) - 1), move |&set| {
        // Carry the lowest run of cells one place up, and put all but one of them back at the bottom.
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
            .filter(|&next| next <= geometry.all)
    })
}

/// The connected regions of free cells, in order of their lowest cells.
fn regions(geometry: Geometry, occupied: u32) -> impl Iterator<Item = u32> {
    let mut free = geometry.all & !occupied;
    std::iter::from_fn(move || {
        let region = geometry.region(occupied, cells_of(free).next()?);
        free ^= region;
        Some(region)
    })
}

pub(super) const fn choose(n: usize, k: usize) -> usize {
    let (mut ways, mut taken) = (1, 0);
    while taken < k {
        ways = ways * n.saturating_sub(taken) / (taken + 1);
        taken += 1;
    }
    ways
}
