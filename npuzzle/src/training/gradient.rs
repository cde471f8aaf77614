//! How much each weight adds to a weighted sum of differences in score.

use std::array::from_fn;

use crate::learned::Network;
use crate::learned::network::{INPUTS, PATCH, ROWS, UNITS, View, Walker, step};
use crate::learned::position::{MARGIN, Position, STRIDE, distances};
use crate::learned::way::Way;

/// Whether each unit counts for the score or against.
const SIGNS: &[i16] = [[1; UNITS / 2], [-1; UNITS / 2]].as_flattened();

/// A count for each weight.
pub(super) struct Gradient(pub(super) Vec<i32>);

impl Gradient {
    pub(super) fn new() -> Self {
        Self(vec![0; ROWS * UNITS])
    }

    /// Adds the gradient of one score less the other, so many `times`. Only where the two boards
    /// differ is there any.
    pub(super) fn add(&mut self, network: &Network, one: &Position, other: &Position, times: i16) {
        let signed = [(one, times), (other, -times)];
        for view in [View::Board, View::Goal] {
            let patches = changed_patches(&one.ways[view as usize], &other.ways[view as usize]);
            for first in patches {
                for (position, times) in signed {
                    self.add_patch(network, position.patch(view, first), times);
                }
            }
        }
        let rows = one.homes.chunks(STRIDE).zip(other.homes.chunks(STRIDE)).enumerate();
        let has_blank = |row| row == one.blank / STRIDE || row == other.blank / STRIDE;
        for (row, _) in rows.filter(|&(row, (ones, others))| ones != others || has_blank(row)) {
            let ways = &one.ways[View::Board as usize];
            for cell in (row * STRIDE + MARGIN..).take_while(|&cell| ways[cell] != Way::WALL) {
                let [ours, theirs] = [one, other].map(|position| occupant(position, cell));
                if ours != theirs {
                    self.add_steps(cell, ours, times);
                    self.add_steps(cell, theirs, -times);
                }
            }
        }
    }

    fn add_patch(&mut self, network: &Network, rows: [usize; INPUTS], times: i16) {
        let mut sums = [0_i16; UNITS];
        for row in rows {
            let weights = network.row(row);
            sums = from_fn(|unit| sums[unit].wrapping_add(weights[unit]));
        }
        let slopes: [i16; UNITS] = from_fn(|unit| i16::from(sums[unit] > 0) * SIGNS[unit] * times);
        for row in rows {
            let counts = &mut self.0.as_chunks_mut::<UNITS>().0[row];
            *counts = from_fn(|unit| counts[unit] + i32::from(slopes[unit]));
        }
    }

    fn add_steps(&mut self, cell: usize, (walker, home): (Walker, usize), times: i16) {
        for distance in distances::<STRIDE>(cell, home).into_iter().flat_map(|apart| 0..apart) {
            self.0[step(walker, distance)] += i32::from(times);
        }
    }
}

/// What is on `cell`, and its home.
fn occupant(position: &Position, cell: usize) -> (Walker, usize) {
    if cell == position.blank {
        (Walker::Blank, position.blank_home)
    } else {
        (Walker::Tile, position.homes[cell] as usize)
    }
}

/// The first cell of each patch on which the two differ.
fn changed_patches(one: &[Way], other: &[Way]) -> Vec<usize> {
    let mut rows = vec![0_u128; one.len() / STRIDE];
    for (row, (ones, others)) in one.chunks(STRIDE).zip(other.chunks(STRIDE)).enumerate() {
        let cells =
            ones[MARGIN..].iter().zip(&others[MARGIN..]).take_while(|it| *it.0 != Way::WALL);
        for (column, _) in cells.enumerate().filter(|(_, (one, other))| one != other) {
            rows[row - MARGIN..=row].iter_mut().for_each(|it| *it |= ((1 << PATCH) - 1) << column);
        }
    }
    let mut patches = Vec::new();
    for (row, mut columns) in rows.into_iter().enumerate() {
        while columns != 0 {
            patches.push(row * STRIDE + columns.trailing_zeros() as usize);
            columns &= columns - 1;
        }
    }
    patches
}
