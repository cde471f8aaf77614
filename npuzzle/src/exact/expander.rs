//! Makes the children of many nodes at once, with their table values.
//!
//! Most look-ups miss the cache, and a processor overlaps only the misses that stand close together
//! in the code. So the work goes in passes over all children, and the passes that touch the tables
//! do nothing else. None has an unpredictable branch.

use slide_engine::fast::{BATCH, Kernel, Tree};
use slide_engine::grid::Direction;
use slide_engine::runtime::cpu;

use super::key::Key;
use super::pruning::MovePruning;
use super::space::{SearchSpace, Step, abstractions};
use crate::model::Puzzle;
use crate::patterns::{Abstraction, BlockIndex};

/// How many moves a node remembers.
pub(super) const REMEMBERED: usize = 32;
pub(super) const CHILDREN: usize = 4 * BATCH;
const PIECE: usize = 24;

/// A board on up to `CELLS` cells, with a key for each of `PATTERNS` patterns.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Node<const CELLS: usize, const PATTERNS: usize> {
    /// The home of whatever is on each cell.
    pub(super) homes: [u8; CELLS],
    keys: [Key; PATTERNS],
    /// The first 32 moves from the root, the earliest lowest.
    pub(super) first_moves: u64,
    pub(super) depth: u16,
    pruning_state: u16,
    /// For each partition, half of f = g + h. A move leaves f as it is or, uphill, adds two.
    pub(super) half_costs: [u8; 2],
    pub(super) blank: u8,
    /// A bit for each direction that is worth taking and has not made a child yet.
    pub(super) open: u8,
}

impl<const CELLS: usize, const PATTERNS: usize> Node<CELLS, PATTERNS> {
    #[inline(always)]
    fn tile_on(&self, cell: u8) -> usize {
        usize::from(self.homes[usize::from(cell) % CELLS]) % 32
    }
}

/// The moves in a node's `first_moves`. Those past its depth mean nothing.
pub(super) fn remembered(first_moves: u64) -> impl Iterator<Item = Direction> {
    (0..REMEMBERED).map(move |n| Direction::ALL[(first_moves >> (2 * n) & 3) as usize])
}

/// For each set of directions, its members from last to first, a byte each.
const LISTED_DIRECTIONS: [u32; 16] = {
    let (mut lists, mut set) = ([0; 16], 1_usize);
    while set < 16 {
        lists[set] = lists[set ^ 1 << set.ilog2()] << 8 | set.ilog2();
        set += 1;
    }
    lists
};

/// Lists the children of parents with these `open` directions, and returns their number. A child is
/// named by its parent's place times four plus its direction.
#[inline(always)]
pub(super) fn list_children(
    open: impl Iterator<Item = u8>,
    names: &mut [u8; CHILDREN + 4],
) -> usize {
    let mut count = 0;
    for (place, open) in open.enumerate() {
        // Adds the parent's place, times four, to each of the four bytes at once.
        let four = LISTED_DIRECTIONS[usize::from(open % 16)] + place as u32 * 0x0404_0404;
        names[count % CHILDREN..][..4].copy_from_slice(&four.to_le_bytes());
        count += open.count_ones() as usize;
    }
    count
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lookup<'a> {
    index: BlockIndex<'a>,
    bits: &'a [u8],
}

pub(super) struct Expander<'a, const CELLS: usize, const PATTERNS: usize> {
    space: &'a SearchSpace,
    lookups: [Lookup<'a>; PATTERNS],
}

/// Work that needs an [`Expander`] of whichever size fits.
pub(super) trait WithExpander {
    type Output;

    fn run<const CELLS: usize, const PATTERNS: usize>(
        self,
        expander: Expander<CELLS, PATTERNS>,
    ) -> Self::Output;
}

impl SearchSpace {
    /// Does `work` with the smallest nodes that hold this space's boards.
    pub(super) fn dispatch<W: WithExpander>(&self, work: W) -> W::Output {
        match (self.heuristic.tier.shape.cells(), abstractions(&self.heuristic).count()) {
            (..=16, ..=4) => work.run(Expander::<16, 4>::new(self)),
            (..=16, _) => work.run(Expander::<16, 8>::new(self)),
            _ => work.run(Expander::<32, 8>::new(self)),
        }
    }
}

/// A child's cost in one partition, and the new key of the pattern whose tile slid.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Estimate {
    key: Key,
    pattern: u8,
    half_cost: u8,
}

/// A look-up under way.
#[derive(Clone, Copy)]
struct Probe<'a> {
    step: &'a Step,
    weights: &'a [i32; 32],
    placement: &'a u64,
    partition: u8,
    estimate: Estimate,
}

/// Working space for one thread.
pub(super) struct Scratch<'a> {
    children: [u8; CHILDREN + 4],
    /// By the child's name and the partition.
    estimates: [[Estimate; 2]; CHILDREN],
    /// The rest go by the child's place in `children`.
    probes: [Probe<'a>; CHILDREN],
    addresses: [&'a u8; CHILDREN],
    shifts: [u8; CHILDREN],
}

impl Scratch<'_> {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            children: [0; CHILDREN + 4],
            estimates: [[Estimate::default(); 2]; CHILDREN],
            probes: [Probe {
                step: &Step::NONE,
                weights: &[0; 32],
                placement: &0,
                partition: 0,
                estimate: Estimate::default(),
            }; CHILDREN],
            addresses: [&0; CHILDREN],
            shifts: [0; CHILDREN],
        })
    }
}

impl<'a, const CELLS: usize, const PATTERNS: usize> Expander<'a, CELLS, PATTERNS> {
    /// The most cells that a move passes: one less than the widest upright board.
    const PASSED: usize = if CELLS <= 16 { 3 } else { 4 };

    fn new(space: &'a SearchSpace) -> Self {
        let lookup = |(_, pattern): (usize, &'a Abstraction)| Lookup {
            index: pattern.table.blocks.index(),
            bits: &pattern.table.bits,
        };
        let mut lookups = abstractions(&space.heuristic).map(lookup).cycle();
        Self {
            space,
            lookups: std::array::from_fn(|_| lookups.next().expect("a partition has a pattern")),
        }
    }

    /// The node for a solvable puzzle, and its estimate.
    pub(super) fn root(&self, puzzle: &Puzzle) -> (Node<CELLS, PATTERNS>, u32) {
        let (mut homes, mut places, mut keys) =
            ([0; CELLS], [0; CELLS], [Key::default(); PATTERNS]);
        for (cell, home) in puzzle.homes.iter().enumerate() {
            homes[cell] = home.cell(puzzle.shape) as u8;
            places[home.cell(puzzle.shape)] = cell as u8;
        }
        let blank = puzzle.blank.cell(puzzle.shape);
        let mut estimates = [0; 2];
        for (key, (partition, pattern)) in keys.iter_mut().zip(abstractions(&self.space.heuristic))
        {
            let state = pattern.state(&places, blank);
            let distance = pattern.distance(state);
            estimates[partition] += distance;
            *key = Key::new(&state, distance);
        }
        let half_costs = estimates.map(|estimate| (estimate / 2) as u8);
        let root = Node {
            homes,
            keys,
            first_moves: 0,
            depth: 0,
            pruning_state: MovePruning::START,
            half_costs,
            blank: blank as u8,
            open: self.space.open(MovePruning::START, blank as u8),
        };
        (root, estimates[0].max(estimates[1]))
    }

    /// Looks the first `count` children up in one partition, and keeps those within the bound.
    #[inline(always)]
    fn filter_children(
        &self,
        parents: &[Node<CELLS, PATTERNS>],
        count: usize,
        pass: usize,
        half_bound: u8,
        scratch: &mut Scratch<'a>,
    ) -> usize {
        // In pieces, so that one piece's bytes arrive while the next is worked out.
        for piece in (0..count).step_by(PIECE).map(|start| start..count.min(start + PIECE)) {
            for place in piece.clone() {
                let child = usize::from(scratch.children[place]);
                let parent = &parents[child / 4];
                let partition = pass ^ usize::from(parent.half_costs[1] > parent.half_costs[0]);
                scratch.probes[place] = self.start_probe(parent, child % 4, partition % 2);
            }
            for place in piece.clone() {
                self.update_key(
                    &parents[usize::from(scratch.children[place] / 4)],
                    &mut scratch.probes[place],
                );
            }
            for place in piece {
                (scratch.addresses[place], scratch.shifts[place]) =
                    self.locate(&scratch.probes[place]);
                cpu::prefetch(scratch.addresses[place]);
            }
        }
        let mut kept = 0;
        for place in 0..count {
            let (child, estimate) = (
                scratch.children[place],
                read_entry(
                    scratch.probes[place].estimate,
                    *scratch.addresses[place],
                    scratch.shifts[place],
                ),
            );
            scratch.estimates[usize::from(child)]
                [usize::from(scratch.probes[place].partition % 2)] = estimate;
            scratch.children[kept % CHILDREN] = child;
            kept += usize::from(estimate.half_cost <= half_bound);
        }
        kept
    }

    /// Makes one legal move.
    fn play(&self, node: &mut Node<CELLS, PATTERNS>, direction: Direction) {
        let estimates = [0, 1].map(|partition| {
            let mut probe = self.start_probe(node, direction as usize, partition);
            self.update_key(node, &mut probe);
            let (&byte, shift) = self.locate(&probe);
            read_entry(probe.estimate, byte, shift)
        });
        self.advance(node, direction as usize, &estimates);
    }

    /// Finds which tile slides, and which pattern it belongs to.
    #[inline(always)]
    fn start_probe(
        &self,
        parent: &Node<CELLS, PATTERNS>,
        direction: usize,
        partition: usize,
    ) -> Probe<'a> {
        let blank_move = 4 * (usize::from(parent.blank) % 32) + direction;
        let tile = parent.tile_on(self.space.targets[blank_move]);
        let pattern = usize::from(self.space.pattern_of[partition][tile]) % PATTERNS;
        Probe {
            step: &self.space.steps[pattern][blank_move],
            weights: &self.space.weights[partition][tile],
            placement: &0,
            partition: partition as u8,
            estimate: Estimate {
                key: parent.keys[pattern],
                pattern: pattern as u8,
                half_cost: parent.half_costs[partition],
            },
        }
    }

    /// Turns the probe's key from the parent's into the child's.
    #[inline(always)]
    fn update_key(&self, parent: &Node<CELLS, PATTERNS>, probe: &mut Probe<'a>) {
        let key = probe.estimate.key.with_cells_flipped(probe.step.flipped_cells);
        probe.placement = self.lookups[usize::from(probe.estimate.pattern) % PATTERNS]
            .index
            .placement::<CELLS>(key.occupied());
        // Above 16 cells the placements outgrow the nearer caches.
        if CELLS > 16 {
            cpu::prefetch(probe.placement);
        }
        let mut passing = 0;
        for place in 0..Self::PASSED {
            passing += probe.weights[parent.tile_on((probe.step.passed >> (8 * place)) as u8)];
        }
        probe.estimate.key = key.with_rank_changed(passing * probe.step.sign);
    }

    /// The table's byte for a probe, and the bit within it.
    #[inline(always)]
    fn locate(&self, probe: &Probe) -> (&'a u8, u8) {
        let entry = probe.step.locator.entry(*probe.placement, probe.estimate.key.rank());
        (
            &self.lookups[usize::from(probe.estimate.pattern) % PATTERNS].bits[entry / 8],
            entry as u8 % 8,
        )
    }

    /// Turns a node into its child.
    #[inline(always)]
    fn advance(
        &self,
        node: &mut Node<CELLS, PATTERNS>,
        direction: usize,
        estimates: &[Estimate; 2],
    ) {
        let target = self.space.targets[usize::from(node.blank) % 32 * 4 + direction];
        node.homes.swap(usize::from(target) % CELLS, usize::from(node.blank) % CELLS);
        node.blank = target;
        node.first_moves |= (direction as u64).unbounded_shl(2 * u32::from(node.depth));
        node.depth += 1;
        node.pruning_state = self.space.pruning.next(node.pruning_state, direction);
        node.open = self.space.open(node.pruning_state, target);
        for (partition, estimate) in estimates.iter().enumerate() {
            node.keys[usize::from(estimate.pattern) % PATTERNS] = estimate.key;
            node.half_costs[partition] = estimate.half_cost;
        }
    }
}

impl<'a, const CELLS: usize, const PATTERNS: usize> Tree for Expander<'a, CELLS, PATTERNS> {
    type Node = Node<CELLS, PATTERNS>;
    type Scratch = Scratch<'a>;

    fn scratch(&self) -> Box<Scratch<'a>> {
        Scratch::new()
    }

    #[inline(always)]
    fn depth(node: &Self::Node) -> u16 {
        node.depth
    }

    #[inline(always)]
    fn expand(
        &self,
        parents: &mut [Self::Node],
        bound: u16,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<Self::Node>,
    ) -> usize {
        let generated = list_children(parents.iter().map(|it| it.open), &mut scratch.children);
        // The costlier partition goes first: the other is read only for the children that it lets through.
        let mut count = generated;
        for pass in 0..2 {
            count = self.filter_children(
                parents,
                count.min(CHILDREN),
                pass,
                (bound / 2) as u8,
                scratch,
            );
        }

        let children = &scratch.children[..count];
        let known = out.len();
        out.extend(children.iter().map(|&child| parents[usize::from(child / 4)]));
        for (node, &child) in out[known..].iter_mut().zip(children) {
            self.advance(node, usize::from(child % 4), &scratch.estimates[usize::from(child)]);
            parents[usize::from(child / 4)].open ^= 1 << (child % 4);
        }
        generated
    }
}

impl<const CELLS: usize, const PATTERNS: usize> Kernel for Expander<'_, CELLS, PATTERNS> {
    type Move = Direction;

    const REMEMBERED: u16 = REMEMBERED as u16;

    fn follow(&self, root: &mut Self::Node, goal: &Self::Node, moves: &mut Vec<Direction>) {
        moves.extend(remembered(goal.first_moves).take(goal.depth.into()));
        if goal.depth > Self::REMEMBERED {
            remembered(goal.first_moves).for_each(|direction| self.play(root, direction));
            (root.first_moves, root.depth) = (0, 0);
            root.half_costs = root.half_costs.map(|half| half - REMEMBERED as u8 / 2);
        }
    }

    fn is_unfinished(node: &Self::Node) -> bool {
        node.open != 0
    }
}

/// The child's estimate, given the parent's and the database's entry at bit `shift` of `byte`.
#[inline(always)]
fn read_entry(estimate: Estimate, byte: u8, shift: u8) -> Estimate {
    let (key, is_uphill) = estimate.key.with_stored_bit(byte >> shift & 1 == 1);
    Estimate { key, half_cost: estimate.half_cost + u8::from(is_uphill), ..estimate }
}
