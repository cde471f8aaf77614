//! The few operations on vectors of bytes that `fearless_simd` lacks.
//!
//! A vector has a *lane* for each of 16, 32 or 64 nodes, and is made of *blocks* of 16 lanes.
//! Everything here is inlined, so that it is compiled for its caller's instructions.

use fearless_simd::prelude::{Bytes, Select, Simd, SimdBase, SimdCombine};
use fearless_simd::u8x16;

/// A byte of each node.
pub(crate) type Lanes<S> = <S as Simd>::u8s;

/// How many lanes the widest vector has.
pub(crate) const MOST_LANES: usize = 64;
const BLOCK: usize = 16;

/// A table for [`look_up`]. Only the first 32 entries count, and the rest fill the widest vector.
pub(crate) type LaneTable = [u8; MOST_LANES];

/// The first of `bytes`.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, bytes: &[u8]) -> Lanes<S> {
    Lanes::<S>::from_slice(simd, &bytes[..Lanes::<S>::LEN])
}

/// Writes `vectors` to the start of `elements`.
#[inline(always)]
pub(crate) fn store<S: Simd, V: SimdBase<S>>(vectors: &[V], elements: &mut [V::Element]) {
    for (number, vector) in vectors.iter().enumerate() {
        vector.store_slice(&mut elements[number * V::LEN..][..V::LEN]);
    }
}

/// Whether one instruction can look each lane up in a table. If not, [`look_up`] takes them in turn.
#[inline(always)]
pub(crate) fn has_shuffles(simd: impl Simd) -> bool {
    #[cfg(target_arch = "x86_64")]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    return !simd.level().is_fallback();
}

/// The entry of `table` for each lane's `index`, which is less than `ENTRIES`: 16 at most, or 32.
#[inline(always)]
pub(crate) fn look_up<S: Simd, const ENTRIES: usize>(
    simd: S,
    table: &[u8],
    index: Lanes<S>,
) -> Lanes<S> {
    if ENTRIES < BLOCK && !has_shuffles(simd) {
        let mut entries = Lanes::<S>::splat(simd, table[0]);
        for (number, &entry) in (1..).zip(&table[1..ENTRIES]) {
            entries = index.simd_eq(number).select(Lanes::<S>::splat(simd, entry), entries);
        }
        entries
    } else if ENTRIES <= BLOCK {
        Lanes::<S>::block_splat(u8x16::from_slice(simd, &table[..BLOCK]))
            .swizzle_dyn_within_blocks(index)
    } else if Lanes::<S>::LEN == BLOCK {
        load(simd, table).concat_swizzle_dyn(load(simd, &table[BLOCK..]), index)
    } else {
        load(simd, table).swizzle_dyn(index)
    }
}

/// Multiplies each lane. No product may pass 255, since two lanes share each multiplication.
#[inline(always)]
pub(crate) fn times<S: Simd>(lanes: Lanes<S>, factor: u8) -> Lanes<S> {
    (S::u16s::from_bytes(lanes) * u16::from(factor)).to_bytes()
}

/// Sixteen columns of the first `rows`, from column `first` on.
#[inline(always)]
pub(crate) fn columns_of<S: Simd, const WIDTH: usize>(
    simd: S,
    rows: &[[u8; WIDTH]],
    first: usize,
) -> [Lanes<S>; BLOCK] {
    let rows = &rows[..Lanes::<S>::LEN];
    let mut vectors = [Lanes::<S>::splat(simd, 0); BLOCK];
    for (number, vector) in vectors.iter_mut().enumerate() {
        let block =
            |block: usize| u8x16::from_slice(simd, &rows[BLOCK * block + number][first..][..BLOCK]);
        *vector = match Lanes::<S>::LEN / BLOCK {
            1 => load(simd, block(0).as_slice()),
            2 => load(simd, block(0).combine(block(1)).as_slice()),
            _ => load(
                simd,
                block(0).combine(block(1)).combine(block(2).combine(block(3))).as_slice(),
            ),
        };
    }
    // Four perfect shuffles transpose each square of sixteen blocks. A loop would not be unrolled.
    shuffled(simd, shuffled(simd, shuffled(simd, shuffled(simd, vectors))))
}

#[inline(always)]
fn shuffled<S: Simd>(simd: S, before: [Lanes<S>; BLOCK]) -> [Lanes<S>; BLOCK] {
    let mut after = before;
    for pair in 0..BLOCK / 2 {
        (after[2 * pair], after[2 * pair + 1]) =
            interleave_blocks(simd, before[pair], before[pair + BLOCK / 2]);
    }
    after
}

/// Writes a row for each lane of eight `columns`.
#[inline(always)]
pub(crate) fn store_rows<S: Simd>(mut columns: [Lanes<S>; 8], rows: &mut [[u8; 8]]) {
    for _ in 0..3 {
        let before = columns;
        for pair in 0..4 {
            (columns[2 * pair], columns[2 * pair + 1]) = before[pair].interleave(before[pair + 4]);
        }
    }
    store(&columns, rows.as_flattened_mut());
}

/// Interleaves each block of `one` with the same block of `other`. On x86 that takes half the
/// instructions of interleaving whole vectors.
#[inline(always)]
fn interleave_blocks<S: Simd>(simd: S, one: Lanes<S>, other: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    match (Lanes::<S>::LEN, simd.level()) {
        #[cfg(target_arch = "x86_64")]
        (32, fearless_simd::Level::Avx2(avx2)) => {
            let (low, high) = x86::unpack_256(avx2, one.as_slice(), other.as_slice());
            (load(simd, &*low), load(simd, &*high))
        }
        #[cfg(target_arch = "x86_64")]
        (64, fearless_simd::Level::Avx512(avx512)) => {
            let (low, high) = x86::unpack_512(avx512, one.as_slice(), other.as_slice());
            (load(simd, &*low), load(simd, &*high))
        }
        (BLOCK, _) => one.interleave(other),
        _ => unreachable!("no other vector has several blocks"),
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        _mm256_unpackhi_epi8, _mm256_unpacklo_epi8, _mm512_unpackhi_epi8, _mm512_unpacklo_epi8,
    };

    use fearless_simd::prelude::{SimdBase, SimdInto};
    use fearless_simd::{Avx2, Avx512, kernel, u8x32, u8x64};

    kernel!(
        #[inline(always)]
        pub(super) fn unpack_256(
            avx2: Avx2,
            one: &[u8],
            other: &[u8],
        ) -> (u8x32<Avx2>, u8x32<Avx2>) {
            let (one, other) =
                (u8x32::from_slice(avx2, one).into(), u8x32::from_slice(avx2, other).into());
            (
                _mm256_unpacklo_epi8(one, other).simd_into(avx2),
                _mm256_unpackhi_epi8(one, other).simd_into(avx2),
            )
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn unpack_512(
            avx512: Avx512,
            one: &[u8],
            other: &[u8],
        ) -> (u8x64<Avx512>, u8x64<Avx512>) {
            let (one, other) =
                (u8x64::from_slice(avx512, one).into(), u8x64::from_slice(avx512, other).into());
            (
                _mm512_unpacklo_epi8(one, other).simd_into(avx512),
                _mm512_unpackhi_epi8(one, other).simd_into(avx512),
            )
        }
    );
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use slide_engine::runtime::Random;
    use slide_engine::runtime::cpu::Instructions;

    use super::{Lanes, MOST_LANES, Simd, SimdBase, columns_of, load, look_up, store_rows, times};

    fn check<S: Simd>(simd: S, random: &mut Random) {
        let mut bytes =
            |below| std::array::from_fn::<_, MOST_LANES, _>(|_| random.below(below) as u8);
        let (table, small, large, rows) =
            (bytes(256), bytes(16), bytes(32), [(); MOST_LANES].map(|()| bytes(256)));
        let (columns, mut back) = (columns_of(simd, &rows, 16), [[0; 8]; MOST_LANES]);
        store_rows::<S>(*columns.first_chunk().unwrap(), &mut back);
        for lane in 0..Lanes::<S>::LEN {
            assert_eq!(
                look_up::<S, 16>(simd, &table, load(simd, &small))[lane],
                table[usize::from(small[lane])]
            );
            assert_eq!(
                look_up::<S, 32>(simd, &table, load(simd, &large))[lane],
                table[usize::from(large[lane])]
            );
            assert_eq!(
                look_up::<S, 4>(simd, &table, load(simd, &small) & 3)[lane],
                table[usize::from(small[lane] & 3)]
            );
            assert_eq!(times::<S>(load(simd, &small), 17)[lane], small[lane] * 17);
            assert_eq!(columns.map(|column| column[lane]), rows[lane][16..32]);
            assert_eq!(back[lane], rows[lane][16..24]);
        }
    }

    #[test]
    fn each_operation_does_to_every_lane_what_it_says() {
        for (seed, set) in (0..).zip(Instructions::available()) {
            dispatch!(set.level, simd => check(simd, &mut Random::new(seed)));
        }
    }
}
