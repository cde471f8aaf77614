//! Brings all tiles near their homes before any is placed.
//!
//! Carrying one tile costs three to five moves a step. But the blank can also cross the board by a
//! path chosen so that most of the tiles that it passes slide homewards, and that costs under two.
//! Each crossing is the best path within a band, found by dynamic programming.

use slide_engine::StopReason;
use slide_engine::grid::Direction;
use slide_engine::runtime::Budget;

use super::partial::{Frame, PartialSolution};
use crate::model::Spot;

/// Sorting pays while each hundred moves take this much off the Manhattan distance.
const LEAST_YIELD: i64 = 29;
/// On two lines, carrying a tile costs the most, and sorting starts slowly.
const LEAST_YIELD_ON_TWO_LINES: i64 = 18;
/// How often the board is covered at a loss before sorting ends.
const PATIENCE: usize = 6;
/// A board this many times as long as it is wide is crossed only lengthwise. Going the short way, the
/// blank would have to travel the length too, with no choice of path.
const THIN: usize = 8;

/// Crosses the board in bands `band` wide, while that pays and the Manhattan distance is more than
/// `enough`.
pub(super) fn presort(
    partial: &mut PartialSolution,
    band: i16,
    enough: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (rows, columns) = (partial.unsolved.rows(), partial.unsolved.columns());
    // A path that gains nothing wanders, so the first cost of a move is a guess: two thirds of a typical gain.
    let homewards = |at: i16, home: i16| gain(at, at + (home - at).signum(), home);
    let gains = |(spot, home): (Spot, Spot)| {
        homewards(spot.row, home.row) + homewards(spot.column, home.column)
    };
    let move_cost = partial.puzzle.tiles().map(gains).sum::<i64>() / 3 / (rows * columns) as i64;
    let mut sorter = Sorter { move_cost, played: Vec::new(), entries: Vec::new() };

    let mut excess = i64::from(partial.puzzle.manhattan()) - enough as i64;
    let least_yield = if rows.min(columns) == 2 { LEAST_YIELD_ON_TWO_LINES } else { LEAST_YIELD };
    let (mut steps_gained, mut losses) = (0, 0);
    let ways =
        [(Direction::Down, rows * THIN > columns), (Direction::Right, columns * THIN > rows)];
    for (way, _) in ways.into_iter().filter(|(_, is_useful)| *is_useful).cycle() {
        if excess <= 0 || losses == PATIENCE {
            break;
        }
        steps_gained += sorter.cover(partial, way, band, budget)?;
        losses += 1;
        if 100 * steps_gained >= least_yield * sorter.played.len() as i64 {
            (excess, steps_gained, losses) = (excess - steps_gained, 0, 0);
            sorter.played.clear();
        }
    }
    sorter.played.iter().rev().for_each(|direction| partial.play(direction.opposite()));
    Ok(())
}

/// What is gained when a tile goes from one row, or column, to another: the fall in the square of its
/// distance. So swapping a near tile's step for a far one's is a gain, which leaves no wide dead ends.
#[inline(always)]
fn gain(from: i16, to: i16, home: i16) -> i64 {
    // Scaled up, since the average cost of a move is a whole number too.
    16 * i64::from(i32::from(from - to) * i32::from(from + to - 2 * home))
}

struct Sorter {
    /// What a move must gain to be worth making: the recent average.
    move_cost: i64,
    /// The moves that have not paid yet, in case they are taken back.
    played: Vec<Direction>,
    /// For each row and each column of the band, where the best path that leaves there came in.
    entries: Vec<i16>,
}

impl Sorter {
    /// Crosses to and fro in overlapping bands, from one side of the area to the other. Returns the
    /// fall in Manhattan distance.
    fn cover(
        &mut self,
        partial: &mut PartialSolution,
        way: Direction,
        band: i16,
        budget: &Budget,
    ) -> Result<i64, StopReason> {
        let forward = Frame::new(partial.unsolved, way);
        let (width, band) = (forward.columns, band.min(forward.columns));
        let advance = if 2 * forward.local(partial.puzzle.blank).column < width {
            band / 2
        } else {
            -band / 2
        };
        let mut left =
            (forward.local(partial.puzzle.blank).column - band / 2).clamp(0, width - band);
        let mut steps_gained = 0;
        loop {
            budget.check()?;
            let next = (left + advance).clamp(0, width - band);
            let (columns, exits) =
                ((left, left + band - 1), (left.max(next), left.min(next) + band - 1));
            steps_gained += if 2 * forward.local(partial.puzzle.blank).row < forward.rows {
                self.cross(partial, forward, columns, exits)
            } else {
                let backward = Frame::new(partial.unsolved, forward.real_direction(Direction::Up));
                let mirrored = |(first, last)| (width - 1 - last, width - 1 - first);
                self.cross(partial, backward, mirrored(columns), mirrored(exits))
            };
            if next == left {
                return Ok(steps_gained);
            }
            left = next;
        }
    }

    /// Takes the blank down to the frame's last row, within `columns` and ending within `exits`.
    /// The path never meets itself, so the gain of each move can be read off the board as it is.
    fn cross(
        &mut self,
        partial: &mut PartialSolution,
        frame: Frame,
        columns: (i16, i16),
        exits: (i16, i16),
    ) -> i64 {
        const UNREACHED: i64 = i64::MIN / 2;
        let start = frame.local(partial.puzzle.blank);
        let (left, band) = (columns.0, (columns.1 - columns.0 + 1) as usize);
        let mut best = vec![UNREACHED; band];
        best[(start.column - left) as usize] = 0;
        let (mut homes, mut entered) = (Vec::new(), Vec::new());
        self.entries.clear();
        for row in start.row..frame.rows {
            let home_at =
                |column| frame.local(partial.puzzle.home_of(frame.real(Spot::new(row, column))));
            homes.clear();
            homes.extend((left..columns.1 + 1).map(home_at));
            if row > start.row {
                for (best, home) in best.iter_mut().zip(&homes) {
                    *best += gain(row, row - 1, home.row) - self.move_cost;
                }
            }
            entered.clone_from(&best);
            let known = self.entries.len();
            self.entries.extend(0..band as i16);
            let entries = &mut self.entries[known..];
            let mut run = |place: usize, came_from: i16, carried: &mut (i64, i16)| {
                let column = left + place as i16;
                let gain = gain(column, column + came_from, homes[place].column);
                *carried = (carried.0 + gain - self.move_cost, carried.1);
                *carried = std::hint::select_unpredictable(
                    carried.0 > entered[place],
                    *carried,
                    (entered[place], place as i16),
                );
                (best[place], entries[place]) = std::hint::select_unpredictable(
                    carried.0 > best[place],
                    *carried,
                    (best[place], entries[place]),
                );
            };
            let (mut rightwards, mut leftwards) = ((UNREACHED, 0), (UNREACHED, 0));
            for place in 0..band {
                run(place, -1, &mut rightwards);
                run(band - 1 - place, 1, &mut leftwards);
            }
        }

        let exit = (exits.0..=exits.1)
            .map(|column| column - left)
            .max_by_key(|&place| best[place as usize]);
        let mut place = exit.expect("bands overlap");
        let surplus = best[place as usize];
        let known = self.played.len();
        for entries in self.entries.chunks(band).rev() {
            let entry = entries[place as usize];
            let sideways = if entry < place { Direction::Right } else { Direction::Left };
            let moves = std::iter::repeat_n(sideways, entry.abs_diff(place).into())
                .chain([Direction::Down]);
            self.played.extend(moves.map(|direction| frame.real_direction(direction)));
            place = entry;
        }
        // No step down leads into the first row.
        self.played.pop();
        let path = &mut self.played[known..];
        path.reverse();
        self.move_cost = (self.move_cost + surplus / (2 * path.len() as i64 + 1)).max(0);

        let step_gained = |&direction: &Direction| {
            let (to, from) = (partial.puzzle.blank, partial.puzzle.blank.step(direction));
            let home = partial.puzzle.home_of(from);
            partial.play(direction);
            i64::from(from.distance(home)) - i64::from(to.distance(home))
        };
        path.iter().map(step_gained).sum()
    }
}
