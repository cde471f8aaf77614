use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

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
    /// The same, in a proof that is long enough to have a forecast.
    #[non_exhaustive]
    Proving {
        /// The length of solution being looked for. It is proven that none is shorter.
        bound: u64,
        /// The length of the best solution so far.
        best: u64,
        /// The time spent on this length.
        elapsed: Duration,
        /// About how long ruling it out takes in all. Finding a solution ends it sooner.
        forecast: Duration,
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
