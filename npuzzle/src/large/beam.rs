//! What the two beam searches share.

use slide_engine::grid::Direction;

/// How each state of each level was reached.
#[derive(Default)]
pub(super) struct Trail(Vec<Vec<Link>>);

/// A state's parent in the level before, times four, plus the move; or the number of a seed.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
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

impl Trail {
    pub(super) fn push(&mut self, level: Vec<Link>) {
        self.0.push(level);
    }

    pub(super) fn levels(&self) -> usize {
        self.0.len()
    }

    /// The seed and the moves that lead to the state that `link` would add at `level`.
    pub(super) fn path(&self, mut level: usize, mut link: Link) -> (usize, Vec<Direction>) {
        let mut moves = Vec::new();
        while link.0 < Link::SEED {
            moves.push(link.direction());
            level -= 1;
            link = self.0[level][link.parent()];
        }
        moves.reverse();
        ((link.0 - Link::SEED) as usize, moves)
    }
}

/// Remembers recent hashes. It forgets when two share a slot, which costs a beam a little variety
/// and nothing more.
pub(super) struct Sightings(Vec<u32>);

impl Sightings {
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
