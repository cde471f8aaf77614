use crate::fast::{Incumbent, Solution};
use crate::grid::Metric;
use crate::heuristic::Heuristic;
use crate::limits::StopReason;
use crate::outcome::{Costs, Outcome};
use crate::runtime::Budget;

/// What was found out about one board. `M` holds the moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer<M> {
    /// The moves, or why there are none.
    pub outcome: Outcome<M>,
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
    /// With [`Options::stats`](crate::Options::stats), a named algorithm's [depths](crate::Report::depths).
    pub depths: Option<Box<[Vec<u64>; 2]>>,
}

impl<M: Solution> Answer<M> {
    /// The solution, if one was found.
    pub fn moves(&self) -> Option<&M> {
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

    /// The same answer with its moves converted.
    #[inline]
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Answer<N> {
        let Self { outcome, lower_bound, stopped, heuristic, costs, metric, depths } = self;
        let outcome = outcome.map(convert);
        Answer { outcome, lower_bound, stopped, heuristic, costs, metric, depths }
    }

    /// One that is certain, and took no search.
    #[inline]
    pub(super) fn known(outcome: Outcome<M>, metric: Metric, budget: &Budget) -> Self {
        let (lower_bound, costs) =
            (outcome.moves().map_or(0, |it| it.length(metric)), budget.costs());
        Self { outcome, lower_bound, stopped: None, heuristic: None, costs, metric, depths: None }
    }

    /// What searches have left in `best`, and how they ended.
    pub(super) fn of(best: Incumbent<M>, ending: Result<(), StopReason>, budget: &Budget) -> Self {
        let Incumbent { metric, lower, moves, heuristic, .. } = best;
        let stopped = ending.err().or(budget.truncated());
        let (outcome, lower_bound) = match moves {
            Some(moves) => (Outcome::Solved(moves), lower),
            None if lower == u64::MAX => (Outcome::NoSolution, 0),
            None => {
                (Outcome::Stopped(stopped.expect("only a limit leaves a board undecided")), lower)
            }
        };
        Self {
            outcome,
            lower_bound,
            stopped,
            heuristic,
            costs: budget.costs(),
            metric,
            depths: None,
        }
    }
}
