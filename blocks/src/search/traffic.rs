//! The moves of all the cars at once, with a bit for each place.
//!
//! A car's places are neighbouring bits of one word. The places that no other car blocks are the
//! complement of one union, and those that a car reaches are the run of them around its own bit.

use slide_engine::grid::Metric;

use crate::model::{Move, Rules};

/// A run of places is filled in four doublings, so a lane has at most this many.
const LONGEST_LANE: usize = 16;

pub(super) struct Traffic<'a, const WORDS: usize> {
    rules: &'a Rules,
    /// By place.
    spots: Vec<Spot<WORDS>>,
    /// By bit: its place, and the number of its car.
    owners: Vec<(u16, u8)>,
    /// The places that a car can come to from the one below, and from the one above.
    entries: [[u64; WORDS]; 2],
    /// The place of each car.
    places: [u16; 256],
}

#[derive(Clone, Copy)]
struct Spot<const WORDS: usize> {
    own: [u64; WORDS],
    /// The places of other cars that it overlaps.
    blocked: [u64; WORDS],
    /// The places of the cars that may always move after one has come here.
    later: [u64; WORDS],
}

impl<'a, const WORDS: usize> Traffic<'a, WORDS> {
    /// `None` unless each piece has a lane of its own, and their places fit.
    pub(super) fn new(rules: &'a Rules) -> Option<Self> {
        let (mut owners, mut entries) = (Vec::new(), [[0; WORDS]; 2]);
        let mut bits = Vec::new();
        for (car, kind) in (0..=u8::MAX).zip(&rules.kinds) {
            let count = kind.places.len();
            if owners.len() % 64 + count > 64 {
                owners.resize(owners.len().next_multiple_of(64), (0, 0));
            }
            let is_car = kind.pieces == 1 && rules.is_lane(kind);
            if !is_car || count > LONGEST_LANE || owners.len() + count > 64 * WORDS {
                return None;
            }
            for place in kind.places.clone() {
                let (word, bit) = (owners.len() / 64, 1 << (owners.len() % 64));
                let is_open = |other: u16| {
                    kind.places.contains(&other) && !rules.place(place).cover.meets(rules.held)
                };
                entries[0][word] |= if is_open(place.wrapping_sub(1)) { bit } else { 0 };
                entries[1][word] |= if is_open(place + 1) { bit } else { 0 };
                bits.push((place, car, word, bit));
                owners.push((place, car));
            }
        }
        let none = Spot { own: [0; WORDS], blocked: [0; WORDS], later: [0; WORDS] };
        let mut spots = vec![none; rules.places.len()];
        for &(place, car, word, bit) in &bits {
            let (spot, cover) = (&mut spots[usize::from(place)], rules.place(place).cover);
            spot.own[word] = bit;
            for &(other, owner, word, bit) in &bits {
                let is_later = owner > car || (owner == car && rules.metric == Metric::Single);
                spot.later[word] |= bit * u64::from(is_later);
                spot.blocked[word] |=
                    bit * u64::from(owner != car && rules.place(other).cover.meets(cover));
            }
        }
        Some(Self { rules, spots, owners, entries, places: [0; 256] })
    }

    #[inline(always)]
    pub(super) fn each_move(
        &mut self,
        key: &[u64],
        last: Option<Move>,
        mut visit: impl FnMut(Move),
    ) {
        let Self { rules, spots, owners, entries, places } = self;
        let (mut here, mut blocked) = ([0; WORDS], [0; WORDS]);
        for (kind, place) in rules.kinds.iter().zip(&mut *places) {
            *place = kind.only_place(key);
            let spot = &spots[usize::from(*place)];
            (here, blocked) = (union(here, spot.own), union(blocked, spot.blocked));
        }
        let (mut later, mut trail) = ([u64::MAX; WORDS], [0; WORDS]);
        if let Some(Move { from, to }) = last {
            later = spots[usize::from(to)].later;
            let passed = &spots[usize::from(from.min(to))..=usize::from(from.max(to))];
            trail = passed.iter().fold(
                trail,
                #[inline(always)]
                |trail, spot| union(trail, spot.blocked),
            );
        }
        let is_single = rules.metric == Metric::Single;
        let mut moves = [0; WORDS];
        for (word, moves) in moves.iter_mut().enumerate() {
            let open = [entries[0][word] & !blocked[word], entries[1][word] & !blocked[word]];
            let first = [here[word] << 1 & open[0], here[word] >> 1 & open[1]];
            let [up, down] = if is_single { first } else { fill(first, open) };
            let crossing = fill([up & trail[word], down & trail[word]], [up, down]);
            *moves = (up | down) & later[word] | crossing[0] | crossing[1];
        }
        for (word, mut left) in moves.into_iter().enumerate() {
            while left != 0 {
                let (to, car) = owners[64 * word + left.trailing_zeros() as usize];
                visit(Move { from: places[usize::from(car)], to });
                left &= left - 1;
            }
        }
    }
}

#[inline(always)]
fn union<const WORDS: usize>(mut one: [u64; WORDS], other: [u64; WORDS]) -> [u64; WORDS] {
    for (word, more) in one.iter_mut().zip(other) {
        *word |= more;
    }
    one
}

/// The runs of `open` bits from the first `seeds` upwards, and from the second downwards.
#[inline(always)]
fn fill([up, mut down]: [u64; 2], [above, mut below]: [u64; 2]) -> [u64; 2] {
    for shift in [1, 2, 4, 8] {
        down |= down >> shift & below;
        below &= below >> shift;
    }
    // A carry runs up through the open bits.
    [(above.wrapping_add(up) ^ above) & above | up, down]
}
