//! Boards in boxes. The readers read them back.

use slide_engine::grid::{Direction, Pieces, Shape};
use slide_engine::{Face, Picture};
use unicode_width::UnicodeWidthStr;

/// Larger boards are named, not drawn.
const LARGEST_SIDE: usize = 30;

pub(crate) fn can_draw(shape: Shape) -> bool {
    shape.rows().max(shape.columns()) <= LARGEST_SIDE
}

/// The lines of a drawing, with the `marked` cells in brackets, and bold too if there is `colour`.
pub(crate) fn draw(board: &Picture, marked: &[usize], colour: bool) -> Vec<String> {
    let is_whole = board.pieces() != Pieces::Tiles;
    let name = |face: &Face| match face {
        Face::Blank if is_whole => ".".to_owned(),
        // In a single file, a row of nothing would not read back.
        Face::Blank if board.shape().is_line() => "_".to_owned(),
        Face::Blank => String::new(),
        face => face.to_string(),
    };
    let (columns, names) =
        (board.shape().columns(), Vec::from_iter(board.faces().iter().map(name)));
    let width = names.iter().map(|name| name.width()).fold(1, usize::max);
    // No line runs through a piece, or through open floor.
    let is_open = |cell: usize, way| {
        let (face, next) = (&board.faces()[cell], board.shape().step(cell, way));
        is_whole && next.is_some_and(|next| board.faces()[next] == *face)
    };
    let cell = |(cell, name): (usize, &String)| {
        let padded = " ".repeat(width - name.width()) + name;
        let side = if is_open(cell, Direction::Right) { ' ' } else { '|' };
        match marked.contains(&cell) {
            false => format!(" {padded} {side}"),
            true if colour => format!("\x1b[1;36m[{padded}]\x1b[0m{side}"),
            true => format!("[{padded}]{side}"),
        }
    };
    // The line above or below the row that starts at `first`.
    let rule = |first: usize, way| {
        let corner = |left: Option<usize>, right: Option<usize>| {
            let is_across = left.into_iter().chain(right).any(|cell| !is_open(cell, way));
            let is_upright = |cell| !is_open(cell, Direction::Right);
            let is_down = left.is_none_or(|it| {
                is_upright(it) || board.shape().step(it, way).is_some_and(is_upright)
            });
            [[' ', '|'], ['-', '+']][usize::from(is_across)][usize::from(is_down)]
        };
        let side = |cell: usize| {
            let line = if is_open(cell, way) { " " } else { "-" }.repeat(width + 2);
            format!("{line}{}", corner(Some(cell), board.shape().step(cell, Direction::Right)))
        };
        format!(
            "{}{}",
            corner(None, Some(first)),
            String::from_iter((first..first + columns).map(side))
        )
    };
    let cells = Vec::from_iter(names.iter().enumerate().map(cell));
    let mut lines = vec![rule(0, Direction::Up)];
    for (first, row) in (0..).step_by(columns).zip(cells.chunks(columns)) {
        lines.push(format!("|{}", row.concat()));
        lines.extend(
            (is_whole || first + columns == cells.len()).then(|| rule(first, Direction::Down)),
        );
    }
    lines
}
