use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use zerocopy::FromBytes;

/// A Bloom filter of hashes, which threads can fill together. A hash has three bits, all in one word,
/// so that it costs one cache miss.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a>(&'a [AtomicU64]);

impl<'a> Filter<'a> {
    /// A filter in `bytes`, which are zero and aligned, and hold at least one word.
    pub(super) fn new(bytes: &'a mut [u8]) -> Self {
        Self(<[AtomicU64]>::mut_from_prefix(bytes).expect("the bytes are aligned").0)
    }

    #[inline(always)]
    pub(super) fn word(self, hash: u64) -> &'a AtomicU64 {
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(super) fn insert(self, hash: u64) {
        self.word(hash).fetch_or(bits(hash), Relaxed);
    }

    /// True for every hash that was inserted, and for a few others.
    #[inline(always)]
    pub(super) fn may_hold(self, hash: u64) -> bool {
        !self.word(hash).load(Relaxed) & bits(hash) == 0
    }
}

#[inline(always)]
fn bits(hash: u64) -> u64 {
    1 << (hash % 64) | 1 << ((hash >> 6) % 64) | 1 << ((hash >> 12) % 64)
}
