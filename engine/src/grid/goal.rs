use std::ops::{AddAssign, Mul};

use smallvec::{SmallVec, smallvec};

use super::conflict::line_conflicts;
use super::shape::Shape;
use super::tiles::Grid;

/// Where each tile belongs, and with that the heuristics and the test for solvability.
///
/// No heuristic counts the blank, and none overestimates. They take a grid of the goal's shape,
/// and panic on any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    shape: Shape,
    /// The row and column of each tile.
    homes: SmallVec<[(u16, u16); 16]>,
}

impl Goal {
    /// The goal of reaching `target`.
    pub fn new(target: &impl Grid) -> Self {
        let shape = target.shape();
        let mut homes = smallvec![(0, 0); shape.cells()];
        for_each_tile(target, |tile, position| homes[tile] = position);
        Self { shape, homes }
    }

    /// The cell on which `tile` belongs.
    #[inline]
    pub fn home(&self, tile: u32) -> usize {
        let (row, column) = self.homes[tile as usize];
        usize::from(row) * self.shape.columns() + usize::from(column)
    }

    /// Whether any moves lead from `grid` to the goal. Takes linear time and no search.
    pub fn is_reachable_from(&self, grid: &impl Grid) -> bool {
        if grid.shape() != self.shape {
            return false;
        }
        if self.shape.is_line() {
            return grid.tiles().filter(|&tile| tile != 0).map(|tile| self.home(tile)).is_sorted();
        }
        // A move is one swap and one step of the blank, so the two counts keep the same parity.
        // On two or more rows and columns, that is the only obstacle.
        self.swaps(grid, 0) % 2 == self.shape.distance(grid.blank(), self.home(0)) % 2
    }

    /// The fewest swaps of any two cells that turn `grid` into the goal, plus `per_cycle` for each
    /// cycle of misplaced tiles that the blank is not on.
    fn swaps(&self, grid: &impl Grid, per_cycle: usize) -> usize {
        let mut homes: SmallVec<[u32; 32]> =
            grid.tiles().map(|tile| self.home(tile) as u32).collect();
        let homes = homes.as_mut_slice();
        let mut solve_cycle = |cell: usize| {
            let mut swaps = 0;
            while homes[cell] as usize != cell {
                homes.swap(cell, homes[cell] as usize);
                swaps += 1;
            }
            swaps
        };
        let with_blank = solve_cycle(grid.blank());
        let others = (0..self.shape.cells()).map(solve_cycle).filter(|&swaps| swaps > 0);
        with_blank + others.map(|swaps| swaps + per_cycle).sum::<usize>()
    }

    /// The number of tiles that are not home.
    pub fn misplaced(&self, grid: &impl Grid) -> u32 {
        self.sum_over_tiles(grid, |position, home| u32::from(position != home))
    }

    /// The sum of every tile's distance from home, in rows and columns.
    pub fn manhattan(&self, grid: &impl Grid) -> u32 {
        self.sum_over_tiles(grid, |at, home| {
            u32::from(at.0.abs_diff(home.0) + at.1.abs_diff(home.1))
        })
    }

    /// The sum of every tile's distance from home in a straight line, rounded up.
    pub fn euclidean(&self, grid: &impl Grid) -> u32 {
        // Square roots are rounded alike on every platform, which `hypot` is not.
        let distance = |at: (u16, u16), home: (u16, u16)| {
            let [down, across] = [at.0.abs_diff(home.0), at.1.abs_diff(home.1)].map(f64::from);
            (down * down + across * across).sqrt()
        };
        self.sum_over_tiles(grid, distance).ceil() as u32
    }

    /// The moves needed if any tile could jump into the blank (Gaschnig, 1979).
    pub fn gaschnig(&self, grid: &impl Grid) -> u32 {
        assert_eq!(grid.shape(), self.shape, "the grid and the goal differ in shape");
        // The blank takes one swap to join a cycle, which it makes one longer.
        self.swaps(grid, 2) as u32
    }

    /// Manhattan distance, plus two moves for each tile that must step out of its own row or
    /// column to let others pass.
    pub fn linear_conflict(&self, grid: &impl Grid) -> u32 {
        let manhattan = self.manhattan(grid);
        let (rows, columns) = (self.shape.rows(), self.shape.columns());
        let home_at = |row: usize, column: usize| match grid.tile(row * columns + column) {
            0 => None,
            tile => Some(self.homes[tile as usize]),
        };
        let in_rows = (0..rows).map(|row| {
            let homes = (0..columns).filter_map(|column| home_at(row, column));
            line_conflicts(homes.filter(|home| usize::from(home.0) == row).map(|home| home.1))
        });
        let in_columns = (0..columns).map(|column| {
            let homes = (0..rows).filter_map(|row| home_at(row, column));
            line_conflicts(homes.filter(|home| usize::from(home.1) == column).map(|home| home.0))
        });
        manhattan + 2 * (in_rows.sum::<u32>() + in_columns.sum::<u32>())
    }

    #[inline]
    fn sum_over_tiles<T: Default + From<bool> + AddAssign + Mul<Output = T>>(
        &self,
        grid: &impl Grid,
        cost: impl Fn((u16, u16), (u16, u16)) -> T,
    ) -> T {
        assert_eq!(grid.shape(), self.shape, "the grid and the goal differ in shape");
        let homes = self.homes.as_slice();
        let mut sum = T::default();
        for_each_tile(grid, |tile, position| {
            sum += T::from(tile != 0) * cost(position, homes[tile])
        });
        sum
    }
}

/// Visits each tile with its row and column, without dividing.
#[inline]
fn for_each_tile(grid: &impl Grid, mut visit: impl FnMut(usize, (u16, u16))) {
    let shape = grid.shape();
    for row in 0..shape.rows() {
        for column in 0..shape.columns() {
            visit(grid.tile(row * shape.columns() + column) as usize, (row as u16, column as u16));
        }
    }
}
