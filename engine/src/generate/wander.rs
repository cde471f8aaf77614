//! Finds a board far from the goal, with a proof of how far.

use crate::error::Error;
use crate::fast::{Pick, Solution};
use crate::instance::Instance;
use crate::limits::StopReason;
use crate::runtime::{Random, Solver};
use crate::solve::{Solvable, shortest_between};

const ATTEMPTS: usize = 40;

/// A board with a shortest solution of some length or more, unless none was found.
pub type Farther<P> = Result<Option<(P, <P as Instance>::Solution)>, Error>;

/// Wanders ever farther from `goal`, with proofs of so many `nodes` in all. When that stops gaining,
/// as it does near the distance of a random board, it tries what is `hard` at each further attempt.
pub fn wander<P: Solvable>(
    goal: &P,
    [distance, nodes]: [u64; 2],
    random: &mut Random,
    solver: &Solver,
    mut hard: impl FnMut(usize, &mut Random) -> Result<Option<P>, Error>,
) -> Farther<P> {
    let mut limits = solver.options().limits.clone();
    limits.nodes = Some(nodes);
    let (budget, mut farthest, mut length) = (solver.budget_within(&limits), goal.clone(), 0);
    for attempt in 0..2 * ATTEMPTS {
        let board = match attempt.checked_sub(ATTEMPTS) {
            None => Some(walk(&farthest, (distance - length).min(200) + 4, random)),
            Some(tries) => hard(tries, random)?,
        };
        let Some(board) = board else { break };
        let solution = match shortest_between(&board, [0, u64::MAX], Pick::First, &budget) {
            Err(StopReason::Nodes) => break,
            proof => proof?,
        };
        match solution.map(|it| (it.length(goal.metric()), it)) {
            Some((found, solution)) if found >= distance => return Ok(Some((board, solution))),
            Some((found, _)) if found >= length => (farthest, length) = (board, found),
            _ => {}
        }
    }
    Ok(None)
}

/// Up to so many random `moves` from `start`, none undoing the last.
pub fn walk<P: Instance>(start: &P, moves: u64, random: &mut Random) -> P {
    let (mut state, mut last) = (start.state(), None);
    for _ in 0..moves {
        let mut open = start.neighbours(&state);
        open.retain(|(_, next)| last.as_ref() != Some(next));
        if open.is_empty() {
            break;
        }
        last = Some(std::mem::replace(&mut state, open.swap_remove(random.below(open.len())).1));
    }
    start.at(state)
}
