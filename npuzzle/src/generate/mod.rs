//! Makes boards: random ones, and all of them.

mod census;
mod scramble;
mod test_set;

pub use census::Census;
pub use scramble::Scrambler;
pub use test_set::{Sample, TestPlan, TestSet};
