//! Solves line after line, a tile at a time. It always finishes, in constant time a move.

use slide_engine::grid::Direction::{self, Down, Left, Right, Up};
use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Limits, StopReason};

use super::partial::{Frame, PartialSolution};
use crate::exact::ConflictSearch;
use crate::model::{Spot, unsolved};

/// The eight cells around a tile, clockwise from above, each with the step to the next.
const RING: [(Spot, Direction); 8] = [
    (Spot::new(-1, 0), Right),
    (Spot::new(-1, 1), Down),
    (Spot::new(0, 1), Down),
    (Spot::new(1, 1), Left),
    (Spot::new(1, 0), Left),
    (Spot::new(1, -1), Up),
    (Spot::new(0, -1), Up),
    (Spot::new(-1, -1), Right),
];

/// With a line's last tile just under its home and the blank under that, these moves put it in.
/// They stay within the last two columns, and leave the rest of the line as it was.
const CORNER_TURN: [Direction; 11] = [Up, Up, Left, Down, Right, Down, Left, Up, Up, Right, Down];

/// An area this small is finished in a moment, so even a stopped search does it.
const FINISHED_REGARDLESS: usize = 64 * 64;

/// Places the remaining tiles one by one, and the last 3x3 in the fewest moves.
pub(super) fn finish_plainly(
    partial: &mut PartialSolution,
    budget: &Budget,
) -> Result<(), StopReason> {
    let is_small = partial.unsolved.cells() <= FINISHED_REGARDLESS;
    let check = || if is_small { Ok(()) } else { budget.check() };
    solve_lines(partial, |partial| !partial.is_down_to(3), check)?;
    let (corner, unlimited) = (partial.puzzle.cropped(partial.unsolved), Limits::default());
    let mut last = unsolved(Metric::Single);
    ConflictSearch::of_part(corner).run(
        &mut last,
        u64::MAX,
        &budget.solver().budget_within(&unlimited),
    )?;
    last.moves.expect("nothing limits this search").iter().for_each(|way| partial.play(way));
    Ok(())
}

/// Solves lines for as long as `more` says so. `check` is called once a tile.
pub(super) fn solve_lines(
    partial: &mut PartialSolution,
    more: impl Fn(&PartialSolution) -> bool,
    check: impl Fn() -> Result<(), StopReason>,
) -> Result<(), StopReason> {
    let mut places = partial.puzzle.homes.clone();
    for (spot, home) in partial.puzzle.tiles() {
        places[home.cell(partial.puzzle.shape)] = spot;
    }
    while more(partial) {
        let frame = partial.next_line();
        let blank = frame.local(partial.puzzle.blank);
        let mut line = Line { partial, places: &mut places, frame, blank, placed: 0 };
        while line.placed < frame.columns {
            check()?;
            line.place_next();
        }
        partial.unsolved = frame.rest();
    }
    Ok(())
}

/// The top row of a frame of at least three rows and two columns. Spots are the frame's.
struct Line<'a> {
    partial: &'a mut PartialSolution,
    /// Where each tile really is, by its home cell.
    places: &'a mut [Spot],
    frame: Frame,
    blank: Spot,
    /// How many cells of the row the blank must keep out of.
    placed: i16,
}

impl Line<'_> {
    fn place_next(&mut self) {
        let home = Spot::new(0, self.placed);
        if home.column + 1 < self.frame.columns {
            self.carry(home, home);
        } else {
            // The corner is a dead end, so the last tile cannot simply be carried in.
            if self.blank == home {
                self.play(Down);
            }
            if self.place_of(home) != home {
                self.carry(home, home.step(Down));
                self.go_beside(home.step(Down), Down);
                CORNER_TURN.into_iter().for_each(|direction| self.play(direction));
            }
        }
        self.placed += 1;
    }

    fn place_of(&self, home: Spot) -> Spot {
        self.frame.local(self.places[self.frame.real(home).cell(self.partial.puzzle.shape)])
    }

    /// Brings the tile that belongs on `home` to `target`, which is not below it.
    fn carry(&mut self, home: Spot, target: Spot) {
        let mut tile = self.place_of(home);
        while tile != target {
            let sideways = if tile.column < target.column { Right } else { Left };
            let can_rise = tile.row > target.row && self.is_free(tile.step(Up));
            // Turning at every step costs three moves, and going straight five.
            let rises = can_rise
                && (tile.column == target.column
                    || self.blank.distance(tile.step(Up))
                        <= self.blank.distance(tile.step(sideways))
                        && self.blank != tile.step(Down));
            let way = if rises { Up } else { sideways };
            self.go_beside(tile, way);
            self.play(way.opposite());
            tile = tile.step(way);
        }
    }

    /// Takes the blank to that `side` of `tile`, without moving the tile.
    fn go_beside(&mut self, tile: Spot, side: Direction) {
        let on_ring = |place: usize| {
            Spot::new(tile.row + RING[place % 8].0.row, tile.column + RING[place % 8].0.column)
        };
        let target = tile.step(side);
        while self.blank.row.abs_diff(tile.row) > 1 || self.blank.column.abs_diff(tile.column) > 1 {
            self.step_towards(target);
        }
        let start = (0..8)
            .find(|&place| on_ring(place) == self.blank)
            .expect("the blank is next to the tile");
        let end = [0, 4, 6, 2][side as usize];
        let (clockwise, anticlockwise) = ((8 + end - start) % 8, (8 + start - end) % 8);
        let clockwise_is_free = (1..=clockwise).all(|steps| self.is_free(on_ring(start + steps)));
        let anticlockwise_is_free =
            || (1..=anticlockwise).all(|steps| self.is_free(on_ring(8 + start - steps)));
        if clockwise_is_free && (clockwise <= anticlockwise || !anticlockwise_is_free()) {
            (0..clockwise).for_each(|steps| self.play(RING[(start + steps) % 8].1));
        } else {
            (1..=anticlockwise)
                .for_each(|steps| self.play(RING[(8 + start - steps) % 8].1.opposite()));
        }
    }

    /// Of the two steps that lead nearer, takes the one that does the tile that slides more good.
    fn step_towards(&mut self, target: Spot) {
        let vertical = if target.row < self.blank.row { Up } else { Down };
        let horizontal = if target.column < self.blank.column { Left } else { Right };
        let worth = |way: Direction| {
            let from = self.blank.step(way);
            (from.distance(target) < self.blank.distance(target) && self.is_free(from)).then(|| {
                let home = self.frame.local(self.partial.puzzle.home_of(self.frame.real(from)));
                (home.row - from.row) * (self.blank.row - from.row)
                    + (home.column - from.column) * (self.blank.column - from.column)
            })
        };
        self.play(if worth(vertical) >= worth(horizontal) { vertical } else { horizontal });
    }

    #[inline]
    fn is_free(&self, spot: Spot) -> bool {
        self.frame.area().contains(spot) && (spot.row > 0 || spot.column >= self.placed)
    }

    #[inline]
    fn play(&mut self, direction: Direction) {
        let vacated = self.partial.puzzle.blank;
        self.partial.play(self.frame.real_direction(direction));
        self.places[self.partial.puzzle.home_of(vacated).cell(self.partial.puzzle.shape)] = vacated;
        self.blank = self.blank.step(direction);
    }
}
