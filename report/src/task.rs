use std::sync::Arc;

use slide_npuzzle::{Board, Grid, Layout};

use crate::output::{Record, Value};

/// A board and the goal to solve it to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// The board.
    pub board: Board,
    /// Its goal, which a whole batch may share.
    pub goal: Arc<Board>,
    /// What the user calls the board.
    pub label: Option<String>,
}

impl Task {
    /// The task of taking `board` to `goal`.
    pub fn new(board: Board, goal: impl Into<Arc<Board>>) -> Self {
        Self { board, goal: goal.into(), label: None }
    }

    /// A record with `fields` about a task, or about the error in its place.
    pub(crate) fn record<'a>(
        task: Result<&'a Self, &'a str>,
        fields: impl IntoIterator<Item = (&'static str, Option<Value<'a>>)>,
    ) -> Record<'a> {
        let (task, error) = (task.ok(), task.err());
        let first = [
            ("board", task.map(|task| Value::streamed(&task.board))),
            ("goal", task.map(|task| Value::streamed(&task.goal))),
        ];
        let label = task.and_then(|task| task.label.as_deref());
        let last = [("error", error.map(Value::Text)), ("label", label.map(Value::Text))];
        Record(first.into_iter().chain(fields).chain(last).collect())
    }

    /// The name of the goal, if it is a standard one.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let is_goal = |&layout: &Layout| Board::goal(layout, self.goal.shape()) == *self.goal;
        Layout::ALL.iter().copied().find(is_goal)
    }
}
