//! How much memory the searches may have.

use sysinfo::{MemoryRefreshKind, System};

const MOST_BY_DEFAULT: u64 = 4 << 30;
/// The program, its buffers and its threads' stacks.
const OWN_BYTES: u64 = 8 << 20;

/// Half of what the machine, the container or `ulimit` allows, and at most 4 GiB.
pub(crate) fn default_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // Zero means that the platform does not say.
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    let container = machine.and_then(|_| system.cgroup_limits()).map(|limits| limits.total_memory);
    [machine, container, address_space()]
        .into_iter()
        .flatten()
        .map(|bytes| bytes / 2)
        .fold(MOST_BY_DEFAULT, u64::min)
}

/// What is left for searches when the whole process may have `limit`.
pub(crate) fn for_searches(limit: u64) -> u64 {
    limit - OWN_BYTES.min(limit / 2)
}

/// What `ulimit` allows, if it sets a limit.
#[cfg(target_os = "linux")]
pub(crate) fn address_space() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data]
        .into_iter()
        .filter_map(|resource| getrlimit(resource).current)
        .min()
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn address_space() -> Option<u64> {
    None
}

/// Makes glibc hand freed memory back. By default it keeps large blocks for reuse, and for the
/// thread that freed them alone, and a process was measured at 1.6 times its memory limit.
#[allow(unsafe_code)]
pub(crate) fn return_freed_memory() {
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
