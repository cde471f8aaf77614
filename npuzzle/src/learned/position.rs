//! A board as the network sees it, and what each move would do to its score.

use fearless_simd::i16x32;
use fearless_simd::prelude::{Simd, SimdBase};
use slide_engine::grid::{Direction, Shape};
use slide_engine::runtime::mix;

use super::network::{INPUTS, Network, PATCH, View, Walker, activated, row, total};
use super::way::Way;
use crate::model::{Puzzle, Spot};

/// Cells from one row to the next, on any board that fits. Neighbours are then at fixed offsets.
pub(crate) const STRIDE: usize = 128;
/// One that every board fits.
pub(crate) const WIDE_STRIDE: usize = (Shape::MAX_SIDE + 2 * MARGIN).next_power_of_two();
/// Walls around the board, for the patches that overhang it.
pub(crate) const MARGIN: usize = PATCH - 1;

/// Two nested loops, written out. That leaves plain loads at fixed offsets, and was a tenth faster.
macro_rules! for_each_cell {
    (($row:ident, $column:ident) in $rows:expr, $columns:expr => $body:block) => {
        three_or_four_times(
            $rows,
            #[inline(always)]
            |$row| {
                three_or_four_times(
                    $columns,
                    #[inline(always)]
                    |$column| $body,
                )
            },
        )
    };
}

#[derive(Clone)]
pub(crate) struct Position<const ROW: usize = STRIDE> {
    /// The home of the tile on each cell. The blank's cell keeps whatever it had.
    pub(crate) homes: Vec<u32>,
    /// Each tile's way home: on its cell in one [`View`], and on its home in the other.
    pub(crate) ways: [Vec<Way>; 2],
    /// For the patch that starts at each cell, the way from its middle to the blank's home.
    bearings: Vec<Way>,
    pub(crate) blank: usize,
    pub(crate) blank_home: usize,
}

/// What a move adds to a board's sums.
pub(crate) struct Change {
    pub(crate) score: i32,
    pub(super) manhattan: i32,
    pub(super) hash: u64,
}

impl<const ROW: usize> Position<ROW> {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let cell = Self::cell;
        let (blank, blank_home) = (cell(puzzle.blank), cell(puzzle.blank_home()));
        let cells = Self::cells(puzzle.shape.rows());
        let mut position = Self {
            homes: vec![0; cells],
            ways: [vec![Way::WALL; cells], vec![Way::WALL; cells]],
            bearings: (0..cells).map(|first| way::<ROW>(first + ROW + 1, blank_home)).collect(),
            blank,
            blank_home,
        };
        puzzle.tiles().for_each(|(spot, home)| position.put(cell(spot), cell(home)));
        position.ways[View::Board as usize][blank] = Way::BLANK;
        position.ways[View::Goal as usize][blank_home] = Way::BLANK;
        position
    }

    /// Turns the tile on `spot` into a wall.
    pub(super) fn block(&mut self, spot: Spot) {
        let cell = Self::cell(spot);
        self.ways[View::Board as usize][cell] = Way::WALL;
        self.ways[View::Goal as usize][self.homes[cell] as usize] = Way::WALL;
    }

    fn cell(spot: Spot) -> usize {
        (spot.row as usize + MARGIN) * ROW + spot.column as usize + MARGIN
    }

    /// The memory that it takes, for a board of so many `rows`.
    pub(crate) fn bytes(rows: usize) -> u64 {
        ((size_of::<u32>() + 3 * size_of::<Way>()) * Self::cells(rows)) as u64
    }

    /// With the walls.
    fn cells(rows: usize) -> usize {
        (rows + 2 * MARGIN) * ROW
    }

    #[inline(always)]
    fn put(&mut self, cell: usize, home: usize) {
        let way = way::<ROW>(cell, home);
        self.homes[cell] = home as u32;
        self.ways[View::Board as usize][cell] = way;
        self.ways[View::Goal as usize][home] = way;
    }

    #[inline(always)]
    fn beside_blank(&self, direction: Direction) -> usize {
        let steps = const { &[-(ROW as isize), ROW as isize, -1, 1] };
        self.blank.wrapping_add_signed(steps[direction as usize])
    }

    #[inline(always)]
    pub(super) fn can_slide(&self, direction: Direction) -> bool {
        self.ways[View::Board as usize][self.beside_blank(direction)] != Way::WALL
    }

    #[inline(always)]
    pub(crate) fn slide(&mut self, direction: Direction) {
        let from = self.beside_blank(direction);
        self.put(self.blank, self.homes[from] as usize);
        self.ways[View::Board as usize][from] = Way::BLANK;
        self.blank = from;
    }

    /// The rows of weights that the patch which starts at `first` adds up.
    #[cfg(test)]
    #[inline]
    pub(crate) fn patch(&self, view: View, first: usize) -> [usize; INPUTS] {
        let ways = &self.ways[view as usize][first..=first + MARGIN * (ROW + 1)];
        let mut rows = [row(view, INPUTS - 1, self.bearings[first]); INPUTS];
        for (input, slot) in rows[..INPUTS - 1].iter_mut().enumerate() {
            *slot = row(view, input, ways[input / PATCH * ROW + input % PATCH]);
        }
        rows
    }

    /// What a move would change, found from the few patches that it touches.
    #[inline(always)]
    pub(crate) fn change<S: Simd>(
        &self,
        simd: S,
        network: &Network,
        direction: Direction,
    ) -> Change {
        let (from, to) = (self.beside_blank(direction), self.blank);
        let home = self.homes[from] as usize;
        let (new, first) = (way::<ROW>(to, home), from.min(to));
        let swapped = if from < to { [Way::BLANK, new] } else { [new, Way::BLANK] };
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let on_board = if is_vertical {
            self.replace::<S, { PATCH + 1 }, PATCH>(simd, network, View::Board, first, &swapped)
        } else {
            self.replace::<S, PATCH, { PATCH + 1 }>(simd, network, View::Board, first, &swapped)
        };
        let on_goal = self.replace::<S, PATCH, PATCH>(simd, network, View::Goal, home, &[new]);

        let apart = |cell, home| distances::<ROW>(cell, home)[usize::from(!is_vertical)];
        let (before, after) = (apart(from, home), apart(to, home));
        let blank = (apart(to, self.blank_home), apart(from, self.blank_home));
        let hash = |cell: usize| mix(((home as u64) << 16) + cell as u64);
        Change {
            score: total(on_board + on_goal)
                + network.step_cost(Walker::Tile, before, after)
                + network.step_cost(Walker::Blank, blank.0, blank.1),
            manhattan: after as i32 - before as i32,
            hash: hash(from) ^ hash(to),
        }
    }

    /// What it would add to each unit if the cells from `cell` on had `new` ways. They lie in a row
    /// or a column, and are in `DOWN` times `ACROSS` patches.
    #[inline(always)]
    fn replace<S: Simd, const DOWN: usize, const ACROSS: usize>(
        &self,
        simd: S,
        network: &Network,
        view: View,
        cell: usize,
        new: &[Way],
    ) -> i16x32<S> {
        let first = cell - MARGIN * (ROW + 1);
        let ways = &self.ways[view as usize][first..][..(DOWN + 1) * ROW + ACROSS + MARGIN];
        let bearings = &self.bearings[first..][..(DOWN - 1) * ROW + ACROSS];
        let mut change = i16x32::splat(simd, 0);
        for_each_cell!((down, across) in DOWN, ACROSS => {
            let first = down * ROW + across;
            let mut kept = network.load(simd, row(view, INPUTS - 1, bearings[first]));
            let [mut before, mut after] = [i16x32::splat(simd, 0); 2];
            for_each_cell!((y, x) in PATCH, PATCH => {
                let weights = |way| row(view, y * PATCH + x, way);
                let old = network.load(simd, weights(ways[first + y * ROW + x]));
                // The place among the changed cells, which wraps if it is before them.
                let place = ((down + y).wrapping_sub(MARGIN), (across + x).wrapping_sub(MARGIN));
                if place.0 <= DOWN - PATCH && place.1 <= ACROSS - PATCH {
                    before += old;
                    after += network.load(simd, weights(new[place.0 + place.1]));
                } else {
                    kept += old;
                }
            });
            change += activated(kept + after) - activated(kept + before);
        });
        change
    }
}

#[inline(always)]
fn way<const ROW: usize>(cell: usize, home: usize) -> Way {
    let ahead = |cell: usize, home: usize| (home as isize - cell as isize).clamp(-127, 127);
    Way::new(ahead(cell / ROW, home / ROW), ahead(cell % ROW, home % ROW))
}

/// The rows and the columns between two cells.
#[inline(always)]
pub(crate) fn distances<const ROW: usize>(cell: usize, home: usize) -> [usize; 2] {
    [(cell / ROW).abs_diff(home / ROW), (cell % ROW).abs_diff(home % ROW)]
}

#[inline(always)]
fn three_or_four_times(count: usize, mut body: impl FnMut(usize)) {
    if cfg!(debug_assertions) {
        // With each copy's checks, unrolling takes minutes to compile.
        for index in 0..count {
            body(index);
        }
        return;
    }
    body(0);
    body(1);
    body(2);
    if count > 3 {
        body(3);
    }
}
