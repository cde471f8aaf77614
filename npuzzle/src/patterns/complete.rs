//! A pattern of every tile, whose table is exact and whose build is a census.

use slide_engine::grid::{Grid, Shape};

use super::build::Built;
use super::order::unrank;
use super::pattern::{Pattern, cells_of};
use crate::model::Board;

fn every_tile(shape: Shape, blank_home: usize) -> u32 {
    ((1 << shape.cells()) - 1) ^ 1 << blank_home
}

impl Pattern {
    pub(crate) fn exact(goal: &Board) -> Self {
        Self::canonical(goal.shape(), every_tile(goal.shape(), goal.blank()), goal.blank()).0
    }
}

impl Built {
    /// The boards farthest from `goal`, for whose exact pattern this was built.
    pub(crate) fn deepest_boards(&self, goal: &Board) -> Vec<Board> {
        let shape = goal.shape();
        let (pattern, symmetry) =
            Pattern::canonical(shape, every_tile(shape, goal.blank()), goal.blank());
        let board_cell =
            |upright| (0..shape.cells()).find(|&cell| symmetry.apply(cell) == upright).unwrap_or(0);
        let tile_of_label: Vec<_> =
            cells_of(pattern.homes).map(|home| goal.tile(board_cell(home))).collect();
        let blocks = &self.table.blocks;
        let board = |&(block, rank): &(usize, usize)| {
            let is_block = |&(occupied, region): &(u32, u32)| {
                blocks.index().block(occupied, region.trailing_zeros() as usize) == block
            };
            let (occupied, _) =
                blocks.iter().find(is_block).expect("the build numbered this block");
            let mut tiles = vec![0; shape.cells()];
            for (cell, label) in cells_of(occupied).zip(unrank(pattern.tiles(), rank)) {
                tiles[board_cell(cell)] = tile_of_label[usize::from(label)];
            }
            Board::new(shape, &tiles).expect("an order has every tile once")
        };
        self.deepest.iter().map(board).collect()
    }
}
