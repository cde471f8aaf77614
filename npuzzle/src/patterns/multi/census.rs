use slide_engine::StopReason;
use slide_engine::grid::Grid;
use slide_engine::runtime::Budget;

use super::sweep::Sweep;
use crate::model::Board;
use crate::patterns::build::LISTED_ENTRIES;
use crate::patterns::order::{WORD_BITS, unrank};
use crate::patterns::pattern::{Symmetry, cells_of};

/// How many boards lie at each distance from `goal`, and the farthest ones.
pub(crate) fn census(goal: &Board, budget: &Budget) -> Result<(Vec<u64>, Vec<Board>), StopReason> {
    let symmetry = Symmetry::all(goal.shape()).next().expect("a board can stand upright");
    let (shape, tiles) = (symmetry.image(), goal.shape().cells() - 1);
    let mut board_cells = Vec::from_iter(0..=tiles);
    board_cells.sort_unstable_by_key(|&cell| symmetry.apply(cell));
    let tile_of_label =
        Vec::from_iter(board_cells.iter().map(|&cell| goal.tile(cell)).filter(|&tile| tile != 0));

    // There is one set of places, so a block's number is the cell of its blank.
    let mut deepest = Vec::new();
    let sweep = Sweep::counting_all_moves(shape, tiles);
    let levels = sweep.run(symmetry.apply(goal.blank()), budget, |_, level| {
        let entries = level.flat_map(|(blank, words)| {
            let ranks =
                move |(word, &bits)| cells_of(bits).map(move |bit| (blank, word * WORD_BITS + bit));
            (0_usize..).zip(words).flat_map(ranks)
        });
        deepest = entries.take(LISTED_ENTRIES as usize).collect();
    })?;
    let board = |(blank, rank): (usize, usize)| {
        let mut numbers = vec![0; tiles + 1];
        let cells = board_cells.iter().filter(|&&cell| cell != board_cells[blank]);
        cells
            .zip(unrank(tiles, rank))
            .for_each(|(&cell, label)| numbers[cell] = tile_of_label[usize::from(label)]);
        Board::new(goal.shape(), &numbers).expect("an order has every tile once")
    };
    Ok((levels, deepest.into_iter().map(board).collect()))
}
