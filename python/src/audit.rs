//! A heuristic held against true distances.

use pyo3::prelude::{Bound, PyDictMethods, PyResult, pyfunction};
use pyo3::types::PyDict;
use slide_npuzzle::{Audit, Board, Diagram, Error, Grid, Metric, StopReason};
use slide_report::Task;

use crate::boards::{Source, cells, goals, standalone};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::heuristic::Estimator;
use crate::keywords::Keywords;
use crate::solvers::Room;
use crate::tasks::read_all;

const WORK: &str = "an audit";

/// With no `sources` it tries every board.
#[pyfunction]
pub(crate) fn audit<'py>(
    sources: Option<Vec<Source>>,
    keywords: Keywords<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, metric, mut goals) = (keywords.py(), keywords.metric()?, goals(&keywords)?);
    let (built_in, estimator) =
        (keywords.heuristic()?.unwrap_or_default(), keywords.get::<Estimator>("own_heuristic")?);
    if estimator.is_none() && metric != Metric::Single {
        return Err(exception(Error::OnlySingle("the audit of a built-in heuristic")));
    }
    goals.require_ordinary(WORK).map_err(invalid)?;
    let (starts, goal) = match sources {
        Some(sources) => starts(&read_all(sources, goals, &keywords)?)
            .map(|(starts, goal)| (Some(starts), goal))?,
        None => (None, Board::clone(&*standalone(&mut goals, keywords.size()?, WORK)?)),
    };
    let (room, mut call) = (Room::of(&keywords)?, Call::new(&keywords)?);
    let options = call.watching(keywords.options()?);
    let solver = if starts.is_some() { room.lease(py, options) } else { room.apart(options) };
    let (known, solver, goal) = call.run(py, move || {
        let known = match starts {
            Some(starts) => solver.distances_along(metric, &goal, &starts),
            None => solver.every_distance(metric, &goal),
        };
        (known, solver, goal)
    })?;
    let (known, news, cancel) = (known.map_err(exception)?, call.news.clone(), call.cancel.clone());
    let (total, mut asked) = (known.count(), 0);
    let mut count = move || {
        asked = total.min(asked + 1);
        news.count("boards", asked, total);
    };
    let audit = match estimator {
        Some(estimator) => known.audit(|board| {
            count();
            call.attend(py).and_then(|()| estimator.estimate(py, &Diagram::from(board)))
        })?,
        None => call
            .run(py, move || {
                known.audit(|board| match cancel.is_cancelled() {
                    true => Err(StopReason::Interrupt.into()),
                    false => {
                        count();
                        let estimate = solver.estimate(built_in, board, &goal)?;
                        estimate.map(f64::from).ok_or(Error::NoTables(goal.shape()))
                    }
                })
            })?
            .map_err(exception)?,
    };
    findings(&audit, &keywords)
}

/// The boards, and the one goal that they share.
fn starts(tasks: &[Task]) -> PyResult<(Vec<Board>, Board)> {
    let pairs = Vec::from_iter(tasks.iter().filter_map(|task| task.problem.boards()));
    let &(_, goal) = pairs.first().ok_or_else(|| invalid("there are no boards to try"))?;
    match pairs.iter().position(|&(_, other)| other != goal) {
        Some(index) => {
            Err(invalid(format_args!("board {index}: its size or goal is not the first board's")))
        }
        None => Ok((pairs.iter().map(|&(board, _)| board.clone()).collect(), goal.clone())),
    }
}

fn findings<'py>(audit: &Audit, keywords: &Keywords<'py>) -> PyResult<Bound<'py, PyDict>> {
    let (py, found) = (keywords.py(), PyDict::new(keywords.py()));
    let board = |board: &Board| cells(py, &Diagram::from(board));
    found.set_item("boards", audit.boards)?;
    found.set_item("exhaustive", audit.is_exhaustive)?;
    found.set_item("too_high", audit.too_high)?;
    found.set_item("exact", audit.exact)?;
    found.set_item("mean_estimate", audit.mean_estimate)?;
    found.set_item("mean_distance", audit.mean_distance)?;
    found.set_item("mean_error", audit.mean_error)?;
    if let Some(it) = &audit.overestimate {
        found.set_item("overestimate", (board(&it.board)?, it.estimate, it.distance))?;
    }
    if let Some(it) = &audit.inconsistency {
        let (next, there) = it.neighbour.as_ref().map(|(next, there)| (board(next), there)).unzip();
        found.set_item(
            "inconsistency",
            (board(&it.board)?, it.estimate, next.transpose()?, there),
        )?;
    }
    Ok(found)
}
