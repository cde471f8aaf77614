/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Metric {
    /// One tile goes one cell.
    #[default]
    Single,
    /// Any number of tiles in a line go one cell together.
    Multi,
}

impl Metric {
    /// Every metric.
    pub const ALL: &[Self] = &[Self::Single, Self::Multi];

    /// `single` or `multi`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Multi => "multi",
        }
    }

    /// The most steps in one move.
    #[inline]
    pub fn reach(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Multi => usize::MAX,
        }
    }
}
