use slide_engine::StopReason;
use slide_engine::runtime::{Budget, Pages};

use super::sweep::{Sets, Sweep};
use super::tier::MAX_TILES;
use crate::patterns::order::{WORD_BITS, factorial, words};
use crate::patterns::pattern::{Pattern, cells_of};

/// Each eight entries have a byte for those that leave 1, and one for those that leave 2.
const WORD_BYTES: usize = 2 * WORD_BITS / 8;

/// For each entry of a pattern, the remainder by three of the vertical moves that it needs. A move
/// changes their number by at most one, so that is enough to follow it (Cooperman and Finkelstein, 1992).
pub(crate) struct MultiTable {
    pub(crate) pattern: Pattern,
    sets: Sets,
    /// The entries of one block.
    stride: usize,
    bytes: Pages,
}

/// Where a pattern stands: a bit for each tile's place in the sequence, by label, or 0 past the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) places: [u16; MAX_TILES],
    pub(crate) blank_row: usize,
}

impl MultiTable {
    pub(crate) fn new(pattern: Pattern, bytes: Pages) -> Self {
        let (sets, stride) =
            (Sets::new(pattern.shape, pattern.tiles()), words(pattern.tiles()) * WORD_BITS);
        Self { pattern, sets, stride, bytes }
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub(crate) fn entry(&self, placement: Placement) -> usize {
        let (mut set, mut rank) = (0, 0);
        for label in 0..MAX_TILES {
            let place = u32::from(placement.places[label]);
            let smaller_after = (set & place.wrapping_neg()).count_ones();
            rank += smaller_after as usize * factorial(label);
            set |= place;
        }
        let number = usize::from(self.sets.numbers[set as usize % (1 << 15)]);
        (number * self.pattern.shape.rows() + placement.blank_row) * self.stride + rank
    }

    /// The part of the table that holds `entry`.
    #[inline(always)]
    pub(crate) fn bytes_of(&self, entry: usize) -> &[u8; 2] {
        &self.bytes.as_chunks().0[entry / 8]
    }

    /// The distance of `entry`, given that of a neighbour.
    #[inline(always)]
    pub(crate) fn distance_beside(&self, entry: usize, neighbour: u8) -> u8 {
        let &[ones, twos] = self.bytes_of(entry);
        let remainder = (ones >> (entry % 8) & 1) + 2 * (twos >> (entry % 8) & 1);
        let raised = (remainder + 4 - neighbour % 3) % 3;
        (neighbour + raised).wrapping_sub(1)
    }

    /// The vertical moves that the pattern needs, found by walking downhill. It must come from a
    /// solvable board.
    pub(crate) fn distance(&self, mut placement: Placement) -> u8 {
        // Any distance that leaves the right remainder shows which way is down.
        const ASSUMED: u8 = 3;
        let home = home(self.pattern);
        for distance in 0..u8::MAX {
            if placement == home {
                return distance;
            }
            let own = self.distance_beside(self.entry(placement), ASSUMED);
            let is_lower = |&next: &Placement| self.distance_beside(self.entry(next), own) < own;
            let Some(lower) = self.neighbours(placement).find(is_lower) else { break };
            placement = lower;
        }
        unreachable!("a table that passed its checksum leads home from every solvable board")
    }

    fn neighbours(&self, from: Placement) -> impl Iterator<Item = Placement> {
        let shape = self.pattern.shape;
        let others =
            (0..shape.cells()).filter(move |cell| shape.position(*cell).0 != from.blank_row);
        others.map(move |target| {
            let (blank_row, column) = shape.position(target);
            let blank = from.blank_row * shape.columns() + column;
            let moved = |bit: u16| {
                let Some(place) = cells_of(bit).next() else { return 0 };
                let cell = place + usize::from(place >= blank);
                let cell = match shape.position(cell).1 == column {
                    true if (blank..=target).contains(&cell) => cell - shape.columns(),
                    true if (target..blank).contains(&cell) => cell + shape.columns(),
                    _ => cell,
                };
                1 << (cell - usize::from(cell > target))
            };
            Placement { places: from.places.map(moved), blank_row }
        })
    }
}

fn home(pattern: Pattern) -> Placement {
    let mut places =
        cells_of(pattern.homes).map(|cell| 1 << (cell - usize::from(cell > pattern.blank)));
    Placement {
        places: std::array::from_fn(|_| places.next().unwrap_or(0)),
        blank_row: pattern.shape.position(pattern.blank).0,
    }
}

pub(crate) fn table_bytes(pattern: Pattern) -> usize {
    let (places, tiles) = (pattern.shape.cells() - 1, pattern.tiles());
    let sets = (0..tiles).fold(1, |sets, chosen| sets * (places - chosen) / (chosen + 1));
    sets * pattern.shape.rows() * words(tiles) * WORD_BYTES
}

pub(crate) fn build(pattern: Pattern, budget: &Budget) -> Result<Pages, StopReason> {
    let sweep = Sweep::counting_vertical_moves(pattern.shape, pattern.tiles());
    let mut bytes = Pages::zeroed(table_bytes(pattern), budget.memory())?;
    let (home, table) = (home(pattern), bytes.as_chunks_mut::<WORD_BYTES>().0);
    let start = sweep.block(home.places.iter().sum(), home.blank_row, 0);
    sweep.run(start, budget, |distance, level| {
        let Some(plane) = (distance % 3).checked_sub(1) else { return };
        for (block, words) in level {
            for (bytes, word) in table[block * words.len()..].iter_mut().zip(words) {
                let pairs = bytes.as_chunks_mut::<2>().0.iter_mut();
                pairs.zip(word.to_le_bytes()).for_each(|(pair, byte)| pair[plane] |= byte);
            }
        }
    })?;
    Ok(bytes)
}
