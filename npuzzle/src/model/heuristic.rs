/// An estimate of the moves left. None counts the blank, and none overestimates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The sum of the tiles' distances from home.
    #[default]
    Manhattan,
    /// The number of tiles that are not home.
    Misplaced,
    /// Manhattan distance, plus two for each tile that must leave its own row or column.
    LinearConflict,
    /// Pattern tables. They exist for up to 25 cells, on two or more rows and columns.
    Patterns,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &[Self] =
        &[Self::Manhattan, Self::Misplaced, Self::LinearConflict, Self::Patterns];

    /// `manhattan`, `misplaced`, `linear-conflict` or `patterns`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Misplaced => "misplaced",
            Self::LinearConflict => "linear-conflict",
            Self::Patterns => "patterns",
        }
    }
}
