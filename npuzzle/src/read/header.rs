//! Tells a size or a count from the first row of a board.

use super::extent::{Next, could_grow, starts_board, tiles_missing, valid_prefixes};
use super::row::{Cell, EMPTY, Row};
use super::tokens::WORD;

/// Enough lone values to tell packed rows from a large board written one value a line.
const LONE_ROWS_NEEDED: usize = 12;

/// What the first row in hand turns out to be.
pub(super) enum Head {
    /// Tiles.
    Tiles,
    /// Packed tiles, as are the lone values that follow.
    Packed,
    /// A size or a count, which the next board will tell apart.
    Number(Cell),
    /// A size that the board cannot show, since it has one value a line or rows and columns differ.
    Size(u32, u32),
}

/// `None` if that depends on what comes next.
pub(super) fn classify(rows: &[Row], next: Next) -> Option<Head> {
    let head = &rows[0];
    let is_closed = next == Next::Wall;
    if head.filled() == 1 {
        if starts_packed_grid(rows, next)? {
            return Some(Head::Packed);
        }
        return classify_lone(rows, is_closed);
    }
    let (&[a, b], true) = (&head.cells[..head.cells.len().min(2)], head.filled() == 2) else {
        return Some(Head::Tiles);
    };
    if [a.value, b.value].iter().any(|value| matches!(*value, 0 | WORD | EMPTY)) {
        return Some(Head::Tiles);
    }
    let size = Head::Size(a.value, b.value);
    let (height, width) = (a.value as usize, b.value as usize);
    let cells = height.saturating_mul(width);
    // Two equal numbers cannot be tiles.
    let Some(second) = rows.get(1).filter(|_| height != width) else {
        return (is_closed || height == width).then_some(size);
    };
    let rest = &rows[1..];
    if second.cells.len() == 1
        || (second.filled() > 3 && second.fits(cells))
        || (height == 1 && second.fits(width) && second.totals.add_up_to(width - 1))
    {
        return Some(size);
    }
    match valid_prefixes(rest, None).find(|&(_, found)| found == cells) {
        // Some write the width first. The rows show which is meant.
        Some((found, _)) if found == width => Some(Head::Size(b.value, a.value)),
        Some(_) => Some(size),
        None if !is_closed
            && rest.len() < height.max(width)
            && could_grow(rest)
            && !valid_prefixes(rows, None).any(|(_, cells)| cells >= 9) =>
        {
            None
        }
        None if height > 1
            && width > 2
            && !head.has_empty()
            && second.fits(width)
            && tiles_missing(rows, width) > 1 =>
        {
            Some(size)
        }
        None => Some(Head::Tiles),
    }
}

fn classify_lone(rows: &[Row], is_closed: bool) -> Option<Head> {
    let (head, number) = (&rows[0], *rows[0].first());
    if matches!(number.value, 0 | WORD) {
        return Some(Head::Tiles);
    }
    let Some(second) = rows.get(1) else { return is_closed.then_some(Head::Number(number)) };
    // This may be a row of two from a spreadsheet, whose other cell is the blank.
    if head.has_empty() && second.filled() == 2 {
        if starts_board(rows, None) {
            return Some(Head::Tiles);
        }
        if (!is_closed && could_grow(rows)) || !starts_board(&rows[1..], None) {
            return (is_closed || !could_grow(&rows[1..])).then_some(Head::Tiles);
        }
    }
    let cells = u64::from(number.value).pow(2);
    let is_tile = |row: &Row| {
        let is_padded = row.packed.as_ref().is_some_and(|text| text.len() > 2 && text[0] == b'0');
        row.filled() == 1 && u64::from(row.first().value) <= cells && !is_padded
    };
    if !is_tile(second) {
        return Some(Head::Number(number));
    }
    // A count may be followed by a size.
    match rows.get(2) {
        Some(third) if third.filled() > 1 || (is_closed && number.value > 9) => {
            Some(Head::Number(number))
        }
        None if !is_closed => None,
        _ => Some(Head::Size(number.value, number.value)),
    }
}

/// Whether the lone value that starts `rows` is packed tiles, rather than a number.
fn starts_packed_grid(rows: &[Row], next: Next) -> Option<bool> {
    let Some(text) = &rows[0].packed else { return Some(false) };
    if text[0] == b'0' || !text.iter().all(u8::is_ascii_digit) || text.len() > 7 {
        return Some(true);
    }
    let is_packed_row = |row: &&Row| {
        row.packed
            .as_ref()
            .is_some_and(|other| other.len().abs_diff(text.len()) <= 1 || other.len() == 2)
    };
    let unpacked: Vec<_> = rows
        .iter()
        .take(LONE_ROWS_NEEDED)
        .take_while(is_packed_row)
        .cloned()
        .map(unpacked)
        .collect();
    let has_repeat = unpacked[0].totals.is_spoilt();
    if text.len() > 3 && !has_repeat {
        return Some(true);
    }
    let first_board = valid_prefixes(&unpacked, None).last();
    if first_board
        .is_some_and(|(height, cells)| cells >= 9 || starts_board(&unpacked[height..], None))
    {
        return Some(true);
    }
    let is_count = || has_repeat && starts_board(&unpacked[1..], None);
    match rows.get(unpacked.len()) {
        None if next == Next::Unknown && unpacked.len() < LONE_ROWS_NEEDED => None,
        // More lone values follow: a size, unless this is a 3x3 with one slip.
        following
            if following.is_none_or(|row| row.filled() == 1 && !row.follows_gap)
                && (following.is_some() || next == Next::Unknown) =>
        {
            Some(
                text.len() == 3
                    && unpacked.len() >= 3
                    && tiles_missing(&unpacked[..3], 3) <= 1
                    && !is_count(),
            )
        }
        None if next == Next::Gap && unpacked.len() == 1 => None,
        _ => Some(unpacked.len() > 1 && !is_count()),
    }
}

fn unpacked(mut row: Row) -> Row {
    row.unpack();
    row
}
