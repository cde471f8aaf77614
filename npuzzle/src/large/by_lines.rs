//! Sorts a board roughly, solves outer lines down to a small corner, and solves that exactly.

use slide_engine::{Limits, StopReason};

use super::construct::solve_lines;
use super::line_beam::{solve_line, suits_line_beam};
use super::partial::PartialSolution;
use super::presort::presort;
use crate::exact::{ConflictSearch, ExactSolver, Incumbent, Pick};
use crate::model::Moves;
use crate::runtime::{Budget, Event};

/// The constructive solver finishes an area this small in a moment, so even a stopped search does.
const FINISHED_REGARDLESS: usize = 2500;

/// Offers `best` a solution, sorted in bands `band` wide and then found by a beam of `width` states,
/// or plainly if that is zero. If a limit is reached on the way, it is finished plainly where possible.
pub(super) fn solve(
    mut partial: PartialSolution,
    band: i16,
    width: usize,
    best: &mut Incumbent,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<(), StopReason> {
    let cells = partial.unsolved.cells();
    // On a small board the beam gains about half a step a move, so sorting must do better than that.
    let least_yield = if width > 0 && cells < 256 { 55 } else { 25 };
    let sorting = presort(&mut partial, band, least_yield, budget);
    if width == 0 || sorting.is_err() {
        best.offer(finish_plainly(partial, budget)?);
        return sorting;
    }

    solve_lines(&mut partial, |partial| !suits_line_beam(partial.unsolved), || budget.check())?;
    // The beam copies its partial solutions, so they get only the area that is left, and no moves.
    let mut partials = vec![PartialSolution::new(partial.puzzle.cropped(partial.unsolved), 0)];
    let to_beat = best.upper.saturating_sub(partial.moves.len() as u64);
    let (rest, ending) = match beam_to_the_end(&mut partials, width, to_beat, exact, budget) {
        Ok(rest) => (rest, Ok(())),
        Err(reason) => (Some(finish_plainly(partials.swap_remove(0), budget)?), Err(reason)),
    };
    if let Some(rest) = rest {
        best.offer(joined(partial.moves, &rest));
    }
    ending
}

/// The whole solution, with the remaining tiles placed one by one.
fn finish_plainly(mut partial: PartialSolution, budget: &Budget) -> Result<Moves, StopReason> {
    let is_small = partial.unsolved.cells() <= FINISHED_REGARDLESS;
    solve_lines(
        &mut partial,
        |partial| !partial.is_down_to(3),
        || if is_small { Ok(()) } else { budget.check() },
    )?;
    let (corner, unlimited) = (partial.puzzle.cropped(partial.unsolved), Limits::default());
    let mut last = Incumbent::default();
    ConflictSearch::new(corner).run(&mut last, u64::MAX, &budget.runtime.budget(&unlimited))?;
    Ok(joined(partial.moves, &last.moves.expect("nothing limits this search")))
}

/// Beams down to a 4x4 corner, and then finishes each survivor in the fewest moves. Returns the best
/// solution, if one is shorter than `to_beat`.
fn beam_to_the_end(
    partials: &mut Vec<PartialSolution>,
    width: usize,
    mut to_beat: u64,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<Option<Moves>, StopReason> {
    let total = partials[0].unsolved.cells() as u64;
    while !partials[0].is_down_to(4) {
        budget
            .report(Event::Shortening { done: total - partials[0].unsolved.cells() as u64, total });
        *partials = solve_line(partials, width, budget)?;
    }
    let mut best = None;
    for partial in partials {
        let corner = partial.puzzle.cropped(partial.unsolved);
        let mut last = Incumbent::shorter_than(to_beat.saturating_sub(partial.moves.len() as u64));
        exact.prove(&corner, &mut last, Pick::First, budget)?;
        if let Some(last_moves) = last.moves {
            to_beat = best.insert(joined(partial.moves.clone(), &last_moves)).len() as u64;
        }
    }
    Ok(best)
}

fn joined(mut moves: Moves, more: &Moves) -> Moves {
    more.iter().for_each(|direction| moves.push_or_cancel(direction));
    moves
}
