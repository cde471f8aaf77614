//! One way to run any algorithm.

mod footprint;
mod held;
mod problem;
mod profile;
mod run;
mod textbook;

pub(crate) use footprint::Footprint;
pub use problem::Search;
pub use profile::Profile;
