//! Proofs in the multi-tile metric, for up to 16 cells.
//!
//! A shortest solution turns at every move. So a bound and the axis of the first move fix how many
//! vertical and how many horizontal moves there are, and each kind has tables of its own.

mod idastar;
mod space;

pub(super) use space::MultiSpace;
