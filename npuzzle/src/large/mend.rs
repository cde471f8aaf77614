//! Solves a board that is nearly solved, in moves that follow its disorder and not its size.
//!
//! A beam undoes what it can on the blank's way home. Each fault that is left then gets an insertion:
//! another beam where tiles are near home, and else a cycle of three tiles, which disturbs no others.

use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Effort, StopReason};

use super::by_beam::NARROWEST;
use super::descent::Descent;
use super::skeleton::Skeleton;
use super::trio::{self, Trio};
use crate::model::{Area, Incumbent, Kind, Moves, Puzzle, Spot};

/// A beam does not carry a lone tile from farther away than this.
const NEAR: u32 = 4;
/// How many other places a beam starts from, beside the nearest.
const KINKS_TRIED: usize = 8;
/// About this many cells, or moves of a skeleton, are passed over in the time of one expansion.
const PASSED_PER_STATE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Mending {
    descent: Descent,
    /// About how many states it may expand from each end.
    work: u64,
}

impl Mending {
    /// `None` unless `puzzle` is so near its goal that `effort` is likely to be enough.
    pub(super) fn of(puzzle: &Puzzle, effort: Effort, metric: Metric) -> Option<Self> {
        let manhattan = u64::from(puzzle.manhattan());
        let distances = puzzle.misplaced().map(|(spot, home)| spot.distance(home));
        let carried: u64 = distances.filter(|&distance| distance > 4 * NEAR).map(u64::from).sum();
        let (work, widest) = [(400_000, 24), (8_000_000, 200), (80_000_000, 1500)][effort as usize];
        let width = widest.min((work / (12 * manhattan + 100)) as usize);
        let is_affordable = width >= NARROWEST && 2 * carried * trio::WIDTH as u64 <= work;
        (is_affordable && puzzle.is_nearly_solved())
            .then_some(Self { descent: Descent { width, metric }, work })
    }

    /// The most memory that it takes, beside solutions and copies of the board.
    pub(super) fn bytes(self, puzzle: &Puzzle) -> u64 {
        self.descent.bytes(puzzle.shape).max(Trio::bytes(puzzle.shape))
    }

    /// Tries from each end, for as long as the `best` solution is poor. Tiles may trade homes if
    /// the `kinds` on the cells are given.
    pub(super) fn improve(
        self,
        puzzle: &Puzzle,
        kinds: &[Kind],
        best: &mut Incumbent,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let fair = puzzle.manhattan() as usize * 3 / 2 + 20;
        let is_poor = |best: &Incumbent| {
            !best.is_proven() && best.moves.as_ref().is_none_or(|it| it.len() > fair)
        };
        if is_poor(best) {
            let sources = puzzle.reversed().homes;
            let kinds = Vec::from_iter(
                sources.iter().map_while(|it| kinds.get(it.cell(puzzle.shape)).copied()),
            );
            self.solve(puzzle, &kinds, best.upper, budget)?
                .into_iter()
                .for_each(|moves| best.offer(moves));
        }
        if is_poor(best) {
            let found = self.solve(&puzzle.reversed(), kinds, best.upper, budget)?;
            found.into_iter().for_each(|moves| best.offer(moves.reversed()));
        }
        Ok(())
    }

    /// `None` if it falls behind the length `to_beat`, or its work runs out. The `kinds` are by home.
    fn solve(
        self,
        puzzle: &Puzzle,
        kinds: &[Kind],
        to_beat: u64,
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let (first, mut passed) = (budget.expanded(), 0);
        let mut skeleton =
            self.descend(puzzle, budget)?.unwrap_or_else(|| Skeleton::new(puzzle, []));
        while let Some((tile, tried)) = skeleton.nearest_misplaced() {
            passed += ((puzzle.shape.cells() + 4 * skeleton.moves.len()) / PASSED_PER_STATE + tried)
                as u64;
            let spent = budget.expanded() - first + passed;
            if spent > self.work || skeleton.moves.length(self.descent.metric) >= to_beat {
                return Ok(None);
            }
            like_pair_for(&skeleton.end, kinds, tile)
                .into_iter()
                .for_each(|pair| skeleton.trade(pair));
            // The second half of the work is kept for finishing.
            let kinks = if 2 * spent < self.work { KINKS_TRIED } else { 0 };
            let mended = match self.by_beam(&skeleton, tile, kinks, budget)? {
                None => by_cycle(&skeleton, tile, budget)?,
                mended => mended,
            };
            let Some(mended) = mended else { return Ok(None) };
            skeleton = mended;
        }
        Ok(Some(skeleton.moves))
    }

    fn descend(self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Skeleton>, StopReason> {
        // Where few tiles are near home, a beam would carry a far one and leave a trail of others.
        if puzzle.misplaced().filter(|(spot, home)| spot.distance(*home) <= NEAR).nth(3).is_none() {
            return Ok(None);
        }
        Ok(Some(Skeleton::new(puzzle, self.descent.run(puzzle, &[], budget)?.iter()))
            .filter(Skeleton::pays))
    }

    /// Inserts the best walk that starts beside `tile`, or beside one of so many `kinks`, if any pays.
    /// A ring of shifted tiles comes out whole only from where it was entered, which leaves a kink.
    fn by_beam(
        self,
        skeleton: &Skeleton,
        tile: Spot,
        kinks: usize,
        budget: &Budget,
    ) -> Result<Option<Skeleton>, StopReason> {
        let end = &skeleton.end;
        if end.home_of(tile).distance(tile) > NEAR || end.home_of(end.home_of(tile)) == tile {
            return Ok(None);
        }
        let bent = end.misplaced().filter(|&(spot, home)| spot.distance(home) == 2 && spot != tile);
        let mut bent = Vec::from_iter(bent.map(|(spot, _)| spot));
        bent.sort_by_key(|spot| spot.distance(tile));
        let mut best: Option<Skeleton> = None;
        for tile in [tile].into_iter().chain(bent.into_iter().take(kinks)) {
            let moment = skeleton.best_moment([tile; 3], |it| it.blank.distance(it.tiles[0]));
            let (Trio { mut blank, tiles: [tile, ..] }, mut setup) = (moment.trio, Vec::new());
            while let Some(way) = blank.towards(tile).next().filter(|&way| blank.step(way) != tile)
            {
                setup.push(way);
                blank = blank.step(way);
            }
            let walk = self.descend(&skeleton.left_at(moment, &setup), budget)?;
            let mended = walk.map(|walk| skeleton.inserting(moment, &setup, walk.moves.iter()));
            best = best.into_iter().chain(mended).min_by_key(Skeleton::outlook);
        }
        Ok(best)
    }
}

/// Two like tiles near `tile`, if that has only changed places with another and is far from any
/// other fault. Two tiles cannot trade places alone, but these can do so with them unseen.
fn like_pair_for(end: &Puzzle, kinds: &[Kind], tile: Spot) -> Option<[Spot; 2]> {
    let other = nearest_other(end, tile).map_or(u32::MAX, |other| other.distance(tile));
    if kinds.is_empty() || end.home_of(end.home_of(tile)) != tile || other <= 2 * NEAR {
        return None;
    }
    let board = Area::of(end.shape);
    let kind = |spot: Spot| {
        let is_home = board.contains(spot) && spot != end.blank && end.home_of(spot) == spot;
        is_home.then(|| kinds[spot.cell(end.shape)])
    };
    let pairs = board
        .spots()
        .flat_map(|spot| [Direction::Down, Direction::Right].map(|way| [spot, spot.step(way)]));
    let alike = pairs.filter(|&[one, next]| kind(one).is_some() && kind(one) == kind(next));
    alike
        .min_by_key(|[one, _]| one.distance(tile))
        .filter(|[one, _]| one.distance(tile) <= NEAR || other == u32::MAX)
}

/// The nearest misplaced tile to `tile`, but for the one on its home.
fn nearest_other(end: &Puzzle, tile: Spot) -> Option<Spot> {
    let home = end.home_of(tile);
    let others = end.misplaced().map(|(spot, _)| spot).filter(|it| ![tile, home].contains(it));
    others.min_by_key(|it| it.distance(tile).min(it.distance(home)))
}

/// Inserts the cheapest cycle of three that has `tile` in it. That leaves fewer tiles misplaced.
fn by_cycle(
    skeleton: &Skeleton,
    tile: Spot,
    budget: &Budget,
) -> Result<Option<Skeleton>, StopReason> {
    let (end, sources) = (&skeleton.end, skeleton.end.reversed());
    let (home, source) = (end.home_of(tile), sources.home_of(tile));
    let cycles = if home == source {
        Vec::from_iter(nearest_other(end, tile).map(|other| [tile, home, other]))
    } else {
        vec![
            [tile, home, end.home_of(home)],
            [source, tile, home],
            [sources.home_of(source), source, tile],
        ]
    };
    let moments = cycles.into_iter().map(|tiles| skeleton.best_moment(tiles, Trio::estimate));
    let Some(moment) = moments.min_by_key(|it| it.trio.estimate()) else { return Ok(None) };
    let cycle = moment.trio.cycle(end.shape, budget)?;
    Ok(cycle.map(|[setup, turn]| skeleton.inserting(moment, &setup, turn)))
}
