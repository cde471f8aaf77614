use crate::patterns::AbstractState;

/// One pattern's part of a search node, in a word. From the top: its distance modulo 4 (2 bits), its
/// occupied cells (30 bits), and the rank of its tiles' order (32 bits).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const NONE: Self = Self(0);
    const DISTANCE: u32 = 62;
    const CELLS: u32 = 32;

    pub(super) fn new(state: &AbstractState, distance: u32) -> Self {
        let cells = u64::from(state.occupied) << Self::CELLS;
        Self(u64::from(distance) << Self::DISTANCE | cells | u64::from(state.rank))
    }

    /// The occupied cells. The distance is left above them, since look-ups ignore those bits.
    #[inline(always)]
    pub(super) fn occupied(self) -> u32 {
        (self.0 >> Self::CELLS) as u32
    }

    #[inline(always)]
    pub(super) fn rank(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(super) fn with_cells_flipped(self, cells: u32) -> Self {
        Self(self.0 ^ u64::from(cells) << Self::CELLS)
    }

    #[inline(always)]
    pub(super) fn with_rank(self, rank: u32) -> Self {
        Self(self.0 >> Self::CELLS << Self::CELLS | u64::from(rank))
    }

    #[inline(always)]
    pub(super) fn with_rank_changed(self, change: i32) -> Self {
        Self(self.0.wrapping_add_signed(change.into()))
    }

    /// The key with the distance after a move, and whether that is one more rather than one less.
    ///
    /// From 5 (`01`), a move leads to 6 (`10`) or to 4 (`00`). The two differ only in the high bit,
    /// which is the one that the database stores.
    #[inline(always)]
    pub(super) fn with_stored_bit(self, stored: bool) -> (Self, bool) {
        const HIGH_BIT: u32 = Key::DISTANCE + 1;
        let one_more = self.0.wrapping_add(1 << Self::DISTANCE);
        let is_downhill = (one_more >> HIGH_BIT == 1) != stored;
        (Self(one_more ^ u64::from(is_downhill) << HIGH_BIT), !is_downhill)
    }
}
