//! A board as the network sees it, and what each move would do to its score.

use fearless_simd::i16x32;
use fearless_simd::prelude::{Simd, SimdBase};
use slide_engine::grid::Direction;
use slide_engine::runtime::mix;

use super::network::{INPUTS, Network, PATCH, View, Walker, activated, row, total};
use super::way::Way;
use crate::model::{Puzzle, Spot};

/// Cells from one row to the next, on a board of any width. Neighbours are then at fixed offsets.
pub(crate) const STRIDE: usize = 128;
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
pub(crate) struct Position {
    /// The home of the tile on each cell. The blank's cell keeps whatever it had.
    pub(crate) homes: Vec<u16>,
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

impl Position {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let cell =
            |spot: Spot| (spot.row as usize + MARGIN) * STRIDE + spot.column as usize + MARGIN;
        let (blank, blank_home) = (cell(puzzle.blank), cell(puzzle.blank_home()));
        let cells = Self::cells(puzzle.shape.rows());
        let mut position = Self {
            homes: vec![0; cells],
            ways: [vec![Way::WALL; cells], vec![Way::WALL; cells]],
            bearings: (0..cells).map(|first| way(first + STRIDE + 1, blank_home)).collect(),
            blank,
            blank_home,
        };
        puzzle.tiles().for_each(|(spot, home)| position.put(cell(spot), cell(home)));
        position.ways[View::Board as usize][blank] = Way::BLANK;
        position.ways[View::Goal as usize][blank_home] = Way::BLANK;
        position
    }

    /// With the walls, for a board of so many `rows`.
    pub(super) fn cells(rows: usize) -> usize {
        (rows + 2 * MARGIN) * STRIDE
    }

    #[inline(always)]
    fn put(&mut self, cell: usize, home: usize) {
        let way = way(cell, home);
        self.homes[cell] = home as u16;
        self.ways[View::Board as usize][cell] = way;
        self.ways[View::Goal as usize][home] = way;
    }

    #[inline(always)]
    fn beside_blank(&self, direction: Direction) -> usize {
        const STEPS: [isize; 4] = [-(STRIDE as isize), STRIDE as isize, -1, 1];
        self.blank.wrapping_add_signed(STEPS[direction as usize])
    }

    #[inline(always)]
    pub(super) fn can_slide(&self, direction: Direction) -> bool {
        self.ways[View::Board as usize][self.beside_blank(direction)] != Way::WALL
    }

    #[inline(always)]
    pub(crate) fn slide(&mut self, direction: Direction) {
        let from = self.beside_blank(direction);
        self.put(self.blank, self.homes[from].into());
        self.ways[View::Board as usize][from] = Way::BLANK;
        self.blank = from;
    }

    /// The rows of weights that the patch which starts at `first` adds up.
    #[cfg(test)]
    #[inline]
    pub(crate) fn patch(&self, view: View, first: usize) -> [usize; INPUTS] {
        let ways = &self.ways[view as usize][first..=first + MARGIN * (STRIDE + 1)];
        let mut rows = [row(view, INPUTS - 1, self.bearings[first]); INPUTS];
        for (input, slot) in rows[..INPUTS - 1].iter_mut().enumerate() {
            *slot = row(view, input, ways[input / PATCH * STRIDE + input % PATCH]);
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
        let home = usize::from(self.homes[from]);
        let (new, first) = (way(to, home), from.min(to));
        let swapped = if from < to { [Way::BLANK, new] } else { [new, Way::BLANK] };
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let on_board = if is_vertical {
            self.replace::<S, { PATCH + 1 }, PATCH>(simd, network, View::Board, first, &swapped)
        } else {
            self.replace::<S, PATCH, { PATCH + 1 }>(simd, network, View::Board, first, &swapped)
        };
        let on_goal = self.replace::<S, PATCH, PATCH>(simd, network, View::Goal, home, &[new]);

        let apart = |cell, home| distances(cell, home)[usize::from(!is_vertical)];
        let (before, after) = (apart(from, home), apart(to, home));
        let blank = (apart(to, self.blank_home), apart(from, self.blank_home));
        Change {
            score: total(on_board + on_goal)
                + network.step_cost(Walker::Tile, before, after)
                + network.step_cost(Walker::Blank, blank.0, blank.1),
            manhattan: after as i32 - before as i32,
            hash: mix((home << 16 | from) as u64) ^ mix((home << 16 | to) as u64),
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
        let first = cell - MARGIN * (STRIDE + 1);
        let ways = &self.ways[view as usize][first..][..(DOWN + 1) * STRIDE + ACROSS + MARGIN];
        let bearings = &self.bearings[first..][..(DOWN - 1) * STRIDE + ACROSS];
        let mut change = i16x32::splat(simd, 0);
        for_each_cell!((down, across) in DOWN, ACROSS => {
            let first = down * STRIDE + across;
            let mut kept = network.load(simd, row(view, INPUTS - 1, bearings[first]));
            let [mut before, mut after] = [i16x32::splat(simd, 0); 2];
            for_each_cell!((y, x) in PATCH, PATCH => {
                let weights = |way| row(view, y * PATCH + x, way);
                let old = network.load(simd, weights(ways[first + y * STRIDE + x]));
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
fn way(cell: usize, home: usize) -> Way {
    let ahead = |cell: usize, home: usize| home as isize - cell as isize;
    Way::new(ahead(cell / STRIDE, home / STRIDE), ahead(cell % STRIDE, home % STRIDE))
}

/// The rows and the columns between two cells.
#[inline(always)]
pub(crate) fn distances(cell: usize, home: usize) -> [usize; 2] {
    [(cell / STRIDE).abs_diff(home / STRIDE), (cell % STRIDE).abs_diff(home % STRIDE)]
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
