//! Counts the states that `pathfinding` holds, which it has no hook to report.

use std::cell::Cell;

thread_local! {
    static ALIVE: Cell<u64> = const { Cell::new(0) };
}

/// How many [`Held`] states exist on this thread.
#[inline]
pub(super) fn alive() -> u64 {
    ALIVE.get()
}

/// A state that is counted for as long as it exists, at no cost in size.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Held<S>(S);

impl<S> Held<S> {
    #[inline]
    pub(super) fn new(state: S) -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self(state)
    }

    #[inline]
    pub(super) fn state(&self) -> &S {
        &self.0
    }
}

impl<S: Clone> Clone for Held<S> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl<S> Drop for Held<S> {
    #[inline]
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
    }
}
