//! What each heuristic makes of a board.

use std::io::{self, Write};

use slide_npuzzle::{Error, Heuristic, Solver, StopReason};

use crate::output::{Columns, Record, Value};
use crate::task::Task;

/// Roughly from the weakest to the strongest.
const HEURISTICS: [Heuristic; Heuristic::ALL.len()] = [
    Heuristic::Misplaced,
    Heuristic::Gaschnig,
    Heuristic::Euclidean,
    Heuristic::Manhattan,
    Heuristic::LinearConflict,
    Heuristic::Patterns,
];

/// Every heuristic's value on one board.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Estimates {
    values: [Option<u32>; HEURISTICS.len()],
    /// The limit that kept the pattern tables from being built, if one did.
    pub stopped: Option<StopReason>,
}

impl Estimates {
    /// Asks `solver` for each.
    pub fn of(task: &Task, solver: &Solver) -> Result<Self, Error> {
        let (mut estimates, (board, goal)) =
            (Self::default(), task.ordinary("the list of heuristics")?);
        for (value, heuristic) in estimates.values.iter_mut().zip(HEURISTICS) {
            match solver.estimate(heuristic, board, goal) {
                Err(Error::Stopped(reason)) => estimates.stopped = Some(reason),
                estimate => *value = estimate?,
            }
        }
        Ok(estimates)
    }

    /// The record of a board's values, or of the error in its place. Scripts depend on the names.
    pub fn record<'a>(found: Result<(&'a Task, &Self), &'a str>) -> Record<'a> {
        let values = found.map(|(_, estimates)| estimates.values).unwrap_or_default();
        let values = values.map(|value| value.map(|value| Value::Whole(value.into())));
        Task::record(
            found.map(|(task, _)| task),
            HEURISTICS.map(Heuristic::name).into_iter().zip(values),
        )
    }

    /// Writes the values as a row of a table, under the table's headings if it `is_first`.
    pub fn write_row(&self, out: &mut impl Write, task: &Task, is_first: bool) -> io::Result<()> {
        let values = HEURISTICS.map(|heuristic| (heuristic.name(), heuristic.name().len()));
        let mut columns = Columns([&values[..], &[("board", 0)]].concat());
        if is_first {
            columns.write_headings(out)?;
        }
        columns.0.push(("label", 0));
        columns.write_row(out, &Self::record(Ok((task, self))))
    }
}
