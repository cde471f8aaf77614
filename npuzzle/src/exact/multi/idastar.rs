//! IDA\* over slides.

use slide_engine::StopReason;
use slide_engine::fast::{IdaStar, Kernel, Tree};
use slide_engine::grid::Direction;
use slide_engine::runtime::{Budget, cpu};

use super::space::{Cells, HOME, MultiMove, MultiSpace, cells_of};
use crate::exact::idastar::on_patterns;
use crate::model::{Incumbent, Moves, Puzzle};
use crate::patterns::multi::{MAX_CELLS, PATTERNS};

#[derive(Clone, Copy)]
pub(crate) struct Node {
    cells: Cells,
    /// Where each took the blank.
    first_moves: u64,
    /// The moves that each pattern needs on each axis.
    distances: [[u8; PATTERNS]; 2],
    depth: u8,
    /// That of the next move.
    axis: u8,
}

impl MultiSpace {
    /// Searches until `best` is proven, or it has expanded `allowance` states.
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        allowance: u64,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let root = self.root(puzzle);
        let [vertical, horizontal] = root.distances.map(|distances| u16::from(most(distances)));
        // Every second move is on the axis of the first.
        let is_home = root.cells == HOME;
        let starts =
            [(root, vertical, horizontal), (Node { axis: 1, ..root }, horizontal, vertical)];
        let roots = |bound: u16| {
            let fits = move |own, other| own <= bound.div_ceil(2) && other <= bound / 2;
            let allowed = starts.into_iter().filter(move |&(_, own, other)| fits(own, other));
            allowed.map(|(root, ..)| root).filter(move |_| bound > 0 || is_home)
        };
        let search = IdaStar { allowance, nodes: budget.expanded(), ..on_patterns(budget) };
        search.run(self, ((vertical + horizontal).into(), roots), Moves::from_iter, best)
    }

    /// The entry that `slide` leads to in the table of `pattern`, which starts to load.
    #[inline(always)]
    fn locate(&self, parent: &Node, slide: MultiMove, pattern: usize) -> u32 {
        let lookup = &self.lookups[usize::from(parent.axis) % 2][pattern];
        let entry = lookup.table.entry(lookup.placement(&parent.cells, slide));
        cpu::prefetch(lookup.table.bytes_of(entry));
        entry as u32
    }

    fn root(&self, puzzle: &Puzzle) -> Node {
        let cells = cells_of(puzzle);
        Node { cells, first_moves: 0, distances: self.distances(&cells), depth: 0, axis: 0 }
    }
}

fn most(distances: [u8; PATTERNS]) -> u8 {
    distances.into_iter().fold(0, u8::max)
}

/// A child that no table has ruled out yet.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// In the table that is asked next.
    entry: u32,
    parent: u8,
    slide: MultiMove,
    distances: [u8; PATTERNS],
}

impl Tree for MultiSpace {
    type Node = Node;
    type Scratch = Vec<Candidate>;

    fn scratch(&self) -> Box<Self::Scratch> {
        Box::default()
    }

    #[inline(always)]
    fn depth(node: &Node) -> u16 {
        node.depth.into()
    }

    /// Each table is asked about all the candidates at once, so that its cache misses overlap.
    #[inline(always)]
    fn expand(
        &self,
        parents: &mut [Node],
        bound: u16,
        candidates: &mut Vec<Candidate>,
        out: &mut Vec<Node>,
    ) -> usize {
        let (space, bound) = (self, bound as u8);
        candidates.clear();
        for (number, parent) in (0..).zip(&*parents) {
            let (blank, axis) = (parent.cells[space.tier.blank_home], usize::from(parent.axis) % 2);
            let distances = parent.distances[axis];
            for &slide in space.slides[usize::from(blank) % MAX_CELLS][axis].iter().rev() {
                candidates.push(Candidate {
                    entry: space.locate(parent, slide, 0),
                    parent: number,
                    slide,
                    distances,
                });
            }
        }
        let generated = candidates.len();
        for pattern in 0..PATTERNS {
            let mut kept = 0;
            for index in 0..candidates.len() {
                let candidate = candidates[index];
                let parent = &parents[usize::from(candidate.parent)];
                let table = &space.lookups[usize::from(parent.axis) % 2][pattern].table;
                let distance =
                    table.distance_beside(candidate.entry as usize, candidate.distances[pattern]);
                candidates[kept] = candidate;
                candidates[kept].distances[pattern] = distance;
                // Every second move that is left is on this axis.
                kept += usize::from(distance <= (bound - parent.depth - 1) / 2);
            }
            candidates.truncate(kept);
            if pattern + 1 < PATTERNS {
                for candidate in candidates.iter_mut() {
                    candidate.entry = space.locate(
                        &parents[usize::from(candidate.parent)],
                        candidate.slide,
                        pattern + 1,
                    );
                }
            }
        }
        for candidate in candidates {
            let mut child = parents[usize::from(candidate.parent)];
            child.cells = space.play(&child.cells, candidate.slide);
            child.distances[usize::from(child.axis) % 2] = candidate.distances;
            child.first_moves |=
                u64::from(candidate.slide % 16).unbounded_shl(4 * u32::from(child.depth));
            (child.depth, child.axis) = (child.depth + 1, child.axis ^ 1);
            if child.depth < bound || child.cells == HOME {
                out.push(child);
            }
        }
        generated
    }
}

impl Kernel for MultiSpace {
    type Move = Direction;

    /// At four bits each.
    const REMEMBERED: u16 = 16;

    fn follow(&self, root: &mut Node, goal: &Node, steps: &mut Vec<Direction>) {
        for depth in 0..Self::depth(goal).min(Self::REMEMBERED) {
            let target = (goal.first_moves >> (4 * depth)) as u8 % 16;
            let slide = 16 * root.cells[self.tier.blank_home] + target;
            steps.extend(self.steps(slide));
            root.cells = self.play(&root.cells, slide);
        }
        if Self::depth(goal) > Self::REMEMBERED {
            root.distances = self.distances(&root.cells);
        }
    }
}
