//! Sliding puzzles of any size: reading them, solving them, and making new ones.
//!
//! ```
//! let board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let answer = slide_npuzzle::solve(&board);
//! assert_eq!(answer.length(), Some(31));
//! # Ok::<(), slide_npuzzle::ReadError>(())
//! ```
//!
//! For other goals, limits, or many boards, keep a [`Solver`]:
//!
//! ```
//! use slide_npuzzle::{Board, Grid, Layout, Options, Solver};
//!
//! let mut options = Options::default();
//! options.limits.time = Some(std::time::Duration::from_secs(10));
//! let solver = Solver::new(options);
//!
//! let board: Board = "2 8 3/1 0 4/7 6 5".parse()?;
//! let answer = solver.solve(&board, &Board::goal(Layout::Snail, board.shape()))?;
//! assert!(answer.is_shortest());
//! assert_eq!(answer.moves().unwrap().to_string(), "ULDR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exact;
mod lanes;
mod large;
mod learned;
mod model;
mod patterns;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod training;
mod variants;

pub use model::{Board, Mismatch, Move, Moves, Notation, Problem, Verdict};
pub use patterns::{Cache, CachedTable};
pub use slide_engine::grid::{Grid, Layout, Metric, Shape};
pub use slide_engine::{Algorithm, Error, Heuristic, Method, Options, Outcome, OwnHeuristic};
pub use slide_read::{Diagram, Face, ReadError};
pub use solver::Solver;

/// What was found out about one board.
pub type Answer = slide_engine::Answer<Moves>;
/// Follows a game, and always has a move that leads on to the goal.
pub type Hints = slide_engine::Hints<Problem>;

/// Solves `board` to the usual goal, with the blank last, and with no limits.
///
/// Tables are built afresh on each call. A [`Solver`] keeps them.
pub fn solve(board: &Board) -> Answer {
    let goal = Board::goal(Layout::BlankLast, board.shape());
    Solver::default().solve(board, &goal).expect("the goal has the board's shape")
}

/// Call this before `fork` if another thread may be solving. It makes the few tables that the whole
/// process shares, since a child would wait for ever on one that was half made.
///
/// The child must also leave alone any [`Solver`] that was in use.
pub fn prepare_to_fork() {
    slide_engine::runtime::cpu::Instructions::current();
    exact::prepare_pruning();
    patterns::prepare_shuffles();
    // It is made from the shipped one.
    learned::Network::far_sighted();
}
