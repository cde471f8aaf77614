//! What the two beam searches share.

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use crate::runtime::Budget;

/// A narrower beam stalls too often to gain anything.
pub(super) const NARROWEST: usize = 16;

/// The width of a beam for which memory has `room`, or zero if that is too narrow.
pub(super) fn narrowed(width: usize, room: u64, budget: &Budget) -> usize {
    if room >= width as u64 {
        return width;
    }
    budget.curtail(StopReason::Memory);
    if room < NARROWEST as u64 { 0 } else { room as usize }
}

/// How each state of each level was reached.
#[derive(Default)]
pub(super) struct SearchTree(Vec<Vec<BackPointer>>);

/// How a state was reached, in 32 bits since a beam keeps millions: its parent's place in the level
/// before and the move or, for a state that the search started from, the number of that seed.
#[derive(Clone, Copy)]
pub(super) struct BackPointer(u32);

impl BackPointer {
    const SEED: u32 = 1 << 31;

    pub(super) fn child(parent: usize, direction: Direction) -> Self {
        Self((parent as u32) << 2 | direction as u32)
    }

    pub(super) fn seed(number: usize) -> Self {
        Self(Self::SEED | number as u32)
    }

    pub(super) fn parent(self) -> usize {
        self.0 as usize >> 2
    }

    pub(super) fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

impl SearchTree {
    pub(super) fn push(&mut self, level: Vec<BackPointer>) {
        self.0.push(level);
    }

    pub(super) fn levels(&self) -> usize {
        self.0.len()
    }

    /// The seed and the moves that lead to the state that `back` would add at `level`.
    pub(super) fn path(&self, mut level: usize, mut back: BackPointer) -> (usize, Vec<Direction>) {
        let mut moves = Vec::new();
        while back.0 < BackPointer::SEED {
            moves.push(back.direction());
            level -= 1;
            back = self.0[level][back.parent()];
        }
        moves.reverse();
        ((back.0 - BackPointer::SEED) as usize, moves)
    }
}

/// Detects duplicates by their hashes. It forgets when two share a slot, which costs a beam a little variety
/// and nothing more.
pub(super) struct TranspositionTable(Vec<u32>);

impl TranspositionTable {
    /// Room for about `hashes` different ones.
    pub(super) fn new(hashes: usize) -> Self {
        Self(vec![0; (2 * hashes).next_power_of_two()])
    }

    #[inline(always)]
    pub(super) fn has(&self, hash: u64) -> bool {
        self.0[self.index(hash)] == Self::tag(hash)
    }

    /// Notes `hash`, and says whether it was unknown.
    #[inline(always)]
    pub(super) fn is_new(&mut self, hash: u64) -> bool {
        let index = self.index(hash);
        std::mem::replace(&mut self.0[index], Self::tag(hash)) != Self::tag(hash)
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (hash & (self.0.len() as u64 - 1)) as usize
    }

    /// Never zero, which is an empty slot.
    #[inline(always)]
    fn tag(hash: u64) -> u32 {
        (hash >> 32) as u32 | 1
    }
}
