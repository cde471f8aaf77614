//! Solves a stream of boards on several threads, and hands over the answers in the input's order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use slide_npuzzle::{Answer, Cancel, Grid, Method, Solver};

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

pub(crate) struct Batch<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) method: Method,
    pub(crate) threads: usize,
    /// Stops the solver's searches.
    pub(crate) cancel: &'a Cancel,
}

type Item = Result<Task, BadInput>;

impl Batch<'_> {
    pub(crate) fn run(&self, mut tasks: Tasks, sink: &mut impl Sink) -> Result<(), Failure> {
        let mut chunk = Vec::new();
        while let Some(first) = interrupt::while_idle(|| tasks.next()).flatten() {
            let cells_of = |item: &Item| item.as_ref().map_or(9, |task| task.board.shape().cells());
            let mut cells = cells_of(&first);
            chunk.clear();
            chunk.push(first);
            while cells < CHUNK_CELLS && !tasks.may_block() {
                let Some(item) = tasks.next() else { break };
                cells += cells_of(&item);
                chunk.push(item);
            }
            // Handing a 3x3 board to another thread takes longer than looking it up.
            let is_instant =
                self.method == Method::Auto && chunk.iter().all(|item| cells_of(item) <= 9);
            if is_instant || self.threads == 1 || chunk.len() == 1 || !self.share(&chunk, sink)? {
                for item in chunk.iter().take_while(|_| !self.cancel.is_cancelled()) {
                    if !is_instant {
                        sink.flush()?;
                    }
                    sink.take(self.solve(item))?;
                }
            }
            sink.flush()?;
        }
        Ok(())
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
