//! Chooses a near home for each tile, among those that its kind may have.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use slide_engine::grid::{Direction, Shape};

use crate::model::{BLANK, Kind, Rules, Spot};

/// Among more tiles than this, each home just takes the nearest left, and only this many try a trade.
pub(super) const MOST_MATCHED: usize = 200;

impl Rules {
    /// Whether most of what the goal asks for is in place.
    pub(super) fn is_nearly_met_by(&self, kinds: &[Kind]) -> bool {
        let wanted = self.wanted.iter().flatten().count();
        2 * self.wrong_cells(kinds).count() <= wanted
    }

    /// Those that lack what the goal asks for.
    pub(super) fn wrong_cells(&self, kinds: &[Kind]) -> impl Iterator<Item = usize> {
        (0..kinds.len()).filter(|&cell| self.wanted[cell].is_some_and(|kind| kind != kinds[cell]))
    }
}

/// The home of whatever is on each cell.
pub(super) fn nearest_homes(rules: &Rules, kinds: &[Kind]) -> Vec<usize> {
    let (shape, cells) = (rules.shape, || 0..kinds.len());
    let mut homes = Vec::from_iter(
        cells().map(|cell| (rules.wanted[cell] == Some(kinds[cell])).then_some(cell)),
    );
    let mut open = vec![[Vec::new(), Vec::new()]; rules.counts.len()];
    for cell in cells().filter(|&cell| homes[cell].is_none()) {
        open[kinds[cell] as usize][0].push(cell);
        rules.wanted[cell].inspect(|&kind| open[kind as usize][1].push(cell));
    }
    open.iter().for_each(|[tiles, targets]| assign(shape, tiles, targets, &mut homes));

    // What is left goes to the open cells. With much to do, a blank takes the one that is most out of
    // the way, since large boards are solved towards the blank's home.
    let mut free = Vec::from_iter(cells().filter(|&cell| rules.wanted[cell].is_none()));
    if let Some(blank) = cells().find(|&cell| kinds[cell] == BLANK && homes[cell].is_none())
        && !rules.is_nearly_met_by(kinds)
    {
        let wanted = Vec::from_iter(cells().filter(|&cell| rules.wanted[cell].is_some()));
        let sample = || wanted.iter().step_by(wanted.len() / MOST_MATCHED + 1);
        let remoteness =
            |&index: &usize| sample().map(|&cell| shape.distance(cell, free[index])).sum::<usize>();
        homes[blank] = (0..free.len()).max_by_key(remoteness).map(|index| free.remove(index));
    }
    let stays = |&mut cell: &mut usize| homes[cell].is_none();
    let staying = Vec::from_iter(free.extract_if(.., stays));
    staying.into_iter().for_each(|cell| homes[cell] = Some(cell));
    let homeless = Vec::from_iter(cells().filter(|&cell| homes[cell].is_none()));
    assign(shape, &homeless, &free, &mut homes);
    let mut homes = Vec::from_iter(homes.into_iter().flatten());
    share_trips(shape, kinds, &mut homes);
    homes
}

/// Makes each of `targets` the home of one of `tiles`, with the least distance in all.
fn assign(shape: Shape, tiles: &[usize], targets: &[usize], homes: &mut [Option<usize>]) {
    let chosen = if targets.is_empty() || tiles.len() > MOST_MATCHED {
        let mut left = Vec::from_iter(tiles.iter().map(|&tile| Spot::of(shape, tile)).enumerate());
        let take_nearest = |&target: &usize| {
            let target = Spot::of(shape, target);
            let nearest = (0..left.len()).min_by_key(|&index| left[index].1.distance(target));
            nearest.map(|index| left.swap_remove(index).0)
        };
        targets.iter().filter_map(take_nearest).collect()
    } else {
        let distance =
            |(target, tile): (usize, usize)| shape.distance(targets[target], tiles[tile]) as i32;
        kuhn_munkres_min(&Matrix::from_fn(targets.len(), tiles.len(), distance)).1
    };
    chosen.into_iter().zip(targets).for_each(|(tile, &target)| homes[tiles[tile]] = Some(target));
}

/// Shares each long trip among the like tiles on its way, as a relay. The blank shifts a lane of tiles
/// at one move each, where carrying one tile along it takes five a step.
fn share_trips(shape: Shape, kinds: &[Kind], homes: &mut [usize]) {
    for start in Vec::from_iter((0..homes.len()).filter(|&cell| homes[cell] != cell)) {
        let (home, mut runner, mut cell) = (homes[start], start, start);
        while shape.distance(cell, home) > 1 {
            let is_free = |it: usize| kinds[it] == kinds[start] && homes[it] == it;
            let steps = Direction::ALL.into_iter().filter_map(|way| shape.step(cell, way));
            let nearer = steps.filter(|&it| shape.distance(it, home) < shape.distance(cell, home));
            cell = nearer.min_by_key(|&it| !is_free(it)).unwrap_or(home);
            if is_free(cell) {
                homes.swap(runner, cell);
                runner = cell;
            }
        }
    }
}
