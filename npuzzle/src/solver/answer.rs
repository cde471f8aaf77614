use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Costs, Heuristic, Outcome, StopReason};

use crate::model::{Incumbent, Moves};

/// What was found out about one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The moves, or why there are none.
    pub outcome: Outcome<Moves>,
    /// It is proven that no solution is shorter. Zero if there is no solution.
    pub lower_bound: u64,
    /// The limit that ended the work or made it do with less, if one did. There may be a solution
    /// all the same, but without the limit it might have been another.
    pub stopped: Option<StopReason>,
    /// The last heuristic used, if any was.
    pub heuristic: Option<Heuristic>,
    /// What the work cost.
    pub costs: Costs,
    /// What the length and the lower bound are counted in.
    pub metric: Metric,
}

impl Answer {
    /// The solution, if one was found.
    pub fn moves(&self) -> Option<&Moves> {
        self.outcome.moves()
    }

    /// The number of moves in the solution, if one was found.
    pub fn length(&self) -> Option<u64> {
        self.moves().map(|moves| moves.length(self.metric))
    }

    /// Whether there is a solution that is proven shortest.
    pub fn is_shortest(&self) -> bool {
        self.length() == Some(self.lower_bound)
    }

    pub(super) fn new(
        outcome: Outcome<Moves>,
        lower_bound: u64,
        heuristic: Option<Heuristic>,
        costs: Costs,
    ) -> Self {
        Self {
            stopped: outcome.stopped(),
            outcome,
            lower_bound,
            heuristic,
            costs,
            metric: Metric::Single,
        }
    }

    /// What searches on a solvable board have left in `best`, and how they ended.
    pub(super) fn of(best: Incumbent, ending: Result<(), StopReason>, budget: &Budget) -> Self {
        let stopped = ending.err().or(budget.truncated());
        let outcome = match best.moves {
            Some(moves) => Outcome::Solved(moves),
            None => {
                Outcome::Stopped(stopped.expect("only a limit leaves a solvable board unsolved"))
            }
        };
        Self {
            stopped,
            metric: best.metric,
            ..Self::new(outcome, best.lower, best.heuristic, budget.costs())
        }
    }
}
