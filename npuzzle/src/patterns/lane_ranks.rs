//! Numbers the order and the set of a pattern's cells, as [`order`](super::order) and
//! [`blocks`](super::blocks) do, in every lane at once.

use fearless_simd::prelude::{Bytes, Simd, SimdBase, SimdMask, SimdWiden};

use super::blocks::choose;
use super::joint::SPLIT;
use super::order::factorial;
use super::pattern::MAX_CELLS;
use crate::lanes::{LaneTable, Lanes, MOST_LANES, has_shuffles, look_up, times};

/// Sorts `cells` by insertion, and returns the rank of the order in which they were.
#[inline(always)]
pub(super) fn sort<S: Simd, const LABELS: usize>(
    simd: S,
    cells: &mut [Lanes<S>; LABELS],
) -> [S::u32s; 4] {
    // The terms of the first five labels add up to less than a byte holds.
    let (mut first_terms, mut rank) = (Lanes::<S>::splat(simd, 0), [S::u16s::splat(simd, 0); 2]);
    for label in 1..LABELS {
        let (cell, mut later) = (S::i8s::from_bytes(cells[label]), S::i8s::splat(simd, 0));
        for place in 0..label {
            later -= S::i8s::from_bytes(cells[place]).simd_gt(cell).to_vector();
            (cells[place], cells[label]) =
                (cells[place].min(cells[label]), cells[place].max(cells[label]));
        }
        if label < 5 {
            first_terms += times::<S>(later.to_bytes(), factorial(label) as u8);
        } else {
            let (low, high) = later.to_bytes().widen();
            rank =
                [rank[0] + low * factorial(label) as u16, rank[1] + high * factorial(label) as u16];
        }
    }
    let (low, high) = first_terms.widen();
    widened::<S>((rank[0] + low, rank[1] + high))
}

/// The place of a set among all of its size: the sum of C(cell, place + 1) over its sorted `cells`.
/// Two bytes hold the sum, but for its `top`, which counts from bit [`SPLIT`].
#[inline(always)]
pub(super) fn set_number<S: Simd, const CELLS: usize, const LABELS: usize>(
    simd: S,
    cells: &[Lanes<S>; LABELS],
    mut top: Lanes<S>,
) -> [S::u32s; 4] {
    let Binomials { whole, terms, last_tops } = const { &Binomials::<LABELS>::new(CELLS > 16) };
    if !has_shuffles(simd) {
        let mut numbers = widened::<S>(top.widen());
        for lane in 0..Lanes::<S>::LEN {
            let sum: u32 =
                (0..LABELS).map(|place| whole[place][usize::from(cells[place][lane]) % 32]).sum();
            let number = &mut numbers[lane / S::u32s::LEN][lane % S::u32s::LEN];
            *number = (*number << SPLIT) + sum;
        }
        return numbers;
    }
    let (mut low, mut high) = cells[0].widen();
    for place in 1..LABELS {
        let (first, second) = look_up::<S, CELLS>(simd, &terms[place][0], cells[place])
            .interleave(look_up::<S, CELLS>(simd, &terms[place][1], cells[place]));
        (low, high) = (low + S::u16s::from_bytes(first), high + S::u16s::from_bytes(second));
    }
    if CELLS > 16 {
        top += look_up::<S, CELLS>(simd, last_tops, cells[LABELS - 1]);
    }
    let mut numbers = widened::<S>((low, high));
    for (number, top) in numbers.iter_mut().zip(widened::<S>(top.widen())) {
        *number += top << SPLIT;
    }
    numbers
}

#[inline(always)]
fn widened<S: Simd>((low, high): (S::u16s, S::u16s)) -> [S::u32s; 4] {
    let ((first, second), (third, fourth)) = (low.widen(), high.widen());
    [first, second, third, fourth]
}

/// C(cell, place + 1), by place and cell.
struct Binomials<const LABELS: usize> {
    whole: [[u32; 32]; LABELS],
    /// The lowest two bytes. If the last place's are split, only what is below bit [`SPLIT`].
    terms: [[LaneTable; 2]; LABELS],
    last_tops: LaneTable,
}

impl<const LABELS: usize> Binomials<LABELS> {
    const fn new(is_split: bool) -> Self {
        let (mut whole, mut terms) = ([[0; 32]; LABELS], [[[0; MOST_LANES]; 2]; LABELS]);
        let (mut last_tops, mut entry) = ([0; MOST_LANES], 0);
        while entry < LABELS * MAX_CELLS {
            let (place, cell) = (entry / MAX_CELLS, entry % MAX_CELLS);
            let mut term = choose(cell, place + 1) as u32;
            whole[place][cell] = term;
            if is_split && place + 1 == LABELS {
                (last_tops[cell], term) = ((term >> SPLIT) as u8, term % (1 << SPLIT));
            }
            [terms[place][0][cell], terms[place][1][cell]] = (term as u16).to_le_bytes();
            entry += 1;
        }
        Self { whole, terms, last_tops }
    }
}
