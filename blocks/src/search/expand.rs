//! The moves of a state that are worth trying.
//!
//! Two moves that use no cell in common can be made in either order, so only the order with the
//! lower place first is tried. Breadth-first search loses nothing by that: it reaches each state by
//! the first of its shortest paths in move order, which has no such pair the wrong way round.

use slide_engine::grid::{Metric, Pieces};

use super::traffic::Traffic;
use crate::model::{Mask, Move, Rules};

/// Lists moves, always in the same order, in the quickest way that suits the rules.
pub(super) enum Expander<'a> {
    Small(Traffic<'a, 1>),
    Middling(Traffic<'a, 4>),
    Large(Traffic<'a, 8>),
    Any(AnyShape<'a>),
}

impl<'a> Expander<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        (Traffic::new(rules).map(Self::Small))
            .or_else(|| Traffic::new(rules).map(Self::Middling))
            .or_else(|| Traffic::new(rules).map(Self::Large))
            .unwrap_or(Self::Any(AnyShape { rules, places: Vec::new() }))
    }

    /// Shows `visit` the moves from `key`, but for those that need not follow the `last`.
    #[inline(always)]
    pub(super) fn each_move(&mut self, key: &[u64], last: Option<Move>, visit: impl FnMut(Move)) {
        match self {
            Self::Small(cars) => cars.each_move(key, last, visit),
            Self::Middling(cars) => cars.each_move(key, last, visit),
            Self::Large(cars) => cars.each_move(key, last, visit),
            Self::Any(pieces) => pieces.each_move(key, last, visit),
        }
    }
}

/// Slides each piece in turn.
pub(super) struct AnyShape<'a> {
    rules: &'a Rules,
    places: Vec<u16>,
}

impl AnyShape<'_> {
    #[inline(always)]
    fn each_move(&mut self, key: &[u64], last: Option<Move>, mut visit: impl FnMut(Move)) {
        let Self { rules, places } = self;
        places.clear();
        for kind in &rules.kinds {
            Rules::each_of(
                kind,
                key,
                #[inline(always)]
                |place| places.push(place),
            );
        }
        let taken = rules.taken(places);
        // Only after a single step is it known at once which cells the last move has used.
        let (first_free, trail) = match last {
            Some(Move { from, to }) if rules.place(from).next.contains(&to) => {
                (from, rules.place(from).cover | rules.place(to).cover)
            }
            _ => (0, Mask::default()),
        };
        // Most pieces are stuck, and which cannot be foreseen, so they are dropped with no branch.
        let (moved, mut loose) = (last.map_or(u16::MAX, |last| last.to), 0);
        for number in 0..places.len() {
            let from = places[number];
            // Two moves of one piece would be one.
            let is_spent = (from == moved) & (rules.metric == Metric::Piece);
            places[loose] = from;
            loose += usize::from(
                (rules.open_ways(from, taken ^ rules.place(from).cover) != 0) & !is_spent,
            );
        }
        for &from in &places[..loose] {
            let (place, is_last) = (rules.place(from), from == moved);
            // The places whose routes cross the trail. A kind has no more places than the board has cells.
            let (is_free, mut crossed) = (from >= first_free || is_last, Mask::default());
            rules.slide(
                from,
                taken ^ place.cover,
                #[inline(always)]
                |to, before| {
                    let number = |place: u16| usize::from(place) % Pieces::MOST_CELLS;
                    if is_free || rules.place(to).cover.meets(trail) || crossed.has(number(before))
                    {
                        crossed.insert(number(to));
                        visit(Move { from, to });
                    }
                },
            );
        }
    }
}
