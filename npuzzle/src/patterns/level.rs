//! One level of a build: `new = (neighbouring blocks, moved) & !seen`, a word at a time.

use std::sync::Mutex;

use slide_engine::runtime::lock;

use super::order::WORD_BITS;
use super::pattern::cells_of;
use super::rotation::Rotations;

pub(super) const WORD_BYTES: usize = WORD_BITS / 8;

/// A move into a block, from the block `source` of the other colour. It takes the tile at place
/// `from` of the order to place `to`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) source: u32,
    pub(super) from: u8,
    pub(super) to: u8,
}

/// The moves into the blocks of one colour.
pub(super) struct Edges {
    pub(super) starts: Vec<u32>,
    pub(super) edges: Vec<Edge>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) found: u32,
    /// How many were found at this block's latest level.
    pub(super) fresh: u32,
}

/// One breadth-first step, for the blocks of one colour.
pub(super) struct Level<'a> {
    /// Where to list the new entries, if this may be the last level of an exact table.
    pub(super) listed: Option<&'a Mutex<Vec<(usize, usize)>>>,
    pub(super) words: usize,
    pub(super) orders: u32,
    /// Whether entries at this distance are stored as 1.
    pub(super) sets_bit: bool,
    pub(super) edges: &'a Edges,
    pub(super) rotations: &'a Rotations,
    pub(super) other_seen: &'a [u32],
    pub(super) other_tallies: &'a [Tally],
}

#[derive(Default)]
pub(super) struct Scratch {
    reached: Vec<u32>,
    open_words: Vec<u32>,
}

impl Level<'_> {
    /// Advances the blocks from `first` on, and returns how many entries are new.
    #[inline(always)]
    pub(super) fn advance_all(
        &self,
        first: usize,
        tallies: &mut [Tally],
        seen: &mut [u32],
        bits: &mut [u8],
        scratch: &mut Scratch,
    ) -> u64 {
        scratch.reached.resize(self.words, 0);
        let blocks =
            seen.chunks_exact_mut(self.words).zip(bits.chunks_exact_mut(self.words * WORD_BYTES));
        let mut fresh = 0;
        for ((block, tally), (seen, bits)) in (first..).zip(tallies).zip(blocks) {
            let reached = tally.found < self.orders && self.gather(block, *tally, seen, scratch);
            tally.fresh = if reached { self.record(seen, bits, scratch) } else { 0 };
            if tally.fresh > 0
                && let Some(listed) = self.listed
            {
                let ranks = |(word, &bits): (usize, &u32)| {
                    cells_of(bits).map(move |bit| (block, word * WORD_BITS + bit))
                };
                lock(listed).extend(scratch.reached.iter().enumerate().flat_map(ranks));
            }
            tally.found += tally.fresh;
            fresh += u64::from(tally.fresh);
        }
        fresh
    }

    /// Collects in `scratch.reached` the orders one move from a seen entry. False if none is new.
    #[inline(always)]
    fn gather(&self, block: usize, tally: Tally, seen: &[u32], scratch: &mut Scratch) -> bool {
        let edges = &self.edges.edges
            [self.edges.starts[block] as usize..self.edges.starts[block + 1] as usize];
        let is_active = |edge: &&Edge| self.other_tallies[edge.source as usize].fresh > 0;
        if !edges.iter().any(|edge| is_active(&edge)) {
            return false;
        }
        let reached = scratch.reached.as_mut_slice();
        reached.fill(0);

        // Late in a block's life most of its words are full, and only the rest are worth fetching.
        let nearly_full = ((self.orders - tally.found) as usize) < 2 * self.words;
        if nearly_full {
            scratch.open_words.clear();
            for (first, words) in (0..).step_by(32).zip(seen.chunks(32)) {
                let open = cells_of(places_where(words, |word| word != (1 << WORD_BITS) - 1));
                open.for_each(|place| scratch.open_words.push(first + place as u32));
            }
        }
        let block_of =
            |edge: &Edge| &self.other_seen[edge.source as usize * self.words..][..self.words];
        let mut active = edges.iter().filter(is_active).peekable();
        while let Some(edge) = active.next() {
            let from = block_of(edge);
            let sources = self.rotations.sources(edge.from, edge.to);
            if edge.from == edge.to {
                reached.iter_mut().zip(from).for_each(|(reached, from)| *reached |= from);
            } else if (self.other_tallies[edge.source as usize].found as usize) < self.words {
                // Early in a block's life most of its words are empty, and only the rest are worth sending.
                for (words, undoings) in
                    from.chunks(32).zip(self.rotations.sources(edge.to, edge.from).chunks(32))
                {
                    for place in cells_of(places_where(words, |word| word != 0)) {
                        self.rotations.send(words[place], undoings[place], reached);
                    }
                }
            } else if nearly_full {
                for &word in &scratch.open_words {
                    reached[word as usize] |= self.rotations.fetch(from, sources[word as usize]);
                }
            } else {
                let next = active.peek().map_or(from, |edge| block_of(edge));
                self.rotations.fetch_all(from, sources, reached, next);
            }
        }
        true
    }

    /// Marks the reached orders that are new, and returns how many there are.
    #[inline(always)]
    fn record(&self, seen: &mut [u32], bits: &mut [u8], scratch: &mut Scratch) -> u32 {
        let mut fresh = 0;
        for (reached, seen) in scratch.reached.iter_mut().zip(seen) {
            *reached &= !*seen;
            *seen |= *reached;
            fresh += reached.count_ones();
        }
        if self.sets_bit && fresh > 0 {
            add_packed(bits, &scratch.reached);
        }
        fresh
    }
}

/// Sets in `bits` those of `words`, without each word's empty fourth byte.
#[inline(always)]
fn add_packed(bits: &mut [u8], words: &[u32]) {
    for (bytes, word) in bits.as_chunks_mut::<WORD_BYTES>().0.iter_mut().zip(words) {
        bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, new)| *byte |= new);
    }
}

/// A bit for each of up to 32 `words` that passes `test`.
#[inline(always)]
fn places_where(words: &[u32], test: impl Fn(u32) -> bool) -> u32 {
    let mut places = 0;
    for (place, &word) in (0..32).zip(words) {
        places |= u32::from(test(word)) << place;
    }
    places
}
