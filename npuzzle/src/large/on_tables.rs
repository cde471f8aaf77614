//! The stage for boards that are small enough to have pattern tables.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::fast::IdaStar;
use slide_engine::runtime::Budget;

use crate::exact::{SearchSpace, on_patterns};
use crate::model::{Incumbent, Puzzle};
use crate::patterns::Tier;

/// Tries for a proof within so many `nodes`. Failing that, it has raised the lower bound.
pub(super) fn try_proof(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    nodes: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    let Some(space) = space_on(standard_tier(puzzle), budget)? else { return Ok(()) };
    // On one thread, so that how far it gets does not depend on their number.
    space.search(puzzle, best, IdaStar { allowance: nodes, threads: None, ..on_patterns(budget) })
}

pub(super) fn standard_tier(puzzle: &Puzzle) -> Option<Tier> {
    Tier::standard(puzzle.shape, puzzle.blank_home().cell(puzzle.shape))
}

/// `None` if there is no `tier`, or if its tables do not fit the limits and must be done without.
pub(super) fn space_on(
    tier: Option<Tier>,
    budget: &Budget,
) -> Result<Option<Arc<SearchSpace>>, StopReason> {
    let Some(tier) = tier else { return Ok(None) };
    let space = budget.table(&tier).inspect_err(|&reason| budget.truncate(reason)).ok();
    budget.check().map(|()| space)
}
