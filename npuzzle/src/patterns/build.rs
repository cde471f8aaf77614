//! Builds a table breadth first, a word of entries at a time.
//!
//! Every move joins blocks of different colours. So each level only reads the blocks of one colour
//! and only writes those of the other, and threads can share it with no queue and no atomics.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use slide_engine::runtime::{Budget, Pages, cpu, lock};
use slide_engine::{Event, StopReason};

use super::blocks::Blocks;
use super::database::PatternDatabase;
use super::level::{Edge, Edges, Level, Scratch, Tally, WORD_BYTES};
use super::order::{factorial, words};
use super::pattern::Pattern;
use super::rotation::Rotations;
use super::transpose::transposed;

/// About how many words one job covers.
const JOB_WORDS: usize = 1 << 16;
/// A tile has fewer moves than this, on average over all blocks.
const EDGES_PER_TILE: usize = 3;
/// No board of up to 12 cells has nearly this many in its last level.
pub(super) const LISTED_ENTRIES: u64 = 10_000;

/// A finished build.
pub(crate) struct Built {
    pub(crate) table: PatternDatabase,
    /// How many entries lie at each distance.
    pub(crate) levels: Vec<u64>,
    /// If the pattern has every tile, the block and rank of each entry of the last level.
    pub(super) deepest: Vec<(usize, usize)>,
}

pub(crate) fn build(
    pattern: Pattern,
    blocks: Arc<Blocks>,
    budget: &Budget,
) -> Result<Built, StopReason> {
    let (threads, memory) = (budget.threads(), budget.memory());
    let (words, [dark, light]) = (words(blocks.tiles), blocks.counts);
    let per_block = size_of::<(Tally, u32)>() + EDGES_PER_TILE * blocks.tiles * size_of::<Edge>();
    let rotation_bytes = Rotations::bytes(blocks.tiles, pattern.shape.columns());
    let _lists = memory.reserve((dark + light) * per_block + rotation_bytes)?;
    let mut bits = Pages::zeroed((dark + light) * words * WORD_BYTES, memory)?;
    let mut seen_pages = Pages::zeroed((dark + light) * words * size_of::<u32>(), memory)?;
    let seen: &mut [u32] = bytemuck::cast_slice_mut(&mut seen_pages);
    let mut tallies = vec![Tally::default(); dark + light];
    let edges = edges(&blocks, budget)?;
    let rotations = Rotations::new(blocks.tiles, pattern.shape.columns());

    let goal = blocks.index().block(pattern.homes, pattern.blank);
    seen[goal * words] = 1;
    tallies[goal] = Tally { found: 1, fresh: 1 };
    let mut levels = vec![1];
    let entries = (dark + light) as u64 * factorial(blocks.tiles) as u64;
    // With every tile in the pattern, only half the orders can be reached.
    let is_exact = blocks.tiles + 1 == pattern.shape.cells();
    let reachable = if is_exact { entries / 2 } else { entries };
    let mut deepest = Vec::new();

    loop {
        let colour = (blocks.geometry.colour(pattern.homes) + levels.len()) % 2;
        let (own_seen, other_seen) = by_colour(seen, dark * words, colour);
        let (own_tallies, other_tallies) = by_colour(&mut tallies, dark, colour);
        let own_bits = by_colour(&mut bits, dark * words * WORD_BYTES, colour).0;
        let listed = Mutex::default();
        let level = Level {
            listed: (is_exact && reachable - levels.iter().sum::<u64>() <= LISTED_ENTRIES)
                .then_some(&listed),
            words,
            orders: factorial(blocks.tiles) as u32,
            sets_bit: levels.len() & 2 != 0,
            edges: &edges[colour],
            rotations: &rotations,
            other_seen,
            other_tallies,
        };
        let per_job = JOB_WORDS.div_ceil(words);
        let jobs = own_tallies
            .chunks_mut(per_job)
            .zip(own_seen.chunks_mut(per_job * words))
            .zip(own_bits.chunks_mut(per_job * words * WORD_BYTES))
            .enumerate();
        let found = AtomicU64::new(0);
        threads.for_each(jobs, Scratch::default, |scratch, (job, ((tallies, seen), bits))| {
            let fresh = cpu::vectorised(
                #[inline(always)]
                || level.advance_all(job * per_job, tallies, seen, bits, scratch),
            );
            found.fetch_add(fresh, Relaxed);
            budget.check()
        })?;
        match found.into_inner() {
            0 => break,
            found => levels.push(found),
        }
        deepest =
            lock(&listed).iter().map(|&(block, rank)| (colour * dark + block, rank)).collect();
        budget.report(Event::Building { done: levels.iter().sum(), total: reachable });
    }
    drop(seen_pages);
    let bits = transposed(&bits, words * WORD_BYTES, factorial(blocks.tiles), budget)?;
    Ok(Built { table: PatternDatabase::new(pattern, blocks, bits), levels, deepest })
}

/// The part of `items` for `colour`, and the part for the other one.
fn by_colour<T>(items: &mut [T], boundary: usize, colour: usize) -> (&mut [T], &mut [T]) {
    let (first, second) = items.split_at_mut(boundary);
    if colour == 0 { (first, second) } else { (second, first) }
}

fn edges(blocks: &Blocks, budget: &Budget) -> Result<[Edges; 2], StopReason> {
    let mut sides = blocks.counts.map(|count| Edges {
        starts: vec![0],
        edges: Vec::with_capacity(EDGES_PER_TILE * blocks.tiles * count),
    });
    let (geometry, index) = (blocks.geometry, blocks.index());
    let place = |occupied: u32, cell: usize| (occupied & ((1 << cell) - 1)).count_ones() as u8;
    cpu::vectorised(
        #[inline(always)]
        || {
            for (occupied, region) in blocks.iter() {
                let colour = geometry.colour(occupied);
                let side = &mut sides[colour];
                // Moves can be undone, so the moves out of a block, reversed, are the moves into it.
                geometry.for_each_slide(occupied, region, |from, to| {
                    let moved = occupied ^ 1 << from ^ 1 << to;
                    let source = index.block(moved, from) - (1 - colour) * blocks.counts[0];
                    side.edges.push(Edge {
                        source: source as u32,
                        from: place(moved, to),
                        to: place(occupied, from),
                    });
                });
                side.starts.push(side.edges.len() as u32);
            }
        },
    );
    budget.check().map(|()| sides)
}
