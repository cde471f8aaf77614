//! Short solutions for boards of more than 16 cells, where a proof is usually out of reach.
//!
//! A light shuffle is proven at once. Anything else first gets a plain constructive solution, so
//! that there is always one to return, and then each later stage tries to beat the best so far.

mod by_beam;
mod construct;
mod detours;
mod on_tables;
mod partial;
mod pass;
mod plan;
mod presort;
mod proof;
mod shorten;
#[cfg(test)]
mod tests;

pub(crate) use detours::{cut_detours, cut_reversals};

use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Effort, StopReason};

use crate::exact::ConflictSearch;
use crate::model::{Area, Incumbent, Puzzle};
use by_beam::Beams;
use on_tables::standard_tier;
use partial::PartialSolution;
use plan::Plan;

/// Improves `best` as far as `effort` goes, and then, if it must be `optimal`, until it is proven.
/// In the multi-tile metric it only finds solutions, and cannot be `optimal`.
pub(crate) fn solve(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    effort: Effort,
    optimal: bool,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (manhattan, metric) = (puzzle.manhattan(), best.metric);
    let plan_for = |&effort: &Effort| Plan::new(effort, metric).for_distance(manhattan);
    let plan = plan_for(&effort);
    // Only a board whose misplaced tiles are near home has a chance of a proof with no tables.
    let misplaced = puzzle.tiles().filter(|(spot, home)| spot != home).count();
    let is_light = manhattan as usize <= 2 * misplaced + 20;
    let allowance = if is_light { plan.plain_proof } else { 0 };
    if metric == Metric::Single
        && let Err(reason) = ConflictSearch::new(puzzle.clone()).run(best, allowance, budget)
    {
        // Going on gives a solution to return.
        budget.truncate(reason);
    }
    if best.is_proven() {
        return Ok(());
    }

    // The margin around what is out of place gives the blank room to turn.
    let area = puzzle.disturbed().grown_within(Area::of(puzzle.shape));
    // Wider bands and beams are not better on every board, so the lesser efforts have their turn too.
    let plans = Effort::ALL[..=effort as usize].iter().map(plan_for);
    let solutions_bytes = |count| bytes_for(puzzle.shape.cells(), manhattan, count);
    let beam_bytes = plans.clone().map(|plan| plan.beams(area, manhattan).bytes(area)).max();
    let borrow = || budget.reserve(solutions_bytes(2) + beam_bytes.unwrap_or(0));
    let mut reservation = borrow();
    if reservation.bytes() < solutions_bytes(1) {
        return Err(StopReason::Memory);
    }
    let capacity = expected_moves(area.cells(), manhattan) as usize;
    let start = || PartialSolution::new(puzzle.cropped(area), capacity);
    pass::solve(start(), Plan::BARE.band, Beams::NONE, best, budget)?;
    for plan in plans {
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

/// Boards in several forms, and `solutions` at four moves a byte. It takes two to improve on one.
fn bytes_for(cells: usize, manhattan: u32, solutions: u64) -> u64 {
    64 * cells as u64 + solutions * expected_moves(cells, manhattan) / 4
}

/// A little more than any stage takes on a shuffled board.
fn expected_moves(cells: usize, manhattan: u32) -> u64 {
    let manhattan = u64::from(manhattan);
    (6 * manhattan).min(3 * manhattan + 30 * cells as u64)
}
