//! The textbook's searches, through `pathfinding`: one way to run any of them, and to watch it run.

mod batches;
mod blind;
mod bounds;
mod estimator;
mod footprint;
mod held;
mod korf;
mod levels;
mod observer;
mod run;
mod states;
mod tally;
mod trace;

pub(crate) use estimator::Estimator;
pub use levels::Levels;
pub(crate) use levels::Reached;
pub(crate) use run::Textbook;
pub use states::Search;
pub(crate) use states::Target;
pub use trace::{Node, Step, Watch};
