//! A beam search that gives no tile a home of its own, for a board that is nearly solved.
//!
//! A slide along like tiles leaves little trace, so homes that are chosen first are often the wrong
//! ones. Here a state's score is each tile's distance from the nearest cell on which it may end.

use slide_engine::fast::{Beam, beam_search};
use slide_engine::grid::Direction;
use slide_engine::runtime::{Budget, mix};
use slide_engine::{Effort, StopReason};

use crate::model::{Area, BLANK, Kind, Move, Rules, Spot};

/// The distances take the square of this in time.
const MOST_CELLS: usize = 2500;
const NARROWEST: usize = 16;

/// The moves from `kinds` to the goal, if it finds any that are fewer than `to_beat`.
pub(super) fn solve(
    rules: &Rules,
    kinds: Vec<Kind>,
    to_beat: usize,
    effort: Effort,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, StopReason> {
    let (shape, cells) = (rules.shape, kinds.len());
    let children = rules.blanks()
        * (shape.rows() + shape.columns()).min(rules.metric.reach().saturating_mul(4));
    let work = [10, 200, 2000][effort as usize] * 1_000_000;
    let width = (work / to_beat.max(50) / (8 * children + cells / 2 + 100)).min(work / 50_000);
    if cells > MOST_CELLS || width < NARROWEST {
        return Ok(None);
    }
    let bytes = rules.counts.len() * cells + width * (64 * children + 8 * cells + 48 * to_beat);
    let _room = budget.reserve_all(bytes as u64)?;
    let beam = Homeless::new(rules);
    let terms = kinds.iter().enumerate().map(|(cell, &kind)| beam.term(cell, kind));
    let sums = terms.fold((0, 0), |sums, term| (sums.0 + term.0, sums.1 ^ term.1));
    if sums.0 as usize > 3 * rules.wrong_cells(&kinds).count() + shape.rows() + shape.columns() {
        return Ok(None);
    }
    let moves = beam_search(&beam, (kinds, sums), width, to_beat, budget)?;
    Ok(moves.map(|moves| moves.into_iter().map(whole).collect()))
}

struct Homeless<'a> {
    rules: &'a Rules,
    /// By kind and cell.
    distances: Vec<u8>,
}

/// The score, and a hash.
type Sums = (u32, u64);
/// The blank's cell, its way and how far it goes.
type Slide = (u16, Direction, u16);

fn whole((blank, direction, length): Slide) -> Move {
    Move { blank: blank.into(), direction, length: length.into() }
}

impl<'a> Homeless<'a> {
    fn new(rules: &'a Rules) -> Self {
        let (spots, mut spare) =
            (Vec::from_iter(Area::of(rules.shape).spots()), rules.counts.clone());
        rules.wanted.iter().flatten().for_each(|&kind| spare[kind as usize] -= 1);
        let (mut distances, mut to_open) =
            (vec![u8::MAX; spare.len() * spots.len()], vec![u8::MAX; spots.len()]);
        for (home, wanted) in spots.iter().zip(&rules.wanted) {
            let own = wanted
                .map_or(&mut to_open[..], |kind| &mut distances[kind as usize * spots.len()..]);
            for (distance, &spot) in own.iter_mut().zip(&spots) {
                *distance = home.distance(spot).min((*distance).into()) as u8;
            }
        }
        for (own, _) in distances.chunks_mut(spots.len()).zip(spare).filter(|it| it.1 > 0) {
            own.iter_mut()
                .zip(&to_open)
                .for_each(|(distance, &open)| *distance = open.min(*distance));
        }
        Self { rules, distances }
    }

    /// What a tile adds to the sums. A blank's distance counts only as one, or it would keep the
    /// blank from its work.
    #[inline(always)]
    fn term(&self, cell: usize, kind: Kind) -> Sums {
        let place = kind as usize * self.rules.wanted.len() + cell;
        let most = if kind == BLANK { 1 } else { u8::MAX };
        (self.distances[place].min(most).into(), mix(place as u64))
    }
}

impl Beam for Homeless<'_> {
    type State = (Vec<Kind>, Sums);
    type Rank = Sums;
    type Move = Slide;

    fn is_goal(&self, (_, (score, _)): &Self::State) -> bool {
        *score == 0
    }

    /// A long slide has many ends that score nearly alike, and would crowd out all else. So it ends
    /// only where it stops gaining, or where a turn gains.
    fn expand(&self, (kinds, sums): &Self::State, mut add: impl FnMut(Sums, Slide)) {
        let Rules { shape, metric, .. } = *self.rules;
        // The cell of the tile that can slide to `hole`, and how much farther that takes it.
        let next = |hole: Spot, way| {
            let spot = Some(hole.step(way)).filter(|&it| Area::of(shape).contains(it))?;
            let kind = Some(kinds[spot.cell(shape)]).filter(|&kind| kind != BLANK)?;
            let [old, new] = [spot, hole].map(|it| self.term(it.cell(shape), kind).0);
            Some((spot, new.cmp(&old)))
        };
        let gains = |hole, way| next(hole, way).is_some_and(|(_, change)| change.is_lt());
        for blank in (0..kinds.len()).filter(|&cell| kinds[cell] == BLANK) {
            for way in Direction::ALL {
                let (mut sums, mut hole) = (*sums, Spot::of(shape, blank));
                for length in (1..).take(metric.reach()) {
                    let Some((spot, change)) = next(hole, way) else { break };
                    let [from, to] = [spot, hole].map(|it| it.cell(shape));
                    for (kind, cells) in [(kinds[from], [from, to]), (BLANK, [to, from])] {
                        let [old, new] = cells.map(|cell| self.term(cell, kind));
                        sums = (sums.0 + new.0 - old.0, sums.1 ^ old.1 ^ new.1);
                    }
                    hole = spot;
                    let mut turns =
                        Direction::ALL.into_iter().filter(|&it| it != way && it != way.opposite());
                    if length == 1
                        || (change.is_le() && !gains(hole, way))
                        || turns.any(|turn| gains(hole, turn))
                    {
                        add(sums, (blank as u16, way, length));
                    }
                }
            }
        }
    }

    fn hash(&(_, hash): &Sums) -> u64 {
        hash
    }

    fn play(&self, parent: &Self::State, sums: Sums, slide: Slide, next: &mut Self::State) {
        next.0.copy_from_slice(&parent.0);
        next.1 = sums;
        let (slide, shape) = (whole(slide), self.rules.shape);
        for steps in 0..slide.length {
            next.0.swap(slide.cell_after(steps, shape), slide.cell_after(steps + 1, shape));
        }
    }
}
