//! Keeps the process within its memory limit.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;
use std::sync::LazyLock;

use slide_host::MemoryCap;

/// Reading a board takes up to about this much for each byte of its text.
const BYTES_PER_BYTE: u64 = 12;
/// Shorter text is read without asking the system, which would slow a start.
const SHORT_TEXT: u64 = 256 << 10;
/// No board's text is longer, and the reader's own limits refuse what is.
const LONGEST_TEXT: u64 = 16 << 20;

/// The limit for the whole process, as [`MemoryCap::limit`] sets it.
pub(crate) fn limit(given: Option<u64>) -> u64 {
    let cap = MemoryCap::of_process();
    // The default leaves room to spare, and is better off with the allocator's habits.
    if given.is_some() || cap.is_tight() {
        return_freed_memory();
    }
    cap.limit(given)
}

/// Counts the bytes read since the last board, to stop before the system would end the process.
#[derive(Clone, Default)]
pub(crate) struct Gauge(Rc<Cell<u64>>);

struct Gauged(Box<dyn Read>, Gauge);

impl Gauge {
    pub(crate) fn on(&self, source: Box<dyn Read>) -> Box<dyn Read> {
        Box::new(Gauged(source, self.clone()))
    }

    pub(crate) fn is_full(&self) -> bool {
        static ROOM: LazyLock<u64> = LazyLock::new(|| MemoryCap::of_process().room());
        self.0.get() > SHORT_TEXT && BYTES_PER_BYTE * self.0.get().min(LONGEST_TEXT) > *ROOM
    }

    /// A board is done. If the gauge has stopped the reading, it goes on saying so.
    pub(crate) fn reset(&self) {
        if !self.is_full() {
            self.0.set(0);
        }
    }
}

impl Read for Gauged {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(bytes)?;
        self.1.0.update(|count| count + read as u64);
        let cause = "the board is too large for the memory that this process may have";
        if self.1.is_full() {
            Err(io::Error::new(io::ErrorKind::OutOfMemory, cause))
        } else {
            Ok(read)
        }
    }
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
