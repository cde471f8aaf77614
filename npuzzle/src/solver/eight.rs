//! Answers 3x3 boards from `puzzle8`'s distances, once there have been enough to pay for them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use slide_engine::grid::{Goal, Grid};
use slide_puzzle8::Distances;

use crate::{Board, Moves};

/// Computing the distances takes about as long as expanding this many states.
const PRICE: u64 = 60_000;
/// The distances, and the queues that compute them.
const BYTES: u64 = 2 << 20;

/// Distances for each home of the blank. With the tiles renumbered, that is all that tells goals apart.
#[derive(Default)]
pub(super) struct Eights([(AtomicU64, OnceLock<Distances>); 9]);

impl Eights {
    /// The first shortest solution of a solvable 3x3 board, unless searching is still cheaper.
    pub(super) fn look_up(&self, board: &Board, goal: &Goal, memory: u64) -> Option<Moves> {
        let blank_home = goal.home(0);
        let (spent, distances) = &self.0[blank_home];
        if spent.load(Relaxed) < PRICE || memory < BYTES {
            return None;
        }
        // The goal becomes the tiles in order, with the blank where it was.
        let number = |home: usize| {
            if home == blank_home { 0 } else { (home + usize::from(home < blank_home)) as u32 }
        };
        let packed =
            |tiles| slide_puzzle8::Board::new(tiles).expect("renumbering keeps each tile once");
        let distances =
            distances.get_or_init(|| Distances::to(packed(std::array::from_fn(number))));
        Some(
            distances
                .moves(packed(std::array::from_fn(|cell| number(goal.home(board.tile(cell))))))?
                .collect(),
        )
    }

    pub(super) fn note_search(&self, goal: &Goal, expanded: u64) {
        self.0[goal.home(0)].0.fetch_add(expanded, Relaxed);
    }
}
