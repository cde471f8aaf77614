//! Short cuts for the forms in which large batches usually come. The general reader makes the same
//! of them, only several times slower.

use slide_engine::grid::{Permutation, Shape};

use super::dialect::Dialect;
use crate::tiles::{Spelling, Tiles};

const MOST_CELLS: usize = 32;

/// The board on a `line` such as `1 0 3/4 2 5/7 8 6` or `103425786`, if it is valid and written just
/// so. If the line `is_alone`, so that no row follows it, `[1,0,3,4,2,5,7,8,6]` will do too.
#[inline(always)]
pub(super) fn tidy(line: &str, dialect: &Dialect, is_alone: bool) -> Option<Tiles> {
    let mut tiles = [0; MOST_CELLS];
    let (shape, shows_rows) = match line.as_bytes() {
        digits if digits.len() == 9 && digits.iter().all(u8::is_ascii_digit) => {
            tiles.iter_mut().zip(digits).for_each(|(tile, digit)| *tile = u32::from(digit - b'0'));
            (Shape::new(3, 3).ok()?, false)
        }
        [b'[', list @ .., b']'] if is_alone => {
            let cells = rows(list, b',', &mut tiles).filter(|it| it.rows() == 1)?.cells();
            (Shape::new(cells.isqrt(), cells.isqrt()).ok().filter(|it| it.cells() == cells)?, false)
        }
        text => (rows(text, b' ', &mut tiles).filter(|shape| !shape.is_line())?, true),
    };
    let is_assumed = !shows_rows
        && (dialect.stated.may_reshape() || dialect.goal_shape.is_some_and(|it| it != shape));
    let fits = dialect.given.is_none_or(|size| size == shape) && !dialect.stated.is_due;
    let tiles = Permutation::new(shape, &tiles[..shape.cells()]).ok()?;
    (fits && !is_assumed && !dialect.has_names())
        .then_some(Tiles::Numbered(tiles, Spelling::Numbers))
}

/// Fills `tiles` from numbers with one `separator` between them, and a slash between rows.
#[inline]
fn rows(mut rest: &[u8], separator: u8, tiles: &mut [u32]) -> Option<Shape> {
    let (mut columns, mut in_row, mut rows) = (0, 0, 1);
    for tile in tiles {
        let (number, after) = match *rest {
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref after @ ..] => {
                (10 * (tens - b'0') + (ones - b'0'), after)
            }
            [ones @ b'0'..=b'9', ref after @ ..] => (ones - b'0', after),
            _ => return None,
        };
        (*tile, in_row) = (number.into(), in_row + 1);
        let is_full = rows == 1 || in_row == columns;
        match after.first() {
            Some(&mark) if mark == separator => {}
            Some(b'/') if is_full => (columns, in_row, rows) = (in_row, 0, rows + 1),
            None if is_full => return Shape::new(rows, in_row).ok(),
            _ => return None,
        }
        rest = &after[1..];
    }
    None
}
