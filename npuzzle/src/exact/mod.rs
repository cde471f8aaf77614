//! Searches that prove a solution shortest.
//!
//! Unless any will do, all of them return the first shortest solution in the order of
//! `Direction::ALL`. So the moves do not depend on the tables at hand or the number of threads.
//! A search from both ends returns the first from whichever end it walks.

mod both_ends;
mod children;
mod conflicts;
mod expander;
mod filter;
mod fitting;
mod idastar;
mod lot;
mod multi;
mod node;
mod pruning;
mod space;
#[cfg(test)]
mod tests;
mod tiers;

pub(crate) use both_ends::{BothEnds, Way};
pub(crate) use conflicts::{ConflictSearch, prepare_pruning};
pub(crate) use fitting::fitted;
pub(crate) use idastar::on_patterns;
pub(crate) use space::SearchSpace;
pub(crate) use tiers::{price, prove};
