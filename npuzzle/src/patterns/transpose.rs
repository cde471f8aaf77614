//! Turns a finished table from a row for each block into a row for each order.
//!
//! A build wants each block's orders side by side. A search does not: most moves change the block
//! and keep the order, so with a row for each order its look-ups stay close together.

use slide_engine::StopReason;
use slide_engine::runtime::{Budget, Pages, cpu};

/// Bits are turned in squares of this side.
const SIDE: usize = 64;
/// A job makes this many rows, so that it uses all of each cache line that it reads.
const JOB_ROWS: usize = 512;

/// The transpose of `matrix`, whose rows are `row_bytes` long. It has `rows` rows of whole bytes.
pub(super) fn transposed(
    matrix: &[u8],
    row_bytes: usize,
    rows: usize,
    budget: &Budget,
) -> Result<Pages, StopReason> {
    let new_row_bytes = (matrix.len() / row_bytes).div_ceil(8);
    let mut result = Pages::zeroed(rows * new_row_bytes, budget.memory())?;
    let jobs = result.chunks_mut(JOB_ROWS * new_row_bytes).enumerate();
    budget.threads().for_each(
        jobs,
        || (),
        |(), (job, new_rows)| {
            cpu::vectorised(
                #[inline(always)]
                || fill(new_rows, new_row_bytes, &matrix[job * JOB_ROWS / 8..], row_bytes),
            );
            Ok::<_, StopReason>(())
        },
    )?;
    Ok(result)
}

/// Makes `new_rows` from the first columns of `matrix`.
#[inline(always)]
fn fill(new_rows: &mut [u8], new_row_bytes: usize, matrix: &[u8], row_bytes: usize) {
    for (band, old_rows) in matrix.chunks(SIDE * row_bytes).enumerate() {
        for (part, new_rows) in new_rows.chunks_mut(SIDE * new_row_bytes).enumerate() {
            // The processor cannot guess rows so far apart, so each part asks for some of the next band.
            let ahead = matrix.chunks(row_bytes).skip((band + 1) * SIDE + part * 8).take(8);
            for row in ahead {
                row.iter()
                    .take(JOB_ROWS / 8)
                    .step_by(JOB_ROWS / 8 - 1)
                    .for_each(|it| cpu::prefetch(it));
            }
            let mut square = [0; SIDE];
            for (word, old_row) in square.iter_mut().zip(old_rows.chunks(row_bytes)) {
                *word = read(&old_row[part * SIDE / 8..]);
            }
            turn(&mut square);
            for (&word, new_row) in square.iter().zip(new_rows.chunks_exact_mut(new_row_bytes)) {
                write(&mut new_row[band * SIDE / 8..], word);
            }
        }
    }
}

#[inline(always)]
fn read(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&whole) => u64::from_le_bytes(whole),
        None => bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

#[inline(always)]
fn write(bytes: &mut [u8], word: u64) {
    match bytes.first_chunk_mut() {
        Some(whole) => *whole = word.to_le_bytes(),
        None => bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, value)| *byte = value),
    }
}

/// Swaps the off-diagonal quarters of the square, then those of each quarter, and so on.
#[inline(always)]
fn turn(square: &mut [u64; SIDE]) {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for part in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = part.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & low_halves;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
    }
}
