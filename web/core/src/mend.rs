//! What would make an unsolvable board solvable.

use std::cmp::Reverse;
use std::collections::HashMap;

use slide_engine::{Face, Picture};
use slide_npuzzle::{Diagram, Problem};

/// The cells of two tiles whose swap makes `problem` solvable.
pub(crate) fn swap(problem: &Problem) -> Option<[usize; 2]> {
    let (board, goal) = (problem.board(), problem.goal());
    let [first, second] = if board.shape().is_line() {
        out_of_order(&board, &goal)?
    } else {
        most_helpful(&board, &goal)?
    };
    let mut faces = board.faces().to_vec();
    faces.swap(first, second);
    let written = |faces| Diagram::new(board.shape(), faces).ok();
    let mended = Problem::from_diagrams(&written(faces)?, &written(goal.faces().to_vec())?).ok()?;
    mended.is_solvable().then_some([first, second])
}

fn tiles(diagram: &Picture) -> impl Iterator<Item = (usize, &Face)> {
    diagram.faces().iter().enumerate().filter(|(_, face)| **face != Face::Blank)
}

/// Any swap changes the parity. This one brings its tiles nearest home, and they lie close together.
fn most_helpful(board: &Picture, goal: &Picture) -> Option<[usize; 2]> {
    let place = |cell| board.shape().position(cell);
    let homes: HashMap<_, _> = tiles(goal).map(|(cell, face)| (face, place(cell))).collect();
    let tiles = tiles(board).map(|(cell, face)| (cell, place(cell), homes.get(face).copied()));
    let tiles = Vec::from_iter(tiles);
    let apart =
        |a: (usize, usize), b: (usize, usize)| (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as i32;
    let gain =
        |from, to, home: Option<_>| home.map_or(0, |home| apart(from, home) - apart(to, home));
    let pairs = tiles
        .iter()
        .enumerate()
        .flat_map(|(index, second)| tiles[..index].iter().map(move |first| (*first, *second)));
    let best = pairs.max_by_key(|&((_, here, own_home), (_, there, other_home))| {
        (gain(here, there, own_home) + gain(there, here, other_home), Reverse(apart(here, there)))
    });
    best.map(|(first, second)| [first.0, second.0])
}

/// In a line tiles keep their order, so a swap helps only if just two are out of it.
fn out_of_order(board: &Picture, goal: &Picture) -> Option<[usize; 2]> {
    let wrong = tiles(board).zip(tiles(goal)).filter(|(own, wanted)| own.1 != wanted.1);
    Vec::from_iter(wrong.map(|((cell, _), _)| cell)).try_into().ok()
}
