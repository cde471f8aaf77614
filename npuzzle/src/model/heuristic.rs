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
    /// The sum of the tiles' straight-line distances from home, rounded up.
    Euclidean,
    /// The moves needed if any tile could jump into the blank.
    Gaschnig,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &[Self] = &[
        Self::Manhattan,
        Self::Misplaced,
        Self::LinearConflict,
        Self::Patterns,
        Self::Euclidean,
        Self::Gaschnig,
    ];

    /// `manhattan`, `misplaced`, `linear-conflict`, `patterns`, `euclidean` or `gaschnig`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Misplaced => "misplaced",
            Self::LinearConflict => "linear-conflict",
            Self::Patterns => "patterns",
            Self::Euclidean => "euclidean",
            Self::Gaschnig => "gaschnig",
        }
    }
}
