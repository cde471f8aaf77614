use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

const MOST_BY_DEFAULT: u64 = 4 << 30;
/// The program, its buffers and its threads' stacks.
const OWN_BYTES: u64 = 12 << 20;

/// How much memory this process may take before the system ends it.
#[derive(Clone, Copy, Debug)]
pub struct MemoryCap(u64);

impl MemoryCap {
    /// The lowest of its control groups' limits and its `ulimit`s.
    pub fn of_process() -> Self {
        let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        Self(cgroup_cap(&groups, Path::new("/sys/fs/cgroup")).min(ulimit()))
    }

    /// The limit for the whole process: the `given` one, or else half of what there is and at most
    /// 4 GiB. Either way it stays clear of the cap.
    pub fn limit(self, given: Option<u64>) -> u64 {
        match given {
            Some(given) => given.min(self.0 / 4 * 3),
            None => MOST_BY_DEFAULT.min(installed().min(self.0) / 2),
        }
    }

    /// What the cap leaves beside the program itself.
    pub fn room(self) -> u64 {
        for_searches(self.0)
    }

    /// Whether the cap lowers the default limit.
    pub fn is_tight(self) -> bool {
        self.0 < 2 * MOST_BY_DEFAULT
    }
}

/// What is left for searches when the whole process may have `limit`.
pub fn for_searches(limit: u64) -> u64 {
    limit - OWN_BYTES.min(limit / 2)
}

fn installed() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // Zero means that the platform does not say.
    if system.total_memory() > 0 { system.total_memory() } else { u64::MAX }
}

/// The lowest limit on the `groups` of this process, or on any group above them. `sysinfo` reads
/// only the root's.
fn cgroup_cap(groups: &str, root: &Path) -> u64 {
    let mut cap = u64::MAX;
    for line in groups.lines() {
        let (mount, files, group): (_, &[_], _) = match Vec::from_iter(line.splitn(3, ':'))[..] {
            [_, "", group] => ("", &["memory.max", "memory.high"], group),
            [_, "memory", group] => ("memory", &["memory.limit_in_bytes"], group),
            _ => continue,
        };
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let read = |file| fs::read_to_string(root.join(mount).join(group).join(file)).ok();
            cap =
                files.iter().filter_map(|file| read(file)?.trim().parse().ok()).fold(cap, u64::min);
        }
    }
    cap
}

#[cfg(target_os = "linux")]
fn ulimit() -> u64 {
    use rustix::process::{Resource, getrlimit};
    let cap = |resource| getrlimit(resource).current.unwrap_or(u64::MAX);
    cap(Resource::As).min(cap(Resource::Data))
}

#[cfg(not(target_os = "linux"))]
fn ulimit() -> u64 {
    u64::MAX
}

#[cfg(test)]
mod tests {
    use super::{cgroup_cap, fs};

    #[test]
    fn the_tightest_group_on_the_way_to_the_root_counts() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("jobs/memory.max", "700\n"),
            ("jobs/a/memory.max", "max\n"),
            ("jobs/b/memory.high", "300\n"),
            ("memory/memory.limit_in_bytes", "900\n"),
            ("memory/old:style/memory.limit_in_bytes", "500\n"),
        ] {
            fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
            fs::write(root.path().join(file), limit).unwrap();
        }
        for (groups, cap) in [
            ("0::/jobs/a\n", 700),
            ("0::/jobs/b/step\n", 300),
            ("0::/\n", u64::MAX),
            ("5:cpu:/jobs/b\n4:memory:/old:style\n0::/\n", 500),
            ("4:memory:/outside/the/container\n", 900),
        ] {
            assert_eq!(cgroup_cap(groups, root.path()), cap, "{groups}");
        }
    }
}
