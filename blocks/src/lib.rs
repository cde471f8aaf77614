//! Sliding blocks: Klotski, Huarong Dao, Rush Hour, and numbered tiles among walls.
//!
//! A [`Problem`] is a layout, a goal and a metric. The engine's `Solver` does the rest.
//!
//! ```
//! use slide_engine::grid::{Metric, Pieces};
//! use slide_engine::{Method, Solver};
//!
//! let board = slide_read::layout("HAAI/HAAI/JBBK/JNOK/P..Q", Pieces::Blocks)?;
//! let problem = slide_blocks::Problem::new(&board, None, Metric::Piece)?;
//! let answer = Solver::default().solve_problem(Method::Auto, &problem)?;
//! assert_eq!(answer.length(), Some(81));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod model;
mod search;
mod solver;

pub use model::{Mismatch, Move, Position, Problem, Step};
pub use solver::{BLOCKING, HEURISTICS};
