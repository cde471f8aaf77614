use std::num::NonZero;
use std::time::Duration;

use slide_engine::{Error, Method, Options, OwnHeuristic, Solver};
use slide_npuzzle::Notation;
use web_time::Instant;

use super::heap::peak_during;
use crate::output::{Record, Value};
use crate::puzzle::Answer;
use crate::solve::{Names, record_with};
use crate::task::Task;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// Browsers round their clocks, some to a millisecond. A search that is quicker than this is repeated.
const SHORTEST_TIMED: Duration =
    Duration::from_millis(if cfg!(target_family = "wasm") { 5 } else { 0 });

/// One of the searches compared. It has a solver of its own, so that it alone pays for its tables.
pub(super) struct Contender {
    pub(super) method: Method,
    pub(super) label: String,
    pub(super) solver: Solver,
    /// Whether to find the greatest depth and frontier.
    stats: bool,
}

/// One search on one board.
#[non_exhaustive]
pub struct Run {
    /// What it found.
    pub answer: Answer,
    /// The most that it allocated at once, and its tables. It needs the [`CountingAllocator`](crate::CountingAllocator).
    pub peak_bytes: Option<u64>,
}

impl Contender {
    /// Each runs on one thread, and within ten seconds unless `options` give a time.
    pub(super) fn all(
        entries: impl IntoIterator<Item = (Method, Option<OwnHeuristic>)>,
        mut options: Options,
    ) -> Vec<Self> {
        options.threads = Some(NonZero::<usize>::MIN);
        options.limits.time = options.limits.time.or(Some(DEFAULT_TIME));
        let stats = std::mem::take(&mut options.stats);
        let solver = Solver::new(options.clone());
        let contender = |(method, own): (Method, Option<OwnHeuristic>)| {
            let label = Names::of(method).label(own.as_ref());
            options.own_heuristic = own.or(options.own_heuristic.take());
            Self { method, label, solver: solver.sibling().with_options(options.clone()), stats }
        };
        entries.into_iter().map(contender).collect()
    }

    pub(super) fn stats_headings(&self) -> &'static [&'static str] {
        if self.stats { &["depth", "frontier"] } else { &[] }
    }

    /// A run with its depths and frontier. `auto` has none, since it is no one search.
    pub(super) fn watched(&self, task: &Task) -> Option<Answer> {
        let mut options = self.solver.options().clone();
        options.stats = true;
        (self.method != Method::Auto)
            .then(|| task.solve(self.method, &self.solver.with_options(options)))?
            .ok()
    }

    pub(super) fn run(&self, task: &Task) -> Result<Run, Error> {
        let tables_before = self.solver.table_bytes();
        let (answer, heap_bytes) = peak_during(|| task.solve(self.method, &self.solver));
        let peak_bytes = heap_bytes.map(|heap| heap + tables_before.max(self.solver.table_bytes()));
        let mut answer = answer?;
        // A search by `auto` counts towards its next tables, so only another solver may repeat it.
        let is_counted = self.method == Method::Auto && answer.costs.expanded > 0;
        if answer.costs.elapsed < SHORTEST_TIMED && !(is_counted && self.solver.table_bytes() > 0) {
            answer.costs.elapsed = mean_time(SHORTEST_TIMED, || {
                let other = is_counted.then(|| self.solver.sibling());
                let _ = task.solve(self.method, other.as_ref().unwrap_or(&self.solver));
            });
        }
        // Watching a search costs time and memory, so it is done in a run that is not measured.
        if self.stats
            && let Some(Answer { costs, .. }) = self.watched(task)
            && costs.expanded == answer.costs.expanded
        {
            (answer.costs.max_depth, answer.costs.max_frontier) =
                (costs.max_depth, costs.max_frontier);
        }
        Ok(Run { answer, peak_bytes })
    }
}

/// The mean time of as many calls of `work` as fill the `least` time.
fn mean_time(least: Duration, work: impl Fn()) -> Duration {
    let (started, mut calls) = (Instant::now(), 0);
    loop {
        work();
        calls += 1;
        if started.elapsed() >= least {
            return started.elapsed() / calls;
        }
    }
}

impl Run {
    /// The effective branching factor, if there is a solution.
    pub fn branching(&self) -> Option<f64> {
        self.answer.costs.branching(self.answer.length()?)
    }

    /// The record of a run, or of the error in the place of a board for `method`.
    pub fn record<'a>(
        run: Result<(&'a Task, &'a Self), &'a str>,
        method: Method,
        notation: Notation,
    ) -> Record<'a> {
        let solved = run.map(|(task, run)| (task, &run.answer));
        let run = run.ok().map(|(_, run)| run);
        let more = [
            ("peak_bytes", run.and_then(|run| run.peak_bytes).map(Value::Whole)),
            ("branching", run.and_then(Self::branching).map(Value::Real)),
        ];
        record_with(solved, method, notation, more)
    }
}
