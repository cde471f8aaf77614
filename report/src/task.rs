use std::sync::Arc;

use slide_npuzzle::{Board, Grid, Layout};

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

    /// The name of the goal, if it is a standard one.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let is_goal = |&layout: &Layout| Board::goal(layout, self.goal.shape()) == *self.goal;
        Layout::ALL.iter().copied().find(is_goal)
    }
}
