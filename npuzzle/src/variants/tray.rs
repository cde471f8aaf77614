//! A board of kinds as a state of the engine, with the heuristics that need no tables.

use std::hash::{Hash, Hasher};

use slide_engine::grid::Metric;
use slide_engine::{Limits, Neighbours, Search, State};
use smallvec::SmallVec;

use super::rules::{Rules, Slide};
use crate::model::{BLANK, Kind, Spot, UNWANTED};

/// Of more tiles than this one is always near, and finding it would take long.
const MOST_COMPARED: usize = 100;

#[derive(Clone)]
pub(crate) struct Tray<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) kinds: Vec<Kind>,
}

impl<'a> Tray<'a> {
    /// The search from here, and from the goal too if that is one state.
    pub(crate) fn search(self, mut limits: Limits) -> Search<'a, Self> {
        // The engine leaves room for only a few neighbours.
        let neighbours = 2 * self.rules.most_slides() * (size_of::<Self>() + self.heap_bytes());
        limits.memory = limits.memory.map(|bytes| bytes.saturating_sub(neighbours as u64));
        let search = match self.only_goal() {
            Some(goal) => Search::between(self, goal),
            None => Search::new(self, |tray| tray.rules.is_met_by(&tray.kinds)),
        };
        search.limits(limits)
    }

    pub(crate) fn only_goal(&self) -> Option<Self> {
        let open = self.rules.wanted.iter().filter(|wanted| wanted.is_none()).count();
        let kinds = self.rules.wanted.iter().map(|wanted| wanted.unwrap_or(UNWANTED));
        (open == self.rules.unwanted()).then(|| Self { rules: self.rules, kinds: kinds.collect() })
    }

    /// The cells that lack their tile, over the most that one move can fill.
    pub(crate) fn misplaced(&self) -> u32 {
        let [vertical, horizontal] = self.most_tiles_moved();
        (self.lacking().count() as u32).div_ceil(vertical.max(horizontal))
    }

    /// The distance from each cell that lacks its tile to the nearest of that kind. A slide of
    /// several tiles covers some of it along one axis.
    pub(crate) fn manhattan(&self) -> u32 {
        let shape = self.rules.shape;
        let mut spots = vec![SmallVec::<[Spot; 4]>::new(); self.rules.counts.len()];
        (0..)
            .zip(&self.kinds)
            .for_each(|(cell, &kind)| spots[kind as usize].push(Spot::of(shape, cell)));
        let total = |distance: fn(Spot, Spot) -> u32| -> u32 {
            let nearest = |(cell, kind): (usize, Kind)| {
                let spots =
                    Some(&spots[kind as usize]).filter(|spots| spots.len() <= MOST_COMPARED);
                let distances =
                    spots.into_iter().flatten().map(|&spot| distance(spot, Spot::of(shape, cell)));
                distances.min().unwrap_or((self.rules.metric == Metric::Single).into())
            };
            self.lacking().map(nearest).sum()
        };
        if self.rules.metric == Metric::Single {
            return total(Spot::distance);
        }
        let [in_column, in_row] = self.most_tiles_moved();
        let vertical = total(|from, to| from.row.abs_diff(to.row).into()).div_ceil(in_column);
        let horizontal = total(|from, to| from.column.abs_diff(to.column).into()).div_ceil(in_row);
        // One blank turns between any two moves.
        let turns =
            if self.rules.blanks() == 1 { vertical.max(horizontal).saturating_sub(1) } else { 0 };
        self.misplaced().max(vertical.max(horizontal) + vertical.min(horizontal).max(turns))
    }

    fn lacking(&self) -> impl Iterator<Item = (usize, Kind)> {
        let cells = self.rules.wanted.iter().zip(&self.kinds).enumerate();
        cells.filter_map(|(cell, (wanted, &kind))| {
            Some((cell, wanted.filter(|&it| it != kind && it != BLANK)?))
        })
    }

    /// By one vertical move, and by one horizontal move.
    fn most_tiles_moved(&self) -> [u32; 2] {
        let Rules { shape, metric, .. } = self.rules;
        [shape.rows(), shape.columns()].map(|side| (side - 1).clamp(1, metric.reach()) as u32)
    }
}

impl State for Tray<'_> {
    type Move = Slide;

    const REVERSIBLE: bool = true;

    fn neighbours(&self) -> Neighbours<Self> {
        let shape = self.rules.shape;
        let after = |slide: Slide| {
            let mut next = self.clone();
            slide
                .steps(shape)
                .for_each(|step| next.kinds.swap(step.blank, step.undone(shape).blank));
            (slide, next)
        };
        self.rules.slides(&self.kinds, false).into_iter().map(after).collect()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.kinds.as_slice())
    }
}

impl PartialEq for Tray<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.kinds == other.kinds
    }
}

impl Eq for Tray<'_> {}

impl Hash for Tray<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.kinds.hash(hasher);
    }
}
