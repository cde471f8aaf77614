//! The fields of one board's record. Scripts depend on their names.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Method, Notation, Outcome, StopReason};

use super::records::{Field, Records, Value};
use crate::input::{BadInput, Task};
use crate::measure::Names;

pub(crate) struct Record<'a> {
    pub(crate) solved: Result<(&'a Task, &'a Answer), &'a BadInput>,
    pub(crate) method: Method,
    pub(crate) notation: Notation,
}

impl Record<'_> {
    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        records: &mut Records,
        more: impl IntoIterator<Item = Field<'static>>,
    ) -> io::Result<()> {
        let (task, answer) = self.solved.ok().unzip();
        let status = match answer.map(|answer| &answer.outcome) {
            Some(Outcome::Solved(_)) => "solved",
            Some(Outcome::NoSolution) => "unsolvable",
            Some(Outcome::Stopped(_)) => "stopped",
            None => "invalid",
        };
        let names =
            answer.map_or(Names::of(self.method), |answer| Names::in_answer(self.method, answer));
        let moves = self
            .solved
            .ok()
            .and_then(|(task, answer)| Some(self.notation.display(&task.board, answer.moves()?)));
        let bounded = answer.filter(|answer| answer.outcome != Outcome::NoSolution);
        let costs = answer.map(|answer| answer.costs);
        let mut fields = vec![
            ("board", Value::or_null(task, |task| Value::Streamed(&task.board))),
            ("goal", Value::or_null(task, |task| Value::Streamed(&task.goal))),
            ("status", Value::Text(status)),
            ("length", Value::or_null(answer.and_then(Answer::length), Value::Whole)),
            (
                "optimal",
                Value::or_null(
                    answer.filter(|answer| answer.moves().is_some()).map(Answer::is_shortest),
                    Value::Bool,
                ),
            ),
            ("lower_bound", Value::or_null(bounded.map(|answer| answer.lower_bound), Value::Whole)),
            ("moves", Value::or_null(moves.as_ref(), |moves| Value::Streamed(moves))),
            ("notation", Value::Text(self.notation.name())),
            ("algorithm", Value::Text(names.algorithm)),
            ("heuristic", Value::or_null(names.heuristic, Value::Text)),
            ("weight", Value::or_null(names.weight, Value::Real)),
            ("expanded", Value::or_null(costs, |costs| Value::Whole(costs.expanded))),
            ("generated", Value::or_null(costs, |costs| Value::Whole(costs.generated))),
            ("stored", Value::or_null(costs, |costs| Value::Whole(costs.stored))),
            (
                "seconds",
                Value::or_null(costs, |costs| Value::Real(costs.elapsed.as_nanos() as f64 / 1e9)),
            ),
            (
                "reason",
                Value::or_null(
                    answer.and_then(|answer| answer.stopped).map(StopReason::name),
                    Value::Text,
                ),
            ),
            ("error", Value::or_null(self.solved.err(), |bad| Value::Text(&bad.summary))),
        ];
        more.into_iter().for_each(|field| fields.push(field));
        records.write(out, &fields)
    }
}
