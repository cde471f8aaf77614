//! The estimates that need no table. Each is admissible and consistent, since a move is of one piece.

use std::collections::VecDeque;

use slide_engine::Heuristic;
use smallvec::SmallVec;

use crate::model::{Kind, Mask, Rules};

/// The moves that the goal's pieces need alone, and one for each other piece that must get out of their way.
pub const BLOCKING: Heuristic = Heuristic::Other("blocking");

/// The heuristics of blocks and cars, from the weakest to the strongest.
pub const HEURISTICS: &[Heuristic] =
    &[Heuristic::Misplaced, Heuristic::Manhattan, BLOCKING, Heuristic::Patterns];

/// Stands for no way at all.
pub(super) const FAR: u32 = 1 << 20;

/// The moves that each piece needs with the board to itself.
pub(super) struct Alone<'a> {
    rules: &'a Rules,
    /// By place, to the nearest that the goal wants filled.
    distances: Vec<u32>,
}

impl<'a> Alone<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let mut distances = vec![FAR; rules.places.len()];
        let mut queue =
            VecDeque::from_iter(rules.kinds.iter().flat_map(|it| it.targets.iter().copied()));
        queue.iter().for_each(|&target| distances[usize::from(target)] = 0);
        while let Some(from) = queue.pop_front() {
            rules.slide(from, Mask::default(), |to, _| {
                if distances[usize::from(to)] == FAR {
                    distances[usize::from(to)] = distances[usize::from(from)] + 1;
                    queue.push_back(to);
                }
            });
        }
        Self { rules, distances }
    }

    /// The sum over the kinds that are `counted`, with at most so many moves for each piece.
    pub(super) fn sum(&self, key: &[u64], most: u32, is_counted: impl Fn(&Kind) -> bool) -> u32 {
        let of_kind = |kind: &Kind| {
            let mut own = SmallVec::<[u32; 8]>::new();
            Rules::each_of(kind, key, |place| {
                own.push(self.distances[usize::from(place)].min(most))
            });
            // Of like tiles, the goal may want only some.
            own.sort_unstable();
            own.iter().take(kind.targets.len()).sum::<u32>()
        };
        self.rules
            .kinds
            .iter()
            .filter(|kind| !kind.targets.is_empty() && is_counted(kind))
            .map(of_kind)
            .sum()
    }

    /// How many pieces that the goal does not name stand where it wants another or none, or where
    /// a car must pass.
    pub(super) fn blockers(&self, key: &[u64]) -> u32 {
        let (rules, mut count) = (self.rules, 0);
        let mut needed = rules.cleared;
        for (kind, &target) in
            rules.kinds.iter().flat_map(|it| it.targets.iter().map(move |at| (it, at)))
        {
            let from =
                if kind.pieces == 1 && rules.is_lane(kind) { kind.only_place(key) } else { target };
            (from.min(target)..=from.max(target))
                .for_each(|place| needed |= rules.place(place).cover);
        }
        for kind in rules.kinds.iter().filter(|kind| kind.targets.is_empty()) {
            Rules::each_of(kind, key, |place| {
                count += u32::from(rules.place(place).cover.meets(needed))
            });
        }
        count
    }
}
