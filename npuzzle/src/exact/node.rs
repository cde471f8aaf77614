//! A node of the search on pattern tables. It fills one cache line.

use fearless_simd::prelude::{Select, Simd, SimdBase};
use fearless_simd::u8x32;
use slide_engine::grid::{Direction, Shape};
use xxhash_rust::xxh3::xxh3_64;

use super::pruning::PruningState;
use crate::model::Puzzle;
use crate::patterns::{MAX_CELLS, MOST_TILES};

/// Partitions 0 and 1 look ahead. From both ends, 2 and 3 look back.
pub(super) const PARTITIONS: usize = 4;
const MOVES_PER_WORD: usize = 32;
/// How many moves a node remembers.
pub(super) const REMEMBERED: usize = 3 * MOVES_PER_WORD;

/// Sixteen times the row, plus the column.
pub(super) type Cell = u8;

/// What each direction adds to a cell, as a table for lanes.
pub(super) const STEPS: [u8; 16] =
    [16_u8.wrapping_neg(), 16, u8::MAX, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/// The cell with that `number`, counted row by row.
pub(super) fn cell_at(shape: Shape, number: usize) -> Cell {
    let (row, column) = shape.position(number);
    (16 * row + column) as Cell
}

pub(super) fn number_of(shape: Shape, cell: Cell) -> usize {
    usize::from(cell / 16) * shape.columns() + usize::from(cell % 16)
}

/// What the lanes work on. It has each tile's cell, then two bytes for each partition:
///
/// - From [`PHASES`], two bits for each pattern: one more than its distance, modulo 4.
/// - From [`COSTS`], half of g + h if the partition looks ahead, and half of g − h if it looks back.
///   A move leaves that as it is, or adds one.
pub(super) type Row = [u8; 32];
pub(super) const PHASES: usize = MOST_TILES;
pub(super) const COSTS: usize = PHASES + PARTITIONS;

/// A hash of the board, which is the same from either end.
#[inline(always)]
pub(super) fn hash(row: &Row) -> u64 {
    xxh3_64(&row[..PHASES])
}

/// A board as the tile on each cell. A tile is named by its place in a [`Row`].
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    /// What stands on the blank's cell means nothing.
    pub(super) on: [u8; MAX_CELLS],
    pub(super) blank: usize,
}

impl Tiles {
    /// The goal of `puzzle`, and its start. Tiles are in the order of their homes.
    pub(super) fn ends_of(puzzle: &Puzzle) -> [Self; 2] {
        let [home, blank] = [puzzle.blank_home(), puzzle.blank].map(|it| it.cell(puzzle.shape));
        let goal = std::array::from_fn(|cell| (cell - usize::from(cell > home)) as u8);
        let mut start = goal;
        for (tile, home) in start.iter_mut().zip(&puzzle.homes) {
            *tile = goal[home.cell(puzzle.shape)];
        }
        [Self { on: goal, blank: home }, Self { on: start, blank }]
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Node {
    pub(super) row: Row,
    /// The first moves from the root, the earliest lowest.
    pub(super) first_moves: [u64; REMEMBERED / MOVES_PER_WORD],
    pub(super) pruning_state: PruningState,
    pub(super) depth: u16,
    pub(super) blank: Cell,
    /// A bit for each direction that is worth taking and has not made a child yet.
    pub(super) open: u8,
}

impl Node {
    pub(super) const NONE: Self = Self {
        row: [0; 32],
        first_moves: [0; 3],
        pruning_state: PruningState::REJECTED,
        depth: 0,
        blank: 0,
        open: 0,
    };

    /// A node that has only its cells yet.
    pub(super) fn placing(tiles: &Tiles, shape: Shape) -> Self {
        let (mut row, blank) = ([Cell::MAX; 32], cell_at(shape, tiles.blank));
        for cell in (0..shape.cells()).filter(|&cell| cell != tiles.blank) {
            row[usize::from(tiles.on[cell])] = cell_at(shape, cell);
        }
        Self { row, blank, ..Self::NONE }
    }

    /// The blank and the tiles' cells after a legal move. The rest of the row means nothing.
    #[inline(always)]
    pub(super) fn slid(&self, simd: impl Simd, direction: usize) -> (Cell, Row) {
        let (blank, row) =
            (self.blank.wrapping_add(STEPS[direction]), u8x32::load_array(simd, self.row));
        (blank, *row.simd_eq(blank).select(u8x32::splat(simd, self.blank), row))
    }

    /// Takes on the moves of `parent`, and one more.
    #[inline(always)]
    pub(super) fn remember(&mut self, parent: &Self, direction: usize) {
        let depth = usize::from(parent.depth);
        (self.first_moves, self.depth) = (parent.first_moves, parent.depth + 1);
        if let Some(word) = self.first_moves.get_mut(depth / MOVES_PER_WORD) {
            *word |= (direction as u64) << (2 * (depth % MOVES_PER_WORD));
        }
    }

    /// The moves that it remembers.
    pub(super) fn moves(&self) -> impl Iterator<Item = Direction> {
        (0..REMEMBERED.min(self.depth.into())).map(|number| {
            let word = self.first_moves[number / MOVES_PER_WORD];
            Direction::ALL[(word >> (2 * (number % MOVES_PER_WORD)) & 3) as usize]
        })
    }

    /// Half of f, by each partition that looks ahead.
    pub(super) fn costs_ahead(&self) -> [u8; 2] {
        [self.row[COSTS], self.row[COSTS + 1]]
    }

    /// As [`both_ends`](super::both_ends) defines it.
    pub(super) fn level(&self) -> u16 {
        let ([first, second], back) =
            (self.costs_ahead(), self.row[COSTS + 2].min(self.row[COSTS + 3]));
        u16::from(first.max(second)) + u16::from(back)
    }
}
