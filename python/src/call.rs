//! Runs long work on another thread, while this one shows progress and listens for Ctrl-C.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::{Py, PyAny, PyResult, Python, pyfunction};
use slide_engine::{Cancel, Event, Options};
use slide_read::sanitise;
use slide_report::Stage;

use crate::errors::warn;
use crate::keywords::Keywords;
use crate::shutdown::call_back;

const POLL: Duration = Duration::from_millis(50);
const REDRAW: Duration = Duration::from_millis(100);
/// How long Ctrl-C waits for the work to end. Freeing a large search takes longer, and goes on unseen.
const GRACE: Duration = Duration::from_millis(400);
/// What the command has on its main thread.
const STACK_BYTES: usize = 8 << 20;

/// One call from Python.
pub(crate) struct Call {
    pub(crate) cancel: Cancel,
    pub(crate) news: News,
    /// Takes the text, how much is done and of how much.
    progress: Option<Py<PyAny>>,
    next_draw: Instant,
}

/// What the work has to tell the caller.
#[derive(Clone, Default)]
pub(crate) struct News(Arc<Mutex<Latest>>);

#[derive(Default)]
struct Latest {
    stage: Option<Stage>,
    /// What is counted, how many are done and of how many.
    count: Option<(&'static str, u64, u64)>,
    warning: Option<String>,
}

/// The other end of work that is under way. A panic there comes as an item.
pub(crate) type Line<T> = Receiver<thread::Result<T>>;

/// Hands the work's items to the caller.
pub(crate) struct Outlet<T>(SyncSender<thread::Result<T>>);

impl<T> Outlet<T> {
    /// Fails once the caller has gone.
    pub(crate) fn send(&self, item: T) -> Result<(), ()> {
        self.0.send(Ok(item)).map_err(drop)
    }

    /// The same, for work that asks whether to go on.
    pub(crate) fn pass(&self, item: T) -> ControlFlow<()> {
        self.send(item).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

impl<T> Clone for Outlet<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl News {
    pub(crate) fn count(&self, things: &'static str, done: usize, total: usize) {
        let mut latest = lock(&self.0);
        (latest.stage, latest.count) = (None, Some((things, done as u64, total as u64)));
    }

    fn observe(&self, event: &Event) {
        if let Some(stage) = Stage::of(event) {
            lock(&self.0).stage = Some(stage);
        } else if let Event::CacheUnwritable { directory, error } = event {
            let directory = sanitise(&directory.to_string_lossy());
            lock(&self.0).warning = Some(format!("cannot save tables in {directory}: {error}"));
        }
    }
}

impl Default for Call {
    fn default() -> Self {
        let (cancel, news) = Default::default();
        Self { cancel, news, progress: None, next_draw: Instant::now() }
    }
}

impl Call {
    pub(crate) fn new(keywords: &Keywords) -> PyResult<Self> {
        Ok(Self { progress: keywords.get("progress")?, ..Self::default() })
    }

    /// Makes a solver with these `options` report to this call, and stop with it.
    pub(crate) fn watching(&self, mut options: Options) -> Options {
        let news = self.news.clone();
        options.observer = Some(Arc::new(move |event| news.observe(event)));
        options.limits.cancel = Some(self.cancel.clone());
        options
    }

    /// Does `work` on another thread.
    pub(crate) fn run<T: Send + 'static>(
        &mut self,
        py: Python,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> PyResult<T> {
        let mut line = start(1, |outlet| _ = outlet.send(work()))?;
        let result = self.wait(py, &mut line)?.expect("the work has a result");
        self.attend(py).map(|()| result)
    }

    /// The work's next item, or `None` at its end. An exception meanwhile stops the work.
    pub(crate) fn wait<T: Send>(&mut self, py: Python, line: &mut Line<T>) -> PyResult<Option<T>> {
        let mut receive = |time| {
            let line = &mut *line;
            line.try_recv().or_else(|_| py.detach(move || line.recv_timeout(time)))
        };
        loop {
            match receive(POLL) {
                Ok(item) => return Ok(Some(item.unwrap_or_else(|panic| resume_unwind(panic)))),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(error) = self.attend(py) {
                self.cancel.cancel();
                let _ = receive(GRACE);
                return Err(error);
            }
        }
    }

    /// Runs Python's signal handlers, and passes on the news.
    pub(crate) fn attend(&mut self, py: Python) -> PyResult<()> {
        py.check_signals()?;
        let (stage, count, warning) = {
            let mut latest = lock(&self.news.0);
            (latest.stage, latest.count.filter(|&(.., total)| total > 1), latest.warning.take())
        };
        warning.iter().try_for_each(|warning| warn(py, warning))?;
        let Some(progress) = &self.progress else { return Ok(()) };
        let is_last = count.is_some_and(|(_, done, total)| done == total);
        if Instant::now() < self.next_draw && !is_last {
            return Ok(());
        }
        let (text, share) = match (count, stage) {
            (None, None) => return Ok(()),
            (None, Some(stage)) => (stage.to_string(), stage.share),
            (Some((things, done, total)), None) => (things.to_owned(), Some((done, total))),
            (Some((things, done, total)), Some(stage)) => {
                (format!("{things}; {stage}"), Some((done, total)))
            }
        };
        self.next_draw = Instant::now() + REDRAW;
        let (done, total) = share.unzip();
        call_back(|| progress.call1(py, (text, done.unwrap_or(0), total)).map(drop))
    }
}

/// Starts `work`, which may run so many items `ahead` of the caller.
pub(crate) fn start<T: Send + 'static>(
    ahead: usize,
    work: impl FnOnce(&Outlet<T>) + Send + 'static,
) -> PyResult<Line<T>> {
    let (sender, line) = sync_channel(ahead);
    thread::Builder::new().name("slide".into()).stack_size(STACK_BYTES).spawn(move || {
        let outlet = Outlet(sender);
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&outlet))) {
            let _ = outlet.0.send(Err(panic));
        }
    })?;
    Ok(line)
}

/// No input is known to cause a panic, so the tests of what follows one use this.
#[pyfunction]
pub(crate) fn panic_for_test(py: Python, on_worker: bool) -> PyResult<()> {
    let work = || panic!("as the test asked");
    if on_worker { Call::default().run(py, work)? } else { work() }
}
