//! An upper bound on the memory that `pathfinding` needs, from the number of states it holds.

use crate::algorithm::Algorithm;
use crate::domain::Domain;
use crate::outcome::Costs;

/// What an allocator adds to each block, at most.
const BLOCK_OVERHEAD: u64 = 24;
/// An index, a hash or a pointer. In a browser they have four bytes.
const WORD: u64 = size_of::<usize>() as u64;
/// A hash table's slot: an index and a control byte.
const SLOT_BYTES: u64 = WORD + 1;

pub(super) struct Footprint {
    /// Bytes for each bucket of the hash table, with the entry and queue room that go with it.
    per_bucket: u64,
    per_state: u64,
    per_expansion: u64,
    /// An entry of the priority queue, if there is one: two costs and an index.
    per_queued: u64,
    /// States that one expansion may add before the next check.
    headroom: u64,
}

impl Footprint {
    /// Each state is like `sample`, with `extra` bytes beside it.
    pub(super) fn of<D: Domain>(
        domain: &D,
        algorithm: Algorithm,
        sample: &D::State,
        extra: usize,
    ) -> Self {
        let inline = (size_of_val(sample) + extra).next_multiple_of(8) as u64;
        let heap = match D::heap_bytes(sample) as u64 {
            0 => 0,
            bytes => bytes + BLOCK_OVERHEAD,
        };
        // An entry has a hash and a parent beside its state, and at most 7/8 of the buckets have one.
        let bucket = |more: u64| SLOT_BYTES + (inline + 2 * WORD + more) * 7 / 8;
        let headroom = 2 * domain.most_neighbours() as u64 + 4;
        let table = Self {
            per_bucket: bucket(0),
            per_state: heap,
            per_expansion: 0,
            per_queued: 0,
            headroom,
        };
        // The path that comes back is a copy, and every expanded state could be on it.
        let best_first = |cost_bytes: u64, per_queued: u64| Self {
            per_bucket: bucket(cost_bytes) + per_queued,
            per_expansion: heap,
            per_queued,
            ..table
        };
        match algorithm {
            Algorithm::Bfs | Algorithm::LateBfs => table,
            // Two tables, rounded up separately, take half as much again as one.
            Algorithm::Bidirectional => Self { per_bucket: bucket(0) * 3 / 2, ..table },
            Algorithm::AStar | Algorithm::WeightedAStar(_) | Algorithm::Greedy => best_first(8, 24),
            Algorithm::Ucs => best_first(24, 48),
            // The marked states are a second table. The path does take in most expanded states,
            // in a list that doubles.
            Algorithm::Dfs => Self {
                per_bucket: bucket(0) + inline + 2 * SLOT_BYTES,
                per_state: 2 * heap,
                per_expansion: heap + 3 * inline,
                ..table
            },
            // Each state on the path has a frame with room for four more.
            Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::Korf => {
                Self { per_bucket: bucket(4 * inline + 128), per_state: 2 * heap, ..table }
            }
        }
    }

    /// While no count has reached this, the search is sure to need no more than `limit`.
    pub(super) fn safe_count(&self, limit: u64) -> u64 {
        // A table has fewer than three buckets a state, and is there one and a half times as it doubles.
        let each = 5 * self.per_bucket + 3 * self.per_queued + self.per_state + self.per_expansion;
        (limit / each).saturating_sub(self.headroom)
    }

    /// `queued` counts the entries of the priority queue. A state has one for each time that it was
    /// reached more cheaply, so they can outnumber the states.
    #[inline]
    pub(super) fn bytes(&self, costs: &Costs, queued: u64) -> u64 {
        let states = costs.stored + self.headroom;
        let buckets = (states * 8 / 7 + 1).next_power_of_two();
        // While a table doubles, the old half is still there.
        let tables = buckets * self.per_bucket * 3 / 2;
        let surplus = queued.saturating_sub(costs.stored) * self.per_queued * 3;
        tables + surplus + states * self.per_state + costs.expanded * self.per_expansion
    }
}

#[test]
fn the_safe_count_is_safe() {
    for (per_bucket, other) in [(30, 0), (30, 24), (55, 4_000_000), (1000, 1)] {
        let footprint = Footprint {
            per_bucket,
            per_state: other,
            per_expansion: other,
            per_queued: other,
            headroom: 12,
        };
        for limit in (10..45).flat_map(|power| [1 << power, 3 << power, 7 << power]) {
            let Some(count) = footprint.safe_count(limit).checked_sub(1) else { continue };
            for stored in [0, count / 2, count] {
                let costs = Costs { stored, expanded: count, ..Costs::default() };
                assert!(footprint.bytes(&costs, count) <= limit);
            }
        }
    }
}
