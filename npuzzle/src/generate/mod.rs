//! Makes boards: random ones, and all of them.

mod census;
mod scramble;

pub use census::Census;
pub use scramble::Scrambler;
