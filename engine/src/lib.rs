//! Searches for any puzzle, with limits and counted costs.
//!
//! Describe a puzzle by implementing [`State`], then run any [`Algorithm`] on it with a [`Search`].
//! The [`grid`] module holds what all puzzles of numbered tiles share: shapes, goals, solvability
//! and heuristics.
//!
//! ```
//! use slide_engine::{Algorithm, Neighbours, Outcome, Search, State};
//!
//! /// A number that can be doubled or raised by one.
//! #[derive(Clone, PartialEq, Eq, Hash)]
//! struct Number(u32);
//!
//! impl State for Number {
//!     type Move = char;
//!
//!     fn neighbours(&self) -> Neighbours<Self> {
//!         [('*', Number(self.0 * 2)), ('+', Number(self.0 + 1))].into_iter().collect()
//!     }
//! }
//!
//! let report = Search::between(Number(2), Number(10)).run(Algorithm::Bfs);
//! assert_eq!(report.outcome, Outcome::Solved(vec!['*', '+', '*']));
//! ```

mod algorithm;
mod domain;
mod effort;
mod event;
pub mod fast;
pub mod grid;
mod heuristic;
mod limits;
mod options;
mod outcome;
mod picture;
pub mod runtime;
mod search;
mod state;

pub use algorithm::{Algorithm, Weight};
pub use domain::{Domain, Successors};
pub use effort::Effort;
pub use event::{Event, Observer};
pub use heuristic::{Heuristic, OwnHeuristic};
pub use limits::{Cancel, Limits, StopReason};
pub use options::{Method, Options};
pub use outcome::{Costs, Outcome, Report};
pub use picture::{Face, Picture};
pub use runtime::Solver;
pub use search::{Estimator, Levels, Node, Search, Step, Watch};
pub use state::{Neighbours, State};
