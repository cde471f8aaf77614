//! Solves boards on whichever threads suit them.

use std::sync::{Arc, Mutex};

use pyo3::prelude::{PyResult, Python};
use slide_engine::{Cancel, Error, Method, Options, Solver, StopReason};
use slide_report::{Answer, Task};

use crate::call::{Call, News, lock};
use crate::errors::{at, exception};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::Keywords;
use crate::solvers::Storage;

/// So many instant boards mostly take less time than starting a thread.
const SOLVED_AT_ONCE: usize = 16;
/// More are handed over in runs of this many.
const RUN: usize = 4096;

pub(crate) struct Batch<T, F> {
    tasks: Arc<Vec<Task>>,
    method: Method,
    /// What to keep of each answer.
    keep: F,
    /// Shared, so that Ctrl-C need not wait for the work to hand it over.
    kept: Arc<Mutex<Vec<T>>>,
}

impl<T: Send + 'static, F: Fn(Answer) -> T + Send + Sync + 'static> Batch<T, F> {
    pub(crate) fn new(tasks: Arc<Vec<Task>>, method: Method, keep: F) -> Self {
        Self { kept: Arc::new(Mutex::new(Vec::with_capacity(tasks.len()))), tasks, method, keep }
    }

    /// What is kept of the first so many answers, and why there are no more. If `is_indexed`,
    /// that names the board.
    pub(crate) fn solve(
        self,
        options: Options,
        keywords: &Keywords,
        is_indexed: bool,
    ) -> PyResult<(Vec<T>, PyResult<()>)> {
        let (py, storage, mut call) = (keywords.py(), Storage::of(keywords)?, Call::new(keywords)?);
        let (mut options, raised, kept) =
            (call.watching(options), Raised::default(), self.kept.clone());
        let (news, cancel) = (call.news.clone(), call.cancel.clone());
        news.count("boards", 0, self.tasks.len());
        let is_instant = self.tasks.iter().all(|task| task.is_instant(self.method));

        let ending = if let Some(estimator) = keywords.get::<Estimator>("own_heuristic")? {
            options.own_heuristic = Some(estimator.guide(&cancel, &raised));
            self.here(py, &storage.apart(options), &mut call, &raised)
        } else {
            let solver = storage.lease(py, options);
            match is_instant {
                true if self.tasks.len() <= SOLVED_AT_ONCE => {
                    self.here(py, &solver, &mut call, &raised)
                }
                true => call.run(py, move || self.in_runs(&solver, &news, &cancel)),
                false => call.run(py, move || self.on_all_cores(&solver, &news, &cancel)),
            }
        };
        let kept = std::mem::take(&mut *lock(&kept));
        let refused = |error| match is_indexed {
            true => at(py, format_args!("board {}", kept.len()), exception(error)),
            false => exception(error),
        };
        let ending = ending.and_then(|solved| solved.map_err(refused));
        Ok((kept, ending))
    }

    fn here(
        &self,
        py: Python,
        solver: &Solver,
        call: &mut Call,
        raised: &Raised,
    ) -> PyResult<Result<(), Error>> {
        for task in self.tasks.iter() {
            let answer = task.solve(self.method, solver);
            raised.check()?;
            if let Err(error) = self.deliver([answer], &call.news) {
                return Ok(Err(error));
            }
            call.attend(py)?;
        }
        Ok(Ok(()))
    }

    /// Solving an instant board takes less time than handing it to another thread.
    fn in_runs(&self, solver: &Solver, news: &News, cancel: &Cancel) -> Result<(), Error> {
        let solve = |task: &Task| task.solve(self.method, solver);
        let mut runs = self.tasks.chunks(RUN).take_while(|_| !cancel.is_cancelled());
        runs.try_for_each(|run| self.deliver(run.iter().map(solve), news))
    }

    fn on_all_cores(&self, solver: &Solver, news: &News, cancel: &Cancel) -> Result<(), Error> {
        solver.batch(
            &self.tasks,
            |task| task.solve(self.method, solver),
            |answer| self.deliver([answer], news).inspect_err(|_| cancel.cancel()),
        )
    }

    fn deliver(
        &self,
        answers: impl IntoIterator<Item = Result<Answer, Error>>,
        news: &News,
    ) -> Result<(), Error> {
        let mut kept = lock(&self.kept);
        for answer in answers {
            match answer? {
                Answer { stopped: Some(stop @ StopReason::Interrupt), .. } => {
                    return Err(stop.into());
                }
                answer => kept.push((self.keep)(answer)),
            }
        }
        news.count("boards", kept.len(), self.tasks.len());
        Ok(())
    }
}
