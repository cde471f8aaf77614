//! The rules as the searches see them, with no names.
//!
//! Pieces that are alike are of one *kind*, and each way to put one on the board is a *place*. A
//! state is a *key*, with a field for each kind: the number of its place if it has one piece, and
//! else a bit for each place. So like pieces need no sorting, a move is two exclusive ors, and
//! leaving pieces out is a mask.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use slide_engine::grid::{Direction, Metric, Shape};
use smallvec::{SmallVec, smallvec};

use super::mask::Mask;

pub(crate) type Key = SmallVec<[u64; 2]>;
/// The place of each piece, by its number in [`Rules::places`].
pub(crate) type Places = SmallVec<[u16; 16]>;

/// What makes pieces alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Description {
    /// The cells of each place, in order.
    pub(super) places: Vec<Vec<usize>>,
    /// Those of them that the goal wants filled.
    pub(super) targets: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) cover: Mask,
    /// Where a step leads, in each direction. That is here, if it would leave the board or the lane.
    pub(crate) next: [u16; 4],
    /// The first of its cells.
    pub(crate) cell: u8,
    /// Whether steps go both ways and across.
    pub(crate) can_turn: bool,
    /// What a piece here adds to a key, and to which word.
    word: u16,
    code: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    pub(crate) places: Range<u16>,
    pub(crate) pieces: usize,
    pub(crate) targets: Vec<u16>,
    /// All the cells of its places.
    pub(crate) range: Mask,
    /// Its field in a key.
    bits: Range<usize>,
    /// As many low bits as that has, if it has one piece.
    numbers: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) metric: Metric,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) places: Arc<[Place]>,
    /// The cells of pieces that are held still.
    pub(crate) held: Mask,
    /// The cells that the goal wants empty.
    pub(crate) cleared: Mask,
    /// The bits of a key that its kinds use.
    pub(crate) fields: Key,
    /// Those that the goal tests, and what it wants of them.
    tested: Key,
    wanted: Key,
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.kinds.hash(hasher);
    }
}

impl Rules {
    /// Each of the `kinds` comes with its number of pieces.
    pub(super) fn new(
        shape: Shape,
        metric: Metric,
        kinds: &[(&Description, usize)],
        cleared: Mask,
    ) -> Self {
        let (mut places, mut bit) = (Vec::new(), 0_usize);
        let kinds = Vec::from_iter(kinds.iter().map(|&(description, pieces)| {
            let (first, count) = (places.len(), description.places.len());
            let width =
                if pieces == 1 { count.next_power_of_two().ilog2() as usize } else { count };
            if pieces == 1 && bit % 64 + width > 64 {
                bit = bit.next_multiple_of(64);
            }
            // A piece with one place has no bits, and must still name a word that exists.
            let start = if width == 0 { 0 } else { bit };
            for (number, cells) in description.places.iter().enumerate() {
                let (at, value) = if pieces == 1 { (start, number) } else { (start + number, 1) };
                let next = Direction::ALL.map(|way| description.step(shape, number, way));
                let cover = Mask::from_iter(cells.iter().copied());
                places.push(Place {
                    cover,
                    next: next.map(|next| (first + next.unwrap_or(number)) as u16),
                    cell: cells[0] as u8,
                    can_turn: false,
                    word: (at / 64) as u16,
                    code: (value as u64) << (at % 64),
                });
            }
            let goes = |way: Direction| {
                (first..places.len()).any(|at| usize::from(places[at].next[way as usize]) != at)
            };
            let can_turn = goes(Direction::Up) && goes(Direction::Left);
            places[first..].iter_mut().for_each(|place| place.can_turn = can_turn);
            bit += width;
            Kind {
                places: first as u16..places.len() as u16,
                pieces,
                targets: description.targets.iter().map(|at| (first + at) as u16).collect(),
                range: description.places.iter().flatten().copied().collect(),
                bits: start..start + width,
                numbers: count.next_power_of_two() as u16 - 1,
            }
        }));
        let (held, none) = (Mask::default(), smallvec![0; bit.div_ceil(64).max(1)]);
        let (fields, tested, wanted) = (Key::clone(&none), Key::clone(&none), none);
        let places = places.into();
        Self { metric, kinds: Vec::new(), places, held, cleared, fields, tested, wanted }.of(kinds)
    }

    /// The same with only these `kinds`, and the others off the board. Keys keep their fields.
    pub(crate) fn of(&self, mut kinds: Vec<Kind>) -> Self {
        kinds.sort_by_key(|kind| kind.places.start);
        let [mut fields, mut tested, mut wanted] = [(); 3].map(|()| self.key([]));
        for kind in &kinds {
            let is_tested = kind.pieces == 1 && !kind.targets.is_empty();
            for bit in kind.bits.clone() {
                fields[bit / 64] |= 1 << (bit % 64);
                tested[bit / 64] |= u64::from(is_tested) << (bit % 64);
            }
            for Place { word, code, .. } in kind.targets.iter().map(|&at| self.place(at)) {
                tested[usize::from(*word)] |= code;
                wanted[usize::from(*word)] |= code;
            }
        }
        Self { kinds, fields, tested, wanted, ..self.clone() }
    }

    #[inline(always)]
    pub(crate) fn place(&self, number: u16) -> &Place {
        &self.places[usize::from(number)]
    }

    /// Whether the places of `kind` are one unbroken line.
    pub(crate) fn is_lane(&self, kind: &Kind) -> bool {
        let leads_on = |way: Direction| {
            kind.places
                .clone()
                .skip(1)
                .all(|place| self.place(place - 1).next[way as usize] == place)
        };
        leads_on(Direction::Right) || leads_on(Direction::Down)
    }

    /// The length of a key.
    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.fields.len()
    }

    /// The key with pieces on these `places`.
    pub(crate) fn key(&self, places: impl IntoIterator<Item = u16>) -> Key {
        let mut key = smallvec![0; self.words()];
        places.into_iter().for_each(|place| self.toggle(&mut key, place));
        key
    }

    /// What is left of a `key` that has more pieces than these rules.
    pub(crate) fn project(&self, key: &[u64]) -> Key {
        key.iter().zip(&self.fields).map(|(word, field)| word & field).collect()
    }

    /// Puts a piece on `place`, or takes it off.
    #[inline(always)]
    pub(crate) fn toggle(&self, key: &mut [u64], place: u16) {
        let place = self.place(place);
        key[usize::from(place.word).min(key.len() - 1)] ^= place.code;
    }

    /// Shows `visit` the place of each piece of a `kind`, in order.
    #[inline(always)]
    pub(crate) fn each_of(kind: &Kind, key: &[u64], mut visit: impl FnMut(u16)) {
        if kind.pieces == 1 {
            return visit(kind.only_place(key));
        }
        let Range { start, end } = kind.bits;
        let mut bit = start;
        while bit < end {
            let width = (end - bit).min(64 - bit % 64);
            let mut left = key[bit / 64] >> (bit % 64) & u64::MAX >> (64 - width);
            while left != 0 {
                visit(kind.places.start + (bit - start) as u16 + left.trailing_zeros() as u16);
                left &= left - 1;
            }
            bit += width;
        }
    }

    /// The places of all the pieces, in order.
    pub(crate) fn unpack(&self, key: &[u64]) -> Places {
        let mut places = Places::new();
        self.kinds.iter().for_each(|kind| Self::each_of(kind, key, |place| places.push(place)));
        places
    }

    /// The cells that are not free, with pieces on these `places`.
    #[inline(always)]
    pub(crate) fn taken(&self, places: &[u16]) -> Mask {
        places.iter().fold(self.held, |taken, &place| taken | self.place(place).cover)
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, key: &[u64]) -> bool {
        let mut words = key.iter().zip(self.tested.iter().zip(&self.wanted));
        words.all(
            #[inline(always)]
            |(word, (tested, wanted))| word & tested == *wanted,
        ) && (self.cleared.is_empty() || !self.taken(&self.unpack(key)).meets(self.cleared))
    }
}

impl Kind {
    /// The place of its piece in `key`, if it has just one.
    #[inline(always)]
    pub(crate) fn only_place(&self, key: &[u64]) -> u16 {
        let start = self.bits.start;
        self.places.start
            + ((key[(start / 64).min(key.len() - 1)] >> (start % 64)) as u16 & self.numbers)
    }
}

impl Description {
    /// The place one step that `way` from the one with this `number`.
    fn step(&self, shape: Shape, number: usize, way: Direction) -> Option<usize> {
        let first = shape.step(self.places[number][0], way)?;
        self.places.binary_search_by_key(&first, |cells| cells[0]).ok()
    }
}
