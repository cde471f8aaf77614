//! A set of keys that keeps their order, in four bytes a slot.

use std::slice::ChunksExact;

use slide_engine::StopReason;
use slide_engine::runtime::cpu::prefetch;
use slide_engine::runtime::mix;

const FIRST_CAPACITY: usize = 1 << 10;

pub(crate) struct Store {
    words: usize,
    keys: Vec<u64>,
    len: usize,
    capacity: usize,
    /// A key's number from 1 in the low bits, and in the rest a part of its hash, which saves
    /// looking at most keys that differ.
    slots: Vec<u32>,
    numbers: u32,
}

#[inline(always)]
pub(crate) fn hash(key: &[u64]) -> u64 {
    hash_of(key.iter().copied())
}

#[inline(always)]
fn hash_of(key: impl Iterator<Item = u64>) -> u64 {
    let mut hash = 0;
    for word in key {
        hash = mix(hash ^ word);
    }
    hash
}

#[inline(always)]
fn masked(key: &[u64], mask: &[u64]) -> impl ExactSizeIterator<Item = u64> + Clone {
    key.iter().zip(mask).map(|(word, mask)| word & mask)
}

impl Store {
    pub(super) fn new(words: usize) -> Self {
        Self { words, keys: Vec::new(), len: 0, capacity: 0, slots: vec![0], numbers: 0 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The caller gives the length of a key, which the compiler may then know.
    #[inline(always)]
    pub(super) fn key(&self, number: usize, words: usize) -> &[u64] {
        &self.keys[number * words..][..words]
    }

    /// In the order in which they came.
    pub(super) fn keys(&self) -> ChunksExact<'_, u64> {
        self.keys.chunks_exact(self.words)
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.slots.as_ptr().wrapping_add(self.home(hash)));
    }

    /// The number of `key`, or else the slot that it would take.
    #[inline(always)]
    pub(super) fn find(&self, key: &[u64], hash: u64) -> Result<usize, usize> {
        self.probe(key.iter().copied(), hash)
    }

    /// The number of what `mask` leaves of `key`.
    #[inline(always)]
    pub(super) fn find_masked(&self, key: &[u64], mask: &[u64]) -> Option<usize> {
        self.probe(masked(key, mask), hash_of(masked(key, mask))).ok()
    }

    #[inline(always)]
    pub(super) fn prefetch_masked(&self, key: &[u64], mask: &[u64]) {
        self.prefetch(hash_of(masked(key, mask)));
    }

    #[inline(always)]
    fn probe(
        &self,
        key: impl ExactSizeIterator<Item = u64> + Clone,
        hash: u64,
    ) -> Result<usize, usize> {
        let mut at = self.home(hash);
        loop {
            let slot = self.slots[at];
            let number = (slot & self.numbers).wrapping_sub(1) as usize;
            if slot == 0 {
                return Err(at);
            } else if (slot ^ hash as u32) & !self.numbers == 0
                && self
                    .key(number, key.len())
                    .iter()
                    .zip(key.clone())
                    .all(|(&own, word)| own == word)
            {
                return Ok(number);
            }
            at = if at + 1 < self.slots.len() { at + 1 } else { 0 };
        }
    }

    /// Adds `key`, for which there must be room, and says whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, key: &[u64], hash: u64) -> bool {
        let Err(at) = self.find(key, hash) else { return false };
        self.keys.extend(key.iter().copied());
        self.len += 1;
        self.slots[at] = hash as u32 & !self.numbers | self.len as u32;
        true
    }

    /// Makes room for so many `more` keys, beside each of which the caller keeps `extra` bytes.
    #[inline]
    pub(super) fn reserve(
        &mut self,
        more: usize,
        extra: usize,
        fits: impl Fn(u64) -> bool,
    ) -> Result<(), StopReason> {
        let needed = self.len + more;
        if needed <= self.capacity {
            return Ok(());
        }
        // The old slots go first, but the old keys may stand beside the new for a moment.
        let bytes = |capacity: usize| {
            let each = 8 * self.words + extra;
            capacity as u64 * each as u64 + (8 * capacity as u64).max(self.len as u64 * each as u64)
        };
        let choices =
            [needed.saturating_mul(if needed < 1 << 15 { 4 } else { 2 }), needed + needed / 4];
        let fits = |&capacity: &usize| capacity < i32::MAX as usize && fits(bytes(capacity));
        let capacity = choices.into_iter().map(|it| it.max(FIRST_CAPACITY)).find(fits);
        self.grow(capacity.ok_or(StopReason::Memory)?)
    }

    #[cold]
    fn grow(&mut self, capacity: usize) -> Result<(), StopReason> {
        self.slots = Vec::new();
        let more = (capacity - self.len) * self.words;
        self.keys.try_reserve_exact(more).map_err(|_| StopReason::Memory)?;
        (self.capacity, self.slots) = (capacity, vec![0; 2 * capacity]);
        self.numbers = u32::MAX >> (capacity as u32).leading_zeros();
        for number in 0..self.len {
            self.prefetch(hash(self.key((number + 16).min(self.len - 1), self.words)));
            let hash = hash(self.key(number, self.words));
            let mut at = self.home(hash);
            while self.slots[at] != 0 {
                at = if at + 1 < self.slots.len() { at + 1 } else { 0 };
            }
            self.slots[at] = hash as u32 & !self.numbers | (number + 1) as u32;
        }
        Ok(())
    }

    /// Gives up its room for more keys, and returns the bytes that it then takes.
    pub(super) fn shrink(&mut self) -> usize {
        self.keys.shrink_to_fit();
        size_of_val(&self.slots[..]) + size_of_val(&self.keys[..])
    }
}
