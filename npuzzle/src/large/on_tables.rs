//! The stages for boards that are small enough to have pattern tables.

use std::sync::Arc;

use slide_engine::StopReason;

use super::plan::Plan;
use super::table_beam;
use crate::exact::{Bounds, Pick, SearchSpace};
use crate::model::Heuristic;
use crate::patterns::Tier;
use crate::runtime::lock;
use crate::solver::Job;

/// An iteration this large justifies the strongest tables for the next.
const WORTH_STRONGEST: u64 = 10_000_000;
/// A beam one state wider costs about as much as this many expansions of the exact search.
const EXPANSIONS_PER_WIDTH: u64 = 400;
const WIDEST: usize = 1_000_000;

/// Tries for a proof, and failing that runs the beam over the whole board.
pub(super) fn improve(job: &mut Job, plan: Plan) -> Result<(), StopReason> {
    let Some(tier) = standard_tier(job).filter(|_| plan.table_width > 0) else { return Ok(()) };
    let Some(space) = space(job, tier)? else { return Ok(()) };
    // On one thread, so that how far it gets does not depend on their number.
    let result =
        space.search(job.puzzle, &mut job.bounds, Pick::First, plan.table_proof, job.budget, None);
    if job.conclude(result)? { Ok(()) } else { run_beam(job, &space, plan.table_width) }
}

/// Searches until the best solution is proven shortest.
///
/// The iteration that finds the solution costs more than all before it, and need not run if a beam
/// has found the solution already. So between iterations comes a beam as costly as the last one.
pub(super) fn prove(job: &mut Job, plan: Plan) -> Result<(), StopReason> {
    let Some(standard) = standard_tier(job).filter(|_| !job.is_proven()) else {
        return job.prove();
    };
    let Some(mut current) = space(job, standard)? else { return job.prove() };
    let mut strongest =
        Tier::all(standard.shape, standard.blank_home).pop().filter(|&tier| tier != standard);
    let mut last_width = plan.table_width;
    while !job.is_proven() {
        let before = job.budget.expanded();
        let mut one_length = Bounds { upper: job.bounds.lower + 2, ..job.bounds };
        let result = current.search(
            job.puzzle,
            &mut one_length,
            Pick::First,
            u64::MAX,
            job.budget,
            Some(&job.budget.runtime.threads),
        );
        job.bounds.lower = one_length.lower;
        if job.conclude(result)? {
            break;
        }
        let size = job.budget.expanded() - before;
        if let Some(tier) = strongest.take_if(|_| size > WORTH_STRONGEST) {
            current = space(job, tier)?.unwrap_or(current);
        }
        let width = usize::try_from(size / EXPANSIONS_PER_WIDTH)
            .unwrap_or(WIDEST)
            .min(WIDEST)
            .min(plan.widest);
        if width > 2 * last_width {
            last_width = width;
            let solver = job.solver;
            let _turn = (width > plan.widest / solver.runtime.threads.limit())
                .then(|| lock(&solver.wide_beam));
            run_beam(job, &current, width)?;
        }
    }
    Ok(())
}

fn standard_tier(job: &Job) -> Option<Tier> {
    Tier::standard(job.puzzle.shape, job.puzzle.blank_home().cell(job.puzzle.shape))
}

/// `None` if the tables do not fit the limits, and so must be done without.
fn space(job: &mut Job, tier: Tier) -> Result<Option<Arc<SearchSpace>>, StopReason> {
    let space = job.solver.store.space(tier, job.budget).ok();
    if space.is_some() {
        job.heuristic = Some(Heuristic::Patterns);
    }
    job.budget.check().map(|()| space)
}

fn run_beam(job: &mut Job, space: &SearchSpace, width: usize) -> Result<(), StopReason> {
    let found = table_beam::solve(space, job.puzzle, width, job.bounds.upper as usize, job.budget)?;
    found.into_iter().for_each(|moves| job.offer(moves));
    Ok(())
}
