//! The answer to one board, and its replay.

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::Method;
use slide_engine::grid::Layout;
use slide_npuzzle::Notation;
use slide_report::{Replay, answer_record, verdict};

use crate::mend;
use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

/// The effort that goes on until there is a proof.
const OPTIMAL: &str = "optimal";

#[derive(Deserialize)]
pub(crate) struct Solve {
    puzzle: Puzzle,
    effort: String,
}

impl Solve {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let optimal = self.effort == OPTIMAL;
        let given = (!optimal).then_some(("effort", self.effort.as_str()));
        let (effort, task) =
            (self.puzzle.request(given.as_slice())?.options.effort, self.puzzle.task()?);
        let solver = solver(|options| (options.effort, options.optimal) = (effort, optimal));
        let (answer, is_unsolvable) = (task.solve(Method::Auto, &solver)?, task.is_unsolvable());
        let other_goals = task.reachable_layouts().map(Layout::name);
        Ok(json!({
            "record": answer_record(Ok((&task, &answer)), Method::Auto, Notation::Blank),
            "verdict": verdict(&task, &answer),
            "swap": is_unsolvable.then(|| task.get().and_then(mend::swap)),
            "otherGoals": if is_unsolvable { other_goals.collect() } else { Vec::new() },
        }))
    }
}

/// Apart from the search, so that another notation needs no new one.
#[derive(Deserialize)]
pub(crate) struct Show {
    puzzle: Puzzle,
    /// As the answer's record has them.
    moves: String,
    verdict: String,
    notation: String,
}

impl Show {
    pub(crate) fn run(self) -> Result<Value, Refusal> {
        let notation = self.puzzle.request(&[("notation", &self.notation)])?.notation;
        let (task, mut replay) = (self.puzzle.task()?, Replay::default());
        let moves = task.read_solve(&self.moves, Notation::Blank).map_err(|no| no.cause)?;
        replay.add_moves("The solution", &task, (&moves, &[]), notation, self.verdict);
        Ok(json!({ "replay": replay.data(), "moves": task.display(&moves, notation).to_string() }))
    }
}
