//! Searches for any puzzle, with limits and counted costs.
//!
//! Describe a puzzle by implementing [`State`], then run any [`Algorithm`] on it with a [`Search`].
//! Make it a [`Problem`], and a [`Solver`] gives it the fast search, every shortest solution, reviews,
//! [`Hints`], a census and scrambles. The [`grid`] module holds what all puzzles of numbered tiles
//! share: shapes, goals, solvability and heuristics.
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
mod error;
mod event;
pub mod fast;
mod generate;
pub mod grid;
mod heuristic;
mod instance;
mod limits;
mod options;
mod outcome;
mod outline;
mod picture;
mod problem;
pub mod runtime;
mod search;
mod solve;
mod state;

pub use algorithm::{Algorithm, Weight};
pub use domain::{Domain, Successors};
pub use effort::Effort;
pub use error::Error;
pub use event::{Event, Observer};
pub use generate::{
    Audit, Census, Counted, Farther, Generate, Inconsistency, KnownDistances, Overestimate, Sample,
    Scrambler, walk, wander,
};
pub use heuristic::{Heuristic, OwnHeuristic};
pub use instance::{Estimate, Instance};
pub use limits::{Cancel, Limits, StopReason};
pub use options::{Method, Options};
pub use outcome::{Costs, Outcome, Report};
pub use outline::{Misshapen, Outline};
pub use picture::{Face, Picture};
pub use problem::Problem;
pub use runtime::Solver;
pub use search::{Levels, Node, Search, Step, Watch};
pub use solve::{Answer, Hints, Named, Review, Solvable, by_astar, by_beam};
pub use state::{Neighbours, State};
