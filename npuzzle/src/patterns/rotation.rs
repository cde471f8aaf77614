//! What a move does to a whole block of orders.
//!
//! A vertical move takes one tile out of the order and puts it back a few places on. That maps each
//! word of the block to one other word, with one of a few fixed shuffles of its bits.

use std::sync::LazyLock;

use slide_engine::runtime::cpu;

use super::order::{WORD_LABELS, factorial, pass_weight, rank, unrank, words};

/// For each byte of a word, where its bits go.
type Shuffle = [[u32; 256]; 3];

/// The shuffle for moving a low label from place `a` to place `b` among the low labels is at
/// `a * 4 + b`. There is a set for each number of low labels, since a small pattern has fewer than four.
static SHUFFLES: [LazyLock<Box<[Shuffle; 16]>>; 3] =
    [LazyLock::new(|| shuffles(2)), LazyLock::new(|| shuffles(3)), LazyLock::new(|| shuffles(4))];

pub(crate) fn prepare_shuffles() {
    SHUFFLES.iter().for_each(|shuffles| _ = LazyLock::force(shuffles));
}

fn shuffles(labels: usize) -> Box<[Shuffle; 16]> {
    let mut shuffles = Box::new([[[0; 256]; 3]; 16]);
    for (from, to) in (0..labels).flat_map(|from| (0..labels).map(move |to| (from, to))) {
        for bit in 0..factorial(labels) {
            let mut order = unrank(labels, bit);
            let mover = order.remove(from);
            order.insert(to, mover);
            let moved = 1 << rank(&order);
            // Bytes with this as their highest bit extend the ones already done.
            let (byte, highest) = (&mut shuffles[from * WORD_LABELS + to][bit / 8], 1 << (bit % 8));
            for lower in 0..highest {
                byte[highest + lower] = byte[lower] | moved;
            }
        }
    }
    shuffles
}

/// Where one word comes from: a word's number, above four bits that name the shuffle.
#[derive(Clone, Copy)]
pub(super) struct Source(u32);

/// This many words differ only in where the fifth label stands, so most moves keep them together.
const GROUP: usize = WORD_LABELS + 1;
/// Stands for the shuffle of a group's first word when all five move together, unshuffled, and so
/// can be copied at once. As a shuffle it moves place 1 to place 1, which changes nothing.
const WHOLE_GROUP: u32 = WORD_LABELS as u32 + 1;

/// For every move, the source of each word.
pub(super) struct Rotations {
    tiles: usize,
    shuffles: &'static [Shuffle; 16],
    /// At `from * tiles + to`, for the move of the tile at place `from` of the order to place `to`.
    sources: Vec<Vec<Source>>,
}

impl Rotations {
    /// The rotations of `tiles` tiles in which one passes fewer than `columns` others.
    pub(super) fn new(tiles: usize, columns: usize) -> Self {
        let word_orders = factorial(tiles.min(WORD_LABELS));
        let mut sources = vec![Vec::new(); tiles * tiles];
        let is_low = |label: u8| usize::from(usize::from(label) < WORD_LABELS);
        for word in 0..words(tiles) {
            let order = unrank(tiles, word * word_orders);
            let mut low_place = 0;
            for (from, &mover) in order.iter().enumerate() {
                let (mut moved, mut lows_passed) = (word as i32, 0);
                for (to, &passed) in order.iter().enumerate().take(from + columns).skip(from + 1) {
                    if is_low(mover.max(passed)) == 1 {
                        lows_passed += 1;
                    } else {
                        moved += pass_weight(mover, passed) / word_orders as i32;
                    }
                    let mut link =
                        |rotation: usize, target: usize, source: usize, a: usize, b: usize| {
                            let shuffle = if a == b { 0 } else { a * WORD_LABELS + b };
                            sources[rotation].resize(words(tiles), Source(0));
                            sources[rotation][target] = Source((source << 4 | shuffle) as u32);
                        };
                    link(
                        from * tiles + to,
                        moved as usize,
                        word,
                        low_place,
                        low_place + lows_passed,
                    );
                    link(
                        to * tiles + from,
                        word,
                        moved as usize,
                        low_place + lows_passed,
                        low_place,
                    );
                }
                low_place += is_low(mover);
            }
        }
        for group in sources.iter_mut().flat_map(|sources| sources.as_chunks_mut::<GROUP>().0) {
            let first = group[0].0 / 16;
            if (first..).zip(&*group).all(|(word, source)| source.0 == word << 4) {
                group[0].0 |= WHOLE_GROUP;
            }
        }
        Self { tiles, shuffles: &SHUFFLES[tiles.clamp(2, WORD_LABELS) - 2], sources }
    }

    pub(super) fn bytes(tiles: usize, columns: usize) -> usize {
        let rotations: usize = (1..columns).map(|passed| 2 * tiles.saturating_sub(passed)).sum();
        rotations * words(tiles) * size_of::<Source>()
    }

    #[inline(always)]
    pub(super) fn sources(&self, from: u8, to: u8) -> &[Source] {
        &self.sources[usize::from(from) * self.tiles + usize::from(to)]
    }

    /// The orders of `block` that the move takes into the word that has this `source`.
    #[inline(always)]
    pub(super) fn fetch(&self, block: &[u32], source: Source) -> u32 {
        self.shuffled(source.0 as usize % 16, block[source.0 as usize / 16])
    }

    /// Adds to `reached` what the move with these `sources` makes of `block`. That takes long
    /// enough to load the block that is wanted `next` meanwhile.
    #[inline(always)]
    pub(super) fn fetch_all(
        &self,
        block: &[u32],
        sources: &[Source],
        reached: &mut [u32],
        next: &[u32],
    ) {
        let (groups, odd_words) = reached.as_chunks_mut::<GROUP>();
        let (source_groups, odd_sources) = sources.as_chunks::<GROUP>();
        let fetch_each = |reached: &mut [u32], sources: &[Source]| {
            for (reached, &source) in reached.iter_mut().zip(sources) {
                *reached |= self.fetch(block, source);
            }
        };
        for ((reached, sources), next) in
            groups.iter_mut().zip(source_groups).zip(next.as_chunks::<GROUP>().0)
        {
            cpu::prefetch(next);
            if sources[0].0 % 16 == WHOLE_GROUP {
                let words = &block[sources[0].0 as usize / 16..][..GROUP];
                *reached = std::array::from_fn(|word| reached[word] | words[word]);
            } else {
                fetch_each(reached, sources);
            }
        }
        fetch_each(odd_words, odd_sources);
    }

    /// Adds to `block` what a move makes of `word`. `undoing` is that word's source under the
    /// opposite move, which names the word that it goes to.
    #[inline(always)]
    pub(super) fn send(&self, word: u32, undoing: Source, block: &mut [u32]) {
        let (from, to) = (undoing.0 as usize % WORD_LABELS, undoing.0 as usize % 16 / WORD_LABELS);
        block[undoing.0 as usize / 16] |= self.shuffled(from * WORD_LABELS + to, word);
    }

    #[inline(always)]
    fn shuffled(&self, shuffle: usize, word: u32) -> u32 {
        let (shuffle, [low, middle, high, _]) = (&self.shuffles[shuffle], word.to_le_bytes());
        shuffle[0][usize::from(low)]
            | shuffle[1][usize::from(middle)]
            | shuffle[2][usize::from(high)]
    }
}
