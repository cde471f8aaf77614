//! The tree that one end searches in one iteration.
//!
//! As in the one-ended expander, the work goes in passes over all children, so that misses overlap.

use slide_engine::fast::{BATCH, Tree};
use slide_engine::runtime::cpu;

use super::end::{Child, End, Entry, Node};
use super::filter::Filter;
use crate::exact::expander::{CHILDREN, list_children};

/// Look-ups go in pieces of about this many, so that one piece's bytes arrive while the next is worked out.
const PIECE: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Role<'a> {
    /// Stays within the limit.
    Sampler,
    /// Also puts each state in the filter.
    Filler(Filter<'a>),
    /// Goes past the limit through the states that the filter holds.
    Walker(Filter<'a>),
}

pub(super) struct LevelTree<'a> {
    pub(super) end: &'a End<'a>,
    /// The highest level.
    pub(super) limit: u16,
    pub(super) role: Role<'a>,
}

/// A child is named by its parent's place times four plus its direction.
pub(super) struct Scratch<'a> {
    /// The children that are still in the running, in order.
    names: [u8; CHILDREN + 4],
    /// Those of them that are past the limit.
    beyond: [u8; CHILDREN],
    /// By name.
    children: [Child<'a>; CHILDREN],
    is_kept: [bool; CHILDREN],
    /// By place in `names`.
    placements: [[&'a u64; 3]; CHILDREN],
    entries: [[Entry<'a>; 3]; CHILDREN],
}

impl<'a> Tree for LevelTree<'a> {
    type Node = Node;
    type Scratch = Scratch<'a>;

    fn scratch(&self) -> Box<Scratch<'a>> {
        Box::new(Scratch {
            names: [0; CHILDREN + 4],
            beyond: [0; CHILDREN],
            children: [Child::NONE; CHILDREN],
            is_kept: [false; CHILDREN],
            placements: [[&0; 3]; CHILDREN],
            entries: [[Entry::NONE; 3]; CHILDREN],
        })
    }

    #[inline(always)]
    fn depth(node: &Node) -> u16 {
        node.depth
    }

    #[inline(always)]
    fn expand(
        &self,
        parents: &mut [Node],
        bound: u16,
        scratch: &mut Scratch<'a>,
        out: &mut Vec<Node>,
    ) -> usize {
        debug_assert!(parents.len() <= BATCH);
        let generated = list_children(parents.iter().map(|it| it.open), &mut scratch.names);
        // The costlier partition ahead rules out most of the children that any does.
        let count = self.look_up(parents, bound, generated, scratch, |costlier| [costlier]);
        if let Role::Filler(filter) = self.role {
            parents.iter().for_each(|parent| cpu::prefetch(filter.word(parent.hash)));
        }
        let count = self.look_up(parents, bound, count, scratch, |costlier| [1 - costlier, 2, 3]);
        if let Role::Filler(filter) = self.role {
            parents.iter().for_each(|parent| filter.insert(parent.hash));
        }

        let (names, known) = (&scratch.names[..count], out.len());
        out.extend(names.iter().map(|&name| parents[usize::from(name / 4)]));
        for (node, &name) in out[known..].iter_mut().zip(names) {
            self.end.advance(node, &scratch.children[usize::from(name)]);
        }
        generated
    }
}

impl<'a> LevelTree<'a> {
    /// Looks the first `count` children up in some `partitions`, and keeps those that may yet be wanted.
    #[inline(always)]
    fn look_up<const LOOKUPS: usize>(
        &self,
        parents: &[Node],
        bound: u16,
        count: usize,
        scratch: &mut Scratch<'a>,
        partitions: impl Fn(usize) -> [usize; LOOKUPS],
    ) -> usize {
        let Scratch { names, beyond, children, is_kept, placements, entries } = scratch;
        let piece = PIECE / LOOKUPS;
        let (count, mut located) = (count.min(CHILDREN), 0);
        let partitions =
            |child: &Child| partitions(usize::from(child.costlier % 2)).into_iter().enumerate();
        for start in (0..count).step_by(piece) {
            let end = count.min(start + piece);
            for (&name, placements) in names[start..end].iter().zip(&mut placements[start..end]) {
                let (parent, child) =
                    (&parents[usize::from(name / 4)], &mut children[usize::from(name)]);
                if LOOKUPS == 1 {
                    self.end.begin(parent, name % 4, child);
                }
                for (number, partition) in partitions(child) {
                    placements[number] = self.end.probe(parent, child, partition);
                }
            }
            let ready = if end == count { end } else { start };
            for place in located..ready.min(CHILDREN) {
                let child = &children[usize::from(names[place])];
                for (number, partition) in partitions(child) {
                    entries[place][number] =
                        self.end.locate(child, partition, *placements[place][number]);
                }
            }
            located = ready;
        }

        let (half_bound, mut doubtful) = ((bound / 2) as u8, 0);
        for (&name, entries) in names[..count].iter().zip(&*entries) {
            let child = &mut children[usize::from(name)];
            let mut costs = child.costs;
            for (number, partition) in partitions(child) {
                costs = child.finish(partition, entries[number], costs);
            }
            child.costs = costs;
            let (is_in_bound, is_in_limit) =
                (costs.ahead() <= half_bound, costs.level() <= self.limit);
            is_kept[usize::from(name)] = is_in_bound & is_in_limit;
            beyond[doubtful % CHILDREN] = name;
            doubtful += usize::from(is_in_bound & !is_in_limit);
        }
        if let Role::Walker(filter) = self.role {
            let hash = |name: u8| children[usize::from(name)].hash;
            beyond[..doubtful].iter().for_each(|&name| cpu::prefetch(filter.word(hash(name))));
            for &name in &beyond[..doubtful] {
                is_kept[usize::from(name)] = filter.may_hold(hash(name));
            }
        }
        let mut kept = 0;
        for place in 0..count {
            let name = names[place];
            names[kept % CHILDREN] = name;
            kept += usize::from(is_kept[usize::from(name)]);
        }
        kept
    }
}
