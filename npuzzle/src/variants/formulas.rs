//! The heuristics for any goal and metric that need no tables.

use slide_engine::grid::{Cells, Grid, Metric};
use smallvec::SmallVec;

use crate::model::{BLANK, Kind, Rules, Spot};

/// Of more tiles than this one is always near, and finding it would take long.
const MOST_COMPARED: usize = 100;

impl Rules {
    /// The cells that lack their tile, over the most that one move can fill.
    pub(crate) fn misplaced(&self, kinds: &Cells) -> u32 {
        let [vertical, horizontal] = self.most_tiles_moved();
        (self.lacking(kinds).count() as u32).div_ceil(vertical.max(horizontal))
    }

    /// The distance from each cell that lacks its tile to the nearest of that kind. A slide of
    /// several tiles covers some of it along one axis.
    pub(crate) fn manhattan(&self, kinds: &Cells) -> u32 {
        let shape = self.shape;
        let mut spots = vec![SmallVec::<[Spot; 4]>::new(); self.counts.len()];
        (0..)
            .zip(kinds.tiles())
            .for_each(|(cell, kind)| spots[kind as usize].push(Spot::of(shape, cell)));
        let total = |distance: fn(Spot, Spot) -> u32| -> u32 {
            let nearest = |(cell, kind): (usize, Kind)| {
                let spots =
                    Some(&spots[kind as usize]).filter(|spots| spots.len() <= MOST_COMPARED);
                let distances =
                    spots.into_iter().flatten().map(|&spot| distance(spot, Spot::of(shape, cell)));
                distances.min().unwrap_or((self.metric == Metric::Single).into())
            };
            self.lacking(kinds).map(nearest).sum()
        };
        if self.metric == Metric::Single {
            return total(Spot::distance);
        }
        let [in_column, in_row] = self.most_tiles_moved();
        let vertical = total(|from, to| from.row.abs_diff(to.row).into()).div_ceil(in_column);
        let horizontal = total(|from, to| from.column.abs_diff(to.column).into()).div_ceil(in_row);
        // One blank turns between any two moves.
        let turns = if self.blanks() == 1 { vertical.max(horizontal).saturating_sub(1) } else { 0 };
        self.misplaced(kinds).max(vertical.max(horizontal) + vertical.min(horizontal).max(turns))
    }

    fn lacking(&self, kinds: &Cells) -> impl Iterator<Item = (usize, Kind)> {
        let cells = self.wanted.iter().zip(kinds.tiles()).enumerate();
        cells.filter_map(|(cell, (wanted, kind))| {
            Some((cell, wanted.filter(|&it| it != kind && it != BLANK)?))
        })
    }

    /// By one vertical move, and by one horizontal move.
    fn most_tiles_moved(&self) -> [u32; 2] {
        let Rules { shape, metric, .. } = self;
        [shape.rows(), shape.columns()].map(|side| (side - 1).clamp(1, metric.reach()) as u32)
    }
}
