//! Many boards at once.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::runtime::{Solver, lock};

impl Solver {
    /// Does `work` on several of the `boards` at a time, and hands the results to `take` in order.
    ///
    /// No further board is started once `take` fails or the work is cancelled.
    pub fn batch<Board: Sync, T: Send, E: Send>(
        &self,
        boards: &[Board],
        work: impl Fn(&Board) -> T + Sync,
        take: impl FnMut(T) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let _permit = self.threads.enter();
        let in_order = Mutex::new(InOrder { early: BTreeMap::new(), due: 0, take });
        self.threads.for_each(
            boards.iter().enumerate().take_while(|_| !self.options().limits.is_cancelled()),
            || (),
            |(), (number, board)| {
                // Each board takes a permit of its own.
                let result = self.threads.idle(|| work(board));
                lock(&in_order).deliver(number, result)
            },
        )
    }
}

/// Holds back each answer until those before it have been taken.
struct InOrder<T, F> {
    early: BTreeMap<usize, T>,
    due: usize,
    take: F,
}

impl<T, E, F: FnMut(T) -> Result<(), E>> InOrder<T, F> {
    fn deliver(&mut self, number: usize, answer: T) -> Result<(), E> {
        self.early.insert(number, answer);
        while let Some(answer) = self.early.remove(&self.due) {
            (self.take)(answer)?;
            self.due += 1;
        }
        Ok(())
    }
}
