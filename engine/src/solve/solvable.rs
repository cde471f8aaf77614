use super::defaults;
use super::named::Named;
use crate::effort::Effort;
use crate::error::Error;
use crate::fast::{Incumbent, Pick};
use crate::instance::Instance;
use crate::limits::{Limits, StopReason};
use crate::outcome::{Outcome, Report};
use crate::runtime::Budget;

/// How an [`Instance`] is solved. Every method has a default, which a puzzle may replace with a
/// quicker way of its own. Those that take an incumbent are never asked of a board that is
/// [known](Instance::solvability) to be unsolvable.
pub trait Solvable: Instance {
    /// A shortest solution, or that there is none, if it can be had at once.
    fn look_up(&self, _budget: &Budget) -> Option<Outcome<Self::Solution>> {
        None
    }

    /// Does what [`Method::Auto`](crate::Method::Auto) does. It may stop short of a proof unless the
    /// solution must be `optimal`.
    fn improve(
        &self,
        best: &mut Incumbent<Self::Solution>,
        _optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        self.prove(best, Pick::First, budget)
            .or_else(|reason| self.fall_back(best, budget).and(Err(reason)))
    }

    /// Searches until `best` is proven.
    fn prove(
        &self,
        best: &mut Incumbent<Self::Solution>,
        _pick: Pick,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        defaults::prove(self, best, budget)
    }

    /// Offers `best` a solution with no proof, if `effort` finds one.
    fn shorten(
        &self,
        best: &mut Incumbent<Self::Solution>,
        effort: Effort,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        defaults::by_beam(self, best, effort, budget)
    }

    /// A quick solution for a `budget` that is spent. Only a want of memory stops it.
    fn fall_back(
        &self,
        best: &mut Incumbent<Self::Solution>,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        self.shorten(best, Effort::Quick, &budget.solver().budget_within(&Limits::default()))
    }

    /// Runs a search that the caller has named.
    fn search(&self, named: &Named) -> Result<Report<Self::Move>, Error> {
        named.run(self)
    }

    /// For a board that is too large to judge each move by its distance: `solution` with stretches
    /// cut out. The numbers of their moves, from 1, are added to `wasted`.
    fn cut_detours(
        &self,
        _solution: &Self::Solution,
        _wasted: &mut Vec<u64>,
        _budget: &Budget,
    ) -> Option<Result<Self::Solution, StopReason>> {
        None
    }
}
