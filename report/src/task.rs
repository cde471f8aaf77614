use std::fmt::Display;

use slide_npuzzle::{Board, Error, Layout, Metric, Moves, Notation, Problem};

use crate::output::{Record, Value, counted};
use crate::wording::Wording;

/// A board, its goal and its metric, as the user gave them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// What is to be solved.
    pub problem: Problem,
    /// What the user calls the board.
    pub label: Option<String>,
    pub(crate) wording: Wording,
}

/// Why written moves are no solve of a task.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NoSolve {
    /// In words.
    pub cause: String,
    /// Whether the moves could be followed, and fall short. If not, the request is at fault.
    pub is_understood: bool,
}

impl NoSolve {
    pub(crate) fn unclear(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), is_understood: false }
    }

    pub(crate) fn wrong(cause: String) -> Self {
        Self { cause, is_understood: true }
    }
}

impl Task {
    /// The task of solving `problem`.
    pub fn new(problem: Problem) -> Self {
        Self { problem, label: None, wording: Wording::default() }
    }

    /// The board and the goal, for `work` that is only for the ordinary puzzle.
    pub fn ordinary(&self, work: &'static str) -> Result<(&Board, &Board), Error> {
        match self.problem.metric() {
            Metric::Single => self.problem.boards().ok_or(Error::OnlyOrdinary(work)),
            _ => Err(Error::OnlySingle(work)),
        }
    }

    /// A record with `fields` about a task, or about the error in its place.
    pub(crate) fn record<'a>(
        task: Result<&'a Self, &'a str>,
        fields: impl IntoIterator<Item = (&'static str, Option<Value<'a>>)>,
    ) -> Record<'a> {
        let (task, error) = (task.ok(), task.err());
        let first = [("board", task.map(Self::board_value)), ("goal", task.map(Self::goal_value))];
        let label = task.and_then(|task| task.label.as_deref());
        let last = [("error", error.map(Value::Text)), ("label", label.map(Value::Text))];
        Record(first.into_iter().chain(fields).chain(last).collect())
    }

    pub(crate) fn board_value(&self) -> Value<'_> {
        match self.problem.boards_as_written() {
            Some((board, _)) => Value::streamed(board),
            None => Value::Written(self.problem.board().to_string()),
        }
    }

    pub(crate) fn goal_value(&self) -> Value<'_> {
        match self.problem.boards_as_written() {
            Some((_, goal)) => Value::streamed(goal),
            None => Value::Written(self.problem.goal().to_string()),
        }
    }

    pub(crate) fn moves_value<'a>(&'a self, moves: &'a Moves, notation: Notation) -> Value<'a> {
        let written = self.problem.display(moves, notation);
        match self.problem.boards_as_written() {
            Some(_) => Value::streamed(written),
            None => Value::Written(written.to_string()),
        }
    }

    pub(crate) fn metric_value(&self) -> Value<'static> {
        Value::Text(self.problem.metric().name())
    }

    /// `3 moves`, or `3 multi-tile moves`.
    pub(crate) fn count_moves(&self, count: u64) -> String {
        counted(count, move_noun(self.problem.metric()))
    }

    /// The name of the goal, if it is a standard one.
    pub fn layout(&self) -> Option<Layout> {
        let (_, goal) = self.problem.boards()?;
        Layout::ALL
            .iter()
            .copied()
            .find(|&layout| Board::goal(layout, self.problem.shape()) == *goal)
    }

    /// The standard goals that the board can reach. There are none unless its own goal is ordinary.
    pub fn reachable_layouts(&self) -> impl Iterator<Item = Layout> {
        let (boards, shape) = (self.problem.boards(), self.problem.shape());
        Layout::ALL.iter().copied().filter(move |&layout| {
            boards.is_some_and(|(board, _)| board.reaches(&Board::goal(layout, shape)))
        })
    }
}

pub(crate) fn move_noun(metric: Metric) -> &'static str {
    if metric == Metric::Multi { "multi-tile move" } else { "move" }
}
