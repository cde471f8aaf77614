//! Finds where a board ends, among lines that do not say.
//!
//! The first rows of a board can be a whole smaller board, so a valid board is not enough: what
//! follows must also begin something new.

use super::resolve::{Extras, flat, square_side, usual_width};
use super::row::{Row, Totals};

/// What is known to come after the rows in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Unknown,
    /// An empty line, which usually ends a board but may only be spacing.
    Gap,
    /// Nothing that could be part of the same board.
    Wall,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Clues {
    pub(super) extras: Option<Extras>,
    /// The rows and the values a row that the previous board, or a size line, leads one to expect.
    pub(super) expected: Option<(usize, usize)>,
    pub(super) is_interactive: bool,
}

/// Each number of leading rows that makes a valid board, with that board's cells, fewest first.
pub(super) fn valid_prefixes(
    rows: &[Row],
    extras: Option<Extras>,
) -> impl Iterator<Item = (usize, usize)> {
    let could_be_flat = |row: &&Row| {
        (row.filled().saturating_sub(3)..=row.filled() + 1)
            .any(|cells| square_side(cells).is_some())
    };
    let whole_line =
        rows.first().filter(could_be_flat).and_then(|row| flat(row, None, extras).ok());
    let whole_line =
        whole_line.map(|(board, _)| (1, slide_engine::grid::Grid::shape(&board).cells()));
    let width = rows.iter().take(2).map(Row::filled).max().unwrap_or(0);
    let mut totals = Totals::default();
    let grids = rows.iter().take_while(move |row| row.fits(width)).zip(1..).filter_map(
        move |(row, height)| {
            totals = totals.plus(row.totals);
            let cells = height * width;
            let is_valid = (totals.filled + usize::from(!totals.has_blank()) == cells
                && totals.add_up_to(cells - 1))
                || (height == width && totals.filled == cells && totals.add_up_to(cells));
            (is_valid && height > 1 && width > 1).then_some((height, cells))
        },
    );
    whole_line.into_iter().chain(grids)
}

pub(super) fn starts_board(rows: &[Row], extras: Option<Extras>) -> bool {
    valid_prefixes(rows, extras).next().is_some()
}

/// Whether more rows could still make one board of `rows`.
pub(super) fn could_grow(rows: &[Row]) -> bool {
    let width = rows.iter().take(2).map(Row::filled).max().unwrap_or(0);
    let totals = rows.iter().fold(Totals::default(), |totals, row| totals.plus(row.totals));
    !totals.is_spoilt() && rows.iter().all(|row| row.fits(width))
}

/// How many tiles `rows` lack to be a board `width` wide.
pub(super) fn tiles_missing(rows: &[Row], width: usize) -> usize {
    let mut present = vec![false; rows.len() * width];
    for cell in rows.iter().flat_map(Row::values) {
        present.get_mut(cell.value as usize).into_iter().for_each(|present| *present = true);
    }
    // The blank may be an empty cell.
    present[0] |= rows.iter().any(|row| row.filled() < width && row.has_empty());
    present.iter().filter(|present| !**present).count()
}

/// How many of `rows` make the next board, good or bad. `None` if that depends on what comes next.
pub(super) fn extent(rows: &[Row], next: Next, clues: Clues) -> Option<usize> {
    // A board may span an empty line, but not if that would cut into a board that starts there.
    let cuts_no_board = |&(height, _): &(usize, usize)| {
        let reaches_past = |gap: usize| {
            let run = 1 + rows[gap + 1..].iter().take_while(|row| !row.follows_gap).count();
            valid_prefixes(&rows[gap..gap + run], clues.extras)
                .any(|(length, _)| gap + length > height)
        };
        height == rows.len() || !(1..height).any(|gap| rows[gap].follows_gap && reaches_past(gap))
    };
    if let Some((height, cells)) = valid_prefixes(rows, clues.extras).filter(cuts_no_board).last()
        && ends_after(rows, height, cells, next, clues)?
    {
        return Some(height);
    }
    if next != Next::Wall && could_grow(rows) {
        return None;
    }
    extent_of_bad_board(rows, next, clues)
}

/// Whether the valid board in the first `height` rows really ends there.
fn ends_after(rows: &[Row], height: usize, cells: usize, next: Next, clues: Clues) -> Option<bool> {
    let (board, rest) = rows.split_at(height);
    let is_square =
        cells >= 9 && square_side(cells).is_some_and(|side| height == 1 || height == side);
    let is_spaced = || board[1..].iter().all(|row| row.follows_gap);
    let Some(follower) = rest.first() else {
        let has_blank = || board.iter().any(|row| row.totals.has_blank());
        let is_certain = match next {
            Next::Unknown => clues.is_interactive && is_square && has_blank(),
            Next::Gap => is_square && !is_spaced() && has_blank(),
            Next::Wall => true,
        };
        return is_certain.then_some(true);
    };
    let (width, goes_on) = (usual_width(board), follower.is_mostly_beyond(cells));
    if !goes_on && (follower.follows_gap || !follower.fits(width) || (height == 1 && is_square)) {
        return Some(true);
    }
    if next != Next::Wall && could_grow(rows) {
        return None;
    }
    let after_header = rest
        .get(1..)
        .filter(|_| follower.filled() <= 2 && !follower.fits(width))
        .unwrap_or_default();
    if starts_board(rest, clues.extras)
        || starts_board(after_header, clues.extras)
        || after_header.first().is_some_and(|row| row.cells.len() == 1)
    {
        return Some(true);
    }
    if follower.follows_gap {
        return Some(!(is_spaced() && follower.fits(width)));
    }
    // A mistyped board of the same size is still mostly made of its tiles.
    let slips = if is_square || clues.expected == Some((height, width)) { cells / 3 } else { 1 };
    if rest.len() >= height
        && tiles_missing(&rest[..height], width) <= slips
        && (height > 1 || follower.values().all(|cell| cell.value < 4 || follower.totals.words > 0))
    {
        return Some(true);
    }
    let may_yet_start = rest.len() < height
        || could_grow(rest)
        || (!after_header.is_empty() && could_grow(after_header));
    (next == Next::Wall || !may_yet_start).then_some(false)
}

/// A bad board reaches to the first place where another certainly starts. Cutting it short could
/// turn its last rows into a valid board that nobody wrote.
fn extent_of_bad_board(rows: &[Row], next: Next, clues: Clues) -> Option<usize> {
    let is_prose = |row: &Row| row.totals.words == row.filled();
    let head = &rows[0];
    let is_flat_board = |row: &Row| row.filled() >= 6 && !row.is_mostly_beyond(row.filled());
    if is_prose(head)
        || (is_flat_board(head)
            && rows.get(1).is_some_and(|row| !row.is_mostly_beyond(head.filled())))
    {
        return Some(1);
    }
    let width = usual_width(rows);
    let expected_height =
        clues.expected.filter(|expected| expected.1 == width).map(|expected| expected.0);
    let starts_another = |at: usize| {
        let (board, rest) = rows.split_at(at);
        let row = &rest[0];
        let is_spaced = at < width
            && row.fits(width)
            && rows[1..].iter().take(width - 1).all(|row| row.follows_gap);
        let is_size_line = row.cells.len() == 1
            && rest.get(1).is_some_and(|next| next.filled() == row.first().value as usize)
            && at > 1;
        let is_whole_line = row.filled() >= 9
            && (row.filled() != head.filled() || at == 1)
            && starts_board(&rest[..1], clues.extras);
        let follows_same_size =
            (at == width || Some(at) == expected_height || (at == 1 && width == 4))
                && rest.len() >= at
                && {
                    let missing = tiles_missing(board, width);
                    missing + tiles_missing(&rest[..at], width) <= 2 && (at > 1 || missing < 2)
                };
        (row.follows_gap && !is_spaced)
            || is_size_line
            || is_whole_line
            || follows_same_size
            || (is_prose(row) && !row.fits(width))
    };
    let is_over =
        next == Next::Wall || (next == Next::Gap && rows.len() > 1 && !rows[1].follows_gap);
    let is_typed_in_full =
        clues.is_interactive && (is_flat_board(head) || (rows.len() == width && width > 2));
    (1..rows.len())
        .find(|&at| starts_another(at))
        .or((is_over || is_typed_in_full).then_some(rows.len()))
}
