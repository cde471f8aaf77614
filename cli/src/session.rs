//! Turns the options that commands share into what the library takes.

use std::num::NonZero;
use std::sync::Arc;

use slide_engine::{Event, Options};
use slide_host::{default_cache_dir, for_searches};
use slide_npuzzle::Cache;
use slide_report::{RecordWriter, Request, Stage};

use crate::args::{Resources, TableFormat};
use crate::system::{interrupt, memory, note, printable, progress};

impl Resources {
    /// The solver's options. From here on, Ctrl-C stops searches.
    pub(crate) fn options(&self, request: &Request) -> Options {
        self.sized_to_machine(self.given_options(request))
    }

    /// The options that need nothing from the system: one thread, and only the limits asked for.
    pub(crate) fn given_options(&self, request: &Request) -> Options {
        let mut options = request.options();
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
        options.cache = self.cache().map(|cache| cache.directory().into());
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
    if let Some(stage) = Stage::of(event) {
        progress::show(|| stage.to_string(), stage.share);
    } else if let Event::CacheUnwritable { directory, error } = event {
        note(format_args!(
            "warning: cannot save tables in {}: {error}",
            printable(directory.display())
        ));
    }
}
