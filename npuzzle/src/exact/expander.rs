//! The one kernel of the searches on pattern tables, from one end or from both.
//!
//! The children of a batch go through vector lanes, a [`Lot`] at a time. Many look-ups miss
//! the cache, so each stage asks for what the next will read, and other lots have their turn between.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::{Level, dispatch};
use slide_engine::fast::{BATCH, Kernel, Tree};
use slide_engine::grid::Direction;
use slide_engine::runtime::cpu::{self, Instructions};

use super::children::Children;
use super::filter::Filter;
use super::lot::Lot;
use super::node::{COSTS, Node, PARTITIONS, PHASES, REMEMBERED, Tiles, hash, number_of};
use super::pruning::PruningState;
use super::space::SearchSpace;
use crate::lanes::{Lanes, MOST_LANES};
use crate::patterns::{Columns, LaneIndex, Probes, cells_of};

/// A board, with the tables that lead to it.
pub(super) type Target<'a> = (Tiles, &'a SearchSpace);

/// What an end does with the other's filter, given the highest level that it may reach alone.
#[derive(Clone, Copy)]
pub(super) enum Role<'a> {
    /// There is no other end.
    Alone,
    /// The same, and it closes each direction that makes a child, for an iteration that goes on from here.
    Resuming,
    /// Puts each state in the filter.
    Filler(u8, Filter<'a>),
    /// Goes higher through the states that the filter holds.
    Walker(u8, Filter<'a>),
}

pub(super) struct Expander<'a> {
    /// The one ahead, and from both ends the one behind.
    targets: Vec<Target<'a>>,
    partitions: Vec<LaneIndex<'a>>,
    role: Role<'a>,
    instructions: Level,
}

/// Working space for one thread.
#[repr(C)]
pub(super) struct Scratch<'a> {
    children: Children,
    columns: Columns,
    lots: Vec<Lot<'a>>,
    /// The parents', for a filler.
    hashes: [u64; BATCH],
}

impl<'a> Expander<'a> {
    pub(super) fn new(targets: &[Target<'a>], role: Role<'a>) -> Self {
        let indices = |&(tiles, space): &Target<'a>| LaneIndex::of(&space.heuristic, &tiles.on);
        let partitions = targets.iter().flat_map(indices).collect();
        Self {
            targets: targets.into(),
            partitions,
            role,
            instructions: Instructions::current().level,
        }
    }

    /// The root for a solvable board, and its estimate.
    pub(super) fn root(&self, tiles: &Tiles) -> (Node, u32) {
        self.rooted(Node::placing(tiles, self.targets[0].1.heuristic.tier.shape))
    }

    fn rooted(&self, Node { mut row, blank, .. }: Node) -> (Node, u32) {
        let mut estimates = [0; PARTITIONS];
        row[PHASES..].fill(0);
        for (side, (tiles, space)) in self.targets.iter().enumerate() {
            let number = |cell| number_of(space.heuristic.tier.shape, cell);
            let places = tiles.on.map(|tile| number(row[usize::from(tile)]) as u8);
            for (partition, patterns) in (2 * side..).zip(&space.heuristic.partitions) {
                for (field, pattern) in patterns.iter().enumerate() {
                    let distance = pattern.distance(&places, number(blank));
                    estimates[partition] += distance;
                    row[PHASES + partition] |= ((distance + 1) as u8 % 4) << (2 * field);
                }
                row[COSTS + partition] = (estimates[partition] / 2) as u8;
            }
        }
        let pruning_state = PruningState::START;
        let open = self.targets[0].1.open(pruning_state, blank);
        (Node { row, pruning_state, blank, open, ..Node::NONE }, estimates[0].max(estimates[1]))
    }

    #[inline(always)]
    fn expand_with<S: Simd>(
        &self,
        simd: S,
        parents: &mut [Node],
        bound: u16,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<Node>,
    ) -> usize {
        let Scratch { children, columns, lots, hashes } = scratch;
        let count = children.list(simd, parents);
        let needed = count.div_ceil(Lanes::<S>::LEN);
        if lots.len() < needed {
            lots.resize(needed, Lot::NONE);
        }
        let lots = &mut lots[..needed];
        self.look_up(simd, children, count, columns, lots);
        for parent in &*parents {
            cpu::prefetch(self.targets[0].1.pruning.row_of(parent.pruning_state));
        }
        if let Role::Filler(_, filter) = self.role {
            for (own, parent) in hashes.iter_mut().zip(&*parents) {
                *own = hash(&parent.row);
                cpu::prefetch(filter.word(*own));
            }
        }
        let limit = match self.role {
            Role::Filler(limit, _) | Role::Walker(limit, _) => limit,
            Role::Alone | Role::Resuming => u8::MAX,
        };
        for lot in &mut *lots {
            lot.judge(simd, self.partitions.len(), (bound / 2) as u8, limit);
            if let Role::Walker(_, filter) = self.role {
                for lane in cells_of(lot.doubtful) {
                    let (parent, direction) = lot.origin(lane);
                    lot.hashes[lane] = hash(&parents[parent].slid(simd, direction).1);
                    cpu::prefetch(filter.word(lot.hashes[lane]));
                }
            }
        }
        for lot in lots {
            if let Role::Walker(_, filter) = self.role {
                for lane in cells_of(lot.doubtful) {
                    lot.kept |= u64::from(filter.may_hold(lot.hashes[lane])) << lane;
                }
            }
            self.make_children(simd, lot, parents, out);
        }
        if let Role::Filler(_, filter) = self.role {
            for &hash in &hashes[..parents.len()] {
                filter.insert(hash);
            }
        }
        count
    }

    /// Deals `count` children into `lots`, and asks for their entries in every partition.
    #[inline(always)]
    fn look_up<S: Simd>(
        &self,
        simd: S,
        children: &Children,
        count: usize,
        columns: &mut Columns,
        lots: &mut [Lot<'a>],
    ) {
        let mut waiting = None::<(&LaneIndex, &mut Probes)>;
        for (number, lot) in lots.iter_mut().enumerate() {
            let slide = lot.take(simd, children, number * Lanes::<S>::LEN..count, columns);
            for (index, probes) in self.partitions.iter().zip(&mut lot.probes) {
                index.begin(simd, &slide, lot.count, probes);
                if let Some((index, probes)) = waiting.replace((index, probes)) {
                    index.locate::<S>(probes);
                }
            }
        }
        if let Some((index, probes)) = waiting {
            index.locate::<S>(probes);
        }
    }

    /// Appends to `out` those that a `lot` keeps.
    #[inline(always)]
    fn make_children(&self, simd: impl Simd, lot: &Lot, parents: &mut [Node], out: &mut Vec<Node>) {
        let (space, known) = (self.targets[0].1, out.len());
        out.extend(std::iter::repeat_n(Node::NONE, lot.kept.count_ones() as usize));
        for (child, lane) in out[known..].iter_mut().zip(cells_of(lot.kept)) {
            let (parent, direction) = lot.origin(lane);
            let parent = &parents[parent];
            let state = space.pruning.after(parent.pruning_state)[direction];
            (child.blank, child.row) = parent.slid(simd, direction);
            child.row[PHASES..].copy_from_slice(&lot.after[lane]);
            (child.pruning_state, child.open) = (state, space.open(state, child.blank));
            child.remember(parent, direction);
        }
        if let Role::Resuming = self.role {
            for (parent, direction) in cells_of(lot.kept).map(|lane| lot.origin(lane)) {
                parents[parent].open ^= 1 << direction;
            }
        }
    }
}

impl<'a> Tree for Expander<'a> {
    type Node = Node;
    type Scratch = Scratch<'a>;

    fn scratch(&self) -> Box<Scratch<'a>> {
        Box::new(Scratch {
            children: Children::NONE,
            lots: Vec::new(),
            columns: [[0; MOST_LANES]; 33],
            hashes: [0; BATCH],
        })
    }

    #[inline(always)]
    fn depth(node: &Node) -> u16 {
        node.depth
    }

    #[inline(never)]
    fn expand(
        &self,
        parents: &mut [Node],
        bound: u16,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<Node>,
    ) -> usize {
        dispatch!(self.instructions, simd => self.expand_with(simd, parents, bound, scratch, out))
    }
}

impl Kernel for Expander<'_> {
    type Move = Direction;

    const REMEMBERED: u16 = REMEMBERED as u16;

    fn follow(&self, root: &mut Node, goal: &Node, moves: &mut Vec<Direction>) {
        moves.extend(goal.moves());
        if goal.depth > Self::REMEMBERED {
            for direction in goal.moves() {
                (root.blank, root.row) =
                    dispatch!(self.instructions, simd => root.slid(simd, direction as usize));
            }
            *root = self.rooted(*root).0;
        }
    }

    fn is_unfinished(node: &Node) -> bool {
        node.open != 0
    }
}
