//! What a path teaches.

use fearless_simd::{Level, dispatch};
use slide_engine::grid::Direction;

use super::gradient::Gradient;
use crate::learned::Network;
use crate::learned::position::Position;
use crate::learned::tour::Branch;
use crate::model::Puzzle;

/// The score of a state that is e times less likely than another to lie on the solution.
pub(super) const SCALE: f32 = 512.0;

/// Rivals drawn from each level.
pub(super) const RIVALS: usize = 2;
/// What one rival counts for in a gradient.
pub(super) const RIVAL_WEIGHT: i16 = 16;

/// How fast a score should fall, in units of [`SCALE`] a move.
const PACE: f32 = 1.3;
/// How much each further move counts in judging that.
const LAMBDA: f32 = 0.9;
const PACE_WEIGHT: f32 = 1.25;
/// Pace is judged once in as many moves as the board has tens of cells, since all its cells learn.
const CELLS_PER_MOVE: usize = 10;

/// Each state of `path` should score lower than the `rivals` of its level.
pub(super) fn rank(
    gradient: &mut Gradient,
    network: &Network,
    puzzle: &Puzzle,
    path: &[Direction],
    rivals: &[[Branch; RIVALS]],
) {
    let mut chosen = <Position>::new(puzzle);
    let mut rival = chosen.clone();
    for (depth, (&direction, branches)) in path.iter().zip(rivals).enumerate() {
        for Branch { fork, moves } in branches {
            let on_path = &path[*fork..depth];
            switch(&mut rival, on_path, moves);
            gradient.add(network, &chosen, &rival, RIVAL_WEIGHT);
            switch(&mut rival, moves, on_path);
        }
        chosen.slide(direction);
        rival.slide(direction);
    }
}

/// The score should fall evenly along `path`, as the moves left do: TD(λ), after Sutton (1988). Rivals
/// differ only in their last few dozen moves, so ranking alone lets slower errors grow.
pub(super) fn pace(
    gradient: &mut Gradient,
    network: &Network,
    puzzle: &Puzzle,
    path: &[Direction],
) {
    let goal = <Position>::new(&Puzzle::solved(puzzle.shape, puzzle.blank_home()));
    let mut position = <Position>::new(puzzle);
    path.iter().for_each(|&direction| position.slide(direction));
    let (mut excess, interval) = (0.0, puzzle.shape.cells().div_ceil(CELLS_PER_MOVE));
    for (undone, back) in path.iter().rev().map(|direction| direction.opposite()).enumerate() {
        let rise = dispatch!(Level::new(), simd => position.change(simd, network, back)).score;
        position.slide(back);
        excess = LAMBDA * excess + rise as f32 / SCALE - PACE;
        if undone % interval == interval / 2 {
            let times = PACE_WEIGHT * excess.clamp(-10.0, 10.0);
            gradient.add(network, &position, &goal, times.round_ties_even() as i16);
        }
    }
}

/// Takes `position` from the end of one path to the end of another from the same start.
fn switch(position: &mut Position, from: &[Direction], to: &[Direction]) {
    let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
    from[shared..].iter().rev().for_each(|direction| position.slide(direction.opposite()));
    to[shared..].iter().for_each(|&direction| position.slide(direction));
}
