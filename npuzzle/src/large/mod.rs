//! Short solutions for boards of more than 16 cells, where a proof is usually out of reach.
//!
//! A light shuffle is proven at once. Anything else first gets a plain constructive solution, so
//! that there is always one to return, and then each later stage tries to beat the best so far.

mod beam;
mod by_lines;
mod construct;
mod effort;
mod line_beam;
mod line_states;
mod on_tables;
mod partial;
mod plan;
mod potential;
mod presort;
mod shorten;
mod table_beam;
#[cfg(test)]
mod tests;

pub use effort::Effort;

use slide_engine::StopReason;

use crate::exact::{ConflictSearch, ExactSolver, Incumbent};
use crate::model::{Area, Puzzle};
use crate::runtime::Budget;
use partial::PartialSolution;
use plan::Plan;

/// Improves `best` as far as `effort` goes, and then, if it must be `optimal`, until it is proven.
pub(crate) fn solve(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    effort: Effort,
    optimal: bool,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (cells, manhattan) = (puzzle.shape.cells(), puzzle.manhattan());
    let spare_memory = budget.memory().checked_sub(bytes_for(cells, manhattan, 2));
    let plan_for = |effort| Plan::new(effort, spare_memory.unwrap_or(0)).for_distance(manhattan);
    let plan = plan_for(effort);
    // Only a board whose misplaced tiles are near home has a chance of a proof with no tables.
    let misplaced = puzzle.tiles().filter(|(spot, home)| spot != home).count();
    let is_light = manhattan as usize <= 2 * misplaced + 20;
    let allowance = if is_light { plan.plain_proof } else { 0 };
    // A stop here is noticed again below, once there is a solution to return.
    let _ = ConflictSearch::new(puzzle.clone()).run(best, allowance, budget);
    if best.is_proven() {
        return Ok(());
    }
    if budget.memory() < bytes_for(cells, manhattan, 1) {
        return Err(StopReason::Memory);
    }

    // The margin around what is out of place gives the blank room to turn.
    let cropped = puzzle.cropped(puzzle.disturbed().grown_within(Area::of(puzzle.shape)));
    let capacity = expected_moves(cropped.shape.cells(), manhattan) as usize;
    let start = || PartialSolution::new(cropped.clone(), capacity);
    by_lines::solve(start(), Plan::BARE, best, exact, budget)?;
    if spare_memory.is_none() {
        return Err(StopReason::Memory);
    }
    // Wider bands and beams are not better on every board, so the lesser efforts have their turn too.
    for plan in Effort::ALL[..=effort as usize].iter().copied().map(plan_for) {
        if plan.improves_on_bare(cropped.shape.cells()) {
            by_lines::solve(start(), plan, best, exact, budget)?;
        }
    }
    on_tables::improve(puzzle, best, plan, exact, budget)?;
    let passes = plan.shortening / best.upper.max(1) as usize;
    for offset in shorten::OFFSETS.into_iter().take(passes) {
        if let Some(moves) = &best.moves
            && !best.is_proven()
        {
            best.offer(shorten::shorten(moves, offset, budget)?);
        }
    }
    if optimal { on_tables::prove(puzzle, best, plan, exact, budget) } else { Ok(()) }
}

/// A memory limit under which solving `puzzle` is not held back.
pub(crate) fn peak_bytes(puzzle: &Puzzle, effort: Effort) -> u64 {
    bytes_for(puzzle.shape.cells(), puzzle.manhattan(), 2) + Plan::bytes(effort)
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
