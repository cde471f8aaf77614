//! A child and all that it starts, as each system ends and measures them.

use std::process::Command;
use std::time::Duration;

/// Everything that this process starts from now on.
pub(super) struct Family {
    /// Closing it ends them all, which the system does when this process ends.
    #[cfg(windows)]
    _job: Option<std::mem::ManuallyDrop<win32job::Job>>,
}

/// Keeps the terminal's Ctrl-C from `command`, and lets its own children be ended with it.
pub(super) fn set_apart(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// The memory that a running `child` holds. Only Linux tells.
pub(super) fn resident_bytes(child: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{child}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    kibibytes.split_whitespace().next()?.parse::<u64>().ok().map(|it| it << 10)
}

#[cfg(unix)]
impl Family {
    pub(super) fn new() -> Self {
        // Those that leave the child's group become this process's own when their parents end.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Self {}
    }

    /// Ends the group of a child that was [set apart](set_apart), and on Linux any that left it.
    pub(super) fn end(&self, mut child: std::process::Child) {
        use nix::sys::signal::{Signal, kill, killpg};
        use nix::unistd::Pid;

        let _ = killpg(Pid::from_raw(child.id() as i32), Signal::SIGKILL);
        let _ = child.kill().and_then(|()| child.wait());
        let list = format!("/proc/self/task/{}/children", std::process::id());
        while let Some(orphan) =
            std::fs::read_to_string(&list).ok().and_then(|all| all.split(' ').next()?.parse().ok())
            && kill(Pid::from_raw(orphan), Signal::SIGKILL).is_ok()
            && nix::sys::wait::waitpid(Pid::from_raw(orphan), None).is_ok()
        {}
    }

    /// The processor time of those that have ended, and the most bytes that any one held.
    pub(super) fn usage(&self) -> Option<(Duration, u64)> {
        use nix::sys::resource::{UsageWho, getrusage};
        use nix::sys::time::TimeValLike;

        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        let micros = (usage.user_time() + usage.system_time()).num_microseconds();
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        Some((Duration::from_micros(micros as u64), usage.max_rss() as u64 * unit))
    }
}

#[cfg(windows)]
impl Family {
    pub(super) fn new() -> Self {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok();
        let job = job.filter(|job| job.assign_current_process().is_ok());
        Self { _job: job.map(std::mem::ManuallyDrop::new) }
    }

    pub(super) fn end(&self, mut child: std::process::Child) {
        let _ = child.kill().and_then(|()| child.wait());
    }

    pub(super) fn usage(&self) -> Option<(Duration, u64)> {
        None
    }
}
