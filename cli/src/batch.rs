//! Solves a stream of boards on several threads, and hands over the answers in the input's order.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use slide_npuzzle::{Answer, Cancel, Grid, Method, Options, Solver};

use crate::args::Resources;
use crate::exit::Failure;
use crate::input::{BadInput, Task, Tasks};
use crate::system::interrupt;

/// Boards are read in chunks of about this many cells, which bounds the answers held at once.
const CHUNK_CELLS: usize = 1 << 14;

pub(crate) type Solved<'a> = Result<(&'a Task, Answer), BadInput>;

/// Takes the answers.
pub(crate) trait Sink {
    fn take(&mut self, solved: Solved) -> Result<(), Failure>;

    /// Called before any wait, so that what is answered is not held back.
    fn flush(&mut self) -> Result<(), Failure>;
}

/// A solver, and the threads that may call it.
struct Batch {
    solver: Solver,
    method: Method,
    threads: usize,
    /// Stops the solver's searches.
    cancel: Cancel,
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
    // Solving a 3x3 board takes less time than handing it to another thread, or than asking the
    // system about its cores and memory.
    let instant = Batch::new(method, options.clone());
    let full = LazyCell::new(|| Batch::new(method, resources.sized_to_machine(options)));
    let cells_of = |item: &Item| item.as_ref().map_or(9, |task| task.board.shape().cells());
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
        if method == Method::Auto && chunk.iter().all(|item| cells_of(item) <= 9) {
            chunk.iter().try_for_each(|item| sink.take(instant.solve(item)))?;
        } else if full.threads == 1 || chunk.len() == 1 || !full.share(&chunk, sink)? {
            for item in chunk.iter().take_while(|_| !full.cancel.is_cancelled()) {
                sink.flush()?;
                sink.take(full.solve(item))?;
            }
        }
        sink.flush()?;
    }
    Ok(())
}

impl Batch {
    fn new(method: Method, options: Options) -> Self {
        let (threads, cancel) = (
            options.threads.map_or(1, usize::from),
            options.limits.cancel.clone().unwrap_or_default(),
        );
        Self { solver: Solver::new(options), method, threads, cancel }
    }

    fn solve<'t>(&self, item: &'t Item) -> Solved<'t> {
        let task = item.as_ref().map_err(BadInput::clone)?;
        Ok((task, self.solver.solve_with(self.method, &task.board, &task.goal)?))
    }

    /// False if the system had no thread to give.
    fn share(&self, chunk: &[Item], sink: &mut impl Sink) -> Result<bool, Failure> {
        let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            let spawn = |sender: mpsc::Sender<_>| {
                let next = &next;
                thread::Builder::new().spawn_scoped(scope, move || {
                    while !self.cancel.is_cancelled() {
                        let index = next.fetch_add(1, Relaxed);
                        let Some(item) = chunk.get(index) else { break };
                        let _ = sender.send((index, self.solve(item)));
                    }
                })
            };
            let workers =
                std::iter::repeat_n(sender, self.threads.min(chunk.len())).flat_map(spawn).count();
            let (mut early, mut due) = (BTreeMap::new(), 0);
            let delivered = receiver.iter().try_for_each(|first| {
                early.extend([first].into_iter().chain(receiver.try_iter()));
                while let Some(answer) = early.remove(&due) {
                    sink.take(answer)?;
                    due += 1;
                }
                sink.flush()
            });
            delivered.inspect_err(|_| self.cancel.cancel()).map(|()| workers > 0)
        })
    }
}
