//! The entry point: its options, its choice of method, and its answers.

mod answer;
mod batch;
mod dispatch;
mod eight;
mod error;
mod every;
mod hints;
mod named;
mod named_variant;
mod problems;
mod review;

pub use answer::Answer;
pub use dispatch::Solver;
pub use error::Error;
pub use hints::Hints;
pub use review::Review;
