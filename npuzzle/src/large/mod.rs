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
mod proof;
mod shorten;
mod table_beam;
#[cfg(test)]
mod tests;

pub use effort::Effort;

use slide_engine::StopReason;

use crate::exact::{ConflictSearch, ExactSolver, Incumbent};
use crate::model::{Area, Puzzle};
use crate::patterns::MAX_CELLS;
use crate::runtime::Budget;
use beam::narrowed;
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
    let manhattan = puzzle.manhattan();
    let plan_for = |&effort: &Effort| Plan::new(effort).for_distance(manhattan);
    let plan = plan_for(&effort);
    // Only a board whose misplaced tiles are near home has a chance of a proof with no tables.
    let misplaced = puzzle.tiles().filter(|(spot, home)| spot != home).count();
    let is_light = manhattan as usize <= 2 * misplaced + 20;
    let allowance = if is_light { plan.plain_proof } else { 0 };
    if let Err(reason) = ConflictSearch::new(puzzle.clone()).run(best, allowance, budget) {
        // Going on gives a solution to return.
        budget.curtail(reason);
    }
    if best.is_proven() {
        return Ok(());
    }

    // The margin around what is out of place gives the blank room to turn.
    let area = puzzle.disturbed().grown_within(Area::of(puzzle.shape));
    // Wider bands and beams are not better on every board, so the lesser efforts have their turn too.
    let plans = Effort::ALL[..=effort as usize].iter().map(plan_for);
    let solutions_bytes = |count| bytes_for(puzzle.shape.cells(), manhattan, count);
    let state_bytes = line_beam::bytes_per_state(area.cells());
    let widest = plans.clone().map(|plan| plan.line_width(area.cells())).max().unwrap_or(0);
    let loan = budget.borrow(solutions_bytes(2) + widest as u64 * state_bytes);
    if loan.bytes() < solutions_bytes(1) {
        return Err(StopReason::Memory);
    }
    let capacity = expected_moves(area.cells(), manhattan) as usize;
    let start = || PartialSolution::new(puzzle.cropped(area), capacity);
    by_lines::solve(start(), Plan::BARE.band, 0, best, exact, budget)?;
    let beam_bytes = loan.bytes().checked_sub(solutions_bytes(2)).ok_or(StopReason::Memory)?;
    for plan in plans {
        let width = narrowed(plan.line_width(area.cells()), beam_bytes / state_bytes, budget);
        if !best.is_proven() && (width > 0 || plan.band != Plan::BARE.band) {
            by_lines::solve(start(), plan.band, width, best, exact, budget)?;
        }
    }
    // A board with tables has small solutions, and its next beam takes a loan of its own.
    let loan = (puzzle.shape.cells() > MAX_CELLS).then_some(loan);
    on_tables::improve(puzzle, best, plan, exact, budget)?;
    let passes = plan.shortening / best.upper.max(1) as usize;
    for offset in shorten::OFFSETS.into_iter().take(passes) {
        if let Some(moves) = &best.moves
            && !best.is_proven()
        {
            best.offer(shorten::shorten(moves, offset, budget)?);
        }
    }
    drop(loan);
    if optimal { proof::prove(puzzle, best, plan, exact, budget) } else { Ok(()) }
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
