//! Measures how much a piece of work holds.
//!
//! An allocator cannot be written without `unsafe`, and nothing else sees what `pathfinding` holds.
//! The counts are per thread, so they cost two plain additions and do not distort the times.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// Bytes allocated less bytes freed on this thread, and the most that this has been.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

/// The system's allocator, with counts. Make it the `#[global_allocator]`, or a comparison has
/// no `peak_bytes`.
pub struct CountingAllocator;

#[inline]
fn count(change: isize) {
    let (held, peak) = HELD.get();
    let held = held.wrapping_add(change);
    HELD.set((held, peak.max(held)));
}

// SAFETY: every call goes to the system's allocator unchanged, and counting never allocates.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Does `work`, and returns the most bytes that it held at once on this thread, if they are counted.
pub(crate) fn peak_during<T>(work: impl FnOnce() -> T) -> (T, Option<u64>) {
    let (before, _) = HELD.get();
    HELD.set((before, before));
    let result = work();
    let (after, peak) = HELD.get();
    (result, ((after, peak) != (0, 0)).then_some(peak.abs_diff(before) as u64))
}
