/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One tile or piece goes one cell.
    #[default]
    Single,
    /// Any number of tiles in a line go one cell together.
    Multi,
    /// One piece goes any distance in a line.
    Straight,
    /// One piece goes anywhere that it can, round corners too.
    Piece,
}

impl Metric {
    /// Every metric.
    pub const ALL: &[Self] = &[Self::Single, Self::Multi, Self::Straight, Self::Piece];

    /// `single`, `multi`, `straight` or `piece`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Multi => "multi",
            Self::Straight => "straight",
            Self::Piece => "piece",
        }
    }

    /// The most steps in one move.
    #[inline]
    pub fn reach(self) -> usize {
        if self == Self::Single { 1 } else { usize::MAX }
    }
}
