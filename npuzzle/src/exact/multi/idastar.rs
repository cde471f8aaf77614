//! IDA\* over slides.

use slide_engine::runtime::{Budget, cpu};
use slide_engine::{Heuristic, StopReason};

use super::space::{Cells, HOME, Slide, SlideSpace, cells_of};
use crate::exact::depth_first::{BATCH, DepthFirst, Tree, WORTH_SHARING, Workspace, list_room};
use crate::exact::incumbent::{Halt, Incumbent};
use crate::model::{Moves, Puzzle};
use crate::patterns::multi::{MAX_CELLS, PATTERNS};

/// How many of its first moves a node remembers, at four bits each.
const REMEMBERED: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Node {
    cells: Cells,
    /// Where each took the blank.
    first_moves: u64,
    /// The moves that each pattern needs on each axis.
    distances: [[u8; PATTERNS]; 2],
    depth: u8,
    /// That of the next move.
    axis: u8,
}

impl SlideSpace {
    /// Searches until `best` is proven, or it has expanded `allowance` states.
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        allowance: u64,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (mut root, pause_at) = (self.root(puzzle), budget.expanded().saturating_add(allowance));
        let (threads, room) = list_room(budget.helpers(), budget);
        let mut workspace = Workspace::new(Box::default(), 0);
        // A search that takes over from another may start at an iteration that is already large.
        let mut last_size = budget.expanded();
        let estimate: u8 = root.distances.map(most).iter().sum();
        best.deepen(Heuristic::Patterns, estimate.into(), |length| {
            let (bound, before) = (length as u8, budget.expanded());
            let tree = Iteration { space: self, bound };
            let search = DepthFirst { tree, batch_size: BATCH, pause_at, budget, length };
            for axis in [0, 1] {
                root.axis = axis;
                let [own, other] = [axis, 1 - axis].map(usize::from);
                if most(root.distances[own]) > bound.div_ceil(2)
                    || most(root.distances[other]) > bound / 2
                    || (bound == 0 && root.cells != HOME)
                {
                    continue;
                }
                let found = match threads.filter(|_| last_size >= WORTH_SHARING) {
                    Some(threads) => search.share(root, last_size, &room, threads)?,
                    None => search.explore(root, &mut workspace, || true)?,
                };
                if let Some(goal) = found {
                    return search.recover(root, goal, &mut workspace).map(Some);
                }
            }
            last_size = budget.expanded() - before;
            Ok(None)
        })
    }

    /// The entry that `slide` leads to in the table of `pattern`, which starts to load.
    #[inline(always)]
    fn locate(&self, parent: &Node, slide: Slide, pattern: usize) -> u32 {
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

/// The paths that may be solutions of exactly `bound` moves.
struct Iteration<'a> {
    space: &'a SlideSpace,
    bound: u8,
}

/// A child that no table has ruled out yet.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// In the table that is asked next.
    entry: u32,
    parent: u8,
    slide: Slide,
    distances: [u8; PATTERNS],
}

impl Tree for Iteration<'_> {
    type Node = Node;
    type Scratch = Vec<Candidate>;

    fn scratch(&self) -> Box<Self::Scratch> {
        Box::default()
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.depth == self.bound
    }

    /// Each table is asked about all the candidates at once, so that its cache misses overlap.
    #[inline(always)]
    fn expand(
        &self,
        parents: &mut [Node],
        candidates: &mut Vec<Candidate>,
        out: &mut Vec<Node>,
    ) -> usize {
        let Self { space, bound } = *self;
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

impl DepthFirst<'_, Iteration<'_>> {
    /// The moves from `root` to `goal`. Those that it does not remember are found again by
    /// searching the small subtree that the others lead to.
    fn recover(
        mut self,
        mut root: Node,
        mut goal: Node,
        workspace: &mut Workspace<Node, Vec<Candidate>>,
    ) -> Result<Moves, Halt> {
        let (space, mut steps) = (self.tree.space, Vec::new());
        self.pause_at = u64::MAX;
        loop {
            for depth in 0..self.tree.bound.min(REMEMBERED) {
                let target = (goal.first_moves >> (4 * depth)) as u8 % 16;
                let slide = 16 * root.cells[space.tier.blank_home] + target;
                steps.extend(space.steps(slide));
                root.cells = space.play(&root.cells, slide);
            }
            if self.tree.bound <= REMEMBERED {
                return Ok(Moves::from_iter(steps));
            }
            self.tree.bound -= REMEMBERED;
            root.distances = space.distances(&root.cells);
            goal = self
                .explore(root, workspace, || true)?
                .expect("the goal was found below this node");
        }
    }
}
