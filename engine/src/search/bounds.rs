//! What a search has proven so far, worked out from the little that `pathfinding` lets be seen.

use std::cell::Cell;

/// Follows the depths of a breadth-first search from one end or two.
#[derive(Default)]
pub(super) struct Layers {
    ends: [End; 2],
    /// The end that expanded last, and the states held then.
    last: Cell<(usize, u64)>,
}

#[derive(Default)]
struct End {
    /// The depth that is being expanded, and how many of its states are left.
    depth: Cell<u64>,
    left: Cell<u64>,
    /// How many states lie one deeper so far.
    deeper: Cell<u64>,
}

impl Layers {
    /// For a search that holds one state at each of so many `ends`.
    pub(super) fn new(ends: u64) -> Self {
        let layers = Self { last: Cell::new((0, ends)), ..Self::default() };
        layers.ends.iter().for_each(|end| end.left.set(1));
        layers
    }

    /// The next state of an `end` is up for expansion, while so many are `held`.
    #[inline]
    pub(super) fn take(&self, end: usize, held: u64) {
        let (before, held_before) = self.last.replace((end, held));
        self.ends[before].deeper.update(|deeper| deeper + (held - held_before));
        let End { depth, left, deeper } = &self.ends[end];
        if left.get() == 0 {
            depth.update(|depth| depth + 1);
            left.set(deeper.take());
        }
        left.update(|left| left - 1);
    }

    /// The length up to which every path has been generated, if the last state taken is the first
    /// that is not expanded.
    pub(super) fn covered(&self) -> u64 {
        let waiting = &self.ends[1 - self.last.get().0];
        self.ends.iter().map(|end| end.depth.get()).sum::<u64>()
            + u64::from(waiting.left.get() == 0)
    }
}

/// Follows the bound of iterative deepening.
#[derive(Default)]
pub(super) struct Rounds {
    pub(super) bound: Cell<u64>,
    /// The least priority above that.
    next: Cell<Option<u64>>,
}

impl Rounds {
    /// A state with this priority has been met. Each round starts with the root.
    #[inline]
    pub(super) fn meet(&self, priority: u64, is_root: bool) {
        if is_root {
            self.bound.set(self.next.take().unwrap_or(priority));
        } else if priority > self.bound.get() {
            self.next.update(|next| Some(next.map_or(priority, |next| next.min(priority))));
        }
    }
}
