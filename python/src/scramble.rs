//! Boards made to order.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::{Bound, PyResult, pyfunction};
use pyo3::types::PyByteArray;
use slide_npuzzle::{Grid, Sample, TestPlan, TestSet};

use crate::boards::{goals, standalone};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::Keywords;
use crate::solvers::Room;

/// The tiles of all the boards as 32-bit numbers, and their shape.
#[pyfunction]
pub(crate) fn scramble<'py>(
    keywords: Keywords<'py>,
) -> PyResult<(Bound<'py, PyByteArray>, (usize, usize))> {
    let (py, plan) = (keywords.py(), plan(&keywords)?);
    let goal = standalone(&mut goals(&keywords)?, keywords.size()?, "a scramble")?;
    let (shape, count) = (goal.shape(), usize::try_from(plan.count).unwrap_or(usize::MAX));
    let mut tiles = Vec::new();
    tiles.try_reserve_exact(count.saturating_mul(shape.cells())).map_err(|_| {
        PyMemoryError::new_err(format!("{} boards of {shape} do not fit in memory", plan.count))
    })?;
    let mut call = Call::new(&keywords)?;
    let solver = Room::of(&keywords)?.lease(py, call.watching(keywords.options()?));
    let (news, cancel) = (call.news.clone(), call.cancel.clone());
    let tiles = call.run(py, move || {
        let boards = TestSet::new(&goal, plan, &solver)?.take_while(|_| !cancel.is_cancelled());
        for (done, made) in (1..).zip(boards) {
            tiles.extend(made?.0.tiles().map(u32::to_ne_bytes));
            news.count("boards", done, count);
        }
        Ok(tiles)
    })?;
    let tiles = tiles.map_err(exception)?;
    Ok((PyByteArray::new(py, tiles.as_flattened()), (shape.rows(), shape.columns())))
}

fn plan(keywords: &Keywords) -> PyResult<TestPlan> {
    let mut plan = TestPlan::default();
    plan.sample = match (keywords.get::<[u64; 2]>("distance")?, keywords.flag("unsolvable")?) {
        (Some(_), true) => {
            return Err(invalid(
                "distance is to the goal, which an unsolvable board never reaches",
            ));
        }
        (Some([first, last]), _) if first > last => {
            return Err(invalid("distance: the range is empty"));
        }
        (Some([first, last]), _) => Sample::AtDistance(first..=last),
        (None, true) => Sample::Unsolvable,
        (None, false) => Sample::Solvable,
    };
    (plan.count, plan.distinct) = (keywords.get("count")?.unwrap_or(1), keywords.flag("distinct")?);
    plan.seed = keywords.get("seed")?.unwrap_or_default();
    Ok(plan)
}
