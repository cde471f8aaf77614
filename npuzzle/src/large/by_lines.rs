//! Sorts a board roughly, solves outer lines down to a small corner, and solves that exactly.

use slide_engine::{Limits, StopReason};

use super::construct::solve_lines;
use super::line_beam::{BeamSize, solve_line};
use super::plan::{Plan, suits_line_beam};
use super::player::Player;
use super::presort::presort;
use crate::exact::{Bounds, ConflictSearch, Halt, Pick};
use crate::model::Moves;
use crate::runtime::{Budget, Event};
use crate::solver::Job;

/// The constructive solver finishes an area this small in a moment, so even a stopped search does.
const FINISHED_REGARDLESS: usize = 2500;

/// Offers `job` a solution. If a limit is reached on the way, it is finished plainly where possible.
pub(super) fn solve(mut player: Player, plan: Plan, job: &mut Job) -> Result<(), StopReason> {
    let (budget, cells) = (job.budget, player.unsolved.cells());
    let beam = plan.line_beam(cells);
    // On a small board the beam gains about half a step a move, so sorting must do better than that.
    let least_yield = if beam.is_some() && cells < 256 { 55 } else { 25 };
    let sorting = presort(&mut player, plan.band, least_yield, budget);
    let Some(beam) = beam.filter(|_| sorting.is_ok()) else {
        job.offer(finish_plainly(player, budget)?);
        return sorting;
    };

    solve_lines(&mut player, |player| !suits_line_beam(player.unsolved), || budget.check())?;
    // The beam copies its players, so they get only the area that is left, and no moves.
    let mut players = vec![Player::new(player.puzzle.cropped(player.unsolved), 0)];
    let to_beat = job.bounds.upper.saturating_sub(player.moves.len() as u64);
    let (rest, ending) = match beam_to_the_end(&mut players, beam, to_beat, job) {
        Ok(rest) => (rest, Ok(())),
        Err(reason) => (Some(finish_plainly(players.swap_remove(0), budget)?), Err(reason)),
    };
    if let Some(rest) = rest {
        job.offer(joined(player.moves, &rest));
    }
    ending
}

/// All of the player's moves, once it has placed the remaining tiles one by one.
fn finish_plainly(mut player: Player, budget: &Budget) -> Result<Moves, StopReason> {
    let is_small = player.unsolved.cells() <= FINISHED_REGARDLESS;
    solve_lines(
        &mut player,
        |player| !player.is_down_to(3),
        || if is_small { Ok(()) } else { budget.check() },
    )?;
    let (corner, unlimited) = (player.puzzle.cropped(player.unsolved), Limits::default());
    let last_moves = ConflictSearch::new(corner).run(
        &mut { Bounds::UNKNOWN },
        u64::MAX,
        &Budget::new(&unlimited, None),
    );
    Ok(joined(player.moves, &last_moves.expect("nothing limits this search")))
}

/// Beams down to a 4x4 corner, and then finishes each survivor in the fewest moves. Returns the best
/// solution, if one is shorter than `to_beat`.
fn beam_to_the_end(
    players: &mut Vec<Player>,
    beam: BeamSize,
    mut to_beat: u64,
    job: &Job,
) -> Result<Option<Moves>, StopReason> {
    let total = players[0].unsolved.cells() as u64;
    while !players[0].is_down_to(4) {
        job.budget
            .report(Event::Shortening { done: total - players[0].unsolved.cells() as u64, total });
        *players = solve_line(players, beam, job.budget)?;
    }
    let mut best = None;
    for player in players {
        let corner = player.puzzle.cropped(player.unsolved);
        let mut bounds =
            Bounds { lower: 0, upper: to_beat.saturating_sub(player.moves.len() as u64) };
        match job.solver.shortest(&corner, &mut bounds, Pick::First, job.budget).0 {
            Ok(last_moves) => {
                to_beat = best.insert(joined(player.moves.clone(), &last_moves)).len() as u64;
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
