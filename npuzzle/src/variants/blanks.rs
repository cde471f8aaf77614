//! Has each of several blanks undo the disorder around it. One blank alone would have to go to the
//! others, and carry them home like tiles.

use slide_engine::grid::Direction;
use slide_engine::runtime::Budget;
use slide_engine::{Effort, StopReason};

use super::homes::nearest_homes;
use crate::large::{Descent, MOVES_PER_STEP, exchange};
use crate::model::{Area, BLANK, Kind, Move, Moves, Puzzle, Rules, Spot};

/// A blank may have more to do once another has had its turn.
const ROUNDS: usize = 24;
/// Among more wrong cells than this, one blank that works through them all does better.
const MOST_EXCHANGED: usize = 100;

/// Steps that bring a board which is nearly solved nearer still.
pub(super) fn opening(
    rules: &Rules,
    mut kinds: Vec<Kind>,
    effort: Effort,
    budget: &Budget,
) -> Result<Vec<Move>, StopReason> {
    let (shape, mut steps) = (rules.shape, Vec::new());
    let mut blanks =
        Vec::from_iter(Area::of(shape).spots().filter(|it| kinds[it.cell(shape)] == BLANK));
    if blanks.len() == 1 || !as_puzzle(rules, &kinds, blanks[0]).is_nearly_solved() {
        return Ok(steps);
    }
    let (widest, shared) = [(24, 100), (400, 2000), (3000, 20_000)][effort as usize];
    let descent =
        Descent { width: (shared / rules.blanks()).clamp(4, widest), metric: rules.metric };
    let _room = budget.reserve_all(descent.bytes(shape))?;
    let mut is_wary = true;
    for _ in 0..ROUNDS {
        let (mut puzzle, made) = (as_puzzle(rules, &kinds, blanks[0]), steps.len());
        for turn in 0..blanks.len() {
            puzzle.blank = blanks[turn];
            if !has_work(&puzzle) {
                continue;
            }
            let moves = descent.run(&puzzle, &blanks, budget)?;
            let moves = if is_wary { harmless_start(&puzzle, &moves) } else { moves };
            let after = played(&puzzle, &moves);
            if moves.len() as u32 + MOVES_PER_STEP * after.manhattan()
                < MOVES_PER_STEP * puzzle.manhattan()
            {
                for way in moves.iter() {
                    let step = Move::step(blanks[turn].cell(shape), way);
                    kinds.swap(step.blank, step.cell_after(1, shape));
                    blanks[turn] = blanks[turn].step(way);
                    steps.push(step);
                }
                puzzle = after;
            }
        }
        if steps.len() == made && !is_wary {
            break;
        }
        is_wary = steps.len() > made;
    }
    Ok(steps)
}

/// The `steps` of an opening, and then more that meet the goal, unless that takes over `most` in all.
/// Each blank walks home, and then the nearest two bring each tile home in exchange for another.
pub(super) fn finished(
    rules: &Rules,
    mut kinds: Vec<Kind>,
    mut steps: Vec<Move>,
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, StopReason> {
    let (shape, spot) = (rules.shape, |cell| Spot::of(rules.shape, cell));
    steps.iter().for_each(|step| kinds.swap(step.blank, step.cell_after(1, shape)));
    if rules.wrong_cells(&kinds).count() > MOST_EXCHANGED {
        return Ok(None);
    }
    let mut homes = nearest_homes(rules, &kinds);
    // Each turn brings something home, or nearer. The limit is for blanks that push each other about.
    for _ in 0..most + homes.len() {
        let misplaced = (0..homes.len()).filter(|&cell| homes[cell] != cell);
        let Some(cell) = misplaced.min_by_key(|&cell| kinds[cell] != BLANK) else {
            return Ok(Some(steps));
        };
        let home = homes[cell];
        let more = if kinds[cell] == kinds[home] {
            homes.swap(cell, home);
            continue;
        } else if kinds[cell] == BLANK {
            Some(Vec::from_iter(
                spot(cell).towards(spot(home)).take(1).map(|way| Move::step(cell, way)),
            ))
        } else {
            let mut blanks = Vec::from_iter((0..kinds.len()).filter(|&it| kinds[it] == BLANK));
            blanks.sort_by_key(|&blank| shape.distance(blank, cell));
            exchange(shape, [cell, home].map(spot), [blanks[0], blanks[1]].map(spot), budget)?
        };
        let Some(more) = more.filter(|_| steps.len() < most) else { break };
        for step in more {
            let next = step.cell_after(1, shape);
            if steps.pop_if(|last| *last == step.undone(shape)).is_none() && kinds[next] != BLANK {
                steps.push(step);
            }
            kinds.swap(step.blank, next);
            homes.swap(step.blank, next);
        }
    }
    Ok(None)
}

fn as_puzzle(rules: &Rules, kinds: &[Kind], blank: Spot) -> Puzzle {
    let homes = nearest_homes(rules, kinds).into_iter().map(|home| Spot::of(rules.shape, home));
    Puzzle { shape: rules.shape, homes: homes.collect(), blank }
}

/// Whether anything on the blank's cell or beside it is out of place.
fn has_work(puzzle: &Puzzle) -> bool {
    let around = Area::at(puzzle.blank).grown_within(Area::of(puzzle.shape));
    around.spots().any(|spot| puzzle.home_of(spot) != spot)
}

fn played(puzzle: &Puzzle, moves: &Moves) -> Puzzle {
    let mut end = puzzle.clone();
    moves.iter().for_each(|way| end.slide(way));
    end
}

/// The `moves`, up to one that sends a tile away and does not bring it home. That is likely where
/// another blank has crossed the trail, and must go first.
fn harmless_start(puzzle: &Puzzle, moves: &Moves) -> Moves {
    let (mut now, end) = (puzzle.clone(), played(puzzle, moves));
    let is_harmless = |&way: &Direction| {
        let (to, from) = (now.blank, now.blank.step(way));
        let home = now.home_of(from);
        now.slide(way);
        to.distance(home) < from.distance(home) || end.home_of(home) == home
    };
    moves.iter().take_while(is_harmless).collect()
}
