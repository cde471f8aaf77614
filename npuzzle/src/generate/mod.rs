//! Makes boards: random ones, and all of them. An audit tries a heuristic on those.

mod audit;
mod census;
mod scramble;
mod test_set;

pub use audit::{Audit, Inconsistency, KnownDistances, Overestimate};
pub use census::Census;
pub use scramble::Scrambler;
pub use test_set::{Sample, TestPlan, TestSet};
