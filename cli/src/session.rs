//! Turns the options that commands share into what the library takes.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{HumanCount, HumanDuration};
use slide_host::{default_cache_dir, for_searches};
use slide_npuzzle::{Cache, Event, Options};
use slide_report::RecordWriter;

use crate::args::{Resources, TableFormat};
use crate::system::{interrupt, memory, note, printable, progress};

impl Resources {
    /// The solver's options. From here on, Ctrl-C stops searches.
    pub(crate) fn options(&self) -> Options {
        self.sized_to_machine(self.given_options())
    }

    /// The options that need nothing from the system: one thread, and only the limits asked for.
    pub(crate) fn given_options(&self) -> Options {
        let mut options = Options::default();
        options.limits.time = self.time_limit;
        options.limits.nodes = self.node_limit;
        options.limits.memory = self.memory_limit.map(for_searches);
        options.limits.cancel = Some(interrupt::listen());
        options.threads = Some(NonZero::<usize>::MIN);
        options
    }

    /// Adds the threads, the default memory limit, the cache and the progress bar.
    pub(crate) fn sized_to_machine(&self, mut options: Options) -> Options {
        options.limits.memory = Some(for_searches(memory::limit(self.memory_limit)));
        options.threads = self.threads;
        options.cache = self.cache();
        options.observer = Some(Arc::new(observe));
        options
    }

    /// `None` if it is not wanted, or if there is no home folder to put it in.
    pub(crate) fn cache(&self) -> Option<Cache> {
        match self.cache_dir.as_ref().filter(|directory| !directory.is_empty()) {
            _ if self.no_cache => None,
            Some(directory) => Some(Cache::new(directory)),
            None => default_cache_dir().map(Cache::new),
        }
    }
}

impl TableFormat {
    /// `None` for text.
    pub(crate) fn records(self) -> Option<RecordWriter> {
        match self {
            Self::Text => None,
            Self::Json => Some(RecordWriter::JSON),
            Self::Csv => Some(RecordWriter::CSV),
        }
    }
}

/// Shows what the solver is doing.
fn observe(event: &Event) {
    // A long proof reports in two ways, and the bar shows only the fuller.
    static PROVING: AtomicU64 = AtomicU64::new(0);
    match *event {
        Event::Building { done, total } => {
            progress::show(|| "building a table".into(), Some((done, total)))
        }
        Event::Shortening { done, total } => {
            progress::show(|| "finding a short solution".into(), Some((done, total)))
        }
        Event::Proving { bound, best, elapsed, foreseen, .. } => {
            PROVING.store(bound, Relaxed);
            let left = HumanDuration(foreseen.saturating_sub(elapsed));
            progress::show(
                || format!("{bound} to {best} moves; trying {bound}, about {left} left"),
                Some((elapsed.as_millis() as u64, foreseen.as_millis() as u64)),
            );
        }
        Event::Searching { bound, expanded } if bound != PROVING.load(Relaxed) => {
            progress::show(
                || {
                    format!(
                        "trying {bound} moves, the fewest still possible; {} states expanded",
                        HumanCount(expanded)
                    )
                },
                None,
            );
        }
        Event::CacheUnwritable { directory, error } => {
            note(format_args!(
                "warning: cannot save tables in {}: {error}",
                printable(directory.display())
            ));
        }
        _ => {}
    }
}
