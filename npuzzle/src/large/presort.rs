//! Brings all tiles near their homes before any is placed.
//!
//! Carrying one tile costs three to five moves a step. But the blank can also cross the board by a
//! path chosen so that most of the tiles that it passes slide homewards, and that costs under two.
//! Each crossing is the best path within a band, found by dynamic programming.

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use super::partial::{Frame, PartialSolution};
use super::potential::Potential;
use crate::model::Spot;
use crate::runtime::Budget;

/// Crosses the board in bands `band` wide, for as long as each hundred moves take at least
/// `least_yield` off the Manhattan distance.
pub(super) fn presort(
    partial: &mut PartialSolution,
    band: i16,
    least_yield: i64,
    budget: &Budget,
) -> Result<(), StopReason> {
    let area = partial.unsolved;
    let mut sorter = Sorter {
        potential: Potential::steep(area.rows().max(area.columns())),
        move_cost: 0,
        played: Vec::new(),
        entries: Vec::new(),
    };
    // A path that gains nothing wanders, so the first cost of a move is a guess: two thirds of a typical gain.
    let gain = |(spot, home): (Spot, Spot)| {
        i64::from(sorter.potential.gain(
            spot.row,
            spot.row + (home.row - spot.row).signum(),
            home.row,
        ))
    };
    sorter.move_cost = partial.puzzle.tiles().map(gain).sum::<i64>() * 2 / 3 / area.cells() as i64;
    loop {
        sorter.played.clear();
        let mut steps_gained = 0;
        for vertical in [true, false] {
            steps_gained += sorter.cover(partial, vertical, band, budget)?;
        }
        if 100 * steps_gained < least_yield * sorter.played.len() as i64 {
            sorter.played.iter().rev().for_each(|direction| partial.play(direction.opposite()));
            return Ok(());
        }
    }
}

struct Sorter {
    potential: Potential,
    /// What a move must gain to be worth making: the recent average.
    move_cost: i64,
    /// The moves of this round, in case it is taken back.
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
        vertical: bool,
        band: i16,
        budget: &Budget,
    ) -> Result<i64, StopReason> {
        let forward =
            Frame::new(partial.unsolved, if vertical { Direction::Down } else { Direction::Right });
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
                    *best +=
                        i64::from(self.potential.gain(row, row - 1, home.row)) - self.move_cost;
                }
            }
            entered.clone_from(&best);
            let known = self.entries.len();
            self.entries.extend(0..band as i16);
            let entries = &mut self.entries[known..];
            let mut run = |place: usize, came_from: i16, carried: &mut (i64, i16)| {
                let column = left + place as i16;
                let gain = self.potential.gain(column, column + came_from, homes[place].column);
                *carried = (carried.0 + i64::from(gain) - self.move_cost, carried.1);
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
