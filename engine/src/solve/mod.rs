//! What a [`Solver`](crate::Solver) does with any puzzle.

mod answer;
mod batch;
mod defaults;
mod every;
mod hints;
mod methods;
mod named;
mod review;
mod solvable;

pub use answer::Answer;
pub use defaults::by_beam;
pub use hints::Hints;
pub(crate) use methods::shortest_between;
pub use named::{Named, by_astar};
pub use review::Review;
pub use solvable::Solvable;
