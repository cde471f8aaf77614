//! One way to run any algorithm, and to watch it run.

mod estimator;
mod footprint;
mod held;
mod observer;
mod problem;
mod run;
mod tally;
mod textbook;
mod trace;

pub(crate) use footprint::Footprint;
pub use problem::Search;
pub use tally::Profile;
pub use trace::{Node, Step};
