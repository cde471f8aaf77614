//! Answers 3x3 boards from `puzzle8`'s distances, once there have been enough to pay for them.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use slide_engine::grid::{Cells, Grid};
use slide_engine::runtime::{Budget, Memory, Reservation};
use slide_engine::{Outcome, StopReason};
use slide_puzzle8::Distances;

use crate::exact::ConflictSearch;
use crate::model::{Board, Incumbent, Moves, Puzzle};

/// Computing the distances takes about as long as expanding this many states.
const PRICE: u64 = 60_000;
/// The distances, and the queues that compute them.
const BYTES: usize = 3 << 20;

/// Distances for each home of the blank. With the tiles renumbered, that is all that tells goals apart.
#[derive(Default)]
pub(super) struct EightPuzzleTables([(AtomicU64, OnceLock<(Distances, Reservation)>); 9]);

impl EightPuzzleTables {
    /// The first shortest solution, unless the boards are not 3x3 or searching is still cheaper.
    #[inline]
    pub(super) fn look_up(
        &self,
        board: &Cells,
        goal: &Board,
        memory: &Memory,
    ) -> Option<Outcome<Moves>> {
        if goal.shape() != slide_puzzle8::Board::SHAPE {
            return None;
        }
        let (spent, distances) = &self.0[goal.blank()];
        if spent.load(Relaxed) < PRICE {
            return None;
        }
        // The goal becomes the tiles in order, with the blank where it was.
        let mut numbers = [0; 16];
        for cell in 0..9 {
            numbers[goal.tile(cell) as usize % 16] =
                (cell + usize::from(cell < goal.blank())) as u32;
        }
        numbers[0] = 0;
        let renumbered = |board: &Cells| packed(board, |tile| numbers[tile as usize % 16]);
        if distances.get().is_none() {
            let reservation = memory.reserve(BYTES).ok()?;
            distances.get_or_init(|| (Distances::to(renumbered(goal)), reservation));
        }
        let moves = distances.get()?.0.moves(renumbered(board));
        Some(moves.map_or(Outcome::NoSolution, |moves| Outcome::Solved(moves.collect())))
    }

    /// Solves a 3x3 puzzle with no table, and counts the work towards one.
    pub(super) fn search(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let ending = ConflictSearch::new(puzzle.clone()).run(best, u64::MAX, budget);
        self.0[puzzle.blank_home().cell(puzzle.shape)].0.fetch_add(budget.expanded(), Relaxed);
        ending
    }
}

/// An ordinary 3x3 board with its tiles `renumbered`.
#[inline]
pub(super) fn packed(board: &Cells, renumbered: impl Fn(u32) -> u32) -> slide_puzzle8::Board {
    let tiles = std::array::from_fn(|cell| renumbered(board.tile(cell)));
    slide_puzzle8::Board::new(tiles).expect("it has each tile once")
}
