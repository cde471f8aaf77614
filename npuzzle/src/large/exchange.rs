//! Has two tiles trade places and no others, which one blank cannot do and two can.

use slide_engine::StopReason;
use slide_engine::grid::{Direction, Shape};
use slide_engine::runtime::Budget;

use super::trio::Trio;
use crate::model::{Move, Spot};

/// The steps, if it finds any. They take no heed of a third blank, and may pass through one.
pub(crate) fn exchange(
    shape: Shape,
    [one, other]: [Spot; 2],
    [first, second]: [Spot; 2],
    budget: &Budget,
) -> Result<Option<Vec<Move>>, StopReason> {
    let _room = budget.reserve_all(Trio::bytes(shape))?;
    let mut steps = Vec::new();
    let mut play = |trio: Trio, way: Direction| {
        steps.push(Move::step(trio.blank.cell(shape), way));
        trio.after(way)
    };
    // The second blank walks up, and then stands in for the third tile of a cycle.
    let mut trio = Trio { blank: second, tiles: [one, other, first] };
    while let Some(way) = trio.blank.towards(trio.tiles[0]).next()
        && trio.blank.distance(trio.tiles[0]) > 1
    {
        trio = play(trio, way);
    }
    std::mem::swap(&mut trio.blank, &mut trio.tiles[2]);
    let Some([setup, turn]) = trio.cycle(shape, budget)? else { return Ok(None) };
    let Trio { blank, tiles: [_, other, second] } =
        setup.iter().chain(&turn).copied().fold(trio, play);
    let back =
        Vec::from_iter(steps[..steps.len() - turn.len()].iter().rev().map(|it| it.undone(shape)));

    // The turn has left the other tile and the second blank in each other's places.
    let way: &[_] =
        if other.distance(second) == 1 { &[other, second] } else { &[other, blank, second] };
    for pair in way.windows(2) {
        steps.extend(pair[1].towards(pair[0]).map(|way| Move::step(pair[1].cell(shape), way)));
    }
    Ok(Some([steps, back].concat()))
}
