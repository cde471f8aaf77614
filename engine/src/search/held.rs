//! Counts the states that `pathfinding` holds, which it has no hook to report.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

thread_local! {
    static ALIVE: Cell<u64> = const { Cell::new(0) };
}

/// How many [`Held`] states exist on this thread.
#[inline]
pub(super) fn alive() -> u64 {
    ALIVE.get()
}

/// A state that is counted for as long as it exists, at no cost in size.
pub(super) struct Held<S, Mark> {
    state: S,
    /// What an observer notes on the state. It plays no part in comparing or hashing.
    pub(super) mark: Mark,
}

impl<S, Mark> Held<S, Mark> {
    #[inline]
    pub(super) fn new(state: S, mark: Mark) -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self { state, mark }
    }

    #[inline]
    pub(super) fn state(&self) -> &S {
        &self.state
    }
}

impl<S: Clone, Mark: Clone> Clone for Held<S, Mark> {
    fn clone(&self) -> Self {
        Self::new(self.state.clone(), self.mark.clone())
    }
}

impl<S, Mark> Drop for Held<S, Mark> {
    #[inline]
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
    }
}

impl<S: PartialEq, Mark> PartialEq for Held<S, Mark> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: Eq, Mark> Eq for Held<S, Mark> {}

impl<S: Hash, Mark> Hash for Held<S, Mark> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}
