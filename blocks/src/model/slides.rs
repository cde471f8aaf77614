//! Where a piece can go in one move.

use slide_engine::grid::{Metric, Pieces};
use smallvec::SmallVec;

use super::mask::Mask;
use super::rules::Rules;

/// One piece goes from one place to another. A [`Problem`](crate::Problem) knows which, and by what route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) from: u16,
    pub(crate) to: u16,
}

impl Move {
    /// The move that takes it back.
    #[must_use]
    pub fn undone(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Rules {
    /// Shows `visit` each place that the piece on `from` reaches in one move, with the place before
    /// that on a shortest route. The `others` stand in its way.
    #[inline(always)]
    pub(crate) fn slide(&self, from: u16, others: Mask, mut visit: impl FnMut(u16, u16)) {
        let mut ways = self.open_ways(from, others);
        if self.metric != Metric::Piece || !self.place(from).can_turn {
            while ways != 0 {
                let (way, mut at) = (ways.trailing_zeros() as usize % 4, from);
                ways &= ways - 1;
                while let next = self.place(at).next[way]
                    && next != at
                    && !self.place(next).cover.meets(others)
                    && (at == from || self.metric != Metric::Single)
                {
                    visit(next, at);
                    at = next;
                }
            }
            return;
        }
        let (mut reached, mut seen) = (SmallVec::<[u16; 32]>::new(), [false; Pieces::MOST_CELLS]);
        let (mut at, mut done) = (from, 0);
        seen[usize::from(self.place(from).cell)] = true;
        loop {
            while ways != 0 {
                let next = self.place(at).next[ways.trailing_zeros() as usize % 4];
                ways &= ways - 1;
                if !std::mem::replace(&mut seen[usize::from(self.place(next).cell)], true) {
                    reached.push(next);
                    visit(next, at);
                }
            }
            let Some(&next) = reached.get(done) else { return };
            (at, done, ways) = (next, done + 1, self.open_ways(next, others));
        }
    }

    /// A bit for each direction in which a piece can take a step `from` a place. It does not
    /// branch, since on a crowded board that cannot be foreseen.
    #[inline(always)]
    pub(crate) fn open_ways(&self, from: u16, others: Mask) -> u32 {
        let mut ways = 0;
        for (way, &next) in self.place(from).next.iter().enumerate() {
            ways |= u32::from((next != from) & !self.place(next).cover.meets(others)) << way;
        }
        ways
    }

    /// Shows `visit` each move of the pieces on `places`, in their order.
    #[inline(always)]
    pub(crate) fn each_move(&self, places: &[u16], mut visit: impl FnMut(Move)) {
        let taken = self.taken(places);
        for &from in places {
            self.slide(from, taken ^ self.place(from).cover, |to, _| visit(Move { from, to }));
        }
    }

    /// Whether `step` is legal among these `others`.
    #[inline]
    pub(crate) fn allows(&self, step: Move, others: Mask) -> bool {
        let mut is_reached = false;
        if !self.place(step.to).cover.meets(others) {
            self.slide(step.from, others, |place, _| is_reached |= place == step.to);
        }
        is_reached
    }

    /// The places that `step` passes among these `others`, from the first to the last, if it is legal.
    pub(crate) fn route(&self, Move { from, to }: Move, others: Mask) -> Option<Vec<u16>> {
        let (mut links, mut route) = (Vec::new(), vec![to]);
        self.slide(from, others, |place, before| links.push((place, before)));
        while let Some(&at) = route.last().filter(|&&at| at != from) {
            route.push(links.iter().find(|link| link.0 == at)?.1);
        }
        route.reverse();
        Some(route)
    }

    #[inline(always)]
    pub(crate) fn make(&self, key: &mut [u64], step: Move) {
        self.toggle(key, step.from);
        self.toggle(key, step.to);
    }
}
