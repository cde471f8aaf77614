//! What a search on pattern databases needs: the heuristic, move pruning, and move tables that say
//! what each move does to each database's index.

use slide_engine::grid::Direction;

use super::pruning::MovePruning;
use crate::patterns::{Abstraction, Locator, PatternHeuristic, pass_weight};

/// Arrays have sizes that are powers of two, so that `%` can stand in for bounds checks.
pub(crate) struct SearchSpace {
    pub(crate) heuristic: PatternHeuristic,
    pub(super) pruning: MovePruning,
    /// For each cell of the blank, a bit for each direction that keeps it on the board.
    on_board: [u8; 32],
    /// The blank's next cell, by move. A move is the blank's cell times four plus the direction.
    pub(super) targets: [u8; 128],
    /// By partition and tile.
    pub(super) pattern_of: [[u8; 32]; 2],
    /// By partition, moving tile and passed tile.
    pub(super) weights: [[[i32; 32]; 32]; 2],
    /// By pattern and move.
    pub(super) steps: [[Step; 128]; 8],
}

/// What one move of the blank does to one pattern's index, if the tile that slides is the pattern's.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Step {
    pub(super) flipped_cells: u32,
    /// 1 if the tile goes on through the order, -1 if back.
    pub(super) sign: i32,
    /// The board's cells that the tile passes in the order, a byte each, padded with the blank's.
    pub(super) passed: u32,
    pub(super) locator: Locator,
}

impl Step {
    pub(super) const NONE: Self =
        Self { flipped_cells: 0, sign: 0, passed: 0, locator: Locator::NONE };
}

impl SearchSpace {
    pub(crate) fn new(heuristic: PatternHeuristic, pruning: MovePruning) -> Self {
        let shape = heuristic.tier.shape;
        let (mut on_board, mut targets) = ([0; 32], [0; 128]);
        let mut pattern_of = [[0; 32]; 2];
        let mut weights = [[[0; 32]; 32]; 2];
        let mut steps = [[Step::NONE; 128]; 8];
        for (number, (partition, pattern)) in abstractions(&heuristic).enumerate() {
            for (label, &tile) in (0..).zip(&pattern.tiles) {
                pattern_of[partition][usize::from(tile)] = number as u8;
                for (other_label, &other) in (0..).zip(&pattern.tiles) {
                    weights[partition][usize::from(tile)][usize::from(other)] =
                        pass_weight(label, other_label);
                }
            }
            for (blank, direction) in
                (0..shape.cells()).flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
            {
                let Some(target) = shape.step(blank, direction) else { continue };
                let (from, to) = (pattern.cells[target], pattern.cells[blank]);
                let is_passed =
                    |&cell: &usize| (from.min(to) + 1..from.max(to)).contains(&pattern.cells[cell]);
                let mut passed = (0..shape.cells()).filter(is_passed);
                on_board[blank] |= 1 << direction as u8;
                targets[4 * blank + direction as usize] = target as u8;
                steps[number][4 * blank + direction as usize] = Step {
                    flipped_cells: 1 << from | 1 << to,
                    sign: if from < to { 1 } else { -1 },
                    passed: u32::from_le_bytes(std::array::from_fn(|_| {
                        passed.next().unwrap_or(blank) as u8
                    })),
                    locator: pattern.table.blocks.index().locator(from.into()),
                };
            }
        }
        Self { heuristic, pruning, on_board, targets, pattern_of, weights, steps }
    }

    /// A bit for each direction that is worth taking.
    #[inline(always)]
    pub(super) fn open(&self, pruning_state: u16, blank: u8) -> u8 {
        self.pruning.allowed(pruning_state) & self.on_board[usize::from(blank) % 32]
    }
}

/// Each pattern with the number of its partition.
pub(super) fn abstractions(
    heuristic: &PatternHeuristic,
) -> impl Iterator<Item = (usize, &Abstraction)> + Clone {
    heuristic.partitions.iter().enumerate().flat_map(|(partition, abstractions)| {
        abstractions.iter().map(move |pattern| (partition, pattern))
    })
}
