use super::moves::Moves;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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

    /// How many moves these are. [`Moves`] always lists single steps.
    #[inline]
    pub fn length(self, moves: &Moves) -> u64 {
        match self {
            Self::Single => moves.len() as u64,
            Self::Multi => self.numbers(moves).last().unwrap_or(0),
        }
    }

    /// For each step, the number of the move that it is part of, from 1.
    pub fn numbers(self, moves: &Moves) -> impl Iterator<Item = u64> {
        (0..moves.len()).scan(0, move |number, step| {
            *number += u64::from(self == Self::Single || !moves.continues(step));
            Some(*number)
        })
    }

    /// The most steps in one move.
    pub(crate) fn reach(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Multi => usize::MAX,
        }
    }
}
