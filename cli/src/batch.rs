//! Feeds a stream of boards to the solver, a chunk at a time.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use slide_engine::{Error, Method, Options, Solver};
use slide_report::{Answer, BadInput, Task};

use crate::args::Resources;
use crate::exit::Failure;
use crate::input::Tasks;
use crate::system::interrupt;

/// Boards are read in chunks of about this many cells, which bounds the answers held at once.
const CHUNK_CELLS: usize = 1 << 14;

pub(crate) type Solved<'a> = Result<(&'a Task, &'a Answer), &'a BadInput>;

/// Takes the answers, in the input's order.
pub(crate) trait Sink: Send {
    fn take(&mut self, solved: Solved) -> Result<(), Failure>;

    /// Takes a further answer for the same board as the last.
    fn take_another(&mut self, solved: Solved) -> Result<(), Failure>;

    /// Called before any wait, so that what is answered is not held back.
    fn flush(&mut self) -> Result<(), Failure>;
}

type Item = Result<Task, BadInput>;

/// Solves every task by `method`. `options` are the [given](Resources::given_options) ones.
pub(crate) fn solve_all(
    mut tasks: Tasks,
    method: Method,
    options: Options,
    resources: &Resources,
    sink: &mut impl Sink,
) -> Result<(), Failure> {
    let cancel = options.limits.cancel.clone().unwrap_or_default();
    // Solving a 3x3 board takes less time than handing it to another thread, or than asking the
    // system about its cores and memory.
    let instant = Solver::new(options.clone());
    let full = LazyCell::new(|| Solver::new(resources.sized_to_machine(options)));
    let cells_of = |item: &Item| item.as_ref().map_or(9, |task| task.shape().cells());
    let mut chunk = Vec::new();
    while let Some(first) = interrupt::while_idle(|| tasks.next()).flatten() {
        let mut cells = cells_of(&first);
        chunk.clear();
        chunk.push(first);
        while cells < CHUNK_CELLS && !tasks.may_block() {
            let Some(item) = tasks.next() else { break };
            cells += cells_of(&item);
            chunk.push(item);
        }
        let mut rest = chunk.as_slice();
        take_errors(&mut rest, sink)?;
        if chunk.iter().flatten().all(|task| task.is_instant(method)) {
            for task in chunk.iter().flatten() {
                take_answer(task.solve(method, &instant), &mut rest, sink)?;
            }
        } else {
            sink.flush()?;
            let (boards, solver) = (Vec::from_iter(chunk.iter().flatten()), &*full);
            let solve = |task: &&Task| task.solve(method, solver);
            solver.batch(&boards, solve, |answer| {
                let taken = take_answer(answer, &mut rest, sink).and_then(|()| sink.flush());
                // With nowhere to write, the boards under way are not worth finishing.
                taken.inspect_err(|_| cancel.cancel())
            })?;
        }
        sink.flush()?;
    }
    Ok(())
}

/// Hands over the `answer` for the first of `items`, and the bad boards that follow it.
fn take_answer(
    answer: Result<Answer, Error>,
    items: &mut &[Item],
    sink: &mut impl Sink,
) -> Result<(), Failure> {
    if let Some(Ok(task)) = items.split_off_first() {
        sink.take(answer.map_err(BadInput::from).as_ref().map(|answer| (task, answer)))?;
    }
    take_errors(items, sink)
}

fn take_errors(items: &mut &[Item], sink: &mut impl Sink) -> Result<(), Failure> {
    while let [Err(bad), rest @ ..] = *items {
        sink.take(Err(bad))?;
        *items = rest;
    }
    Ok(())
}

/// Lists every shortest solution of each task. They come one board at a time, as they are found.
pub(crate) fn list_all(
    mut tasks: Tasks,
    options: Options,
    sink: &mut impl Sink,
) -> Result<(), Failure> {
    let solver = Solver::new(options);
    while let Some(item) = interrupt::while_idle(|| tasks.next()).flatten() {
        match &item {
            Ok(task) => {
                let (mut is_first, mut written) = (true, Ok(()));
                task.every_shortest(&solver, &mut |answer| {
                    let take =
                        if std::mem::take(&mut is_first) { Sink::take } else { Sink::take_another };
                    written = take(sink, Ok((task, &answer))).and_then(|()| sink.flush());
                    if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                written?
            }
            Err(bad) => sink.take(Err(bad))?,
        }
    }
    Ok(())
}
