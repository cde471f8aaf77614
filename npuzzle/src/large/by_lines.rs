//! Sorts a board roughly, solves outer lines down to a small corner, and solves that exactly.

use slide_engine::{Limits, StopReason};

use super::construct::solve_lines;
use super::line_beam::solve_line;
use super::plan::{LARGEST_LINE_BEAM, Plan};
use super::player::Player;
use super::presort::presort;
use crate::budget::Budget;
use crate::optimal::{Bounds, ConflictSearch, Halt, Pick};
use crate::solver::Job;
use crate::{Event, Moves};

/// The constructive solver finishes an area this small in a moment, so even a stopped search does.
const FINISHED_REGARDLESS: usize = 2500;

/// Offers `job` a solution. If a limit is reached on the way, it is finished plainly where possible.
pub(super) fn solve(mut player: Player, plan: Plan, job: &mut Job) -> Result<(), StopReason> {
    let (budget, cells) = (job.budget, player.unsolved.cells());
    let width = plan.line_width(cells);
    // On a small board the beam gains about half a step a move, so sorting must do better than that.
    let mut ending = presort(
        &mut player,
        plan.band,
        if width.is_some() && cells < 256 { 55 } else { 25 },
        budget,
    );

    if let Some(width) = width.filter(|_| ending.is_ok()) {
        solve_lines(
            &mut player,
            |player| player.unsolved.cells() > LARGEST_LINE_BEAM,
            || budget.check(),
        )?;
        let mut players = vec![player];
        ending = beam_to_the_end(&mut players, width, job);
        if ending.is_ok() {
            return ending;
        }
        player = players.swap_remove(0);
    }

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
    job.offer(joined(player.moves, &last_moves.expect("nothing limits this search")));
    ending
}

/// Beams down to a 4x4 corner, and then finishes each survivor in the fewest moves.
fn beam_to_the_end(
    players: &mut Vec<Player>,
    width: usize,
    job: &mut Job,
) -> Result<(), StopReason> {
    let total = players[0].unsolved.cells() as u64;
    while !players[0].is_down_to(4) {
        job.budget
            .report(Event::Shortening { done: total - players[0].unsolved.cells() as u64, total });
        *players = solve_line(players, width, job.budget)?;
    }
    for player in players {
        let mut bounds =
            Bounds { lower: 0, upper: job.bounds.upper.saturating_sub(player.moves.len() as u64) };
        match job
            .solver
            .shortest(&player.puzzle.cropped(player.unsolved), &mut bounds, Pick::First, job.budget)
            .0
        {
            Ok(last_moves) => job.offer(joined(player.moves.clone(), &last_moves)),
            Err(Halt::Paused | Halt::Exhausted) => {}
            Err(Halt::Stopped(reason)) => return Err(reason),
        }
    }
    Ok(())
}

fn joined(mut moves: Moves, more: &Moves) -> Moves {
    more.iter().for_each(|direction| moves.push_or_cancel(direction));
    moves
}
