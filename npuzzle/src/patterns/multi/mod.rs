//! Pattern databases for the multi-tile metric.
//!
//! One move there shifts tiles of several patterns, so patterns do not add up. The two axes do. A
//! table counts only the vertical moves that its pattern needs, and the same table on the
//! transposed board counts the horizontal ones.
//!
//! With the blank left out, a horizontal move does not change the sequence of the tiles. So an entry
//! is just the blank's row, the pattern's places in that sequence, and its tiles' order over them.

mod census;
mod sweep;
mod table;
mod tier;

pub(crate) use census::census;
pub(super) use table::build;
pub(crate) use table::{MultiTable, Placement, table_bytes};
pub(crate) use tier::{MAX_CELLS, MAX_TILES, MultiTier, PATTERNS, View};
