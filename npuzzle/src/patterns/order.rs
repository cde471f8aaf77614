//! Numbers the orders in which a pattern's tiles can stand.
//!
//! The rank of an order is Σ d(t)·t!, where d(t) counts the smaller labels after label t. One tile
//! passing another then changes the rank by a constant, and each run of 24 ranks holds the orders
//! of the four lowest labels, which is what lets a build work on whole words.

use smallvec::SmallVec;

/// Labels, in the order of the cells that they stand on.
pub(super) type Order = SmallVec<[u8; 16]>;

/// How many labels vary within a word.
pub(super) const WORD_LABELS: usize = 4;
/// How many entries a word holds.
pub(super) const WORD_BITS: usize = factorial(WORD_LABELS);

#[inline]
pub(super) const fn factorial(n: usize) -> usize {
    const FACTORIALS: [usize; 13] = {
        let (mut table, mut n) = ([1; 13], 1);
        while n < table.len() {
            table[n] = table[n - 1] * n;
            n += 1;
        }
        table
    };
    FACTORIALS[n]
}

/// How many words hold all orders of `tiles` tiles.
pub(super) fn words(tiles: usize) -> usize {
    factorial(tiles).div_ceil(WORD_BITS)
}

pub(super) fn rank(order: &[u8]) -> usize {
    let smaller_after =
        |place: usize| order[place..].iter().filter(|&&later| later < order[place]).count();
    (0..order.len()).map(|place| smaller_after(place) * factorial(order[place].into())).sum()
}

pub(super) fn unrank(tiles: usize, mut rank: usize) -> Order {
    let mut order = Order::new();
    for label in 0..tiles {
        order.insert(label - rank % (label + 1), label as u8);
        rank /= label + 1;
    }
    order
}

/// What the rank gains when the tile labelled `mover` goes from before `passed` to after it.
#[inline]
pub(super) fn pass_weight(mover: u8, passed: u8) -> i32 {
    let weight = factorial(mover.max(passed).into()) as i32;
    if mover < passed { weight } else { -weight }
}
