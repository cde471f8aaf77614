//! A search, step by step.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::{Method, StopReason};
use slide_npuzzle::Notation;
use slide_report::{Trace, TraceFormat, answer_record, verdict};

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
        let search = self.puzzle.request(&[("algorithm", &self.algorithm)])?.traced()?;
        let (task, method) = (self.puzzle.task()?, Method::Named(search.0, search.1));
        let within = |nodes| {
            solver(|options| {
                (options.limits.nodes, options.limits.time) = (Some(nodes), Some(MOST_TIME))
            })
        };
        let notation = Notation::Blank;
        let mut trace = Trace::new(&task, search, TraceFormat::Page, notation);
        let (drawn, _) = trace.run(&within(Trace::DEFAULT_STEPS), &mut io::sink())?;
        let tree = trace.data(&drawn);
        let (mut frontiers, mut depths) = (Vec::new(), Vec::new());
        let answer = match drawn.stopped {
            Some(StopReason::Nodes) => {
                task.trace(search, (notation, false), &within(MOST_COUNTED), &mut |step| {
                    if step.number > drawn.costs.expanded {
                        frontiers.push(step.frontier);
                        depths.push(step.node.g);
                    }
                    ControlFlow::Continue(())
                })?
            }
            _ => drawn,
        };
        Ok(json!({
            "tree": tree,
            "undrawn": { "frontiers": frontiers, "depths": depths },
            "record": answer_record(Ok((&task, &answer)), method, notation),
            "verdict": verdict(&task, &answer),
        }))
    }
}
