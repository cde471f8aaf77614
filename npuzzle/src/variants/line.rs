//! A single row or column, in which tiles keep their order and only the blanks change places.

use slide_engine::grid::Direction::{Down, Left, Right, Up};

use crate::model::{BLANK, Kind, Move, Rules};

/// Each tile's cell and its home, with the fewest steps in all, if the goal allows the tiles' order.
pub(super) fn homes(rules: &Rules, kinds: &[Kind]) -> Option<Vec<(usize, usize)>> {
    const NEVER: u32 = u32::MAX / 2;
    let tiles = Vec::from_iter((0..kinds.len()).filter(|&cell| kinds[cell] != BLANK));
    let allows = |cell: usize, kind: Kind| rules.wanted[cell].is_none_or(|wanted| wanted == kind);
    // The fewest steps that fill the start of the line with so many tiles and so many blanks.
    let mut steps = vec![vec![NEVER; rules.blanks() + 1]; tiles.len() + 1];
    let ending_in_tile = |steps: &[Vec<u32>], placed: usize, blanks: usize| {
        let (tile, home) = (tiles[placed.checked_sub(1)?], placed + blanks - 1);
        allows(home, kinds[tile]).then(|| steps[placed - 1][blanks] + tile.abs_diff(home) as u32)
    };
    steps[0][0] = 0;
    for placed in 0..=tiles.len() {
        for blanks in 0..=rules.blanks() {
            let may_end_in_blank = blanks > 0 && allows(placed + blanks - 1, BLANK);
            let ending_in_blank = may_end_in_blank.then(|| steps[placed][blanks - 1]);
            let ways = [ending_in_tile(&steps, placed, blanks), ending_in_blank];
            steps[placed][blanks] =
                ways.into_iter().flatten().fold(steps[placed][blanks], u32::min);
        }
    }
    let (mut homes, mut blanks) = (Vec::new(), rules.blanks());
    if steps[tiles.len()][blanks] == NEVER {
        return None;
    }
    for placed in (1..=tiles.len()).rev() {
        while ending_in_tile(&steps, placed, blanks) != Some(steps[placed][blanks]) {
            blanks -= 1;
        }
        homes.push((tiles[placed - 1], placed + blanks - 1));
    }
    homes.reverse();
    Some(homes)
}

/// Takes each tile straight home, the one in front first.
pub(super) fn steps(rules: &Rules, homes: &[(usize, usize)]) -> Vec<Move> {
    let [back, on] = if rules.shape.rows() == 1 { [Left, Right] } else { [Up, Down] };
    let going_back =
        |&(cell, home): &(usize, usize)| (home..cell).rev().map(move |blank| Move::step(blank, on));
    let going_on = |&(cell, home): &(usize, usize)| {
        (cell + 1..=home).map(move |blank| Move::step(blank, back))
    };
    homes.iter().flat_map(going_back).chain(homes.iter().rev().flat_map(going_on)).collect()
}
