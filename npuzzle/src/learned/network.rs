//! The weights of the score, and how a move changes it.
//!
//! The score is a sum over every 3x3 patch of the board, in two views. A patch adds up one row of
//! weights for the [`Way`] on each of its cells, and one for its own way to the blank's home. That
//! gives it [`UNITS`] sums. Those above zero count: the first half for the score, the rest against.
//! Each step from a tile to its home costs a little more. Nothing depends on the board's size.
//!
//! All of it is in integers, so that every processor finds the same moves.

use std::sync::LazyLock;

use fearless_simd::i16x32;
use fearless_simd::prelude::{Simd, SimdBase, SimdSplit};

use super::way::Way;

pub(crate) const UNITS: usize = 32;
/// The side of a patch.
pub(crate) const PATCH: usize = 3;
/// The cells of a patch by rows, and then its way to the blank's home.
pub(crate) const INPUTS: usize = PATCH * PATCH + 1;
/// There is a weight for each step on a board this long.
pub(crate) const LONGEST_SIDE: usize = 64;
/// Few tiles on the boards that the network learned from were farther than this.
const FAMILIAR: usize = 20;
const PATCH_ROWS: usize = 256 * 2 * INPUTS;
pub(crate) const ROWS: usize = PATCH_ROWS + 2 * LONGEST_SIDE / UNITS;

/// Where the ways are laid out. Patches of one view see the tiles that are neighbours now, and
/// those of the other the tiles that will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Board,
    Goal,
}

/// Whose step is priced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Walker {
    Tile,
    Blank,
}

/// The row of weights for `way` at that `input` of a patch.
#[inline(always)]
pub(crate) fn row(view: View, input: usize, way: Way) -> usize {
    (usize::from(way.0) * 2 + view as usize) * INPUTS + input
}

/// The number, among all weights, of the cost of one more row or column than `distance`.
#[inline(always)]
pub(crate) fn step(walker: Walker, distance: usize) -> usize {
    PATCH_ROWS * UNITS + walker as usize * LONGEST_SIDE + distance.min(LONGEST_SIDE - 1)
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; UNITS]);

pub(crate) struct Network(Box<[Row; ROWS]>);

impl Network {
    /// The file, and the copy in use.
    pub(crate) const BYTES: u64 = 2 * size_of::<[Row; ROWS]>() as u64;

    pub(crate) fn shipped() -> &'static Self {
        static BYTES: &[u8; 2 * ROWS * UNITS] = include_bytes!("weights.bin");
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_fn(|weight| i16::from_le_bytes(BYTES.as_chunks().0[weight]))
        });
        &NETWORK
    }

    /// The same, but that no far step of a tile is worth less than a familiar one. The shipped weights
    /// tail off below zero, which would drive a lone far tile away from home.
    pub(crate) fn far_sighted() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let far = step(Walker::Tile, FAMILIAR)..=step(Walker::Tile, LONGEST_SIDE);
            let source = |weight| if far.contains(&weight) { *far.start() } else { weight };
            Network::from_fn(|weight| Network::shipped().weight(source(weight)))
        });
        &NETWORK
    }

    pub(crate) fn from_fn(weight: impl Fn(usize) -> i16) -> Self {
        let row = |row| Row(std::array::from_fn(|unit| weight(row * UNITS + unit)));
        let rows: Box<[Row]> = (0..ROWS).map(row).collect();
        Self(rows.try_into().ok().expect("there are that many rows"))
    }

    #[inline(always)]
    pub(crate) fn weight(&self, number: usize) -> i16 {
        self.row(number / UNITS)[number % UNITS]
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[i16; UNITS] {
        &self.0[row].0
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, row: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, self.row(row))
    }

    /// What it costs to go from one distance to the next, nearer or farther.
    #[inline(always)]
    pub(super) fn step_cost(&self, walker: Walker, from: usize, to: usize) -> i32 {
        i32::from(self.weight(step(walker, from.min(to)))) * (to as i32 - from as i32)
    }
}

/// What a patch's sums count for, unit by unit.
#[inline(always)]
pub(super) fn activated<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(0)
}

/// The score of some `activated` sums.
#[inline(always)]
pub(super) fn total<S: Simd>(units: i16x32<S>) -> i32 {
    let (costs, gains) = units.split();
    (costs - gains).reduce_sum().into()
}
