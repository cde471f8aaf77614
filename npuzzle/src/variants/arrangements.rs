//! A goal that few boards meet is so many ordinary goals, whose searches are much faster.

use slide_engine::StopReason;
use slide_engine::grid::Grid;

use crate::model::{Incumbent, Kind, Moves, Problem, Puzzle, Rules, unsolved};

/// How many boards meet the goal, if like tiles are told apart.
pub(crate) fn arrangement_count(rules: &Rules) -> u64 {
    let mut left = rules.counts.clone();
    let mut choices = |&kind: &Kind| {
        left[kind as usize] -= 1;
        left[kind as usize] + 1
    };
    let open = rules.wanted.iter().filter(|it| it.is_none()).count();
    let each = rules.wanted.iter().flatten().map(&mut choices).chain(1..=open);
    each.fold(1, |count, choices| count.saturating_mul(choices as u64))
}

/// A puzzle for each of them that can be reached. There is one blank, and they are few.
pub(crate) fn arrangements(problem: &Problem) -> Vec<Puzzle> {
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
    }
    let puzzle = |chosen: Vec<usize>| {
        let mut homes = vec![0; cells.len()];
        cells.iter().zip(chosen).for_each(|(&cell, from)| homes[from] = cell);
        Puzzle::with_homes(problem.shape(), &homes, problem.board.blank())
    };
    choices.into_iter().filter_map(puzzle).collect()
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
