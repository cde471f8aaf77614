use super::metric::Metric;

/// What the cells of a board show, and so how they move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// Each cell is a tile of its own.
    #[default]
    Tiles,
    /// Cells with one name are one rigid piece, as in Klotski.
    Blocks,
    /// The same, but a piece moves only along its length, as in Rush Hour.
    Cars,
}

impl Pieces {
    /// All three.
    pub const ALL: &[Self] = &[Self::Tiles, Self::Blocks, Self::Cars];

    /// The most cells of a board with blocks, cars or walls.
    pub const MOST_CELLS: usize = 256;

    /// `tiles`, `blocks` or `cars`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Blocks => "blocks",
            Self::Cars => "cars",
        }
    }

    /// The metrics that they have. Their puzzles are published in the first.
    pub fn metrics(self) -> &'static [Metric] {
        match self {
            Self::Tiles => &[Metric::Single, Metric::Multi],
            Self::Blocks | Self::Cars => &[Metric::Piece, Metric::Straight, Metric::Single],
        }
    }
}
