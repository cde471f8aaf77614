use super::shape::Shape;

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// There are more or fewer numbers than cells.
    #[error("a {shape} board has {} values, but there are {found}", shape.cells())]
    Count {
        /// The shape that was asked for.
        shape: Shape,
        /// How many numbers there are.
        found: usize,
    },
    /// A number is too large for the shape.
    #[error("{tile} is too large for a {shape} board, and {} is missing", describe(*missing))]
    TooLarge {
        /// The shape that was asked for.
        shape: Shape,
        /// Where the number stands.
        cell: usize,
        /// The number.
        tile: u32,
        /// The lowest tile that is nowhere.
        missing: u32,
    },
    /// A number stands twice.
    #[error("{} is repeated, and {} is missing", describe(*tile), describe(*missing))]
    Repeated {
        /// Where it stands the second time.
        cell: usize,
        /// The number.
        tile: u32,
        /// The lowest tile that is nowhere.
        missing: u32,
    },
}

fn describe(tile: u32) -> String {
    if tile == 0 { "the blank".to_owned() } else { format!("tile {tile}") }
}

/// Checks that `tiles` holds each of `0..cells` once, and returns the cell of the blank.
#[inline]
pub fn validate(shape: Shape, tiles: &[u32]) -> Result<usize, TileError> {
    // A small board that is valid needs only one word of bits.
    if tiles.len() < 64 && tiles.len() == shape.cells() {
        let (mut seen, mut blank) = (0_u64, 0);
        for (cell, &tile) in tiles.iter().enumerate() {
            seen |= 1 << tile.min(63);
            blank += usize::from(tile == 0) * cell;
        }
        if seen == (1 << tiles.len()) - 1 {
            return Ok(blank);
        }
    }
    validate_any(shape, tiles)
}

fn validate_any(shape: Shape, tiles: &[u32]) -> Result<usize, TileError> {
    if tiles.len() != shape.cells() {
        return Err(TileError::Count { shape, found: tiles.len() });
    }
    let mut seen = vec![false; tiles.len()];
    let (mut blank, mut first_wrong) = (0, None);
    for (cell, &tile) in tiles.iter().enumerate() {
        match seen.get_mut(tile as usize) {
            Some(seen @ false) => *seen = true,
            _ => first_wrong = first_wrong.or(Some((cell, tile))),
        }
        if tile == 0 {
            blank = cell;
        }
    }
    let Some((cell, tile)) = first_wrong else { return Ok(blank) };
    let missing = seen.iter().take_while(|&&seen| seen).count() as u32;
    Err(if (tile as usize) < tiles.len() {
        TileError::Repeated { cell, tile, missing }
    } else {
        TileError::TooLarge { shape, cell, tile, missing }
    })
}
