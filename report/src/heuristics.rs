//! What each heuristic makes of a board.

use std::io::{self, Write};

use slide_engine::{Heuristic, Solver, StopReason};

use crate::output::{Columns, Record, Value};
use crate::task::Task;

/// Every heuristic's value on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimates {
    values: Vec<(Heuristic, Option<u32>)>,
    /// The limit that kept the pattern tables from being built, if one did.
    pub stopped: Option<StopReason>,
}

impl Estimates {
    /// Asks `solver` for each.
    pub fn of(task: &Task, solver: &Solver) -> Self {
        let mut stopped = None;
        let mut ask =
            |name| task.estimate(name, solver).inspect_err(|&reason| stopped = Some(reason));
        let values =
            task.heuristics().into_iter().map(|name| (name, ask(name).unwrap_or_default()));
        Self { values: values.collect(), stopped }
    }

    /// The record of a board's values, or of the error in its place, which has the `usual` fields.
    /// Scripts depend on the names.
    pub fn record<'a>(
        found: Result<(&'a Task, &Self), &'a str>,
        usual: &[Heuristic],
    ) -> Record<'a> {
        let none = |_| usual.iter().map(|&name| (name, None)).collect();
        let values = found.map_or_else(none, |(_, estimates)| estimates.values.clone());
        let field = |(name, value): (Heuristic, Option<u32>)| {
            (name.name(), value.map(u64::from).map(Value::Whole))
        };
        Task::record(found.map(|(task, _)| task), values.into_iter().map(field))
    }

    /// Writes the values as a row of a table, under the table's headings if it `is_first`.
    pub fn write_row(&self, out: &mut impl Write, task: &Task, is_first: bool) -> io::Result<()> {
        let values =
            self.values.iter().map(|(heuristic, _)| (heuristic.name(), heuristic.name().len()));
        let mut columns = Columns(values.chain([("board", 0)]).collect());
        if is_first {
            columns.write_headings(out)?;
        }
        columns.0.push(("label", 0));
        columns.write_row(out, &Self::record(Ok((task, self)), &[]))
    }
}
