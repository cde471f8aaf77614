//! A person's solve judged, and any moves drawn.

use pyo3::prelude::{Bound, PyAny, PyResult, pyfunction};
use pythonize::pythonize;
use slide_npuzzle::Diagram;
use slide_read::Tiles;
use slide_report::{Goals, Replay, Reviewed, Wording, verdict};

use crate::boards::{Source, goals};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::Keywords;
use crate::solvers::Room;
use crate::tasks::read_one;

/// The record, the verdict, and that on the best solution. With no `source`, the board is the one
/// that the moves solve.
#[pyfunction]
pub(crate) fn review<'py>(
    source: Option<Source>,
    moves: &str,
    keywords: Keywords<'py>,
) -> PyResult<(Bound<'py, PyAny>, String, String)> {
    let (py, notation, mut goals) = (keywords.py(), keywords.notation()?, goals(&keywords)?);
    let task = match (source, keywords.size()?.or(goals.shape())) {
        (Some(source), _) => read_one(source, goals, &keywords)?,
        (None, Some(shape)) => {
            goals.task_behind(moves, shape, notation).map_err(|no| invalid(no.cause))?
        }
        (None, None) => return Err(invalid("a review needs the board, or its size")),
    };
    let moves = task.read_solve(moves, notation).map_err(|no| invalid(no.cause))?;
    let mut call = Call::new(&keywords)?;
    let solver = Room::of(&keywords)?.lease(py, call.watching(keywords.options()?));
    let (review, task, moves) =
        call.run(py, move || (solver.review(&task.problem, &moves), task, moves))?;
    let review = review.map_err(exception)?;
    let reviewed = Reviewed { task: &task, moves: &moves, review: &review, notation };
    Ok((pythonize(py, &reviewed.record())?, reviewed.verdict(), verdict(&task, &review.best)))
}

/// The page that plays each of `plays`: a name, moves, the wasted ones and a verdict. Results hold
/// only their records, so all of it is read back from text. `None` if it is too large to draw.
#[pyfunction]
pub(crate) fn replay(
    board: &str,
    goal: &str,
    plays: Vec<(String, String, Vec<u64>, String)>,
    keywords: Keywords,
) -> PyResult<Option<String>> {
    let (Ok(board), Ok(goal)) = (board.parse::<Diagram>(), goal.parse::<Diagram>()) else {
        return Ok(None);
    };
    let (mut goals, notation) =
        (Goals::new(keywords.metric()?, Wording::Keywords), keywords.notation()?);
    let task = goals.task(Tiles::Named(board), Some(Tiles::Named(goal))).map_err(invalid)?;
    let mut page = Replay::default();
    for (name, moves, wasted, verdict) in plays {
        let (moves, _) = task.problem.read_moves(&moves, notation).map_err(invalid)?;
        page.add_moves(&name, &task, (&moves, &wasted), notation, verdict);
    }
    Ok(page.html())
}
