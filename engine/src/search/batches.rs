//! Best-first search that expands several states at a time, so that a heuristic can estimate all
//! their children in one call (Agostinelli et al., 2019). `pathfinding` asks about each alone.

use std::collections::BinaryHeap;
use std::iter::successors;

use ahash::RandomState;
use indexmap::IndexMap;
use indexmap::map::Entry;

use super::observer::Observer;
use super::run::{Node, Run};
use crate::domain::Domain;

const NO_PARENT: usize = usize::MAX;

/// The lowest priority is the greatest, and of those the highest cost. It is one number, so that the
/// heap is small and compares with no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued(u128);

impl Queued {
    const INDEX_BITS: u32 = 40;
    /// Higher costs all look alike, which at worst expands a state again.
    const HIGHEST_COST: u64 = u64::MAX >> Self::INDEX_BITS;

    fn new(priority: u64, cost: u64, index: usize) -> Self {
        let low = cost.min(Self::HIGHEST_COST) << Self::INDEX_BITS | index as u64;
        Self(u128::from(!priority) << 64 | u128::from(low))
    }

    fn index(self) -> usize {
        (self.0 as u64 % (1 << Self::INDEX_BITS)) as usize
    }

    /// If not, its state has since been reached more cheaply.
    fn has_cost(self, cost: u64) -> bool {
        self.0 as u64 >> Self::INDEX_BITS == cost.min(Self::HIGHEST_COST)
    }
}

impl<D: Domain, O: Observer<D>> Run<'_, D, O> {
    /// It counts a cost `unit` times and an estimate `weight` times. A goal is taken only when it is
    /// the best of all that wait, so the solution is as cheap as that of one state at a time.
    pub(super) fn in_batches(
        &self,
        start: &Node<D, O>,
        unit: u64,
        weight: u64,
    ) -> Option<Vec<Node<D, O>>> {
        let estimator = self.search.estimator;
        let full = estimator.batch_size().saturating_sub(self.search.domain.most_neighbours());
        // Each state's parent and cost.
        let mut known = IndexMap::<_, _, RandomState>::from_iter([(start.clone(), (NO_PARENT, 0))]);
        let (mut queue, mut fresh) = (BinaryHeap::from([Queued::new(0, 0, 0)]), Vec::new());
        loop {
            while fresh.len() <= full
                && let Some(&first) = queue.peek()
            {
                let at = first.index();
                let (node, &(parent, cost)) = known.get_index(at)?;
                if !fresh.is_empty() && self.search.domain.is_goal(&node.state) {
                    break;
                } else if self.dequeue(node) {
                    let parent = |&at: &usize| Some(known[at].0).filter(|&it| it != NO_PARENT);
                    let path = Vec::from_iter(successors(Some(at), parent));
                    return path
                        .iter()
                        .rev()
                        .map(|&at| Some(known.get_index(at)?.0.clone()))
                        .collect();
                }
                queue.pop();
                for (child, step) in self.expand(first.has_cost(cost).then_some(node)) {
                    // That spares a third of the look-ups, each of which misses the cache.
                    if known.get_index(parent).is_some_and(|it| *it.0 == child) {
                        continue;
                    }
                    let way = (at, cost + step * unit.min(1));
                    let entry = match known.entry(child) {
                        Entry::Occupied(entry) if entry.get().1 <= way.1 => continue,
                        entry => entry.insert_entry(way),
                    };
                    self.enqueue(entry.key());
                    fresh.push((entry.index(), way.1));
                }
            }
            if fresh.is_empty() {
                return None;
            }
            let states = fresh.iter().filter_map(|&(at, _)| Some(&known.get_index(at)?.0.state));
            let priorities = estimator.priorities(&Vec::from_iter(states), weight);
            let queued = |((at, cost), rest): (_, u64)| Queued::new(cost * unit + rest, cost, at);
            queue.extend(fresh.drain(..).zip(priorities).map(queued));
        }
    }
}
