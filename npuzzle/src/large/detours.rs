//! Finds the stretches of a person's solve that can be cut.

use slide_engine::StopReason;
use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::Budget;

use super::shorten::{STRETCH, shorter_way};
use crate::model::{Move, Moves, Problem};

/// About how many stretches are searched in all. A long solve has only its shorter ones tried.
const SEARCHES: usize = 100_000;
/// Going round a 2x2 block the long way takes this many steps.
const SHORTEST_TRIED: usize = 8;

/// A step, and its place in the solve unless a cut put it there.
type Step = (Direction, Option<usize>);

/// Cuts what it can out of the `moves` of one blank, shortest stretches first, and adds to `cut` the
/// place of each step that was in one. What a cut brings together may be cut again.
pub(crate) fn cut_detours(
    moves: &Moves,
    metric: Metric,
    cut: &mut Vec<usize>,
    budget: &Budget,
) -> Result<Moves, StopReason> {
    let longest = (SEARCHES / moves.len().max(1)).clamp(SHORTEST_TRIED, STRETCH);
    let mut ahead = Vec::from_iter(moves.iter().zip((0..moves.len()).map(Some)).rev());
    let mut kept: Vec<Step> = Vec::new();
    while let Some(step) = ahead.pop() {
        budget.check()?;
        kept.push(step);
        for start in (kept.len().saturating_sub(longest)..kept.len() - 1).rev() {
            let stretch = Moves::from_iter(kept[start..].iter().map(|step| step.0));
            let Some(shorter) = shorter_way(&stretch, budget)? else { continue };
            // A slide may run on into the steps on either side.
            let length = |inside: &Moves| {
                let [before, after] =
                    [kept[..start].last(), ahead.last()].map(|it| it.map(|step| step.0));
                Moves::from_iter(before.into_iter().chain(inside.iter()).chain(after))
                    .length(metric)
            };
            if length(&shorter) < length(&stretch) {
                cut.extend(kept.drain(start..).filter_map(|step| step.1));
                ahead.extend(shorter.iter().rev().map(|direction| (direction, None)));
                break;
            }
        }
    }
    Ok(kept.into_iter().map(|step| step.0).collect())
}

/// The same for several blanks, where it cuts only the steps that the next one takes back.
pub(crate) fn cut_reversals(problem: &Problem, moves: &Moves, cut: &mut Vec<usize>) -> Moves {
    let mut kept: Vec<(usize, Move)> = Vec::new();
    for (place, step) in problem.steps(moves).enumerate() {
        match kept.pop_if(|(_, last)| last.undone(problem.shape()) == step) {
            Some((earlier, _)) => cut.extend([earlier, place]),
            None => kept.push((place, step)),
        }
    }
    problem.list(kept.into_iter().map(|(_, step)| step))
}
