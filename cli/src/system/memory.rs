//! Keeps the process within its memory limit.

use slide_host::MemoryCap;

/// The limit for the whole process, as [`MemoryCap::limit`] sets it.
pub(crate) fn limit(given: Option<u64>) -> u64 {
    let cap = MemoryCap::of_process();
    // The default leaves room to spare, and is better off with the allocator's habits.
    if given.is_some() || cap.is_tight() {
        return_freed_memory();
    }
    cap.limit(given)
}

/// Makes glibc hand freed memory back. By default it keeps large blocks for reuse, and for the
/// thread that freed them alone, and a process was measured at 1.6 times its memory limit.
#[allow(unsafe_code)]
fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (setting, value) in [
        (libc::M_ARENA_MAX, 1),
        (libc::M_MMAP_THRESHOLD, 1 << 20),
        (libc::M_TRIM_THRESHOLD, 2 << 20),
    ] {
        // SAFETY: `mallopt` only sets a number, under the allocator's own lock.
        unsafe { libc::mallopt(setting, value) };
    }
}
