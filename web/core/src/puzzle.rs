//! The puzzle as the form holds it.

use serde::Deserialize;
use slide_npuzzle::{Diagram, Metric, Shape};
use slide_read::Framing;
use slide_report::{Goals, Task, TaskReader, Wording};

use crate::refusal::{Refusal, named};

#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct Puzzle {
    board: String,
    goal: Option<String>,
    size: Option<String>,
    metric: Option<String>,
    /// Which of several boards is meant, from 1.
    pick: Option<String>,
}

/// All that a puzzle's text holds.
pub(crate) struct Boards {
    pub(crate) tasks: Vec<Task>,
    /// Where the text could have meant something else.
    pub(crate) doubts: Vec<String>,
}

impl Puzzle {
    /// One bad board refuses them all, so that none is passed over in silence.
    pub(crate) fn boards(&self) -> Result<Boards, Refusal> {
        let size = self.size.as_deref().map(shape).transpose()?;
        let framing = Framing { size, ..Framing::default() };
        let metric = named("metric", self.metric.as_deref(), Metric::ALL, Metric::name)?;
        let mut goals = goals(self.goal.as_deref(), size, metric)?;
        let mut reader = TaskReader::new(String::new(), self.board.as_bytes(), framing, &goals);
        let mut tasks = Vec::new();
        while let Some(task) = reader.next(&mut goals) {
            let task = task.map_err(|bad| Refusal::of_field("board", bad))?;
            fits(task.problem.shape()).map_err(|cause| Refusal::of_field("board", cause))?;
            tasks.push(task);
        }
        let doubts = reader.note(&goals).into_iter().map(|it| it.trim_start_matches(": ").into());
        Ok(Boards { tasks, doubts: doubts.collect() })
    }

    /// The one of `boards` that is meant.
    pub(crate) fn picked<'a>(&self, boards: &'a Boards) -> Result<&'a Task, Refusal> {
        let number = self.pick.as_deref().map_or(Some(1), |pick| pick.parse::<usize>().ok());
        number.and_then(|number| boards.tasks.get(number.checked_sub(1)?)).ok_or_else(|| {
            let cause = if boards.tasks.is_empty() {
                "there is no board"
            } else {
                "the link picks a board that is not in this text"
            };
            Refusal::of_field("board", cause.to_owned())
        })
    }

    pub(crate) fn task(&self) -> Result<Task, Refusal> {
        self.picked(&self.boards()?).cloned()
    }
}

/// `goal` is the name of a standard one, or a board.
pub(crate) fn goals(
    goal: Option<&str>,
    size: Option<Shape>,
    metric: Metric,
) -> Result<Goals, Refusal> {
    let mut goals = Goals::new(metric, Wording::Form);
    if let Some(goal) = goal.map(str::as_bytes)
        && !goals.ask_for_layout(goal)
    {
        goals.ask_for_text(goal, size).map_err(|bad| Refusal::of_field("goal", bad))?;
    }
    Ok(goals)
}

pub(crate) fn shape(size: &str) -> Result<Shape, Refusal> {
    Ok(fits(size.parse().map_err(|cause| format!("the size: {cause}"))?)?)
}

/// The replay draws no more.
fn fits(shape: Shape) -> Result<Shape, String> {
    (shape.cells() <= Diagram::MAX_CELLS).then_some(shape).ok_or_else(|| {
        format!("{shape} is too large for this page, which takes up to 10,000 cells; the command takes up to 1000x1000")
    })
}
