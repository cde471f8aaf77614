//! What each move does to each table's index, worked out once for an estimator.

use slide_engine::grid::Direction;

use super::expander::Expander;
use super::pruning::Pruning;
use crate::patterns::{Estimator, Lens, Locator, pass_weight};

/// Arrays have sizes that are powers of two, so that `%` can stand in for bounds checks.
pub(crate) struct Guide {
    pub(crate) estimator: Estimator,
    pub(super) pruning: Pruning,
    /// For each cell of the blank, a bit for each direction that keeps it on the board.
    pub(super) on_board: [u8; 32],
    /// The blank's next cell, by move. A move is the blank's cell times four plus the direction.
    pub(super) targets: [u8; 128],
    /// By view and tile.
    pub(super) lens_of: [[u8; 32]; 2],
    /// By view, moving tile and passed tile.
    pub(super) weights: [[[i32; 32]; 32]; 2],
    /// By lens and move.
    pub(super) steps: [[Step; 128]; 8],
}

/// What one move of the blank does to one lens's index, if the tile that slides is the lens's.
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

/// Work that needs an [`Expander`] of whichever size fits.
pub(crate) trait WithExpander {
    type Output;

    fn run<const CELLS: usize, const LENSES: usize>(
        self,
        expander: Expander<CELLS, LENSES>,
    ) -> Self::Output;
}

impl Guide {
    pub(crate) fn new(estimator: Estimator, pruning: Pruning) -> Self {
        let shape = estimator.tier.shape;
        let (mut on_board, mut targets) = ([0; 32], [0; 128]);
        let mut lens_of = [[0; 32]; 2];
        let mut weights = [[[0; 32]; 32]; 2];
        let mut steps = [[Step::NONE; 128]; 8];
        for (number, (view, lens)) in lenses(&estimator).enumerate() {
            for (label, &tile) in (0..).zip(&lens.tiles) {
                lens_of[view][usize::from(tile)] = number as u8;
                for (other_label, &other) in (0..).zip(&lens.tiles) {
                    weights[view][usize::from(tile)][usize::from(other)] =
                        pass_weight(label, other_label);
                }
            }
            for (blank, direction) in
                (0..shape.cells()).flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
            {
                let Some(target) = shape.step(blank, direction) else { continue };
                let (from, to) = (lens.cells[target], lens.cells[blank]);
                let is_passed =
                    |&cell: &usize| (from.min(to) + 1..from.max(to)).contains(&lens.cells[cell]);
                let mut passed = (0..shape.cells()).filter(is_passed);
                on_board[blank] |= 1 << direction as u8;
                targets[4 * blank + direction as usize] = target as u8;
                steps[number][4 * blank + direction as usize] = Step {
                    flipped_cells: 1 << from | 1 << to,
                    sign: if from < to { 1 } else { -1 },
                    passed: u32::from_le_bytes(std::array::from_fn(|_| {
                        passed.next().unwrap_or(blank) as u8
                    })),
                    locator: lens.table.blocks.index().locator(from.into()),
                };
            }
        }
        Self { estimator, pruning, on_board, targets, lens_of, weights, steps }
    }

    /// Does `work` with the smallest nodes that hold this guide's boards.
    pub(crate) fn dispatch<W: WithExpander>(&self, work: W) -> W::Output {
        match (self.estimator.tier.shape.cells(), lenses(&self.estimator).count()) {
            (..=16, ..=4) => work.run(Expander::<16, 4>::new(self)),
            (..=16, _) => work.run(Expander::<16, 8>::new(self)),
            _ => work.run(Expander::<32, 8>::new(self)),
        }
    }
}

/// Each lens with the number of its view.
pub(super) fn lenses(estimator: &Estimator) -> impl Iterator<Item = (usize, &Lens)> + Clone {
    estimator
        .views
        .iter()
        .enumerate()
        .flat_map(|(view, lenses)| lenses.iter().map(move |lens| (view, lens)))
}
