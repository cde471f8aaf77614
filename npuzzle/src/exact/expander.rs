//! Makes the children of many nodes at once, with their table values.
//!
//! Most look-ups miss the cache, and a processor overlaps only the misses that stand close together
//! in the code. So the work goes in passes over all children, and the passes that touch the tables
//! do nothing else. None has an unpredictable branch.

use slide_engine::grid::Direction;

use super::guide::{Guide, Step, lenses};
use super::pruning::Pruning;
use crate::model::Puzzle;
use crate::patterns::{BlockIndex, Lens};
use crate::runtime::cpu;

/// The most nodes expanded together.
pub(crate) const BATCH: usize = 64;
const CHILDREN: usize = 4 * BATCH;
const PIECE: usize = 24;

/// A board on up to `CELLS` cells, as `LENSES` lenses see it.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct Node<const CELLS: usize, const LENSES: usize> {
    /// The home of whatever is on each cell.
    pub(crate) homes: [u8; CELLS],
    /// What each lens sees. From the top: the distance modulo 4, the occupied cells, the order's rank.
    keys: [u64; LENSES],
    /// The first 32 moves from the root, the earliest lowest.
    pub(crate) first_moves: u64,
    pub(crate) depth: u16,
    pruning_state: u16,
    /// For each view, half of depth plus estimate. It grows by one when a move goes uphill.
    pub(crate) half_costs: [u8; 2],
    pub(crate) blank: u8,
    /// A bit for each direction that is worth taking and has not made a child yet.
    pub(super) open: u8,
}

impl<const CELLS: usize, const LENSES: usize> Node<CELLS, LENSES> {
    #[inline(always)]
    fn tile_on(&self, cell: u8) -> usize {
        usize::from(self.homes[usize::from(cell) % CELLS]) % 32
    }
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

const DISTANCE_SHIFT: u32 = 62;
const CELLS_SHIFT: u32 = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lookup<'a> {
    index: BlockIndex<'a>,
    bits: &'a [u8],
}

pub(crate) struct Expander<'a, const CELLS: usize, const LENSES: usize> {
    guide: &'a Guide,
    lookups: [Lookup<'a>; LENSES],
}

/// A child as one view sees it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Sight {
    key: u64,
    lens: u8,
    half_cost: u8,
}

/// A look-up under way.
#[derive(Clone, Copy)]
struct Probe<'a> {
    step: &'a Step,
    weights: &'a [i32; 32],
    placement: &'a u64,
    view: u8,
    sight: Sight,
}

/// Working space for one thread. A child is named by its parent's place times four plus its direction.
pub(crate) struct Scratch<'a> {
    children: [u8; CHILDREN + 4],
    /// By the child's name and the view.
    sights: [[Sight; 2]; CHILDREN],
    /// The rest go by the child's place in `children`.
    probes: [Probe<'a>; CHILDREN],
    addresses: [&'a u8; CHILDREN],
    shifts: [u8; CHILDREN],
}

impl Scratch<'_> {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            children: [0; CHILDREN + 4],
            sights: [[Sight::default(); 2]; CHILDREN],
            probes: [Probe {
                step: &Step::NONE,
                weights: &[0; 32],
                placement: &0,
                view: 0,
                sight: Sight::default(),
            }; CHILDREN],
            addresses: [&0; CHILDREN],
            shifts: [0; CHILDREN],
        })
    }
}

impl<'a, const CELLS: usize, const LENSES: usize> Expander<'a, CELLS, LENSES> {
    /// The most cells that a move passes: one less than the widest upright board.
    const PASSED: usize = if CELLS <= 16 { 3 } else { 4 };

    pub(super) fn new(guide: &'a Guide) -> Self {
        let lookup = |(_, lens): (usize, &'a Lens)| Lookup {
            index: lens.table.blocks.index(),
            bits: &lens.table.bits,
        };
        let mut lookups = lenses(&guide.estimator).map(lookup).cycle();
        Self { guide, lookups: std::array::from_fn(|_| lookups.next().expect("a view has a lens")) }
    }

    /// The node for a solvable puzzle, and its estimate.
    pub(crate) fn root(&self, puzzle: &Puzzle) -> (Node<CELLS, LENSES>, u32) {
        let (mut homes, mut places, mut keys) = ([0; CELLS], [0; CELLS], [0; LENSES]);
        for (cell, home) in puzzle.homes.iter().enumerate() {
            homes[cell] = home.cell(puzzle.shape) as u8;
            places[home.cell(puzzle.shape)] = cell as u8;
        }
        let blank = puzzle.blank.cell(puzzle.shape);
        let mut estimates = [0; 2];
        for (key, (view, lens)) in keys.iter_mut().zip(lenses(&self.guide.estimator)) {
            let position = lens.position(&places, blank);
            let distance = lens.distance(position);
            estimates[view] += distance;
            *key = u64::from(distance) << DISTANCE_SHIFT
                | u64::from(position.occupied) << CELLS_SHIFT
                | u64::from(position.rank);
        }
        let half_costs = estimates.map(|estimate| (estimate / 2) as u8);
        let root = Node {
            homes,
            keys,
            first_moves: 0,
            depth: 0,
            pruning_state: Pruning::START,
            half_costs,
            blank: blank as u8,
            open: self.open(Pruning::START, blank as u8),
        };
        (root, estimates[0].max(estimates[1]))
    }

    #[inline(always)]
    fn open(&self, pruning_state: u16, blank: u8) -> u8 {
        self.guide.pruning.allowed(pruning_state) & self.guide.on_board[usize::from(blank) % 32]
    }

    /// Appends to `out` each new child of `parents` whose half costs are within `half_bound`, in the
    /// parents' order and the reverse of [`Direction::ALL`]. Returns how many children were tried.
    #[inline(always)]
    pub(crate) fn expand(
        &self,
        parents: &mut [Node<CELLS, LENSES>],
        half_bound: u8,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<Node<CELLS, LENSES>>,
    ) -> usize {
        let mut generated = 0;
        for (place, parent) in parents.iter().enumerate() {
            let names =
                LISTED_DIRECTIONS[usize::from(parent.open % 16)] + place as u32 * 0x0404_0404;
            scratch.children[generated % CHILDREN..][..4].copy_from_slice(&names.to_le_bytes());
            generated += parent.open.count_ones() as usize;
        }
        // The costlier view goes first: the other is read only for the children that it lets through.
        let mut count = generated;
        for pass in 0..2 {
            count = self.sift(parents, count.min(CHILDREN), pass, half_bound, scratch);
        }

        let children = &scratch.children[..count];
        let known = out.len();
        out.extend(children.iter().map(|&child| parents[usize::from(child / 4)]));
        for (node, &child) in out[known..].iter_mut().zip(children) {
            self.advance(node, usize::from(child % 4), &scratch.sights[usize::from(child)]);
            parents[usize::from(child / 4)].open ^= 1 << (child % 4);
        }
        generated
    }

    /// Looks the first `count` children up in one view, and keeps those within the bound.
    #[inline(always)]
    fn sift(
        &self,
        parents: &[Node<CELLS, LENSES>],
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
                let view = pass ^ usize::from(parent.half_costs[1] > parent.half_costs[0]);
                scratch.probes[place] = self.aim(parent, child % 4, view % 2);
            }
            for place in piece.clone() {
                self.rekey(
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
            let (child, sight) = (
                scratch.children[place],
                settle(
                    scratch.probes[place].sight,
                    *scratch.addresses[place],
                    scratch.shifts[place],
                ),
            );
            scratch.sights[usize::from(child)][usize::from(scratch.probes[place].view % 2)] = sight;
            scratch.children[kept % CHILDREN] = child;
            kept += usize::from(sight.half_cost <= half_bound);
        }
        kept
    }

    /// Makes `node` a root that remembers only its `last_move`, and marks its children with `label`:
    /// each one's `first_moves` will be `label * 4` plus its own move.
    #[inline(always)]
    pub(crate) fn restart(
        &self,
        node: &mut Node<CELLS, LENSES>,
        last_move: Direction,
        label: usize,
    ) {
        node.pruning_state = self.guide.pruning.next(Pruning::START, last_move as usize);
        node.open = self.open(node.pruning_state, node.blank);
        node.first_moves = (label as u64) << 2;
        node.depth = 0;
    }

    /// Makes one legal move.
    pub(super) fn play(&self, node: &mut Node<CELLS, LENSES>, direction: Direction) {
        let sights = [0, 1].map(|view| {
            let mut probe = self.aim(node, direction as usize, view);
            self.rekey(node, &mut probe);
            let (&byte, shift) = self.locate(&probe);
            settle(probe.sight, byte, shift)
        });
        self.advance(node, direction as usize, &sights);
    }

    /// Finds which tile slides, and which lens sees it.
    #[inline(always)]
    fn aim(&self, parent: &Node<CELLS, LENSES>, direction: usize, view: usize) -> Probe<'a> {
        let blank_move = 4 * (usize::from(parent.blank) % 32) + direction;
        let tile = parent.tile_on(self.guide.targets[blank_move]);
        let lens = usize::from(self.guide.lens_of[view][tile]) % LENSES;
        Probe {
            step: &self.guide.steps[lens][blank_move],
            weights: &self.guide.weights[view][tile],
            placement: &0,
            view: view as u8,
            sight: Sight {
                key: parent.keys[lens],
                lens: lens as u8,
                half_cost: parent.half_costs[view],
            },
        }
    }

    /// Turns the probe's key from the parent's into the child's.
    #[inline(always)]
    fn rekey(&self, parent: &Node<CELLS, LENSES>, probe: &mut Probe<'a>) {
        let key = probe.sight.key ^ u64::from(probe.step.flipped_cells) << CELLS_SHIFT;
        probe.placement = self.lookups[usize::from(probe.sight.lens) % LENSES]
            .index
            .placement::<CELLS>((key >> CELLS_SHIFT) as u32);
        // Above 16 cells the placements outgrow the nearer caches.
        if CELLS > 16 {
            cpu::prefetch(probe.placement);
        }
        let mut passing = 0;
        for place in 0..Self::PASSED {
            passing += probe.weights[parent.tile_on((probe.step.passed >> (8 * place)) as u8)];
        }
        probe.sight.key = key.wrapping_add_signed((passing * probe.step.sign).into());
    }

    /// The table's byte for a probe, and the bit within it.
    #[inline(always)]
    fn locate(&self, probe: &Probe) -> (&'a u8, u8) {
        let entry = probe.step.locator.entry(*probe.placement, probe.sight.key as u32);
        (&self.lookups[usize::from(probe.sight.lens) % LENSES].bits[entry / 8], entry as u8 % 8)
    }

    /// Turns a node into its child.
    #[inline(always)]
    fn advance(&self, node: &mut Node<CELLS, LENSES>, direction: usize, sights: &[Sight; 2]) {
        let target = self.guide.targets[usize::from(node.blank) % 32 * 4 + direction];
        node.homes.swap(usize::from(target) % CELLS, usize::from(node.blank) % CELLS);
        node.blank = target;
        node.first_moves |= (direction as u64).unbounded_shl(2 * u32::from(node.depth));
        node.depth += 1;
        node.pruning_state = self.guide.pruning.next(node.pruning_state, direction);
        node.open = self.open(node.pruning_state, target);
        for (view, sight) in sights.iter().enumerate() {
            node.keys[usize::from(sight.lens) % LENSES] = sight.key;
            node.half_costs[view] = sight.half_cost;
        }
    }
}

/// Settles whether a move went uphill: it did if the table's bit is that of one more.
#[inline(always)]
fn settle(sight: Sight, byte: u8, shift: u8) -> Sight {
    let one_more = sight.key.wrapping_add(1 << DISTANCE_SHIFT);
    let downhill = (one_more >> 63 ^ u64::from(byte) >> shift) & 1;
    // Modulo 4, one less is one more with the high bit flipped.
    Sight {
        key: one_more ^ downhill << 63,
        half_cost: sight.half_cost + 1 - downhill as u8,
        ..sight
    }
}
