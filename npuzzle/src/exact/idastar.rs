//! IDA\* on pattern tables.
//!
//! The stack is kept in search order, so its top is both its deepest node and its first. Expanding
//! the top few together keeps it so, and the first solution found is the one that plain depth-first
//! search would find.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use super::expander::{BATCH, Expander, Node, Scratch, WithExpander};
use super::explored::Explored;
use super::incumbent::{Halt, Incumbent};
use super::space::SearchSpace;
use crate::model::{Heuristic, Puzzle};
use crate::runtime::{Budget, Event, Threads, cpu, lock};

const EXPANSIONS_PER_CHECK: u64 = 8192;
/// An iteration is shared between threads if the one before it expanded this many states.
const WORTH_SHARING: u64 = 20_000;
/// How many moves a node remembers.
const REMEMBERED: usize = 32;
/// The most bytes of nodes that a search keeps between iterations, or in a list of subtrees for
/// each thread.
const LISTED_BYTES: usize = 4 << 20;
/// While a list grows, is sorted or is copied, it takes up to this many times its size.
const LIST_OVERHEAD: usize = 4;

/// Which of several shortest solutions is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    First,
    /// Whichever is found soonest.
    Any,
}

impl SearchSpace {
    /// Searches until `best` is proven, or it has expanded `allowance` states. It runs on the
    /// calling thread alone unless it is given `threads`.
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        pick: Pick,
        allowance: u64,
        budget: &Budget,
        threads: Option<&Threads>,
    ) -> Result<(), StopReason> {
        let pause_at = budget.expanded().saturating_add(allowance);
        // Threads would each run a little past a node limit.
        let threads = if budget.counts_nodes() { None } else { threads };
        let wanted = LIST_OVERHEAD * LISTED_BYTES * threads.map_or(1, Threads::limit);
        let room = budget.runtime.memory.spare(wanted as u64);
        let list_bytes = room.bytes() as usize / LIST_OVERHEAD;
        self.dispatch(Request { puzzle, best, pick, list_bytes, pause_at, budget, threads })
    }
}

struct Request<'a> {
    puzzle: &'a Puzzle,
    best: &'a mut Incumbent,
    pick: Pick,
    list_bytes: usize,
    pause_at: u64,
    budget: &'a Budget<'a>,
    threads: Option<&'a Threads>,
}

impl WithExpander for Request<'_> {
    type Output = Result<(), StopReason>;

    fn run<const CELLS: usize, const PATTERNS: usize>(
        self,
        expander: Expander<CELLS, PATTERNS>,
    ) -> Self::Output {
        let Self { puzzle, best, pick, list_bytes, pause_at, budget, threads } = self;
        let (root, estimate) = expander.root(puzzle);
        let kept_bytes = if pick == Pick::Any { list_bytes.min(LISTED_BYTES) } else { 0 };
        let mut workspace =
            Workspace { explored: Explored::within(kept_bytes), ..Workspace::new() };
        // A search that takes over from another may start at an iteration that is already large.
        let mut last_size = if best.lower > u64::from(estimate) + 8 { WORTH_SHARING } else { 0 };
        best.deepen(Heuristic::Patterns, estimate, |bound| {
            // A wide batch overlaps more misses, but wastes more work beside the path to a solution.
            let batch_size = (last_size as usize / 64).clamp(BATCH / 4, BATCH);
            let iteration = Iteration {
                expander: &expander,
                length: bound,
                bound: bound as u16,
                batch_size,
                pause_at,
                budget,
            };
            let before = budget.expanded();
            let found = if workspace.explored.len() > 0 {
                iteration.resume(&mut workspace)?
            } else if let Some(threads) = threads
                && threads.limit() > 1
                && last_size >= WORTH_SHARING
            {
                // Enough that the last one to finish is short, and few enough that each fills its batches.
                let most = (4096 * threads.limit()).min(list_bytes / size_of_val(&root));
                let subtrees = (last_size / 256).min(most as u64).max(64) as usize;
                iteration.share(root, subtrees, &mut workspace, threads)?
            } else {
                iteration.explore(root, &mut workspace, || true)?
            };
            last_size = budget.expanded() - before;
            found.map(|goal| iteration.recover(root, goal, &mut workspace)).transpose()
        })
    }
}

struct Workspace<'a, const CELLS: usize, const PATTERNS: usize> {
    stack: Vec<Node<CELLS, PATTERNS>>,
    batch: Vec<Node<CELLS, PATTERNS>>,
    scratch: Box<Scratch<'a>>,
    explored: Explored<CELLS, PATTERNS>,
}

impl<const CELLS: usize, const PATTERNS: usize> Workspace<'_, CELLS, PATTERNS> {
    fn new() -> Self {
        Self {
            stack: Vec::with_capacity(8 * BATCH),
            batch: Vec::with_capacity(BATCH),
            scratch: Scratch::new(),
            explored: Explored::within(0),
        }
    }
}

/// The search for a solution of exactly `bound` moves, given that none is shorter.
#[derive(Clone, Copy)]
struct Iteration<'a, const CELLS: usize, const PATTERNS: usize> {
    expander: &'a Expander<'a, CELLS, PATTERNS>,
    /// The whole solution's, which the observer is told.
    length: u64,
    /// The same, less the moves that have been recovered.
    bound: u16,
    batch_size: usize,
    pause_at: u64,
    budget: &'a Budget<'a>,
}

impl<'a, const CELLS: usize, const PATTERNS: usize> Iteration<'a, CELLS, PATTERNS> {
    fn half_bound(&self) -> u8 {
        (self.bound / 2) as u8
    }

    /// Any goal below the nodes that the iteration before has explored.
    fn resume(
        &self,
        workspace: &mut Workspace<'a, CELLS, PATTERNS>,
    ) -> Result<Option<Node<CELLS, PATTERNS>>, Halt> {
        workspace.explored.move_to(&mut workspace.stack);
        self.empty_stack(workspace, || true)
    }

    /// The first goal below `root`. It gives up, with `None`, once it is not `still_wanted`.
    fn explore(
        &self,
        root: Node<CELLS, PATTERNS>,
        workspace: &mut Workspace<'a, CELLS, PATTERNS>,
        still_wanted: impl Fn() -> bool,
    ) -> Result<Option<Node<CELLS, PATTERNS>>, Halt> {
        workspace.stack.clear();
        workspace.stack.push(root);
        self.empty_stack(workspace, still_wanted)
    }

    fn empty_stack(
        &self,
        workspace: &mut Workspace<'a, CELLS, PATTERNS>,
        still_wanted: impl Fn() -> bool,
    ) -> Result<Option<Node<CELLS, PATTERNS>>, Halt> {
        while let Some(&top) = workspace.stack.last()
            && still_wanted()
        {
            if top.depth == self.bound {
                return Ok(Some(top));
            }
            if self.budget.expanded() >= self.pause_at {
                return Err(Halt::Paused);
            }
            self.advance(workspace, self.budget.allow(EXPANSIONS_PER_CHECK)? as usize);
            self.budget
                .report(Event::Searching { bound: self.length, expanded: self.budget.expanded() });
        }
        Ok(None)
    }

    /// Expands up to `allowed` nodes, or until the stack is empty or has a goal on top.
    fn advance(&self, workspace: &mut Workspace<'a, CELLS, PATTERNS>, allowed: usize) {
        let Workspace { stack, batch, scratch, explored } = workspace;
        let (mut expanded, mut generated, mut stored) = (0, 0, 0);
        cpu::vectorised(
            #[inline(always)]
            || {
                while expanded < allowed && stack.last().is_some_and(|top| top.depth < self.bound) {
                    let rest = stack.len().saturating_sub(self.batch_size.min(allowed - expanded));
                    batch.clear();
                    batch.extend_from_slice(&stack[rest..]);
                    stack.truncate(rest);
                    generated += self.expander.expand(batch, self.half_bound(), scratch, stack);
                    explored.record(batch);
                    expanded += batch.len();
                    stored = stored.max(stack.len() + batch.len().max(explored.len()));
                }
            },
        );
        self.budget.spend(expanded as u64, generated as u64, stored);
    }

    /// [`explore`](Self::explore), with the tree cut into `wanted` subtrees that threads take in order.
    fn share(
        &self,
        root: Node<CELLS, PATTERNS>,
        wanted: usize,
        workspace: &mut Workspace<'a, CELLS, PATTERNS>,
        threads: &Threads,
    ) -> Result<Option<Node<CELLS, PATTERNS>>, Halt> {
        let mut subtrees = vec![root];
        while subtrees.len() < wanted
            && subtrees.first().is_some_and(|node| node.depth < self.bound)
        {
            let mut deeper = Vec::new();
            let expand = |batch| {
                self.expander.expand(batch, self.half_bound(), &mut workspace.scratch, &mut deeper)
            };
            let generated: usize = subtrees.chunks_mut(BATCH).map(expand).sum();
            self.budget.spend(
                subtrees.len() as u64,
                generated as u64,
                subtrees.len() + deeper.len(),
            );
            subtrees = deeper;
        }

        let (first_solved, goal) = (AtomicUsize::new(usize::MAX), Mutex::new(None));
        let jobs = subtrees
            .iter()
            .rev()
            .enumerate()
            .take_while(|(number, _)| *number < first_solved.load(Relaxed));
        threads.for_each(jobs, Workspace::new, |workspace, (number, &subtree)| {
            // Subtrees before a solved one are still searched, since they may hold an earlier solution.
            if let Some(found) =
                self.explore(subtree, workspace, || number < first_solved.load(Relaxed))?
            {
                let mut goal = lock(&goal);
                if number < first_solved.fetch_min(number, Relaxed) {
                    *goal = Some(found);
                }
            }
            Ok::<_, Halt>(())
        })?;
        Ok(*lock(&goal))
    }

    /// The moves from `root` to `goal`. A node remembers only its first moves, which keeps it
    /// small; the rest are found again by searching the tiny subtree that those lead to.
    fn recover(
        mut self,
        mut root: Node<CELLS, PATTERNS>,
        mut goal: Node<CELLS, PATTERNS>,
        workspace: &mut Workspace<'a, CELLS, PATTERNS>,
    ) -> Result<Vec<Direction>, Halt> {
        (self.pause_at, self.batch_size) = (u64::MAX, 4);
        let mut moves = Vec::with_capacity(self.bound.into());
        loop {
            let known = REMEMBERED.min(self.bound.into());
            moves.extend(
                (0..known).map(|n| Direction::ALL[(goal.first_moves >> (2 * n) & 3) as usize]),
            );
            if known == usize::from(self.bound) {
                return Ok(moves);
            }
            for &direction in &moves[moves.len() - known..] {
                self.expander.play(&mut root, direction);
            }
            self.bound -= REMEMBERED as u16;
            root.first_moves = 0;
            root.depth = 0;
            root.half_costs = root.half_costs.map(|half| half - REMEMBERED as u8 / 2);
            goal = self
                .explore(root, workspace, || true)?
                .expect("the goal was found below this node");
        }
    }
}
