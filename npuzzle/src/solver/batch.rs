//! Many boards at once.

use std::collections::BTreeMap;
use std::sync::Mutex;

use slide_engine::runtime::lock;
use slide_engine::{Cancel, Method};

use super::answer::Answer;
use super::dispatch::Solver;
use super::error::Error;
use crate::model::{Board, Problem};

impl Solver {
    /// Solves each board to its goal, several at a time, and hands the answers to `take` in order.
    ///
    /// No further board is started once `take` fails or the work is cancelled.
    ///
    /// ```
    /// use slide_npuzzle::{Board, Method, Solver};
    ///
    /// let [near, far, goal] = ["123456708", "867254301", "123456780"].map(|text| text.parse::<Board>().unwrap());
    /// let mut lengths = Vec::new();
    /// Solver::default().solve_batch(Method::Auto, &[(&far, &goal), (&near, &goal)], |answer| {
    ///     answer.map(|answer| lengths.push(answer.length()))
    /// })?;
    /// assert_eq!(lengths, [Some(31), Some(1)]);
    /// # Ok::<(), slide_npuzzle::Error>(())
    /// ```
    pub fn solve_batch<E: Send>(
        &self,
        method: Method,
        boards: &[(&Board, &Board)],
        take: impl FnMut(Result<Answer, Error>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        self.solve_each(boards, |(board, goal)| self.solve_with(method, board, goal), take)
    }

    /// The same for any goals and metrics.
    pub fn solve_problems<E: Send>(
        &self,
        method: Method,
        problems: &[&Problem],
        take: impl FnMut(Result<Answer, Error>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        self.solve_each(problems, |problem| self.solve_problem(method, problem), take)
    }

    fn solve_each<T: Sync, E: Send>(
        &self,
        boards: &[T],
        solve: impl Fn(&T) -> Result<Answer, Error> + Sync,
        take: impl FnMut(Result<Answer, Error>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let budget = self.budget();
        let threads = budget.threads();
        let is_cancelled =
            || self.options().limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        let in_order = Mutex::new(InOrder { early: BTreeMap::new(), due: 0, take });
        threads.for_each(
            boards.iter().enumerate().take_while(|_| !is_cancelled()),
            || (),
            |(), (number, board)| {
                // Each board takes a permit of its own.
                let answer = threads.idle(|| solve(board));
                lock(&in_order).deliver(number, answer)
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
