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

/// A state with a note on it, which plays no part in comparing or hashing.
#[derive(Clone)]
pub(super) struct Marked<S, Mark> {
    pub(super) state: S,
    pub(super) mark: Mark,
}

impl<S: PartialEq, Mark> PartialEq for Marked<S, Mark> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: Eq, Mark> Eq for Marked<S, Mark> {}

impl<S: Hash, Mark> Hash for Marked<S, Mark> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

/// A state with an observer's mark, which is counted for as long as it exists.
pub(super) type Held<S, Mark> = Marked<S, (Mark, Counted)>;

/// Counts itself, at no cost in size.
pub(super) struct Counted(());

#[inline]
pub(super) fn hold<S, Mark>(state: S, mark: Mark) -> Held<S, Mark> {
    Marked { state, mark: (mark, Counted::new()) }
}

impl Counted {
    #[inline]
    fn new() -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self(())
    }
}

impl Clone for Counted {
    #[inline]
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl Drop for Counted {
    #[inline]
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
    }
}
