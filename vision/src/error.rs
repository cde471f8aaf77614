use slide_engine::grid::Shape;

/// Why a picture gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is of a format that is not read, or of none.
    #[error("this is no PNG, JPEG, WebP, GIF or BMP picture; save it as one of those")]
    Format,
    /// Its decoder has refused it.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// It is past a limit.
    #[error("a picture may have up to 64 million pixels, in a file of up to 100 MB")]
    TooLarge,
    /// The size that was given is not one that is read.
    #[error("a board in a picture has from 2 to 10 rows and columns")]
    Size,
    /// The corners that were given enclose no board.
    #[error("the corners must go clockwise from the top left, around some of the picture")]
    Corners,
    /// There is no grid of numbers.
    #[error("no board of numbered tiles was found in the picture")]
    NoNumbers,
    /// There is no grid of the finished picture's pieces.
    #[error("no board with the pieces of the finished picture was found")]
    NoPieces,
    /// The board has another size than was given.
    #[error("the picture shows a {found} board, not {given}")]
    OtherSize {
        /// What the picture shows.
        found: Shape,
        /// What the user said.
        given: Shape,
    },
    /// It is not clear which board is meant.
    #[error("the picture shows more than one board; crop it to one")]
    SeveralBoards,
    /// Some cells could not be read for sure.
    #[error("unsure of {cells}; the likeliest reading is {board}")]
    Unsure {
        /// Their rows and columns, in words.
        cells: String,
        /// The likeliest board.
        board: String,
    },
}
