//! One whole solution: sorting, then outer lines until the rest suits the beams, and then those.

use slide_engine::StopReason;
use slide_engine::runtime::Budget;

use super::by_beam::{Beams, suits_beam};
use super::construct::{finish_plainly, solve_lines};
use super::partial::PartialSolution;
use super::presort::presort;
use crate::model::{Area, Incumbent, unsolved};

/// Where tiles are farther from home than this on average, the beam gets caught in corners.
pub(super) const FARTHEST_MEAN: u64 = 10;

/// How much of a `manhattan` distance on `area` is left to the beam. Sorting does the rest, though
/// it gains less in a move.
fn beams_share(area: Area, manhattan: u32) -> u64 {
    let (cells, across) = (area.cells() as u64, area.rows().min(area.columns()) as u64);
    // On a thin board the blank has less room to get out.
    let sorted = cells * FARTHEST_MEAN.min(2 * across);
    if u64::from(manhattan) <= cells * FARTHEST_MEAN { manhattan.into() } else { sorted }
}

/// Offers `best` a solution, sorted in bands `band` wide and then found by `beams`, or plainly if
/// there are none. If a limit is reached on the way, it is finished plainly where possible.
pub(super) fn solve(
    mut partial: PartialSolution,
    band: i16,
    beams: Beams,
    best: &mut Incumbent,
    budget: &Budget,
) -> Result<(), StopReason> {
    let area = partial.unsolved;
    let is_all_beamed = beams.width > 0 && suits_beam(area);
    let enough = if is_all_beamed { beams_share(area, partial.puzzle.manhattan()) } else { 0 };
    let sorting = presort(&mut partial, band, enough, budget);
    if beams.width == 0 || sorting.is_err() {
        finish_plainly(&mut partial, budget)?;
        best.offer(partial.moves);
        return sorting;
    }

    solve_lines(&mut partial, |partial| !suits_beam(partial.unsolved), || budget.check())?;
    let mut rest = unsolved(best.metric);
    rest.upper = best.upper.saturating_sub(partial.moves.length(best.metric));
    let result = beams.solve(&partial.puzzle.cropped(partial.unsolved), &mut rest, budget);
    if let Some(moves) = rest.moves {
        moves.iter().for_each(|direction| partial.moves.push_or_cancel(direction));
        best.offer(partial.moves);
    }
    result
}
