//! A search, step by step.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_npuzzle::{Method, Notation, StopReason};
use slide_report::{Guidance, Trace, TraceFormat, Wording, answer_record, verdict};

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

/// A search that is too long to draw still runs this far, for its totals. Any on 3x3 that
/// remembers its states ends sooner.
const MOST_COUNTED: u64 = 500_000;
/// Steps are slow on a large board.
const MOST_TIME: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub(crate) struct Watch {
    puzzle: Puzzle,
    algorithm: String,
}

impl Watch {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let mut guidance = Guidance::default();
        guidance.wording = Wording::Form;
        let (algorithm, heuristic) = guidance.for_trace(self.algorithm.parse()?)?;
        let (task, method) = (self.puzzle.task()?, Method::Named(algorithm, heuristic));
        let (board, goal) = task.ordinary("watching a search")?;
        let within = |nodes| {
            solver(|options| {
                (options.limits.nodes, options.limits.time) = (Some(nodes), Some(MOST_TIME))
            })
        };
        let notation = Notation::Blank;
        let mut trace =
            Trace::new(&task, algorithm, heuristic, TraceFormat::Dot, notation)?.with_page();
        let drawn =
            within(Trace::DEFAULT_STEPS).trace(algorithm, heuristic, board, goal, |step| {
                trace
                    .step(&mut io::sink(), step)
                    .map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })?;
        let tree = trace.data(&drawn);
        let answer = match drawn.stopped {
            Some(StopReason::Nodes) => within(MOST_COUNTED).solve_with(method, board, goal)?,
            _ => drawn,
        };
        Ok(json!({
            "tree": tree,
            "record": answer_record(Ok((&task, &answer)), method, notation),
            "verdict": verdict(&task, &answer),
        }))
    }
}
