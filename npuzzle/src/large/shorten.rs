//! Cuts detours out of a solution, by solving each short stretch of it again, exactly.

use slide_engine::StopReason;
use slide_engine::grid::{Metric, Shape};
use slide_engine::runtime::Budget;

use crate::exact::ConflictSearch;
use crate::model::{Area, Moves, Puzzle, Spot, unsolved};

pub(super) const STRETCH: usize = 30;
/// For each pass. They put one pass's joins in the middle of another's stretches.
pub(super) const OFFSETS: [usize; 4] = [0, 15, 8, 23];
const EXPANSIONS_PER_STRETCH: u64 = 500;

/// One pass over `moves`. The first stretch is cut short by `offset`.
pub(super) fn shorten(moves: &Moves, offset: usize, budget: &Budget) -> Result<Moves, StopReason> {
    let mut shortened = Moves::with_capacity(moves.len());
    let (mut start, mut end) = (0, STRETCH - offset);
    while start < moves.len() {
        let stretch: Moves = (start..end.min(moves.len())).map(|index| moves.get(index)).collect();
        shorter_way(&stretch, budget)?
            .unwrap_or(stretch)
            .iter()
            .for_each(|way| shortened.push_or_cancel(way));
        (start, end) = (end, end + STRETCH);
    }
    Ok(shortened)
}

/// Fewer moves that do what `stretch` does, if a brief search finds any.
pub(super) fn shorter_way(stretch: &Moves, budget: &Budget) -> Result<Option<Moves>, StopReason> {
    let mut best = unsolved(Metric::Single).shorter_than(stretch.len() as u64);
    ConflictSearch::of_part(solved_by(stretch)).run(&mut best, EXPANSIONS_PER_STRETCH, budget)?;
    Ok(best.moves)
}

/// The puzzle that `stretch` solves, on the smallest board that holds it.
fn solved_by(stretch: &Moves) -> Puzzle {
    let backwards = stretch.iter().rev().map(|direction| direction.opposite());
    let mut spot = Spot::new(0, 0);
    let visited = backwards.clone().fold(Area::at(spot), |visited, direction| {
        spot = spot.step(direction);
        visited.including(spot)
    });
    let shape =
        Shape::new(visited.rows(), visited.columns()).expect("a stretch has a move, and is short");
    let mut puzzle = Puzzle::solved(shape, Spot::new(-visited.first.row, -visited.first.column));
    backwards.for_each(|direction| puzzle.slide(direction));
    puzzle
}
