//! The searches, which know keys and places but no names.

mod cut;
mod distances;
mod expand;
mod flood;
mod patterns;
mod placements;
mod proof;
mod store;
#[cfg(test)]
mod tests;
mod traffic;
mod walks;

pub(crate) use cut::cut;
pub(crate) use distances::{Distances, Tabled};
pub(crate) use flood::{End, Extent, Flood};
pub(crate) use patterns::Patterns;
pub(crate) use proof::Proof;
pub(crate) use walks::by_walks;
