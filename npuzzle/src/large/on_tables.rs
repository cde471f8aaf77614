//! The stages for boards that are small enough to have pattern tables.

use std::sync::Arc;

use slide_engine::StopReason;

use super::plan::Plan;
use super::table_beam;
use crate::exact::{ExactSolver, Incumbent, Pick, SearchSpace};
use crate::model::{Heuristic, Puzzle};
use crate::patterns::Tier;
use crate::runtime::Budget;

/// An iteration this large justifies the strongest tables for the next.
const WORTH_STRONGEST: u64 = 10_000_000;
/// A beam one state wider costs about as much as this many expansions of the exact search.
const EXPANSIONS_PER_WIDTH: u64 = 400;
const WIDEST: u64 = 1_000_000;

/// Tries for a proof, and failing that runs the beam over the whole board.
pub(super) fn improve(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    plan: Plan,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<(), StopReason> {
    if plan.table_width == 0 || best.is_proven() {
        return Ok(());
    }
    let Some(space) = space_on(standard_tier(puzzle), exact, budget)? else { return Ok(()) };
    // On one thread, so that how far it gets does not depend on their number.
    space.search(puzzle, best, Pick::First, plan.table_proof, budget, None)?;
    table_beam::improve(&space, puzzle, best, plan.table_width, budget)
}

/// Searches until `best` is proven shortest.
///
/// The iteration that finds the solution costs more than all before it, and need not run if a beam
/// has found the solution already. So between iterations comes a beam as costly as the last one.
pub(super) fn prove(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    plan: Plan,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() {
        return Ok(());
    }
    let Some(mut space) = space_on(standard_tier(puzzle), exact, budget)? else {
        return exact.prove(puzzle, best, Pick::First, budget);
    };
    let (standard, threads) = (space.heuristic.tier, &budget.runtime.threads);
    let mut strongest =
        Tier::all(standard.shape, standard.blank_home).pop().filter(|&tier| tier != standard);
    let mut last_width = plan.table_width;
    best.heuristic = Some(Heuristic::Patterns);
    loop {
        let before = budget.expanded();
        let mut iteration =
            Incumbent { lower: best.lower, ..Incumbent::shorter_than(best.lower + 2) };
        space.search(puzzle, &mut iteration, Pick::First, u64::MAX, budget, Some(threads))?;
        best.lower = iteration.lower;
        if let Some(moves) = iteration.moves {
            best.offer(moves);
        }
        let size = budget.expanded() - before;
        let width = (size / EXPANSIONS_PER_WIDTH).min(WIDEST) as usize;
        if size > WORTH_STRONGEST && !best.is_proven() {
            space = space_on(strongest.take(), exact, budget)?.unwrap_or(space);
        }
        if width > 2 * last_width {
            last_width = width;
            table_beam::improve(&space, puzzle, best, width, budget)?;
        }
        if best.is_proven() {
            return Ok(());
        }
    }
}

fn standard_tier(puzzle: &Puzzle) -> Option<Tier> {
    Tier::standard(puzzle.shape, puzzle.blank_home().cell(puzzle.shape))
}

/// `None` if there is no `tier`, or if its tables do not fit the limits and must be done without.
fn space_on(
    tier: Option<Tier>,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<Option<Arc<SearchSpace>>, StopReason> {
    let Some(tier) = tier else { return Ok(None) };
    let space = exact.space(tier, budget).inspect_err(|&reason| budget.curtail(reason)).ok();
    budget.check().map(|()| space)
}
