//! Short cuts for the two forms in which large batches usually come.

use slide_engine::grid::Shape;

use crate::model::Board;

const MOST_CELLS: usize = 32;

/// The board on a line such as `1 0 3/4 2 5/7 8 6`, if it is small, valid and written just so.
/// The general reader makes the same of such a line, only several times slower.
#[inline]
pub(super) fn tidy_board(line: &[u8]) -> Option<Board> {
    let mut tiles = [0; MOST_CELLS];
    let (mut count, mut columns, mut in_row, mut rows) = (0, 0, 0, 1);
    let mut rest = line;
    loop {
        let (tile, after) = match *rest {
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref after @ ..] => {
                (10 * (tens - b'0') + (ones - b'0'), after)
            }
            [ones @ b'0'..=b'9', ref after @ ..] => (ones - b'0', after),
            _ => return None,
        };
        *tiles.get_mut(count)? = tile.into();
        count += 1;
        in_row += 1;
        match after.first() {
            Some(b' ') => {}
            Some(b'/') if in_row > 1 && (rows == 1 || in_row == columns) => {
                (columns, in_row, rows) = (in_row, 0, rows + 1)
            }
            None if in_row == columns => {
                return Board::new(Shape::new(rows, columns).ok()?, &tiles[..count]).ok();
            }
            _ => return None,
        }
        rest = &after[1..];
    }
}

/// The board on a line such as `103425786`, if it is valid.
#[inline]
pub(super) fn packed_board(line: &[u8]) -> Option<Board> {
    let digits: [u8; 9] = line.try_into().ok()?;
    Board::new(Shape::new(3, 3).ok()?, &digits.map(|digit| u32::from(digit ^ b'0'))).ok()
}
