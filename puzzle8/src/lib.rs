//! The 8-puzzle: a 3x3 [`Board`] packed in a `u64`, and the exact [`Distances`] to any goal.
//!
//! ```
//! use slide_engine::grid::Goal;
//! use slide_engine::{Algorithm, Search};
//! use slide_puzzle8::{Board, Distances};
//!
//! let board = Board::new([8, 6, 7, 2, 5, 4, 3, 0, 1])?;
//!
//! // For one board, search.
//! let goal = Goal::new(&Board::SOLVED);
//! let search = Search::between(board, Board::SOLVED).heuristic(|board| goal.manhattan(board));
//! assert_eq!(search.run(Algorithm::AStar).outcome.moves().map(Vec::len), Some(31));
//!
//! // For thousands, compute every distance once.
//! assert_eq!(Distances::to(Board::SOLVED).distance(board), Some(31));
//! # Ok::<(), slide_engine::grid::TileError>(())
//! ```

mod board;
mod distances;

pub use board::Board;
pub use distances::Distances;
