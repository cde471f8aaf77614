//! Boards made to order, and all of them counted.

use std::ops::RangeInclusive;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::{PyResult, pyfunction};
use slide_read::{Goal, Spelling, Tiles};
use slide_report::census_text;

use crate::boards::{Cells, Source, Stack, Stacked, cells, request};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::Keywords;
use crate::solvers::Storage;
use crate::tasks::one_or_solved;

#[pyfunction]
pub(crate) fn scramble(source: Option<Source>, keywords: Keywords) -> PyResult<Stacked> {
    let (py, mut request) = (keywords.py(), request(&keywords)?);
    if let Some(Goal::Tiles(Tiles::Numbered(_, spelling))) = &mut request.framing.goal {
        // Letters that stand for numbers are numbers in an array.
        *spelling = Spelling::Numbers;
    }
    let distances = keywords.get::<[u64; 2]>("distance")?.map(|[first, last]| first..=last);
    if distances.as_ref().is_some_and(RangeInclusive::is_empty) {
        return Err(invalid("distance: the range is empty"));
    }
    let sample = request.sample(distances, keywords.flag("unsolvable")?).map_err(invalid)?;
    let (count, distinct) =
        (keywords.get::<usize>("count")?.unwrap_or(1), keywords.flag("distinct")?);
    let (goal, seed) =
        (one_or_solved(py, source, &request)?, keywords.get("seed")?.unwrap_or_default());
    let (shape, mut stack) = (goal.shape(), Stack::default());
    stack.tiles.try_reserve_exact(count.saturating_mul(shape.cells())).map_err(|_| {
        PyMemoryError::new_err(format!("{count} boards of {shape} do not fit in memory"))
    })?;
    let mut call = Call::new(&keywords)?;
    let solver = Storage::of(&keywords)?.lease(py, call.watching(request.options()));
    let (news, cancel) = (call.news.clone(), call.cancel.clone());
    let stack = call.run(py, move || {
        let mut boards = goal.scrambler(seed, &solver)?;
        boards.prepare(&sample, count as u64, distinct)?;
        for done in (1..=count).take_while(|_| !cancel.is_cancelled()) {
            stack.push(&boards.draw(&sample)?.0.board());
            news.count("boards", done, count);
        }
        Ok(stack)
    })?;
    Ok(stack.map_err(exception)?.finish(py, shape))
}

/// The goal, the count at each distance, the hardest boards, and all that as text.
#[pyfunction]
pub(crate) fn census(
    source: Option<Source>,
    keywords: Keywords,
) -> PyResult<(String, Vec<u64>, Vec<Cells>, String)> {
    let (py, request, mut call) = (keywords.py(), request(&keywords)?, Call::new(&keywords)?);
    let goal = one_or_solved(py, source, &request)?;
    let solver = Storage::of(&keywords)?.lease(py, call.watching(request.options()));
    let (census, goal) = call.run(py, move || (goal.census(&solver), goal))?;
    let census = census.map_err(exception)?;
    let hardest = census.hardest.iter().map(|board| cells(py, board)).collect::<PyResult<_>>()?;
    let written = goal.goal().map(|goal| goal.to_string()).unwrap_or_default();
    Ok((written, census.counts.clone(), hardest, census_text(&census, &goal)))
}
