//! What all the boards of one solver share. Its work is in `solve/` and `generate/`.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::memory::Memory;
use super::shelf::Shelf;
use super::threads::Threads;
use crate::limits::Limits;
use crate::options::Options;

/// A helper thread's stack and scratch space, as far as it touches them.
const HELPER_BYTES: u64 = 256 << 10;
/// Under a small limit, there is one helper for each so many bytes.
const MEMORY_PER_HELPER: u64 = 16 * HELPER_BYTES;

/// Solves any puzzle, and keeps the tables that it builds on the way for later boards.
///
/// Threads can share one, and so do its clones. When fewer call it than [`Options::threads`], it
/// starts the rest to help with a hard board.
#[derive(Clone)]
pub struct Solver {
    options: Options,
    pub(crate) threads: Arc<Threads>,
    pub(crate) memory: Arc<Memory>,
    shelf: Arc<Shelf>,
    /// Asking the system costs as much as solving a 3x3 board, so it is asked once, if at all.
    cores: Arc<OnceLock<usize>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new(options: Options) -> Self {
        Self::on_cores(None, options)
    }

    /// The same, as if the machine had so many `cores`.
    pub fn on_cores(cores: Option<usize>, options: Options) -> Self {
        let cores = Arc::new(cores.map_or_else(OnceLock::new, OnceLock::from));
        let bytes = options.limits.memory.unwrap_or(u64::MAX);
        let threads = threads(&options, &cores, bytes);
        let memory = Arc::new(Memory::new(bytes - (threads.limit() as u64 - 1) * HELPER_BYTES));
        Self { options, threads, memory, shelf: Arc::default(), cores }
    }

    /// One for a single search on this thread.
    pub(crate) fn within(limits: &Limits) -> Self {
        Self::on_cores(Some(1), Options { limits: limits.clone(), ..Options::default() })
    }

    /// A solver with the same options, threads and memory limit, and no tables yet.
    #[must_use]
    pub fn sibling(&self) -> Self {
        Self { shelf: Arc::default(), ..self.clone() }
    }

    /// A solver with other options that shares this one's tables, those built later too. So it
    /// keeps this one's memory limit and cache, whatever `options` say.
    #[must_use]
    pub fn with_options(&self, mut options: Options) -> Self {
        options.limits.memory = self.options.limits.memory;
        options.cache.clone_from(&self.options.cache);
        let threads = threads(&options, &self.cores, self.memory.limit());
        Self { threads, options, ..self.clone() }
    }

    /// How it works.
    #[inline]
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The one `T` that all its boards share.
    #[inline]
    pub fn shared<T: Any + Default + Send + Sync>(&self) -> &T {
        self.shelf.get()
    }
}

/// More threads than cores would only take turns.
fn threads(options: &Options, cores: &OnceLock<usize>, memory: u64) -> Arc<Threads> {
    let ask = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = match options.threads.map_or(usize::MAX, usize::from) {
        1 => 1,
        wanted => wanted.min(*cores.get_or_init(ask)),
    };
    Arc::new(Threads::new((threads as u64).min(memory / MEMORY_PER_HELPER + 1) as usize))
}
