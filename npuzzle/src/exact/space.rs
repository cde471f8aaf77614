use slide_engine::grid::Direction;

use super::node::{Cell, cell_at};
use super::pruning::{MovePruning, PruningState};
use crate::patterns::PatternHeuristic;

/// What a search on pattern tables needs: the heuristic, and which moves are worth making.
pub(crate) struct SearchSpace {
    pub(crate) heuristic: PatternHeuristic,
    pub(super) pruning: MovePruning,
    /// For each cell of the blank, a bit for each direction that keeps it on the board.
    on_board: [u8; 256],
}

impl SearchSpace {
    pub(crate) fn new(heuristic: PatternHeuristic, pruning: MovePruning) -> Self {
        let (shape, mut on_board) = (heuristic.tier.shape, [0; 256]);
        for blank in 0..shape.cells() {
            let ways =
                Direction::ALL.map(|way| u8::from(shape.step(blank, way).is_some()) << way as u8);
            on_board[usize::from(cell_at(shape, blank))] = ways.iter().sum();
        }
        Self { heuristic, pruning, on_board }
    }

    /// A bit for each direction that is worth taking.
    #[inline(always)]
    pub(super) fn open(&self, pruning_state: PruningState, blank: Cell) -> u8 {
        pruning_state.allowed() & self.on_board[usize::from(blank)]
    }
}
