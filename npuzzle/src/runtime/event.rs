use std::io;
use std::path::Path;
use std::sync::Arc;

/// A function that is told about each [`Event`].
pub type Observer = Arc<dyn Fn(&Event) + Send + Sync>;

/// Something that a person waiting for an answer may want to see.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A table is being built.
    Building {
        /// Entries found.
        done: u64,
        /// Entries in all.
        total: u64,
    },
    /// An exact search is running.
    Searching {
        /// The length of solution being looked for.
        bound: u64,
        /// States expanded for this board.
        expanded: u64,
    },
    /// A large board's solution is being improved.
    Shortening {
        /// How far this stage has come.
        done: u64,
        /// How far it will go, at most.
        total: u64,
    },
    /// A table could not be saved. Solving goes on, and this is reported once.
    CacheUnwritable {
        /// The cache's folder.
        directory: &'a Path,
        /// What went wrong.
        error: &'a io::Error,
    },
}
