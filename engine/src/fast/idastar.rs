//! IDA\* in batches, on one thread or several.

use super::depth_first::{DepthFirst, Workspace, kept_bytes, reserve_lists};
use super::incumbent::{Halt, Incumbent, Solution};
use super::tree::{BATCH, Kernel};
use crate::heuristic::Heuristic;
use crate::limits::StopReason;
use crate::runtime::{Budget, Threads};

/// An iteration is shared between threads if the one before it expanded this many states.
const WORTH_SHARING: u64 = 20_000;
/// After one this large, a search that need not pause takes the widest batches.
const WORTH_WHOLE_BATCHES: u64 = 1_000_000;

/// Which of several shortest solutions is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The first in move order, whatever the tables and threads.
    First,
    /// Whichever is found soonest. Each iteration goes on from the nodes of the last, so the kernel
    /// must have one root, and must not make a node's child twice.
    Any,
}

/// How one search runs.
pub struct IdaStar<'a> {
    /// What it spends.
    pub budget: &'a Budget<'a>,
    /// Its helpers, if it may have any.
    pub threads: Option<&'a Threads>,
    /// Which solution it finds.
    pub pick: Pick,
    /// It pauses after expanding so many states.
    pub allowance: u64,
    /// About how large its first iteration is, at least.
    pub nodes: u64,
    /// What guides it.
    pub heuristic: Option<Heuristic>,
}

impl<'a> IdaStar<'a> {
    /// A search for the first shortest solution, on every thread and with no pause.
    pub fn new(heuristic: Option<Heuristic>, budget: &'a Budget<'a>) -> Self {
        let (threads, pick) = (budget.helpers(), Pick::First);
        Self { budget, threads, pick, allowance: u64::MAX, nodes: 0, heuristic }
    }

    /// Searches until `best` is proven, or it pauses. `roots` lists those that a bound allows, and
    /// `join` makes a solution of a list of moves.
    pub fn run<K: Kernel, Roots: IntoIterator<Item = K::Node>, M: Solution>(
        self,
        tree: &K,
        (estimate, roots): (u32, impl Fn(u16) -> Roots),
        join: impl Fn(Vec<K::Move>) -> M,
        best: &mut Incumbent<M>,
    ) -> Result<(), StopReason> {
        let Self { budget, threads, pick, allowance, nodes, heuristic } = self;
        let (pause_at, room) =
            (budget.expanded().saturating_add(allowance), reserve_lists(threads, budget));
        let kept_bytes = if pick == Pick::Any { kept_bytes(&room) } else { 0 };
        let mut workspace = Workspace::new(tree.scratch(), kept_bytes);
        // A search that takes over from another may start at an iteration that is already large.
        let mut last_size =
            if best.lower > u64::from(estimate) + 8 { WORTH_SHARING } else { 0 }.max(nodes);
        best.deepen(heuristic, estimate, |length| {
            let bound = u16::try_from(length).map_err(|_| StopReason::Memory)?;
            // A wide batch overlaps more misses, but wastes more work beside the path to a solution.
            let is_long = last_size >= WORTH_WHOLE_BATCHES && allowance == u64::MAX;
            let batch_size = if is_long { BATCH } else { (last_size as usize / 64).clamp(16, 64) };
            let search = DepthFirst { tree, bound, batch_size, pause_at, budget, length };
            let before = budget.expanded();
            for root in roots(bound) {
                let found = if workspace.explored.len() > 0 {
                    let unfinished =
                        |node: &K::Node| K::is_unfinished(node).then(|| K::depth(node));
                    workspace.explored.move_to(&mut workspace.stack, unfinished);
                    search.empty_stack(&mut workspace, || true)?
                } else if let Some(threads) = threads.filter(|_| last_size >= WORTH_SHARING) {
                    search.share(root.clone(), last_size, &room, threads)?
                } else {
                    search.explore(root.clone(), &mut workspace, || true)?
                };
                if let Some(goal) = found {
                    return search.recover(root, goal, &mut workspace).map(&join).map(Some);
                }
            }
            last_size = budget.expanded() - before;
            Ok(None)
        })
    }
}

impl<K: Kernel> DepthFirst<'_, K> {
    /// The moves from `root` to `goal`. Those that it does not remember are found again by
    /// searching the tiny subtree that the others lead to.
    fn recover(
        mut self,
        mut root: K::Node,
        mut goal: K::Node,
        workspace: &mut Workspace<K::Node, K::Scratch>,
    ) -> Result<Vec<K::Move>, Halt> {
        (self.pause_at, self.batch_size) = (u64::MAX, 4);
        let mut moves = Vec::with_capacity(self.bound.into());
        loop {
            self.tree.follow(&mut root, &goal, &mut moves);
            if self.bound <= K::REMEMBERED {
                return Ok(moves);
            }
            self.bound -= K::REMEMBERED;
            let found = self.explore(root.clone(), workspace, || true)?;
            goal = found.expect("the goal was found below this node");
        }
    }
}
