//! A board or a person's solve judged, and any moves drawn.

use pyo3::prelude::{Bound, PyAny, PyResult, pyfunction};
use pythonize::pythonize;
use slide_engine::grid::Pieces;
use slide_engine::{Method, Solver, StopReason};
use slide_read::{Tiles, layout};
use slide_report::{Claim, Judgement, Replay, Reviewed, verdict};

use crate::boards::{Source, request};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::Keywords;
use crate::solvers::Storage;
use crate::tasks::read_one;

/// The record, the verdict, and that on the best solution. With no `source`, the board is the one
/// that the moves solve.
#[pyfunction]
pub(crate) fn review<'py>(
    source: Option<Source>,
    moves: &str,
    keywords: Keywords<'py>,
) -> PyResult<(Bound<'py, PyAny>, String, String)> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let notation = request.notation;
    let task = match (source, request.framing.size.or(request.goal_shape())) {
        (Some(source), _) => read_one(py, source, &request)?,
        (None, Some(_)) => request.task_behind(moves).map_err(|no| invalid(no.cause))?,
        (None, None) => return Err(invalid("a review needs the board, or its size")),
    };
    let moves = task.read_solve(moves, notation).map_err(|no| invalid(no.cause))?;
    let mut call = Call::new(&keywords)?;
    let solver = Storage::of(&keywords)?.lease(py, call.watching(request.options()));
    let (review, task, moves) =
        call.run(py, move || (task.review(&moves, &solver), task, moves))?;
    let review = review.map_err(exception)?;
    let reviewed = Reviewed { task: &task, moves: &moves, review: &review, notation };
    Ok((pythonize(py, &reviewed.record())?, reviewed.verdict(), verdict(&task, &review.best)))
}

/// The record and the verdict, on the board or on some `moves`.
#[pyfunction]
pub(crate) fn check<'py>(
    source: Source,
    moves: Option<&str>,
    keywords: Keywords<'py>,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let task = read_one(py, source, &request)?;
    let (notation, shortest) = (request.notation, keywords.flag("shortest")?);
    let judgement = match moves {
        None if shortest => return Err(invalid("shortest=True needs moves")),
        Some(moves) if !shortest => Judgement::of_moves(&task, moves, notation).map_err(invalid)?,
        None if task.solvability().is_some() => {
            Judgement::of_board(&task, Solver::default).map_err(exception)?
        }
        _ => {
            moves.map(|moves| task.read_moves(moves, notation)).transpose().map_err(invalid)?;
            let (mut call, task) = (Call::new(&keywords)?, task.clone());
            let solver = Storage::of(&keywords)?.lease(py, call.watching(request.options()));
            let claim = moves.map(|moves| Claim::of_moves(moves, notation));
            let judgement = call.run(py, move || match claim {
                Some(claim) => {
                    Judgement::of_claim(&task, &claim, true, || task.solve(Method::Auto, &solver))
                }
                None => Judgement::of_board(&task, || Solver::clone(&solver)),
            })?;
            let judgement = judgement.map_err(exception)?;
            let limit = judgement.stopped.filter(|&reason| reason != StopReason::Size);
            limit.map_or(Ok(judgement), |reason| Err(exception(reason.into())))?
        }
    };
    Ok((pythonize(py, &Judgement::record(Ok((&task, &judgement))))?, judgement.text.clone()))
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
    let mut request = keywords.request()?;
    let read = |text: &str| match request.pieces() {
        Pieces::Tiles => text.parse(),
        pieces => layout(text, pieces),
    };
    let (Ok(board), Ok(goal)) = (read(board), read(goal)) else { return Ok(None) };
    let task = request.task(Tiles::Named(board), Some(Tiles::Named(goal))).map_err(invalid)?;
    let notation = request.notation;
    let mut page = Replay::default();
    for (name, moves, wasted, verdict) in plays {
        let (moves, _) = task.read_moves(&moves, notation).map_err(invalid)?;
        page.add_moves(&name, &task, (&moves, &wasted), notation, verdict);
    }
    Ok(page.html())
}
