//! Finds where a board ends, among rows that do not say.
//!
//! The first rows of a board can be a whole smaller board, and so can the last. So a valid board is
//! not enough: what follows must begin something new, and a bad board reaches to where one does.

use slide_engine::grid::Shape;

use super::flat::flat;
use super::line::{Line, Totals, usual_width};
use super::window::{Next, Pending, Window};

impl Window<'_> {
    /// The most leading rows that add up to a board of two or more rows and columns.
    pub(super) fn grid_height(&self) -> Pending<Option<usize>> {
        let (Some(first), Some(second)) = (self.row(0)?, self.row(1)?) else { return Ok(None) };
        let width = first.filled().max(second.filled());
        let (mut totals, mut found) = (Totals::default(), None);
        for height in 1..=Shape::MAX_SIDE {
            let Some(row) = self.row(height - 1)? else { break };
            totals = totals.plus(row.totals);
            if !row.fits(width) || totals.is_spoilt || width < 2 {
                break;
            }
            if height > 1 && totals.add_up_to_board(height, width) && !self.cuts_board(height)? {
                found = Some(height);
                if height == width && width > 2 && self.has_gap_after(height) {
                    break;
                }
            }
        }
        Ok(found)
    }

    pub(super) fn starts_board(&self) -> Pending<bool> {
        let is_flat = |row| flat(row, None, self.extras).is_ok();
        Ok(self.row(0)?.is_some_and(is_flat) || self.grid_height()?.is_some())
    }

    /// Whether the valid board of `cells` cells in the first `height` rows really ends there.
    pub(super) fn ends_after(&self, height: usize, cells: usize) -> Pending<bool> {
        let width = usual_width(&self.lines[..height]);
        let is_square = cells >= 9 && (height == 1 || height == width);
        if is_square && self.has_gap_after(height) {
            return Ok(true);
        }
        let Some(next) = self.row(height)? else { return Ok(true) };
        let is_unlike = if next.is_mostly_beyond(cells) {
            // These are the tiles that a larger board would go on with.
            !next.fits(width) && (is_square || next.follows_gap)
        } else {
            let is_familiar = is_square || self.previous == Some((height, width));
            is_familiar || next.follows_gap || !next.fits(width)
        };
        let (rest, may_be_size) = (self.from(height), next.filled() <= 2 && !next.fits(width));
        Ok(is_unlike
            || next.is_prose
            || next.is_marked()
            || self.has_gap_after(height)
            || rest.starts_board()?
            || (may_be_size && rest.from(1).starts_board()?)
            || (height > 1 && rest.tiles_missing(height, width)? <= 1))
    }

    /// How many rows the bad board at the start has.
    pub(super) fn bad_height(&self) -> Pending<usize> {
        let (most, mut height) = (self.size.map_or(usize::MAX, Shape::rows), 1);
        while height < most && !self.has_gap_after(height) && self.goes_on_after(height)? {
            height += 1;
        }
        Ok(height)
    }

    /// Whether the row after the first `height` is more of the same bad board.
    fn goes_on_after(&self, height: usize) -> Pending<bool> {
        let Some(next) = self.row(height)? else { return Ok(false) };
        let (head, rest) = (&self.lines[0], self.from(height));
        let width = usual_width(&self.lines[..=height]);
        let is_spacing = next.fits(width)
            && head.fits(width)
            && (height < width || self.size.is_some())
            && (!next.follows_gap || rest.line(1)?.is_none_or(|after| after.follows_gap));
        let is_set_off = (next.follows_gap && !is_spacing)
            || (next.is_prose && !next.fits(width))
            || next.is_marked();
        let is_one_line = height == 1 && head.looks_flat() && !next.is_mostly_beyond(head.filled());
        let may_be_flat = next.filled() >= 9 && (height == 1 || !next.fits(width));
        if is_set_off || is_one_line || (may_be_flat && flat(next, self.size, self.extras).is_ok())
        {
            return Ok(false);
        }
        let is_sized = |row: &Line| next.cells[0].value as usize == row.filled();
        if height > 1 && next.cells.len() == 1 && rest.row(1)?.is_some_and(is_sized) {
            return Ok(false);
        }
        // Two near misses of a usual shape are two boards.
        let is_usual =
            height == width || (height, width) == (1, 4) || self.previous == Some((height, width));
        Ok(!(self.size.is_none()
            && is_usual
            && self.tiles_missing(height, width)? <= height.min(2)
            && rest.tiles_missing(height, width)? <= 1))
    }

    /// How many tiles the first `height` rows lack to be a board `width` wide.
    pub(super) fn tiles_missing(&self, height: usize, width: usize) -> Pending<usize> {
        let rows = self.leading(height, Line::is_row)?;
        let mut is_present = vec![false; height * width];
        for cell in rows.iter().flat_map(Line::values) {
            is_present.get_mut(cell.value as usize).into_iter().for_each(|tile| *tile = true);
        }
        is_present[0] |= rows.iter().any(|row| row.filled() < width && row.has_empty());
        Ok(is_present.iter().filter(|is_present| !**is_present).count())
    }

    /// Whether an empty line ends the first `height` rows, and is not the spacing between all rows.
    pub(super) fn has_gap_after(&self, height: usize) -> bool {
        let has_gap = self.lines.get(height).map_or(self.next == Next::Gap, |it| it.follows_gap);
        has_gap && !self.lines[1..height].iter().all(|row| row.follows_gap)
    }

    /// Whether another board starts after an empty line within the first `height` rows, and goes on.
    fn cuts_board(&self, height: usize) -> Pending<bool> {
        let Some(gap) = (1..height).rfind(|&row| self.lines[row].follows_gap) else {
            return Ok(false);
        };
        let end = gap + 1 + self.lines[gap + 1..].iter().take_while(|it| !it.follows_gap).count();
        let is_whole = end < self.lines.len() || self.next != Next::Unknown;
        let next = if is_whole { Next::End } else { Next::Unknown };
        let other = Window { lines: &self.lines[gap..end], next, ..*self };
        Ok(other.grid_height()?.is_some_and(|rows| gap + rows > height))
    }
}
