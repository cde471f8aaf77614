//! An upper bound on the memory that `pathfinding` needs, from the number of states it holds.

use crate::algorithm::Algorithm;
use crate::outcome::Costs;
use crate::state::State;

/// What an allocator adds to each block, at most.
const BLOCK_OVERHEAD: u64 = 24;
/// A hash table's slot: an index and a control byte.
const SLOT_BYTES: u64 = 9;
/// An entry of the priority queue: two costs and an index.
const QUEUE_ENTRY_BYTES: u64 = 24;
/// States that one expansion may add before the next check.
const HEADROOM: u64 = 12;

pub(crate) struct Footprint {
    /// Bytes for each bucket of the hash table, with the entry and queue room that go with it.
    per_bucket: u64,
    per_state: u64,
    per_expansion: u64,
}

impl Footprint {
    pub(crate) fn of<S: State>(algorithm: Algorithm, sample: &S) -> Self {
        let inline = size_of::<S>().next_multiple_of(8) as u64;
        let heap = match sample.heap_bytes() as u64 {
            0 => 0,
            bytes => bytes + BLOCK_OVERHEAD,
        };
        // An entry has a hash and a parent beside its state, and at most 7/8 of the buckets have one.
        let bucket = |extra: u64| SLOT_BYTES + (inline + 16 + extra) * 7 / 8;
        let (per_bucket, per_state, per_expansion) = match algorithm {
            Algorithm::Bfs => (bucket(0), heap, 0),
            // Two tables, rounded up separately, take half as much again as one.
            Algorithm::Bidirectional => (bucket(0) * 3 / 2, heap, 0),
            // The path that comes back is a copy, and every expanded state could be on it.
            Algorithm::AStar | Algorithm::WeightedAStar(_) | Algorithm::Greedy => {
                (bucket(8) + QUEUE_ENTRY_BYTES, heap, heap)
            }
            // Each state on the path has a frame with room for four more.
            Algorithm::Iddfs | Algorithm::IdaStar => (bucket(4 * inline + 128), 2 * heap, 0),
        };
        Self { per_bucket, per_state, per_expansion }
    }

    #[inline]
    pub(crate) fn bytes(&self, costs: &Costs) -> u64 {
        let states = costs.stored + HEADROOM;
        let buckets = (states * 8 / 7 + 1).next_power_of_two();
        // While a table doubles, the old half is still there.
        let tables = buckets * self.per_bucket * 3 / 2;
        tables + states * self.per_state + costs.expanded * self.per_expansion
    }
}
