//! A single row or column, in which tiles keep their order and only the blanks change places.
//!
//! Blanks keep their order too, so each is known by the tiles before it. A move changes that count for
//! one blank: by one, or by any number in the multi-tile metric. So each is best sent straight home.

use slide_engine::grid::Direction::{Down, Left, Right, Up};
use slide_engine::grid::Metric;

use crate::model::{BLANK, Kind, Move, Rules};

/// Each blank's cell and its home, from the last, with the fewest moves in all. `None` if the goal
/// does not allow the tiles' order.
pub(super) fn homes(rules: &Rules, kinds: &[Kind]) -> Option<Vec<(usize, usize)>> {
    const NEVER: u32 = u32::MAX / 2;
    let (blanks, tiles): (Vec<_>, Vec<_>) =
        (0..kinds.len()).partition(|&cell| kinds[cell] == BLANK);
    let allows =
        |home: usize, cell: usize| rules.wanted[home].is_none_or(|kind| kind == kinds[cell]);
    let most = if rules.metric == Metric::Multi { 1 } else { usize::MAX };
    // The fewest moves that fill the start of the line with so many tiles and so many blanks.
    let (mut moves, row) = (vec![NEVER; blanks.len() + 1], blanks.len() + 1);
    let mut ends_in_blank = vec![false; (tiles.len() + 1) * row];
    moves[0] = 0;
    for (placed, holes) in (0..ends_in_blank.len()).map(|it| (it / row, it % row)).skip(1) {
        let home = placed + holes - 1;
        if placed > 0 && !allows(home, tiles[placed - 1]) {
            moves[holes] = NEVER;
        }
        if holes > 0 && allows(home, blanks[holes - 1]) {
            let by_blank = moves[holes - 1] + blanks[holes - 1].abs_diff(home).min(most) as u32;
            ends_in_blank[placed * row + holes] = by_blank < moves[holes];
            moves[holes] = moves[holes].min(by_blank);
        }
    }
    let mut placed = tiles.len();
    let trip = |holes: usize| {
        while !ends_in_blank[placed * row + holes] {
            placed -= 1;
        }
        (blanks[holes - 1], placed + holes - 1)
    };
    (moves[blanks.len()] < NEVER).then(|| (1..row).rev().map(trip).collect())
}

/// Takes each blank straight home, the one in front first.
pub(super) fn moves(rules: &Rules, homes: &[(usize, usize)]) -> impl Iterator<Item = Move> {
    let [back, on] = if rules.shape.rows() == 1 { [Left, Right] } else { [Up, Down] };
    let slide = |direction, blank, length: usize| Move { blank, direction, length: length as u32 };
    let going_back =
        homes.iter().rev().map(move |&(cell, home)| slide(back, cell, cell.saturating_sub(home)));
    going_back
        .chain(homes.iter().map(move |&(cell, home)| slide(on, cell, home.saturating_sub(cell))))
}
