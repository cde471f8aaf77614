//! A goal that few boards meet is so many ordinary goals, whose searches are much faster.

use slide_engine::StopReason;
use slide_engine::grid::Grid;

use crate::model::{Incumbent, Moves, Problem, Puzzle, Rules, unsolved};

const MOST_BOARDS: usize = 256;

/// A puzzle for each board that meets the goal and can be reached, if there is one blank and they are few.
pub(crate) fn arrangements(problem: &Problem) -> Option<Vec<Puzzle>> {
    if problem.blanks() > 1 {
        return None;
    }
    let (kinds, Rules { wanted, .. }) = (problem.kinds(), &*problem.rules());
    // Open cells are filled last, so that no choice is a dead end.
    let mut cells = Vec::from_iter(0..kinds.len());
    cells.sort_by_key(|&cell| wanted[cell].is_none());
    // For each cell that is filled, where its tile comes from.
    let mut choices = vec![Vec::new()];
    for &cell in &cells {
        let fitting =
            (0..kinds.len()).filter(|&from| wanted[cell].is_none_or(|kind| kind == kinds[from]));
        let extended = choices.iter().flat_map(|chosen: &Vec<usize>| {
            fitting
                .clone()
                .filter(|from| !chosen.contains(from))
                .map(|from| [chosen, &[from][..]].concat())
        });
        choices = extended.collect();
        if choices.len() > MOST_BOARDS {
            return None;
        }
    }
    let puzzle = |chosen: Vec<usize>| {
        let mut homes = vec![0; cells.len()];
        cells.iter().zip(chosen).for_each(|(&cell, from)| homes[from] = cell);
        Puzzle::with_homes(problem.shape(), &homes, problem.board.blank())
    };
    Some(choices.into_iter().filter_map(puzzle).collect())
}

/// Proves `best` by having `prove` try each length in turn on all the `puzzles`.
pub(crate) fn prove_nearest(
    puzzles: &[Puzzle],
    best: &mut Incumbent,
    prove: impl Fn(&Puzzle, &mut Incumbent) -> Result<(), StopReason>,
) -> Result<(), StopReason> {
    let mut each = Vec::from_iter(puzzles.iter().map(|_| unsolved(best.metric)));
    while !best.is_proven() {
        for (puzzle, own) in puzzles.iter().zip(&mut each) {
            own.upper = best.lower + 1;
            prove(puzzle, own)?;
            best.heuristic = own.heuristic.or(best.heuristic);
        }
        let first = |a: &Moves, b: &Moves| a.iter().cmp(b.iter());
        best.lower = each.iter().map(|own| own.lower).min().unwrap_or(u64::MAX).min(best.upper);
        each.iter_mut()
            .filter_map(|own| own.moves.take())
            .min_by(first)
            .into_iter()
            .for_each(|moves| best.offer(moves));
    }
    Ok(())
}
