//! Gives each tile a home, so that an ordinary puzzle solves the problem. That also decides
//! whether anything does.
//!
//! On two or more rows and columns, an ordinary puzzle is solvable just if its parity is right.
//! Where that is wrong, two tiles that are alike, or that may both end anywhere, trade homes. All
//! blanks but one count as tiles. If no trade changes the parity, every choice of homes has the
//! same, and there is no solution.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use slide_engine::grid::{Goal, Shape};

use super::line;
use crate::model::{BLANK, Kind, Move, Problem, Puzzle, Rules, Spot};

/// Among more tiles than this, each home just takes the nearest left, and only this many try a trade.
const MOST_MATCHED: usize = 200;

pub(super) struct Reduction {
    /// A move to make first.
    pub(super) opening: Option<Move>,
    pub(super) puzzle: Puzzle,
}

impl Problem {
    /// Whether any moves lead to the goal. It takes no search.
    pub fn is_solvable(&self) -> bool {
        if let Some(goal) = self.only_goal() {
            return Goal::new(goal).is_reachable_from(&self.board);
        }
        let rules = self.rules();
        if self.shape().is_line() {
            line::homes(&rules, &self.kinds()).is_some()
        } else {
            // With two blanks, any two tiles can pass each other.
            rules.blanks() > 1 || Reduction::new(self).is_some()
        }
    }
}

impl Reduction {
    /// `None` if there is no solution. The board has two or more rows and columns.
    pub(super) fn new(problem: &Problem) -> Option<Self> {
        let (rules, mut kinds) = (&*problem.rules(), problem.kinds());
        if let Some(puzzle) = solvable_puzzle(rules, &kinds) {
            return Some(Self { opening: None, puzzle });
        } else if rules.blanks() == 1 {
            return None;
        }
        // Two blanks change the parity by trading places if they stand on one colour, as any move
        // now makes them.
        let mut opening = None;
        problem.each_move(&problem.board, true, |step| opening = opening.or(Some(step)));
        let opening = opening?;
        kinds.swap(opening.blank, opening.undone(rules.shape).blank);
        Some(Self { opening: Some(opening), puzzle: solvable_puzzle(rules, &kinds)? })
    }
}

fn solvable_puzzle(rules: &Rules, kinds: &[Kind]) -> Option<Puzzle> {
    let (shape, mut homes) = (rules.shape, nearest_homes(rules, kinds));
    let blank = kinds.iter().position(|&kind| kind == BLANK)?;
    let puzzle = |homes: &[usize], blank: usize| Puzzle::with_homes(shape, homes, blank);
    puzzle(&homes, blank).or_else(|| {
        if let Some([first, second]) = cheapest_trade(rules, kinds, &homes, blank) {
            homes.swap(first, second);
            return puzzle(&homes, blank);
        }
        // The other of two blanks may be the one that counts.
        let other = kinds.iter().rposition(|&kind| kind == BLANK)?;
        homes.swap(blank, other);
        puzzle(&homes, other)
    })
}

/// Two cells whose tiles can trade homes, which changes the parity.
fn cheapest_trade(
    rules: &Rules,
    kinds: &[Kind],
    homes: &[usize],
    blank: usize,
) -> Option<[usize; 2]> {
    let distance = |from, to| rules.shape.distance(from, to) as isize;
    let mut groups = vec![Vec::new(); rules.counts.len() + 1];
    for (cell, &kind) in kinds.iter().enumerate() {
        groups[kind as usize + 1].push(cell);
        groups[0].extend(rules.wanted[homes[cell]].is_none().then_some(cell));
    }
    groups.iter_mut().for_each(|group| group.truncate(MOST_MATCHED));
    let pairs = groups.iter().flat_map(|group| {
        (0..group.len())
            .flat_map(move |index| group[..index].iter().map(move |&other| [other, group[index]]))
    });
    // The blank's home counts for the parity too, by its colour.
    let changes_parity = |pair: &[usize; 2]| {
        !pair.contains(&blank) || distance(homes[pair[0]], homes[pair[1]]) % 2 == 0
    };
    let cost = |&[a, b]: &[usize; 2]| {
        distance(a, homes[b]) + distance(b, homes[a])
            - distance(a, homes[a])
            - distance(b, homes[b])
    };
    pairs.filter(changes_parity).min_by_key(cost)
}

/// The home of whatever is on each cell.
fn nearest_homes(rules: &Rules, kinds: &[Kind]) -> Vec<usize> {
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

    // What is left goes to the open cells. A blank takes the one that is most out of the way, since
    // large boards are solved towards the blank's home.
    let mut free = Vec::from_iter(cells().filter(|&cell| rules.wanted[cell].is_none()));
    if let Some(blank) = cells().find(|&cell| kinds[cell] == BLANK && homes[cell].is_none()) {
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
    homes.into_iter().flatten().collect()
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
