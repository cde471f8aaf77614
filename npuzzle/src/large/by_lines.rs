//! Sorts a board roughly, solves outer lines down to a small corner, and solves that exactly.

use slide_engine::{Limits, StopReason};

use super::construct::solve_lines;
use super::line_beam::{BeamSize, solve_line};
use super::partial::PartialSolution;
use super::plan::{Plan, suits_line_beam};
use super::presort::presort;
use crate::exact::{Bounds, ConflictSearch, Halt, Pick};
use crate::model::Moves;
use crate::runtime::{Budget, Event};
use crate::solver::Job;

/// The constructive solver finishes an area this small in a moment, so even a stopped search does.
const FINISHED_REGARDLESS: usize = 2500;

/// Offers `job` a solution. If a limit is reached on the way, it is finished plainly where possible.
pub(super) fn solve(
    mut partial: PartialSolution,
    plan: Plan,
    job: &mut Job,
) -> Result<(), StopReason> {
    let (budget, cells) = (job.budget, partial.unsolved.cells());
    let beam = plan.line_beam(cells);
    // On a small board the beam gains about half a step a move, so sorting must do better than that.
    let least_yield = if beam.is_some() && cells < 256 { 55 } else { 25 };
    let sorting = presort(&mut partial, plan.band, least_yield, budget);
    let Some(beam) = beam.filter(|_| sorting.is_ok()) else {
        job.offer(finish_plainly(partial, budget)?);
        return sorting;
    };

    solve_lines(&mut partial, |partial| !suits_line_beam(partial.unsolved), || budget.check())?;
    // The beam copies its partial solutions, so they get only the area that is left, and no moves.
    let mut partials = vec![PartialSolution::new(partial.puzzle.cropped(partial.unsolved), 0)];
    let to_beat = job.bounds.upper.saturating_sub(partial.moves.len() as u64);
    let (rest, ending) = match beam_to_the_end(&mut partials, beam, to_beat, job) {
        Ok(rest) => (rest, Ok(())),
        Err(reason) => (Some(finish_plainly(partials.swap_remove(0), budget)?), Err(reason)),
    };
    if let Some(rest) = rest {
        job.offer(joined(partial.moves, &rest));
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
    let last_moves = ConflictSearch::new(corner).run(
        &mut { Bounds::UNKNOWN },
        u64::MAX,
        &budget.runtime.budget(&unlimited),
    );
    Ok(joined(partial.moves, &last_moves.expect("nothing limits this search")))
}

/// Beams down to a 4x4 corner, and then finishes each survivor in the fewest moves. Returns the best
/// solution, if one is shorter than `to_beat`.
fn beam_to_the_end(
    partials: &mut Vec<PartialSolution>,
    beam: BeamSize,
    mut to_beat: u64,
    job: &Job,
) -> Result<Option<Moves>, StopReason> {
    let total = partials[0].unsolved.cells() as u64;
    while !partials[0].is_down_to(4) {
        job.budget
            .report(Event::Shortening { done: total - partials[0].unsolved.cells() as u64, total });
        *partials = solve_line(partials, beam, job.budget)?;
    }
    let mut best = None;
    for partial in partials {
        let corner = partial.puzzle.cropped(partial.unsolved);
        let mut bounds =
            Bounds { lower: 0, upper: to_beat.saturating_sub(partial.moves.len() as u64) };
        match job.solver.shortest(&corner, &mut bounds, Pick::First, job.budget).0 {
            Ok(last_moves) => {
                to_beat = best.insert(joined(partial.moves.clone(), &last_moves)).len() as u64;
            }
            Err(Halt::Paused | Halt::Exhausted) => {}
            Err(Halt::Stopped(reason)) => return Err(reason),
        }
    }
    Ok(best)
}

fn joined(mut moves: Moves, more: &Moves) -> Moves {
    more.iter().for_each(|direction| moves.push_or_cancel(direction));
    moves
}
