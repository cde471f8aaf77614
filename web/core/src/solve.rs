//! The answer to one board.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::grid::Layout;
use slide_engine::{Effort, Method};
use slide_npuzzle::Notation;
use slide_report::{Answer, Replay, Task, answer_record, verdict};

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;
use crate::{mend, news};

/// The effort that goes on until there is a proof.
const OPTIMAL: &str = "optimal";
/// With so many cells, the usual answer takes seconds and a quick one almost no time.
const WORTH_A_DRAFT: RangeInclusive<usize> = 17..=400;

thread_local! {
    /// So that another notation, or a return to the screen, needs no new search.
    static LATEST: RefCell<Option<(Search, Answer)>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub(crate) struct Solve {
    #[serde(flatten)]
    search: Search,
    notation: Option<String>,
}

#[derive(Clone, Deserialize, PartialEq)]
struct Search {
    puzzle: Puzzle,
    effort: Option<String>,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Value, Refusal> {
        let given = self.notation.as_deref().map(|name| ("notation", name));
        let notation = self.search.puzzle.request(given.as_slice())?.notation;
        let (search, task) = (&self.search, self.search.puzzle.task()?);
        let latest = LATEST.take();
        let answer = match latest {
            Some((same, answer)) if same == *search => answer,
            _ => search.answer(&task, |so_far| news::so_far(&said(&task, so_far, notation)))?,
        };
        let result = said(&task, &answer, notation);
        LATEST.set(Some((self.search, answer)));
        Ok(result)
    }
}

impl Search {
    /// Before work that may be long enough to cancel, `show` gets an easier answer.
    fn answer(&self, task: &Task, show: impl Fn(&Answer)) -> Result<Answer, Refusal> {
        let optimal = self.effort.as_deref() == Some(OPTIMAL);
        let given = self.effort.as_deref().filter(|_| !optimal).map(|name| ("effort", name));
        let effort = self.puzzle.request(given.as_slice())?.options.effort;
        let solve = |effort, optimal| {
            let solver = solver(|options| (options.effort, options.optimal) = (effort, optimal));
            task.solve(Method::Auto, &solver)
        };
        if optimal || effort == Effort::Thorough {
            let usual = solve(Effort::default(), false)?;
            if usual.is_shortest() || usual.moves().is_none() {
                return Ok(usual);
            }
            show(&usual);
        } else if effort != Effort::Quick
            && WORTH_A_DRAFT.contains(&task.shape().cells())
            && !task.is_unsolvable()
        {
            show(&solve(Effort::Quick, false)?);
        }
        Ok(solve(effort, optimal)?)
    }
}

fn said(task: &Task, answer: &Answer, notation: Notation) -> Value {
    let mut replay = Replay::default();
    replay.add(task, answer, notation);
    let is_unsolvable = task.is_unsolvable();
    let other_goals = task.reachable_layouts().map(Layout::name);
    json!({
        "record": answer_record(Ok((task, answer)), Method::Auto, notation),
        "verdict": verdict(task, answer),
        "replay": replay.data(),
        "swap": is_unsolvable.then(|| task.get().and_then(mend::swap)),
        "otherGoals": if is_unsolvable { other_goals.collect() } else { Vec::new() },
    })
}
