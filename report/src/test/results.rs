//! Runs a program on every case, and looks for the smallest on which it fails.

use std::collections::HashSet;
use std::time::Duration;

use slide_engine::{Error, StopReason};
use web_time::Instant;

use super::exam::{Case, Exam};
use super::verdict::{Execution, Marked, Verdict};
use crate::output::{Record, Value};

/// After so many runs that hang, the rest are skipped.
const MOST_HANGS: usize = 2;
/// How long the search for a smaller board may go on.
const SHRINKING: Duration = Duration::from_secs(3);

/// Runs the program on an input. With no result, the work has been cancelled.
type Runner<'a> = dyn Fn(&str) -> Option<Execution> + Sync + 'a;

/// How a program did.
pub struct Results<'a> {
    pub(super) exam: &'a Exam,
    pub(super) marked: Vec<Marked>,
    /// The cases after those, which were not run.
    pub(super) skipped: &'a [Case],
    /// One that fails, and is smaller than any of those that do.
    pub(super) smaller: Option<Marked>,
}

impl Exam {
    /// Runs the `cases`, several at a time. `progress` is told how many are done.
    pub fn run<'a>(
        &'a self,
        cases: &'a [Case],
        run: &Runner,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Results<'a>, Error> {
        let (mut marked, mut hangs) = (Vec::new(), 0);
        self.each(
            cases,
            |case| Ok(case.clone()),
            run,
            |one| {
                hangs += usize::from(one.verdict == Verdict::Hang);
                let goes_on = hangs < MOST_HANGS && one.verdict != Verdict::Missing;
                marked.push(one);
                progress(marked.len());
                goes_on
            },
        )?;
        Ok(Results { exam: self, skipped: &cases[marked.len()..], marked, smaller: None })
    }

    /// Hands the verdicts on `items` to `take` in order, until it says no or the work is cancelled.
    fn each<T: Sync>(
        &self,
        items: &[T],
        case: impl Fn(&T) -> Result<Case, Error> + Sync,
        run: &Runner,
        mut take: impl FnMut(Marked) -> bool + Send,
    ) -> Result<(), Error> {
        let mark = |item: &T| {
            let case = case(item)?;
            let execution = run(&case.input).ok_or(StopReason::Interrupt)?;
            self.mark(case, execution)
        };
        let mut has_ended = false;
        let ending = self.solver.batch(items, mark, |marked| {
            let ending = match marked {
                _ if has_ended => Err(None),
                Ok(marked) => take(marked).then_some(()).ok_or(None),
                Err(Error::Stopped(StopReason::Interrupt)) => Err(None),
                Err(error) => Err(Some(error)),
            };
            has_ended = ending.is_err();
            ending
        });
        ending.err().flatten().map_or(Ok(()), Err)
    }
}

impl Results<'_> {
    /// Whether every run that was made is right.
    pub fn is_right(&self) -> bool {
        self.shown().is_none()
    }

    /// The failure to show. A limit that was passed matters less than any other.
    pub(super) fn shown(&self) -> Option<&Marked> {
        let failures = self.marked.iter().filter(|it| it.verdict != Verdict::Right);
        self.smaller.as_ref().or(failures.min_by_key(|it| it.verdict >= Verdict::Time))
    }

    /// Tries boards nearer the goal than the nearest that has failed: all on its way there, and
    /// then others for some seconds.
    pub fn shrink(&mut self, run: &Runner) -> Result<(), Error> {
        let (exam, started) = (self.exam, Instant::now());
        let mut tried = HashSet::<_>::from_iter(self.marked.iter().map(|it| it.case.task.board()));
        for round in 0.. {
            let Some(shown) = self.shown().filter(|it| it.verdict < Verdict::Missing) else {
                break;
            };
            let mut nearer = match exam.nearer(&shown.case, round) {
                Err(Error::Stopped(_)) => break,
                nearer => nearer?,
            };
            nearer.retain(|task| tried.insert(task.board()));
            let mut found = None;
            exam.each(
                &nearer,
                |task| exam.case(&[], task.clone()),
                run,
                |one| {
                    found = Some(one)
                        .filter(|it| (Verdict::Wrong..Verdict::Missing).contains(&it.verdict));
                    found.is_none() && (round == 0 || started.elapsed() < SHRINKING)
                },
            )?;
            let goes_on = (round == 0 || !nearer.is_empty()) && started.elapsed() < SHRINKING;
            self.smaller = found.or(self.smaller.take());
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// A record for each case. Only the first failure has a cause. Scripts depend on the names.
    pub fn records<'r>(&'r self, program: &'r str) -> impl Iterator<Item = Record<'r>> {
        let runs = self.marked.iter().map(|it| (&it.case, Some(it)));
        let shown = self.shown();
        runs.chain(self.skipped.iter().map(|case| (case, None))).map(move |(case, marked)| {
            let (task, execution) = (&case.task, marked.map(|it| &it.execution));
            let shown = shown.filter(|&it| marked.is_some_and(|own| std::ptr::eq(it, own)));
            let on_one_line =
                |text: &str| Value::Written(Vec::from_iter(text.trim().lines()).join(" "));
            Record(vec![
                ("program", Some(Value::Text(program))),
                ("board", Some(task.board_value())),
                ("goal", task.goal_value()),
                ("verdict", Some(Value::Text(marked.map_or("skipped", |it| it.verdict.names().0)))),
                (
                    "length",
                    case.answer.length().filter(|_| case.answer.is_shortest()).map(Value::Whole),
                ),
                ("expected", Some(Value::Written(self.exam.right_answer(case)))),
                ("output", execution.map(|it| on_one_line(&it.output))),
                ("seconds", execution.map(|it| Value::Real(it.time.as_micros() as f64 / 1e6))),
                ("peak_bytes", execution.and_then(|it| it.peak_bytes).map(Value::Whole)),
                ("reason", marked.and_then(|it| it.reason.as_deref()).map(Value::Text)),
                (
                    "cause",
                    shown.and_then(|it| self.exam.cause(it, &self.marked)).map(Value::Written),
                ),
                ("boards", Some(Value::Whole(case.boards as u64))),
                ("label", task.label.as_deref().map(Value::Text)),
            ])
        })
    }
}
