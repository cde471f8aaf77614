//! Breadth-first search over slides of several tiles, a word of orders at a time.

use slide_engine::grid::Shape;
use slide_engine::runtime::{Budget, Pages, cpu};
use slide_engine::{Event, StopReason};

use crate::patterns::order::{factorial, words};
use crate::patterns::rotation::Rotations;

/// About how many words one job covers.
const JOB_WORDS: usize = 1 << 14;

/// Numbers the sets of places that a pattern can take in the sequence of all tiles.
pub(super) struct Sets {
    pub(super) listed: Vec<u16>,
    pub(super) numbers: Box<[u16; 1 << 15]>,
}

impl Sets {
    pub(super) fn new(shape: Shape, tiles: usize) -> Self {
        let all = 0..1_u16 << (shape.cells() - 1);
        let listed = Vec::from_iter(all.filter(|set| set.count_ones() as usize == tiles));
        let mut numbers = Box::new([0; 1 << 15]);
        (0..).zip(&listed).for_each(|(number, &set)| numbers[usize::from(set)] = number);
        Self { listed, numbers }
    }
}

/// A block is a set of places, a row of the blank and, if columns are told apart, its column. It has
/// a bit for each order of the tiles.
pub(super) struct Sweep {
    shape: Shape,
    tiles: usize,
    sets: Sets,
    /// How many columns are told apart: all, or one if horizontal moves are free.
    columns: usize,
}

/// What one level is worked out from.
struct Known<'a> {
    words: usize,
    seen: &'a [u32],
    /// For each block, how many entries the last level added.
    fresh: &'a [u32],
    rotations: &'a Rotations,
}

impl Known<'_> {
    /// `None` if it has nothing that was not passed on already.
    #[inline(always)]
    fn block(&self, block: usize) -> Option<&[u32]> {
        (self.fresh[block] > 0).then(|| &self.seen[block * self.words..][..self.words])
    }
}

impl Sweep {
    pub(super) fn counting_all_moves(shape: Shape, tiles: usize) -> Self {
        Self { columns: shape.columns(), ..Self::counting_vertical_moves(shape, tiles) }
    }

    pub(super) fn counting_vertical_moves(shape: Shape, tiles: usize) -> Self {
        Self { shape, tiles, sets: Sets::new(shape, tiles), columns: 1 }
    }

    pub(super) fn blocks(&self) -> usize {
        self.sets.listed.len() * self.shape.rows() * self.columns
    }

    #[inline(always)]
    pub(super) fn block(&self, set: u16, row: usize, column: usize) -> usize {
        let number = usize::from(self.sets.numbers[usize::from(set) % (1 << 15)]);
        (number * self.shape.rows() + row) * self.columns + column.min(self.columns - 1)
    }

    /// Searches from the first order of the block `start`. `found` gets each later distance, with a
    /// bit for each entry there, block by block. Returns how many entries lie at each distance.
    pub(super) fn run(
        &self,
        start: usize,
        budget: &Budget,
        mut found: impl FnMut(usize, &mut dyn Iterator<Item = (usize, &[u32])>),
    ) -> Result<Vec<u64>, StopReason> {
        let (threads, memory) = (budget.threads(), budget.memory());
        let (words, blocks, orders) = (words(self.tiles), self.blocks(), factorial(self.tiles));
        let scratch_bytes = 2 * words * size_of::<u32>() * threads.limit().min(blocks);
        let _lists =
            memory.reserve(Rotations::bytes(self.tiles, self.shape.columns()) + scratch_bytes)?;
        let bitmap = || Pages::zeroed(blocks * words * size_of::<u32>(), memory);
        let (mut seen, mut new) = (bitmap()?, bitmap()?);
        let seen: &mut [u32] = bytemuck::cast_slice_mut(&mut seen);
        let new: &mut [u32] = bytemuck::cast_slice_mut(&mut new);
        let rotations = &Rotations::new(self.tiles, self.shape.columns());
        let (mut counts, mut fresh, mut levels) = (vec![0; blocks], vec![0; blocks], vec![1]);
        (seen[start * words], counts[start], fresh[start]) = (1, 1, 1);
        // With every tile in the pattern, only half the orders can be reached.
        let reachable = if self.tiles + 1 == self.shape.cells() { orders / 2 } else { orders };

        loop {
            let known = Known { words, seen, fresh: &fresh, rotations };
            let per_job = JOB_WORDS.div_ceil(words);
            let mut added = vec![0; blocks];
            let jobs = new.chunks_mut(per_job * words).zip(added.chunks_mut(per_job)).enumerate();
            let scratch = || [vec![0; words], vec![0; words]];
            threads.for_each(jobs, scratch, |scratch, (job, (new, added))| {
                let blocks = (job * per_job..).zip(new.chunks_mut(words).zip(added));
                for (block, (new, added)) in blocks.filter(|it| counts[it.0] < reachable as u32) {
                    *added = cpu::vectorised(
                        #[inline(always)]
                        || self.advance(block, &known, new, scratch),
                    );
                }
                budget.check()
            })?;
            let level = || new.chunks(words).enumerate().filter(|(block, _)| added[*block] > 0);
            match added.iter().copied().map(u64::from).sum() {
                0 => return Ok(levels),
                total => levels.push(total),
            }
            found(levels.len() - 1, &mut level());
            for (block, new) in level() {
                add(&mut seen[block * words..][..words], new);
                counts[block] += added[block];
            }
            fresh = added;
            let total = blocks as u64 * reachable as u64;
            budget.report(Event::Building { done: levels.iter().sum(), total });
        }
    }

    /// Leaves in `new` the entries of `block` that one more move reaches, if any, and counts them.
    #[inline(always)]
    fn advance(
        &self,
        block: usize,
        known: &Known,
        new: &mut [u32],
        scratch: &mut [Vec<u32>; 2],
    ) -> u32 {
        let (rows, own_column) = (self.shape.rows(), block % self.columns);
        let (set, row) =
            (self.sets.listed[block / self.columns / rows], block / self.columns % rows);
        let mut reached = Reached { words: new, is_empty: true };
        for column in (0..self.columns).filter(|&column| column != own_column) {
            known.block(self.block(set, row, column)).inspect(|beside| add(reached.open(), beside));
        }
        let columns =
            if self.columns > 1 { own_column..own_column + 1 } else { 0..self.shape.columns() };
        for column in columns {
            for last in [0, rows - 1] {
                self.slide_in(set, [row, last], column, known, &mut reached, scratch);
            }
        }
        if reached.is_empty {
            return 0;
        }
        let mut count = 0;
        for (new, seen) in new.iter_mut().zip(&known.seen[block * known.words..]) {
            *new &= !seen;
            count += new.count_ones();
        }
        count
    }

    /// Adds what arrives with the blank in row `first`, from any row as far as `last`. The orders
    /// are carried from the far end, so that each step is made once for all of them.
    #[inline(always)]
    fn slide_in(
        &self,
        mut set: u16,
        [first, last]: [usize; 2],
        column: usize,
        known: &Known,
        reached: &mut Reached,
        [carried, spare]: &mut [Vec<u32>; 2],
    ) {
        let (width, length) = (self.shape.columns(), first.abs_diff(last));
        let mut steps = [(0, 0, 0); 8];
        for (distance, step) in steps[..length].iter_mut().enumerate() {
            let row = if first < last { first + distance + 1 } else { first - distance - 1 };
            // A tile goes from one end of these places to the other.
            let low = (row - usize::from(first < last)) * width + column;
            let [from, to] =
                if first < last { [low + width - 1, low] } else { [low, low + width - 1] };
            let moved = moved(set, from, to);
            let place = |set: u16, place: usize| (set & ((1 << place) - 1)).count_ones() as u8;
            let back =
                if set >> from & 1 == 1 { (place(moved, to), place(set, from)) } else { (0, 0) };
            (*step, set) = ((self.block(moved, row, column), back.0, back.1), moved);
        }
        let mut is_carrying = false;
        for (distance, &(block, from, to)) in steps[..length].iter().enumerate().rev() {
            let source = match (known.block(block), is_carrying) {
                (None, false) => continue,
                (Some(block), false) => block,
                (block, true) => {
                    block.inspect(|block| add(carried, block));
                    &carried[..]
                }
            };
            let target = if distance == 0 {
                reached.open()
            } else {
                spare.fill(0);
                &mut spare[..]
            };
            if from == to {
                add(target, source);
            } else {
                known.rotations.fetch_all(
                    source,
                    known.rotations.sources(from, to),
                    target,
                    source,
                );
            }
            std::mem::swap(carried, spare);
            is_carrying = true;
        }
    }
}

/// Words that are cleared only once something arrives.
struct Reached<'a> {
    words: &'a mut [u32],
    is_empty: bool,
}

impl Reached<'_> {
    #[inline(always)]
    fn open(&mut self) -> &mut [u32] {
        if std::mem::take(&mut self.is_empty) {
            self.words.fill(0);
        }
        self.words
    }
}

/// `set` after whatever is at place `from` is taken out and put back at `to`.
#[inline(always)]
fn moved(set: u16, from: usize, to: usize) -> u16 {
    let below = |place: usize| (1 << place) - 1;
    let rest = set & below(from) | set >> 1 & !below(from);
    rest & below(to) | (set >> from & 1) << to | (rest & !below(to)) << 1
}

#[inline(always)]
fn add(words: &mut [u32], more: &[u32]) {
    words.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}
