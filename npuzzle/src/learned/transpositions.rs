/// Detects duplicates by their hashes. It forgets when two share a slot, which costs a beam a little variety
/// and nothing more.
pub(super) struct TranspositionTable(Vec<u32>);

impl TranspositionTable {
    /// Room for about `hashes` different ones.
    pub(super) fn new(hashes: usize) -> Self {
        Self(vec![0; (2 * hashes).next_power_of_two()])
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
