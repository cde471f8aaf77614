//! Numbers that are the same on every platform and in every run.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded stream. Ranges are cut here, not by `rand`, whose methods may change between versions.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A uniform number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let drawn = self.0.next_u64();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }

    /// A uniform number from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1_u64 << 32) as f64
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Scatters the bits of `value`. Unlike `ahash` it never varies, so a solution may depend on it.
#[inline(always)]
pub fn mix(value: u64) -> u64 {
    let fold = |value: u64, odd: u64| {
        let product = u128::from(value) * u128::from(odd);
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(value ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15), 0xb7e1_5162_8aed_2a6b)
}
