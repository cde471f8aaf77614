//! The textbook's searches, through `pathfinding`: one way to run any of them, and to watch it run.

mod blind;
mod bounds;
mod estimator;
mod footprint;
mod held;
mod levels;
mod observer;
mod problem;
mod run;
mod tally;
mod trace;

pub use estimator::Estimator;
pub use levels::Levels;
pub(crate) use levels::Reached;
pub use problem::Search;
pub(crate) use run::{Order, Textbook};
pub use trace::{Node, Step, Watch};
