//! Searches side by side: on given boards, or on seeded ones at each distance.

mod comparison;
mod contender;
mod depths;
mod heap;
mod means;
mod subject;
mod sweep;

pub use comparison::Comparison;
pub use contender::Run;
pub use heap::CountingAllocator;
pub use sweep::{Sweep, SweepPlan};
