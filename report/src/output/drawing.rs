//! Boards in boxes. The readers read them back.

use slide_engine::grid::Shape;
use slide_engine::{Face, Picture};
use unicode_width::UnicodeWidthStr;

/// Larger boards are named, not drawn.
const LARGEST_SIDE: usize = 30;

pub(crate) fn can_draw(shape: Shape) -> bool {
    shape.rows().max(shape.columns()) <= LARGEST_SIDE
}

/// The lines of a drawing, with the `marked` cells in brackets, and bold too if there is `colour`.
pub(crate) fn draw(board: &Picture, marked: &[usize], colour: bool) -> Vec<String> {
    let name = |face: &Face| match face {
        // In a single file, a row of nothing would not read back.
        Face::Blank if board.shape().is_line() => "_".to_owned(),
        Face::Blank => String::new(),
        face => face.to_string(),
    };
    let (columns, names) =
        (board.shape().columns(), Vec::from_iter(board.faces().iter().map(name)));
    let width = names.iter().map(|name| name.width()).fold(1, usize::max);
    let rule = format!("+{}", format!("{}+", "-".repeat(width + 2)).repeat(columns));
    let cell = |(cell, name): (usize, &String)| {
        let padded = " ".repeat(width - name.width()) + name;
        match marked.contains(&cell) {
            false => format!(" {padded} |"),
            true if colour => format!("\x1b[1;36m[{padded}]\x1b[0m|"),
            true => format!("[{padded}]|"),
        }
    };
    let cells = Vec::from_iter(names.iter().enumerate().map(cell));
    let rows = cells.chunks(columns).map(|row| format!("|{}", row.concat()));
    [rule.clone()].into_iter().chain(rows).chain([rule]).collect()
}
