use slide_engine::{Method, Outcome, StopReason};
use slide_npuzzle::Notation;

use super::names::Names;
use crate::output::{Record, Value};
use crate::puzzle::Answer;
use crate::request::BadInput;
use crate::task::Task;

/// The record of one board's answer, or of the error in its place. Scripts depend on the names.
pub fn answer_record<'a>(
    solved: Result<(&'a Task, &'a Answer), &'a str>,
    method: Method,
    notation: Notation,
) -> Record<'a> {
    record_with(solved, method, notation, [])
}

/// The record of a board that could not be read.
pub fn unread_record(bad: &BadInput, method: Method, notation: Notation) -> Record<'_> {
    let mut record = answer_record(Err(&bad.summary), method, notation);
    for (name, value) in &mut record.0 {
        match (*name, bad.stopped) {
            ("status", Some(_)) => *value = Some(Value::Text("stopped")),
            ("reason", Some(reason)) => *value = Some(Value::Text(reason.name())),
            _ => {}
        }
    }
    record
}

/// An answer's record with `more` fields. Fields that came later than they did stand after them.
pub(crate) fn record_with<'a>(
    solved: Result<(&'a Task, &'a Answer), &'a str>,
    method: Method,
    notation: Notation,
    more: impl IntoIterator<Item = (&'static str, Option<Value<'a>>)>,
) -> Record<'a> {
    use Value::{Bool, Real, Text, Whole};
    let (task, answer) = solved.ok().unzip();
    let (status, lower_bound, optimal) = match answer.map(|answer| (&answer.outcome, answer)) {
        Some((Outcome::Solved(_), answer)) => {
            ("solved", Some(answer.lower_bound), Some(answer.is_shortest()))
        }
        Some((Outcome::Stopped(_), answer)) => ("stopped", Some(answer.lower_bound), None),
        Some((Outcome::NoSolution, _)) => ("unsolvable", None, None),
        None => ("invalid", None, None),
    };
    let names = answer.map_or(Names::of(method), |answer| Names::in_answer(method, answer));
    let moves = task.zip(answer.and_then(Answer::moves));
    let costs = answer.map(|answer| answer.costs);
    let fields = [
        ("board", task.map(Task::board_value)),
        ("goal", task.and_then(Task::goal_value)),
        ("status", Some(Text(status))),
        ("length", answer.and_then(Answer::length).map(Whole)),
        ("optimal", optimal.map(Bool)),
        ("lower_bound", lower_bound.map(Whole)),
        ("moves", moves.map(|(task, moves)| task.moves_value(moves, notation))),
        ("notation", Task::notation_value(task, notation)),
        ("algorithm", Some(Text(names.algorithm))),
        ("heuristic", names.heuristic.map(Text)),
        ("weight", names.weight.map(Real)),
        ("expanded", costs.map(|costs| Whole(costs.expanded))),
        ("generated", costs.map(|costs| Whole(costs.generated))),
        ("stored", costs.map(|costs| Whole(costs.stored))),
        ("seconds", costs.map(|costs| Real(costs.elapsed.as_nanos() as f64 / 1e9))),
        ("reason", answer.and_then(|answer| answer.stopped).map(StopReason::name).map(Text)),
        ("error", solved.err().map(Text)),
    ];
    let later = [
        ("label", task.and_then(|task| task.label.as_deref()).map(Text)),
        ("max_depth", costs.and_then(|costs| costs.max_depth).map(Whole)),
        ("max_frontier", costs.and_then(|costs| costs.max_frontier).map(Whole)),
        ("metric", task.map(Task::metric_value)),
        ("puzzle", task.and_then(Task::puzzle_value)),
    ];
    Record(fields.into_iter().chain(more).chain(later).collect())
}
