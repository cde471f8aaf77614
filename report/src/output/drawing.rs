//! Boards in boxes. The reader reads them back.

use slide_npuzzle::{Board, Grid};

/// Larger boards are named, not drawn.
const LARGEST_SIDE: usize = 30;

pub(crate) fn can_draw(board: &Board) -> bool {
    board.shape().rows().max(board.shape().columns()) <= LARGEST_SIDE
}

/// The lines of a drawing, with the tile `marked` in brackets, and bold too if there is `colour`.
pub(crate) fn draw(board: &Board, marked: Option<u32>, colour: bool) -> Vec<String> {
    let (shape, tiles) = (board.shape(), board.tiles().collect::<Vec<_>>());
    let width = (shape.cells() - 1).ilog10() as usize + 1;
    let rule = format!("+{}", format!("{}+", "-".repeat(width + 2)).repeat(shape.columns()));
    let cell = |&tile: &u32| match tile {
        // In a single file, a row of nothing would not read back.
        0 if shape.is_line() => format!(" {:>width$} |", "_"),
        0 => format!(" {:width$} |", ""),
        _ if Some(tile) != marked => format!(" {tile:width$} |"),
        _ if colour => format!("\x1b[1;36m[{tile:width$}]\x1b[0m|"),
        _ => format!("[{tile:width$}]|"),
    };
    let rows = tiles
        .chunks(shape.columns())
        .map(|row| format!("|{}", row.iter().map(cell).collect::<String>()));
    [rule.clone()].into_iter().chain(rows).chain([rule]).collect()
}
