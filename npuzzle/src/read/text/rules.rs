//! The forms that a board takes in free text. The first rule that applies to a window wins.

use slide_engine::grid::{Grid, Shape};

use super::flat::{Flat, flat, unclear};
use super::grid::{board, grid};
use super::history::Fault;
use super::line::{Form, Line};
use super::spelling::{is_letter, is_letters, packed_text, respell};
use super::tokens::OTHER;
use super::window::{Next, Pending, Window};
use crate::model::Board;
use crate::read::error::count;

/// What some lines turn out to be.
pub(super) enum Item {
    Nothing,
    Label,
    /// A size or a count, which the next board will tell apart.
    Number(u32),
    Size(usize, usize),
    Board(Result<Board, Fault>),
    Flat(Flat),
    /// A board and its goal.
    Pair(Board, Board),
}

/// How many of the window's lines a rule uses, and what they are, if it applies.
type Found = Pending<Option<(usize, Item)>>;
type Rule = fn(Window) -> Found;

/// Each rule with an example, which the test below holds it to.
const RULES: &[(Rule, &str)] = &[
    (typed_line, "103425786"),
    (boards_in_a_list, "[[1,0,3,4,2,5,7,8,6], [8,6,7,2,5,4,3,0,1]]"),
    (rows_in_a_group, "1 0 3/4 2 5/7 8 6"),
    (tile_positions, "2 2\nstarting positions\n1 0 2 3\ngoal positions\n0 1 2 3"),
    (size_that_fits, "3 2\n1 0\n2 3\n4 5"),
    (one_value_a_line, "2x2\n1\n0\n2\n3"),
    (packed_rows, "103\n425\n786"),
    (letter_rows, "A _ C\nD B E\nG H F"),
    (rows_of_a_grid, "1 0 3\n4 2 5\n7 8 6"),
    (one_line, "7  1 0 3 4 2 5 7 8 6"),
    (prose, "a,b,c\n1,0,3\n4,2,5\n7,8,6"),
    (two_sides, "3 3\n103425786"),
    (size_or_count, "3\n1 0 3\n4 2 5\n7 8 6"),
];

/// What the first lines of `window` are. Lines that no rule takes are a bad board.
pub(super) fn apply(window: Window) -> Pending<(usize, Item)> {
    for (rule, _example) in RULES {
        if let Some(found) = rule(window)? {
            #[cfg(test)]
            tests::APPLIED.with_borrow_mut(|applied| applied.push(_example));
            return Ok(found);
        }
    }
    bad_board(window)
}

/// A line that can be only one thing.
fn typed_line(window: Window) -> Found {
    let head = &window.lines[0];
    let item = match head.form {
        Form::End => Item::Nothing,
        Form::Size(rows, columns) => Item::Size(rows.into(), columns.into()),
        Form::Whole => whole_board(window),
        Form::Label if !heads_positions(head) => Item::Label,
        Form::Label => {
            let rows = window.leading(usize::MAX, |it| it.is_row() || heads_positions(it))?;
            let cause = "a list of positions needs the width and height, the start, then the goal";
            return Ok(Some((rows.len(), Item::Board(Err(Fault::new(head.at, cause))))));
        }
        _ => return Ok(None),
    };
    Ok(Some((1, item)))
}

fn whole_board(window: Window) -> Item {
    Item::Board(flat(&window.lines[0], window.size, window.extras).map(|flat| flat.board))
}

/// A list within a list that is a whole board, and not a row.
fn boards_in_a_list(window: Window) -> Found {
    let (head, values) = (&window.lines[0], window.lines[0].filled());
    let Form::Nested { is_matrix } = head.form else { return Ok(None) };
    let is_board = if let Some(size) = window.size {
        values > size.columns() && head.fits(size.cells())
    } else if let Some(next) = window.line(1)?.filter(|next| next.is_nested()) {
        // Two rows of one board have no value in common, and two boards have all.
        let repeats = head.totals.plus(next.totals).is_spoilt;
        repeats && values >= 8 && head.looks_flat() && !next.is_mostly_beyond(values)
    } else if !is_matrix || window.previous == Some((1, values)) {
        true
    } else if values >= 9 && values.isqrt().pow(2) == values {
        let fault = unclear(head, "this could be one square board or one row".into());
        return Ok(Some((1, Item::Board(Err(fault)))));
    } else {
        false
    };
    Ok(is_board.then(|| (1, whole_board(window))))
}

/// Rows between slashes, or lists within a list.
fn rows_in_a_group(window: Window) -> Found {
    let Window { lines: [head, ..], size, history, .. } = window else { return Ok(None) };
    if head.is_row() {
        return Ok(None);
    }
    let rows = window.leading(usize::MAX, |it| it.is_grouped_with(head))?;
    let read = grid(rows, size, history).or_else(|fault| match respell(rows, history) {
        respelt if respelt.len() == rows.len() => grid(&respelt, size, history),
        _ => Err(fault),
    });
    // As in `due 1/2/26`.
    let is_prose =
        || rows.iter().all(|row| row.is_prose) && rows.iter().map(Line::filled).sum::<usize>() < 4;
    Ok(Some((
        rows.len(),
        if read.is_err() && is_prose() { Item::Label } else { Item::Board(read) },
    )))
}

/// Burns and Ruml's files: the width and height, then each tile's cell on the board and in the goal.
fn tile_positions(window: Window) -> Found {
    let head = &window.lines[0];
    let Some(Ok(shape)) = sides(head).map(|(width, height)| Shape::new(height, width)) else {
        return Ok(None);
    };
    let (mut used, mut boards) = (1, Vec::new());
    while boards.len() < 2 && window.line(used)?.is_some_and(heads_positions) {
        let rest = window.from(used + 1);
        let Some(first) = rest.row(0)? else { break };
        let rows = rest.leading(shape.cells().div_ceil(first.filled()), Line::is_row)?;
        used += 1 + rows.len();
        boards.push(board(shape, rows.iter().flat_map(Line::values), true).map(inverse));
    }
    let item = match (boards.pop(), boards.pop()) {
        (None, _) => return Ok(None),
        (Some(Ok(goal)), Some(Ok(board))) => Item::Pair(board, goal),
        (_, Some(Err(fault))) | (Some(Err(fault)), _) => Item::Board(Err(fault)),
        (_, None) => Item::Board(Err(Fault::new(head.at, "the goal positions are missing"))),
    };
    Ok(Some((used, item)))
}

fn heads_positions(line: &Line) -> bool {
    let text = || line.label.as_ref().map_or("", |label| &label.text).to_ascii_lowercase();
    line.form == Form::Label
        && ["starting positions", "goal positions"].iter().any(|start| text().starts_with(start))
}

fn inverse(positions: Board) -> Board {
    let mut tiles = vec![0; positions.shape().cells()];
    (0..).zip(positions.tiles()).for_each(|(tile, position)| tiles[position as usize] = tile);
    Board::new(positions.shape(), &tiles).expect("the inverse of a permutation is one")
}

/// The two numbers of a line that could be a size.
fn sides(line: &Line) -> Option<(usize, usize)> {
    let [first, second] = line.cells.first_chunk()?.map(|cell| cell.value);
    let are_sides = line.filled() == 2 && [first, second].iter().all(|it| (1..OTHER).contains(it));
    are_sides.then_some((first as usize, second as usize))
}

/// A size that could be taken for tiles, but for the board of that size after it.
fn size_that_fits(window: Window) -> Found {
    let (head, given) = (&window.lines[0], window.size);
    let (first, second) = match (sides(head), head.lone()) {
        (Some(sides), _) if given.is_none() => sides,
        (_, Some(side)) => (side.value as usize, side.value as usize),
        _ => return Ok(None),
    };
    // With the rows up to an empty line, it makes a board itself.
    if head.filled() == 2
        && let Some((height, _)) = rows_of_a_grid(window)?
        && window.has_gap_after(height)
    {
        return Ok(None);
    }
    // Some write the width first. The rows show which is meant.
    for shape in [Shape::new(first, second), Shape::new(second, first)].into_iter().flatten() {
        let rest = Window { size: Some(shape), ..window.from(1) };
        let fits = if given.is_some_and(|given| given != shape) || rest.row(0)?.is_none() {
            false
        } else if head.filled() == 2 {
            is_board(one_value_a_line(rest))?
                || is_board(rows_of_a_grid(rest))?
                || is_board(one_line(rest))?
        } else {
            // Three digits are likelier a packed row. And with a size given, this may be a tile.
            let is_packed = first > 99 && is_board(packed_rows(window))?;
            let is_tile = is_board(one_value_a_line(window))?
                && window.leading(shape.cells() + 2, Line::is_lone)?.len() != shape.cells() + 1;
            !is_packed && !is_tile && is_board(one_value_a_line(rest))?
        };
        if fits {
            return Ok(Some((1, Item::Size(shape.rows(), shape.columns()))));
        }
    }
    Ok(None)
}

fn is_board(found: Found) -> Pending<bool> {
    Ok(matches!(found?, Some((_, Item::Board(Ok(_)) | Item::Flat(_)))))
}

fn one_value_a_line(window: Window) -> Found {
    let Some(size) = window.size else { return Ok(None) };
    let is_tile = |line: &Line| line.is_lone() && !line.is_mostly_beyond(size.cells() + 1);
    let rows = window.leading(size.cells(), is_tile)?;
    let read =
        (rows.len() == size.cells()).then(|| board(size, rows.iter().flat_map(Line::values), true));
    Ok(read.filter(Result::is_ok).map(|board| (rows.len(), Item::Board(board))))
}

/// Lone values of about one length, read again as one tile a character.
fn packed_rows(window: Window) -> Found {
    let head = &window.lines[0];
    let Some(text) = packed_text(head, window.history) else { return Ok(None) };
    // Three or so digits may as well be a size or a count, and other text may be a word.
    let is_number = text.len() < 8 && text.iter().all(u8::is_ascii_digit);
    respelt(window, 0, |rows, alike| {
        let is_count = || Ok(window.previous.is_none() && rows.from(1).starts_board()?);
        Ok((alike == 1 && (is_number || head.is_prose))
            || (is_number
                && (text.len() < 3
                    || rows.tiles_missing(3, text.len())? > text.len()
                    || is_count()?)))
    })
}

/// `A` for 1, `B` for 2, and so on.
fn letter_rows(window: Window) -> Found {
    let head = &window.lines[0];
    if !is_letters(head, window.history) {
        return Ok(None);
    }
    // A header such as `a,b,,c` or `a b c d e f g h i` is no board.
    let has_blank = head.has_empty() || head.values().any(|it| !is_letter(it, window.history));
    respelt(window, if has_blank { 8 } else { usize::MAX }, |rows, alike| {
        let counts_up = rows.lines[0].values().is_sorted_by_key(|cell| cell.value);
        Ok(alike == 1 && (counts_up || (!has_blank && window.previous.is_none())))
    })
}

/// The board in the leading rows, once they are respelt. One on a line has at least `fewest` tiles.
/// If there is none, they are a bad board unless `is_other` says so of them and of their number.
fn respelt(
    window: Window,
    fewest: usize,
    is_other: impl Fn(Window, usize) -> Pending<bool>,
) -> Found {
    let mut rows = respell(window.lines, window.history);
    let alike = rows.len();
    // The line after them shows whether a board ends there.
    rows.extend(window.lines.get(alike).cloned());
    let next = if rows.len() > alike { Next::End } else { window.next };
    let window = Window { lines: &rows, next, ..window };
    if let Some(found) = rows_of_a_grid(window)?.filter(|found| found.0 <= alike) {
        return Ok(Some(found));
    } else if rows[0].filled() >= fewest
        && let Some((_, Item::Flat(flat))) = one_line(window)?
    {
        return Ok(Some((1, Item::Board(Ok(flat.board)))));
    }
    window.line(1)?;
    if is_other(window, alike)? { Ok(None) } else { bad_board(window).map(Some) }
}

fn rows_of_a_grid(window: Window) -> Found {
    let rows = match window.size {
        Some(size) => window.leading(size.rows(), |it| it.is_row() && it.fits(size.columns()))?,
        None => &window.lines[..window.grid_height()?.unwrap_or(0)],
    };
    let is_whole = rows.len() >= window.size.map_or(1, Shape::rows);
    let Some(Ok(board)) = is_whole.then(|| grid(rows, window.size, window.history)) else {
        return Ok(None);
    };
    let ends = window.size.is_some() || window.ends_after(rows.len(), board.shape().cells())?;
    Ok(ends.then_some((rows.len(), Item::Board(Ok(board)))))
}

fn one_line(window: Window) -> Found {
    let head = &window.lines[0];
    let Ok(flat) = flat(head, window.size, window.extras) else { return Ok(None) };
    let ends = window.size.is_some() || window.ends_after(1, flat.board.shape().cells())?;
    Ok(ends.then_some((1, Item::Flat(flat))))
}

/// Words with a few numbers among them, or a header such as `a,b,c`.
fn prose(window: Window) -> Found {
    Ok(window.lines[0].is_prose.then_some((1, Item::Label)))
}

/// A size such as `2 3`, before a board that may be bad.
fn two_sides(window: Window) -> Found {
    let Some((rows, columns)) = sides(&window.lines[0]) else { return Ok(None) };
    let is_size = match (window.size, window.row(1)?) {
        (Some(given), _) if (given.rows(), given.columns()) != (rows, columns) => false,
        // It may be the first row.
        (Some(_), Some(next)) if columns == 2 && next.fits(2) => {
            is_board(rows_of_a_grid(window.from(1)))?
        }
        (None, Some(next)) if next.filled() == 2 => false,
        (Some(_), _) => true,
        (None, _) if rows == columns => true,
        (None, Some(next)) => [1, columns, rows.saturating_mul(columns)].contains(&next.filled()),
        (None, None) => window.line(1)?.is_some_and(|next| next.form != Form::Label),
    };
    Ok(is_size.then_some((1, Item::Size(rows, columns))))
}

/// One number, before a board that may be bad.
fn size_or_count(window: Window) -> Found {
    let (head, rest) = (&window.lines[0], window.from(1));
    let Some(number @ 1..OTHER) = head.lone().map(|cell| cell.value) else { return Ok(None) };
    // With an empty cell beside it, this may be a row of two that has the blank.
    if head.has_empty()
        && rest.row(0)?.is_some_and(|it| it.filled() == 2)
        && !rest.starts_board()?
    {
        return Ok(None);
    }
    // A count and a size are two lone numbers at most. Tiles go on.
    let cells = window.size.map_or(u64::from(number).pow(2), |size| size.cells() as u64);
    let is_packed = |line| packed_text(line, window.history).is_some_and(|text| text.len() > 2);
    let has_tiles = matches!(rest.leading(2, |it| it.is_lone() && !it.is_prose)?, [first, second]
        if cells > 100 || !(is_packed(first) || is_packed(second)))
        && !is_board(packed_rows(rest))?
        && size_that_fits(rest)?.is_none();
    Ok(match (has_tiles, window.size) {
        (false, _) => Some((1, Item::Number(number))),
        (true, None) => Some((1, Item::Size(number as usize, number as usize))),
        (true, Some(_)) => None,
    })
}

fn bad_board(window: Window) -> Pending<(usize, Item)> {
    let (head, size) = (&window.lines[0], window.size);
    let is_row = size.is_some_and(|size| head.filled() <= size.columns() + 1 && size.rows() > 1);
    let height = match size {
        Some(size) if head.cells.len() == 1 => return bad_column(window, size),
        Some(size) if !is_row && head.filled() + 3 >= size.cells() => 1,
        _ => window.bad_height()?,
    };
    let as_grid = || Item::Board(grid(&window.lines[..height], size, window.history));
    Ok((height, if height == 1 && !is_row { whole_board(window) } else { as_grid() }))
}

fn bad_column(window: Window, size: Shape) -> Pending<(usize, Item)> {
    let (rows, cells) = (window.leading(size.cells(), Line::is_lone)?, size.cells());
    let read = if rows.len() == cells {
        board(size, rows.iter().flat_map(Line::values), true)
    } else {
        let needs = format!("a {size} board needs {} here", count(cells, "value"));
        Err(Fault::new(rows[0].at, format!("{needs}, but there are {}", rows.len())))
    };
    Ok((rows.len(), Item::Board(read)))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use crate::read::Reader;

    thread_local! {
        /// The examples of the rules that have applied.
        pub(super) static APPLIED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    }

    #[test]
    fn each_example_is_read_by_its_rule() {
        for (_, example) in super::RULES {
            APPLIED.take();
            // A leading space keeps a line from the short cut.
            assert!(
                Reader::new(format!(" {example}").as_bytes()).all(|read| read.is_ok()),
                "{example}"
            );
            assert!(APPLIED.take().contains(example), "{example}");
        }
    }
}
