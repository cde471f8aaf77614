//! A potential function: how badly a tile is out of place. It steers the searches that prove
//! nothing, so it need not be admissible.

/// The cost of being `n` rows, or `n` columns, from home. It grows faster than the distance, so that
/// swapping a near tile's step for a far one's is a gain. That leaves no large-scale dead ends.
pub(super) struct Potential(Vec<i32>);

impl Potential {
    /// The potential of one step from home.
    pub(super) const UNIT: i32 = 16;

    /// The square of the distance, for boards up to `side`.
    pub(super) fn steep(side: usize) -> Self {
        Self((0..=side as i32).map(|distance| Self::UNIT * distance * distance).collect())
    }

    /// The distance to the power 1.5. A square root is the same on every platform; `powf` is not.
    pub(super) fn gentle(side: usize) -> Self {
        Self(
            (0..=side)
                .map(|distance| (f64::from(Self::UNIT) * (distance.pow(3) as f64).sqrt()) as i32)
                .collect(),
        )
    }

    #[inline(always)]
    pub(super) fn between(&self, at: i16, home: i16) -> i32 {
        self.0[usize::from(at.abs_diff(home))]
    }

    /// What is gained when a tile goes from one row to another, or from one column to another.
    #[inline(always)]
    pub(super) fn gain(&self, from: i16, to: i16, home: i16) -> i32 {
        self.between(from, home) - self.between(to, home)
    }
}
