//! Short solutions for boards of more than 16 cells, where a proof is usually out of reach.
//!
//! A light shuffle is proven at once. Anything else first gets a plain constructive solution, so
//! that there is always one to return, and then each later stage tries to beat the best so far.

mod by_beam;
mod construct;
mod descent;
mod detours;
mod exchange;
mod mend;
mod on_tables;
mod partial;
mod pass;
mod plan;
mod presort;
mod proof;
mod shorten;
mod skeleton;
#[cfg(test)]
mod tests;
mod trio;

pub(crate) use descent::{Descent, MOVES_PER_STEP};
pub(crate) use detours::{cut_detours, cut_reversals};
pub(crate) use exchange::exchange;

use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Effort, StopReason};

use crate::exact::ConflictSearch;
use crate::model::{Incumbent, Kind, Puzzle};
use by_beam::{Beams, suits_beam};
use mend::Mending;
use on_tables::standard_tier;
use partial::PartialSolution;
use plan::Plan;

/// Improves `best` as far as `effort` goes, and then, if it must be `optimal`, until it is proven.
/// In the multi-tile metric it only finds solutions, and cannot be `optimal`.
///
/// If the `kinds` on its cells are given, a solution may leave tiles of one kind on each other's homes.
pub(crate) fn solve(
    (puzzle, kinds): (&Puzzle, &[Kind]),
    best: &mut Incumbent,
    effort: Effort,
    optimal: bool,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (manhattan, metric) = (puzzle.manhattan(), best.metric);
    let plan_for = |&effort: &Effort| Plan::new(effort, metric).for_distance(manhattan);
    let plan = plan_for(&effort);
    let allowance = if is_light(puzzle) { plan.plain_proof } else { 0 };
    if metric == Metric::Single
        && let Err(reason) = ConflictSearch::new(puzzle.clone()).run(best, allowance, budget)
    {
        // Going on gives a solution to return.
        budget.truncate(reason);
    }
    if best.is_proven() {
        return Ok(());
    }

    let area = puzzle.workspace();
    let cropped = puzzle.cropped(area);
    let kinds =
        Vec::from_iter(area.spots().map_while(|it| kinds.get(it.cell(puzzle.shape)).copied()));
    // Wider bands and beams are not better on every board, so the lesser efforts have their turn too.
    let stage = |effort: &Effort| (plan_for(effort), Mending::of(&cropped, *effort, metric));
    let stages = Vec::from_iter(Effort::ALL[..=effort as usize].iter().map(stage));
    let solutions_bytes = |count| bytes_for(puzzle.shape.cells(), manhattan, count);
    let stage_bytes = |(plan, mending): &(Plan, Option<Mending>)| {
        plan.beams(area, manhattan).bytes(area).max(mending.map_or(0, |it| it.bytes(&cropped)))
    };
    let beam_bytes = stages.iter().map(stage_bytes).max();
    let borrow = || budget.reserve(solutions_bytes(2) + beam_bytes.unwrap_or(0));
    let mut reservation = borrow();
    if reservation.bytes() < solutions_bytes(1) {
        return Err(StopReason::Memory);
    }
    let capacity = expected_moves(area.cells(), manhattan) as usize;
    let start = || PartialSolution::new(cropped.clone(), capacity);
    pass::solve(start(), Plan::BARE.band, Beams::NONE, best, budget)?;
    for (plan, mending) in stages {
        if plan.table_proof > 0 && !best.is_proven() && standard_tier(puzzle).is_some() {
            // Tables may need the memory, and a board that has them has small solutions.
            drop(reservation);
            on_tables::try_proof(puzzle, best, plan.table_proof, budget)?;
            reservation = borrow();
        }
        let room = reservation.bytes().checked_sub(solutions_bytes(2)).ok_or(StopReason::Memory)?;
        if !best.is_proven() {
            let beams = plan.beams(area, manhattan).within(room, area, budget);
            if beams.width > 0 || plan.band != Plan::BARE.band {
                pass::solve(start(), plan.band, beams, best, budget)?;
            }
        }
        match mending {
            Some(mending) if mending.bytes(&cropped) <= room => {
                mending.improve(&cropped, &kinds, best, budget)?
            }
            Some(_) if !best.is_proven() => budget.truncate(StopReason::Memory),
            _ => {}
        }
    }
    let passes = plan.shortening / best.upper.max(1) as usize;
    for offset in shorten::OFFSETS.into_iter().take(passes) {
        if let Some(moves) = &best.moves
            && !best.is_proven()
        {
            best.offer(shorten::shorten(moves, offset, budget)?);
        }
    }
    drop(reservation);
    if optimal { proof::prove(puzzle, best, plan, budget) } else { Ok(()) }
}

/// Whether, short of `optimal`, a solution would only be built at length and then stay unproven.
pub(crate) fn is_beyond_proof(puzzle: &Puzzle) -> bool {
    !suits_beam(puzzle.workspace()) && !is_light(puzzle)
}

/// Only a board whose misplaced tiles are near home has a chance of a proof with no tables.
fn is_light(puzzle: &Puzzle) -> bool {
    puzzle.manhattan() as usize <= 2 * puzzle.misplaced().count() + 20
}

/// Boards in several forms, and `solutions` at four moves a byte. It takes two to improve on one.
fn bytes_for(cells: usize, manhattan: u32, solutions: u64) -> u64 {
    64 * cells as u64 + solutions * expected_moves(cells, manhattan) / 4
}

/// A little more than any stage takes on a shuffled board.
fn expected_moves(cells: usize, manhattan: u32) -> u64 {
    let manhattan = u64::from(manhattan);
    (6 * manhattan).min(3 * manhattan + 30 * cells as u64)
}
