//! Makes the boards of any puzzle: random ones, and all of them. An audit tries a heuristic on those.

mod audit;
mod census;
mod scramble;
mod source;
mod wander;

pub use audit::{Audit, Inconsistency, KnownDistances, Overestimate};
pub use census::Census;
pub use scramble::{Sample, Scrambler};
pub use source::{Counted, Generate};
pub use wander::{Farther, walk, wander};
