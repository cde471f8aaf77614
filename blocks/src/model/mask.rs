use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor};

use slide_engine::grid::Pieces;

const WORDS: usize = Pieces::MOST_CELLS / 64;

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mask([u64; WORDS]);

impl Mask {
    #[inline(always)]
    pub(crate) fn has(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % WORDS] |= 1 << (cell % 64);
    }

    /// Whether the two have a cell in common.
    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn with(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

impl FromIterator<usize> for Mask {
    fn from_iter<Cells: IntoIterator<Item = usize>>(cells: Cells) -> Self {
        let mut mask = Self::default();
        cells.into_iter().for_each(|cell| mask.insert(cell));
        mask
    }
}

impl BitAnd for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.with(other, u64::bitand)
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.with(other, u64::bitor)
    }
}

impl BitXor for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.with(other, u64::bitxor)
    }
}

impl BitOrAssign for Mask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
