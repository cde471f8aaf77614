//! Depth-first search that expands many nodes at once, on one thread or several.
//!
//! The stack is kept in search order, so its top is both its deepest node and its first. Expanding
//! the top few together keeps it so, and the first goal found is the one that plain depth-first
//! search would find.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::explored::Explored;
use super::incumbent::Halt;
use super::tree::{BATCH, Tree};
use crate::limits::StopReason;
use crate::runtime::{Budget, Reservation, Threads, cpu, lock};

const EXPANSIONS_PER_CHECK: u64 = 8192;
/// The most bytes of nodes that a search keeps between iterations, or in a list of subtrees for
/// each thread.
const LISTED_BYTES: usize = 4 << 20;
/// While a list grows, is sorted or is copied, it takes up to this many times its size.
const LIST_OVERHEAD: usize = 4;

/// Room for the lists of nodes of a search that may have these `threads`.
pub(super) fn reserve_lists(threads: Option<&Threads>, budget: &Budget) -> Reservation {
    budget.memory().spare((LIST_OVERHEAD * LISTED_BYTES * threads.map_or(1, Threads::limit)) as u64)
}

/// How much of that `room` may go to nodes that are kept between iterations.
pub(super) fn kept_bytes(room: &Reservation) -> usize {
    LISTED_BYTES.min(room.bytes() as usize / LIST_OVERHEAD)
}

/// The first goal below `root`, in a tree of about so many `nodes`.
pub fn first_goal<T: Tree>(
    tree: &T,
    root: T::Node,
    bound: u16,
    nodes: u64,
    budget: &Budget,
) -> Result<Option<T::Node>, StopReason> {
    let (pause_at, length) = (u64::MAX, bound.into());
    let search = DepthFirst { tree, bound, batch_size: BATCH, pause_at, budget, length };
    let found = match budget.helpers() {
        Some(threads) => search.share(root, nodes, &reserve_lists(Some(threads), budget), threads),
        None => search.explore(root, &mut Workspace::new(tree.scratch(), 0), || true),
    };
    found.map_err(|halt| match halt {
        Halt::Stopped(reason) => reason,
        Halt::Paused => unreachable!("it has no allowance"),
    })
}

/// Working space for one thread.
pub(super) struct Workspace<Node, Scratch> {
    pub(super) stack: Vec<Node>,
    batch: Vec<Node>,
    scratch: Box<Scratch>,
    pub(super) explored: Explored<Node>,
}

impl<Node: Clone, Scratch> Workspace<Node, Scratch> {
    /// One that keeps up to `kept_bytes` of the nodes that it expands.
    pub(super) fn new(scratch: Box<Scratch>, kept_bytes: usize) -> Self {
        let (stack, batch) = (Vec::with_capacity(8 * BATCH), Vec::with_capacity(BATCH));
        Self { stack, batch, scratch, explored: Explored::within(kept_bytes) }
    }
}

pub(super) struct DepthFirst<'a, T> {
    pub(super) tree: &'a T,
    pub(super) bound: u16,
    pub(super) batch_size: usize,
    /// The search pauses once the budget has seen this many expansions.
    pub(super) pause_at: u64,
    pub(super) budget: &'a Budget<'a>,
    /// The whole solution's, which the observer is told.
    pub(super) length: u64,
}

impl<T: Tree> DepthFirst<'_, T> {
    #[inline(always)]
    fn is_goal(&self, node: &T::Node) -> bool {
        T::depth(node) == self.bound
    }

    /// The first goal below `root`. It gives up, with `None`, once it is not `still_wanted`.
    pub(super) fn explore(
        &self,
        root: T::Node,
        workspace: &mut Workspace<T::Node, T::Scratch>,
        still_wanted: impl Fn() -> bool,
    ) -> Result<Option<T::Node>, Halt> {
        workspace.stack.clear();
        workspace.stack.push(root);
        self.empty_stack(workspace, still_wanted)
    }

    /// The same, below the nodes that are on the stack.
    pub(super) fn empty_stack(
        &self,
        workspace: &mut Workspace<T::Node, T::Scratch>,
        still_wanted: impl Fn() -> bool,
    ) -> Result<Option<T::Node>, Halt> {
        while let Some(top) = workspace.stack.last()
            && still_wanted()
        {
            if self.is_goal(top) {
                return Ok(Some(top.clone()));
            }
            if self.budget.expanded() >= self.pause_at {
                return Err(Halt::Paused);
            }
            self.advance(workspace, self.budget.allow(EXPANSIONS_PER_CHECK)? as usize);
            self.budget.report_search(self.length);
        }
        Ok(None)
    }

    /// Expands up to `allowed` nodes, or until the stack is empty or has a goal on top.
    fn advance(&self, workspace: &mut Workspace<T::Node, T::Scratch>, allowed: usize) {
        let Workspace { stack, batch, scratch, explored } = workspace;
        let (mut expanded, mut generated, mut stored) = (0, 0, 0);
        cpu::vectorised(
            #[inline(always)]
            || {
                while expanded < allowed && stack.last().is_some_and(|top| !self.is_goal(top)) {
                    let rest = stack.len().saturating_sub(self.batch_size.min(allowed - expanded));
                    batch.clear();
                    batch.extend_from_slice(&stack[rest..]);
                    stack.truncate(rest);
                    generated += self.tree.expand(batch, self.bound, scratch, stack);
                    explored.record(batch);
                    expanded += batch.len();
                    stored = stored.max(stack.len() + batch.len().max(explored.len()));
                }
            },
        );
        self.budget.spend(expanded as u64, generated as u64, stored);
    }

    /// [`explore`](Self::explore), with the tree cut into subtrees that threads take in order.
    /// Its size is about `nodes` or more, and `room` is for the list of subtrees.
    pub(super) fn share(
        &self,
        root: T::Node,
        nodes: u64,
        room: &Reservation,
        threads: &Threads,
    ) -> Result<Option<T::Node>, Halt> {
        // Enough that the last one to finish is short, and few enough that each fills its batches.
        let most = (4096 * threads.limit())
            .min(room.bytes() as usize / LIST_OVERHEAD / size_of_val(&root));
        let wanted = (nodes / 256).min(most as u64).max(64) as usize;
        let (mut subtrees, mut scratch) = (vec![root], self.tree.scratch());
        while subtrees.len() < wanted && subtrees.first().is_some_and(|node| !self.is_goal(node)) {
            let mut deeper = Vec::new();
            let expand = |batch| self.tree.expand(batch, self.bound, &mut scratch, &mut deeper);
            let generated: usize = subtrees.chunks_mut(BATCH).map(expand).sum();
            let stored = subtrees.len() + deeper.len();
            self.budget.spend(subtrees.len() as u64, generated as u64, stored);
            subtrees = deeper;
        }

        let (first_solved, goal) = (AtomicUsize::new(usize::MAX), Mutex::new(None));
        let jobs = subtrees
            .iter()
            .rev()
            .enumerate()
            .take_while(|(number, _)| *number < first_solved.load(Relaxed));
        let workspace = || Workspace::new(self.tree.scratch(), 0);
        threads.for_each(jobs, workspace, |workspace, (number, subtree)| {
            // Subtrees before a solved one are still searched, since they may hold an earlier goal.
            let is_wanted = || number < first_solved.load(Relaxed);
            if let Some(found) = self.explore(subtree.clone(), workspace, is_wanted)? {
                let mut goal = lock(&goal);
                if number < first_solved.fetch_min(number, Relaxed) {
                    *goal = Some(found);
                }
            }
            Ok::<_, Halt>(())
        })?;
        Ok(lock(&goal).take())
    }
}
