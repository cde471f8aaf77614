//! A beam search that gives no tile a home of its own, for a board that is nearly solved.
//!
//! A slide along like tiles leaves little trace, so homes that are chosen first are often the wrong
//! ones. Here a state's score is each tile's distance from the nearest cell on which it may end.

use slide_engine::fast::{Beam, beam_search};
use slide_engine::grid::Direction;
use slide_engine::runtime::{Budget, mix};
use slide_engine::{Effort, StopReason};

use crate::model::{Area, BLANK, Kind, Move, Rules, Spot};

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
    if width < NARROWEST {
        return Ok(None);
    }
    let tables = rules.counts.iter().filter(|&&count| count > 1).count();
    let bytes = (tables + 32) * cells + width * (64 * children + 8 * cells + 48 * to_beat);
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
    spots: Vec<Spot>,
    /// By kind.
    ends: Vec<Ends>,
}

/// Where the tiles of a kind may end.
enum Ends {
    One(Spot),
    /// Each cell's distance from the nearest.
    Several(Vec<u8>),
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
        let spots = Vec::from_iter(Area::of(rules.shape).spots());
        let (mut homes, mut open) = (vec![Vec::new(); rules.counts.len()], Vec::new());
        for (&spot, wanted) in spots.iter().zip(&rules.wanted) {
            wanted.map_or(&mut open, |kind| &mut homes[kind as usize]).push(spot);
        }
        let nearer = |distances: Vec<u8>, homes: &[Spot]| {
            let nearest = |(&spot, most): (&Spot, u8)| {
                homes.iter().map(|it| it.distance(spot)).fold(most.into(), u32::min) as u8
            };
            Vec::from_iter(spots.iter().zip(distances).map(nearest))
        };
        let far = vec![u8::MAX; spots.len()];
        let to_open = nearer(far.clone(), &open);
        let ends = homes.iter().zip(&rules.counts).map(|(homes, &count)| match homes[..] {
            [home] if count == 1 => Ends::One(home),
            _ if count > homes.len() => Ends::Several(nearer(to_open.clone(), homes)),
            _ => Ends::Several(nearer(far.clone(), homes)),
        });
        Self { rules, ends: ends.collect(), spots }
    }

    /// What a tile adds to the sums. A blank's distance counts only as one, or it would keep the
    /// blank from its work.
    #[inline(always)]
    fn term(&self, cell: usize, kind: Kind) -> Sums {
        let distance = match &self.ends[kind as usize] {
            Ends::One(home) => home.distance(self.spots[cell]),
            Ends::Several(distances) => distances[cell].into(),
        };
        (
            if kind == BLANK { distance.min(1) } else { distance },
            mix(u64::from(kind) << 32 | cell as u64),
        )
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
        // Where the tile is that can slide to `hole`.
        let next = |hole: Spot, way| {
            Some(hole.step(way))
                .filter(|&it| Area::of(shape).contains(it) && kinds[it.cell(shape)] != BLANK)
        };
        let gains = |hole: Spot, way| {
            next(hole, way).is_some_and(|spot| {
                let kind = kinds[spot.cell(shape)];
                self.term(hole.cell(shape), kind).0 < self.term(spot.cell(shape), kind).0
            })
        };
        for blank in (0..kinds.len()).filter(|&cell| kinds[cell] == BLANK) {
            for way in Direction::ALL {
                let (mut sums, mut hole) = (*sums, Spot::of(shape, blank));
                for length in (1..).take(metric.reach()) {
                    let Some(spot) = next(hole, way) else { break };
                    let before = sums.0;
                    let [from, to] = [spot, hole].map(|it| it.cell(shape));
                    for (kind, cells) in [(kinds[from], [from, to]), (BLANK, [to, from])] {
                        let [old, new] = cells.map(|cell| self.term(cell, kind));
                        sums = (sums.0 + new.0 - old.0, sums.1 ^ old.1 ^ new.1);
                    }
                    hole = spot;
                    let mut turns =
                        Direction::ALL.into_iter().filter(|&it| it != way && it != way.opposite());
                    if length == 1
                        || (sums.0 < before && !gains(hole, way))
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
