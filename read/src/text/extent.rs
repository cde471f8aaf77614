//! Finds where the first board of a block starts and ends.
//!
//! The first rows of a board can be a whole smaller board, and so can the last. So a block is cut
//! only where a row repeats a tile, which no row of the same board can do.

use slide_engine::grid::Shape;

use super::block::{Block, is_near_board};
use super::grid::usual_width;
use super::row::{Form, Row};

/// What the first rows of a block are.
pub(super) enum Cut {
    /// So many rows are one board, good or bad.
    Board(usize),
    /// The first row is a size, a count or an index.
    Numbers(usize, usize),
}

impl Block<'_> {
    /// What the first rows are, if that is certain. With `is_closed`, no more rows belong to them.
    pub(super) fn cut(&self, is_closed: bool) -> Option<Cut> {
        let (head, length) = (self.rows.first()?, self.rows.len());
        if let Some((first, second)) = head.sides().filter(|&it| self.is_header(it, is_closed)) {
            return Some(Cut::Numbers(first, second));
        }
        let (column, is_nested) = (self.column(), head.form == Form::Nested);
        let height = match (head.form, column, self.dialect.given) {
            (Form::Packed, ..) => Some(1),
            (Form::Slashed, ..) | (Form::Nested, Some(_), _) => None,
            (.., Some(size)) if self.may_have_title(size, is_closed) => None,
            (_, Some(size), _) => Some(size.cells()),
            (.., Some(size)) if head.is_flat(size) => Some(1),
            (.., Some(size)) => Some(size.rows()).filter(|_| !is_nested),
            _ => self.first_height().filter(|&height| height == 1 || !is_nested),
        };
        let most = column.map_or(2 * Shape::MAX_SIDE, |size| size.cells() + 1);
        match height.filter(|&height| height <= length) {
            None if is_closed || length > most => Some(Cut::Board(self.last_height())),
            height => height.map(Cut::Board),
        }
    }

    /// All the rows, unless they make no board and those before an empty line do.
    fn last_height(&self) -> usize {
        let gap = self.rows.iter().skip(1).position(|row| row.follows_gap).map_or(0, |at| at + 1);
        let is_two = gap > 1 && is_near_board(&self.rows[..gap], 0);
        if is_two && !self.dialect.is_board(self.rows) { gap } else { self.rows.len() }
    }

    /// Whether the first row may be no part of the board of the `given` size that it seems to start.
    fn may_have_title(&self, given: Shape, is_closed: bool) -> bool {
        let (head, length) = (&self.rows[0], self.rows.len());
        let height = self.column().map_or(given.rows(), Shape::cells);
        if head.sides() == Some((given.rows(), given.columns())) {
            length == height && (head.whole.is_some() || !self.dialect.is_board(self.rows))
        } else {
            // Where any word may be a tile, only a count of the rows shows a title.
            head.is_prose && self.dialect.alphabet.is_open() && !(is_closed && length % height == 0)
        }
    }

    /// Whether the first row, which has these numbers, is no row of a board.
    fn is_header(&self, sides @ (first, second): (usize, usize), is_closed: bool) -> bool {
        let ([head, rest @ ..], dialect) = (self.rows, self.dialect) else { return false };
        let is_stated = |size: Shape| (size.rows(), size.columns()) == sides;
        let Some(next) = rest.first() else {
            let is_usual = dialect.previous.is_none_or(|it| it == (1, head.filled));
            let is_row = dialect.given.is_some_and(|size| size.columns() == 2 && !is_stated(size));
            let may_be_board = if head.whole.is_some() { is_usual } else { dialect.stated.is_due };
            let is_tiles = (head.whole.is_none() && is_row)
                || (may_be_board && head.filled > 1 && dialect.is_board(self.rows));
            return is_closed && !is_tiles;
        };
        let height = match (self.column(), head.whole) {
            // A count and then a size.
            (Some(size), _) if is_closed && rest.len() == 1 => return size.cells() > 2,
            (Some(size), _) => size.cells(),
            (_, Some(_)) if next.whole.is_some() => {
                return (is_closed || rest.len() == 8) && !self.starts_packed();
            }
            // No row has a tile twice.
            (_, None) if first == second && !dialect.has_names() => return true,
            _ if (next.filled..=next.filled + 1).contains(&second) => first,
            _ => second,
        };
        let Some(board) = rest.get(..height).filter(|_| height > 0) else { return false };
        let mut sized = dialect.clone();
        let shape = self.column().or_else(|| Shape::new(height, first + second - height).ok());
        sized.given =
            shape.filter(|&size| dialect.given.is_none_or(|it| it == size && is_stated(it)));
        // Where it could be a row as well, the other sizes or the end of the block decide.
        let is_row = head.filled == next.filled && is_near_board(&self.rows[..height], 0);
        let is_again = dialect.stated.shape().is_some_and(is_stated)
            || rest.get(height).map_or(is_closed, |after| after.sides() == Some(sides));
        sized.given.is_some() && (is_again || !is_row) && sized.is_board(board)
    }

    /// Whether the first rows, which are numbers, are a packed board or nearly.
    fn starts_packed(&self) -> bool {
        let is_top = |height| is_near_board(&self.rows[..height], height * self.rows[0].filled / 5);
        match self.rows[0].filled {
            2 => self.dialect.is_board(self.rows),
            _ => (2..=self.rows.len()).any(is_top),
        }
    }

    /// The height of the first board, once a row of the next has come.
    fn first_height(&self) -> Option<usize> {
        let (rows @ [head, second, ..], dialect) = (self.rows, self.dialect) else { return None };
        if dialect.has_names() {
            let is_flat = |row: &Row| {
                row.filled >= 9 && dialect.flat(row, &[]).is_ok_and(|it| dialect.is_sound(&it.0))
            };
            return (is_flat(head) && is_flat(second)).then_some(1);
        } else if [head, second].iter().all(|row| row.is_two_boxes(row.cells.len() / 2)) {
            return None;
        }
        let (first, width) = (first_repeat(rows)?, usual_width(rows));
        let is_after_line = width > 4 && dialect.previous == Some((1, width));
        let is_beyond =
            second.is_mostly_beyond(head.filled) || head.is_mostly_beyond(second.filled);
        if (is_after_line || head.looks_flat() || second.looks_flat()) && !is_beyond {
            return Some(1);
        }
        let usual = dialect.previous.filter(|it| it.1 == width).map_or(width, |it| it.0);
        let heights = [first, dialect.stated.shape().map_or(usual, Shape::rows)];
        // A large board is looked at only when a row may change the verdict.
        let is_due =
            |height| height * width < 1000 || [height + 1, 2 * height].contains(&rows.len());
        heights
            .into_iter()
            .find(|&it| (first..rows.len()).contains(&it) && is_due(it) && self.ends_at(it))
    }

    /// Whether the first `height` rows are a board, or nearly, and the next starts another.
    fn ends_at(&self, height: usize) -> bool {
        let (board, next) = self.rows.split_at(height);
        let (width, is_broken) = (usual_width(board), board[1..].iter().any(|row| row.follows_gap));
        let is_usual = self.is_usual(height) && (!is_broken || next[0].follows_gap);
        let is_whole = is_usual || (height > 1 && next[0].filled > width);
        // With a slip, it may be the top of a larger board, unless others are like it.
        let slips = (height * width / 4).min(1 + usize::from(is_usual));
        let is_known = is_usual && self.dialect.previous == Some((height, width));
        let is_like_others = || {
            (is_known && board[0].sides().is_none())
                || next.get(..height).is_some_and(|next| is_near_board(next, slips))
        };
        height * width >= 4
            && !next[0].is_mostly_beyond(height * width)
            && ((is_whole && is_near_board(board, 0))
                || (is_near_board(board, slips) && is_like_others()))
    }
}

/// The first of `rows` that has a tile of an earlier one.
fn first_repeat(rows: &[Row]) -> Option<usize> {
    let (mut small, mut greatest, mut cells) = (0, 0, 0);
    rows.iter().position(|row| {
        let is_repeat = small & row.small != 0;
        (small, greatest) = (small | row.small, greatest.max(row.greatest as usize));
        // Past the small numbers, it shows in there being more cells than tiles.
        let is_full = small == u64::MAX && greatest <= cells && cells > 0;
        cells += row.filled;
        is_repeat || is_full
    })
}
