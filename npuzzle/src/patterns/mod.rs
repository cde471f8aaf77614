//! Pattern databases, which the manual calls tables: for a set of tiles, how many moves *of those
//! tiles* bring them home.
//!
//! Tables of disjoint patterns add up to a lower bound. An entry's state is the cells that the
//! tiles stand on, the connected free region that holds the blank, and the tiles' order over those
//! cells. Every move of a pattern's tile changes its entry by exactly one, and the lowest bit
//! follows from the colour of the cells, so a table stores one bit an entry: the second lowest.
//! One-bit, blank-aware databases are Clausecker and Reinefeld's (2019).

mod blocks;
mod build;
mod cache;
#[cfg(test)]
mod cache_tests;
mod compact;
mod complete;
mod database;
mod format;
mod heuristic;
mod joint;
mod lane_index;
mod lane_ranks;
mod level;
pub(crate) mod multi;
mod order;
mod partition;
mod pattern;
mod rotation;
mod store;
#[cfg(test)]
mod tests;
mod transpose;

pub(crate) use blocks::Blocks;
pub(crate) use build::build;
pub use cache::{Cache, CachedTable};
pub(crate) use compact::compact_partitions;
pub(crate) use heuristic::PatternHeuristic;
pub(crate) use lane_index::{Columns, LaneIndex, MOST_TILES, Probes, Slide};
pub(crate) use partition::Tier;
pub(crate) use pattern::{MAX_CELLS, Pattern, cells_of};
pub(crate) use rotation::prepare_shuffles;
pub(crate) use store::{DatabaseFor, MultiTableFor};
