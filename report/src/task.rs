use std::fmt::Display;
use std::ops::Deref;
use std::sync::Arc;

use slide_engine::grid::{Layout, Metric, Pieces};
use slide_engine::{Method, Picture};
use slide_npuzzle::{Board, Notation, Problem};

use crate::claim::Claim;
use crate::output::{Record, Value, counted};
use crate::puzzle::{Moves, Puzzle, Written};
use crate::wording::Wording;

/// Any [`Puzzle`], as the user gave it.
#[derive(Clone)]
pub struct Task {
    puzzle: Arc<dyn Puzzle>,
    /// What the user calls the board.
    pub label: Option<String>,
    /// The answer that came with it, if the request marks answers.
    pub claim: Option<Box<Claim>>,
    pub(crate) wording: Wording,
}

impl Deref for Task {
    type Target = dyn Puzzle;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &*self.puzzle
    }
}

impl From<Arc<dyn Puzzle>> for Task {
    #[inline]
    fn from(puzzle: Arc<dyn Puzzle>) -> Self {
        Self { puzzle, label: None, claim: None, wording: Wording::default() }
    }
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
    /// The task of solving `puzzle`.
    #[inline]
    pub fn new(puzzle: impl Written) -> Self {
        Self::from(Arc::new(puzzle) as Arc<dyn Puzzle>)
    }

    pub(crate) fn worded(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// Whether `method` answers it in less time than it takes to hand it to another thread.
    #[inline]
    pub fn is_instant(&self, method: Method) -> bool {
        method == Method::Auto && self.get().is_some_and(Problem::is_instant)
    }

    /// Whether it is known, with no search, to have no solution.
    pub fn is_unsolvable(&self) -> bool {
        self.solvability() == Some(false)
    }

    /// A record with `fields` about a task, or about the error in its place.
    pub(crate) fn record<'a>(
        task: Result<&'a Self, &'a str>,
        fields: impl IntoIterator<Item = (&'static str, Option<Value<'a>>)>,
    ) -> Record<'a> {
        let (task, error) = (task.ok(), task.err());
        let first =
            [("board", task.map(Self::board_value)), ("goal", task.and_then(Self::goal_value))];
        let label = task.and_then(|task| task.label.as_deref());
        let last = [("error", error.map(Value::Text)), ("label", label.map(Value::Text))];
        Record(first.into_iter().chain(fields).chain(last).collect())
    }

    pub(crate) fn board_value(&self) -> Value<'_> {
        self.plain()
            .map_or_else(|| Value::Written(self.board().to_string()), |[it, _]| Value::Plain(it))
    }

    pub(crate) fn goal_value(&self) -> Option<Value<'_>> {
        let written = || self.goal().as_ref().map(Picture::to_string).map(Value::Written);
        self.plain().map(|[_, goal]| Value::Plain(goal)).or_else(written)
    }

    pub(crate) fn moves_value<'a>(&'a self, moves: &'a Moves, notation: Notation) -> Value<'a> {
        let written = self.display(moves, notation);
        match self.plain() {
            Some(_) => Value::Streamed(Box::new(written)),
            None => Value::Written(written.to_string()),
        }
    }

    pub(crate) fn metric_value(&self) -> Value<'static> {
        Value::Text(self.metric().name())
    }

    pub(crate) fn puzzle_value(&self) -> Option<Value<'static>> {
        self.pieces().map(|pieces| Value::Text(pieces.name()))
    }

    /// Blocks and cars have only one.
    pub(crate) fn notation_value(
        task: Option<&Self>,
        notation: Notation,
    ) -> Option<Value<'static>> {
        let is_whole = task.and_then(|task| task.pieces()).is_some_and(|it| it != Pieces::Tiles);
        (!is_whole).then_some(Value::Text(notation.name()))
    }

    /// `3 moves`, or `3 multi-tile moves`.
    pub(crate) fn count_moves(&self, count: u64) -> String {
        counted(count, move_noun(self.metric()))
    }

    /// The name of the goal, if it is a standard one.
    pub fn layout(&self) -> Option<Layout> {
        let (_, goal) = self.get::<Problem>()?.boards()?;
        Layout::ALL.iter().copied().find(|&layout| Board::goal(layout, self.shape()) == *goal)
    }

    /// The same board with each standard goal. There are none unless its own goal is ordinary.
    pub(crate) fn to_layouts(&self) -> impl Iterator<Item = (Layout, Problem)> {
        let to = |&layout: &Layout| Some((layout, self.get::<Problem>()?.to_layout(layout)?));
        Layout::ALL.iter().filter_map(to)
    }

    /// Those of them that the board can reach.
    pub fn reachable_layouts(&self) -> impl Iterator<Item = Layout> {
        self.to_layouts().filter(|(_, problem)| problem.is_solvable()).map(|(layout, _)| layout)
    }
}

pub(crate) fn move_noun(metric: Metric) -> &'static str {
    match metric {
        Metric::Multi => "multi-tile move",
        Metric::Straight => "straight move",
        _ => "move",
    }
}
