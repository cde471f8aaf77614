//! IDA\* on pattern tables.

use slide_engine::runtime::{Budget, Reservation, Threads, mix};
use slide_engine::{Heuristic, StopReason};

use super::depth_first::{
    BATCH, DepthFirst, Tree, WORTH_SHARING, Workspace, kept_bytes, list_room,
};
use super::expander::{Expander, Node, REMEMBERED, Scratch, WithExpander, remembered};
use super::forecast::sample;
use super::incumbent::{Halt, Incumbent};
use super::space::SearchSpace;
use crate::model::{Moves, Puzzle};

/// How many nodes a forecast draws from each stratum.
const DRAWS: u64 = 12;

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
        let (threads, room) = list_room(threads, budget);
        self.dispatch(Request { puzzle, best, pick, nodes: 0, room, pause_at, budget, threads })
    }

    /// The first solution of exactly `length` moves, if there is one. None may be shorter. The search
    /// is of about so many `nodes` or more.
    pub(crate) fn solution_of(
        &self,
        length: u64,
        puzzle: &Puzzle,
        nodes: u64,
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let best = &mut Incumbent { lower: length, ..Incumbent::shorter_than(length + 2) };
        let (threads, room) = list_room(budget.helpers(), budget);
        let (pick, pause_at) = (Pick::First, u64::MAX);
        self.dispatch(Request { puzzle, best, pick, nodes, room, pause_at, budget, threads })?;
        Ok(best.moves.take())
    }

    /// About how many states [`solution_of`](Self::solution_of) expands if it finds none.
    pub(crate) fn forecast(&self, length: u64, puzzle: &Puzzle) -> u64 {
        self.dispatch(Sampling { puzzle, bound: length as u16 })
    }
}

struct Sampling<'a> {
    puzzle: &'a Puzzle,
    bound: u16,
}

impl WithExpander for Sampling<'_> {
    type Output = u64;

    fn run<const CELLS: usize, const PATTERNS: usize>(
        self,
        expander: Expander<CELLS, PATTERNS>,
    ) -> u64 {
        let (tree, mut nodes) = (Iteration { expander: &expander, bound: self.bound }, 0.0);
        let stratum = |node: &Node<_, _>| {
            let [first, second] = node.half_costs;
            let draw = (mix(node.first_moves) % DRAWS) as u8;
            u32::from_le_bytes([first, second, node.blank, draw]).into()
        };
        sample(&tree, expander.root(self.puzzle).0, stratum, |_, weight| nodes += weight);
        nodes as u64
    }
}

struct Request<'a> {
    puzzle: &'a Puzzle,
    best: &'a mut Incumbent,
    pick: Pick,
    /// About how large the first iteration is, at least.
    nodes: u64,
    room: Reservation,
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
        let Self { puzzle, best, pick, nodes, room, pause_at, budget, threads } = self;
        let (root, estimate) = expander.root(puzzle);
        let kept_bytes = if pick == Pick::Any { kept_bytes(&room) } else { 0 };
        let mut workspace = Workspace::new(Scratch::new(), kept_bytes);
        // A search that takes over from another may start at an iteration that is already large.
        let mut last_size =
            if best.lower > u64::from(estimate) + 8 { WORTH_SHARING } else { 0 }.max(nodes);
        best.deepen(Heuristic::Patterns, estimate, |bound| {
            let search = DepthFirst {
                tree: Iteration { expander: &expander, bound: bound as u16 },
                // A wide batch overlaps more misses, but wastes more work beside the path to a solution.
                batch_size: (last_size as usize / 64).clamp(BATCH / 4, BATCH),
                pause_at,
                budget,
                length: bound,
            };
            let before = budget.expanded();
            let found = if workspace.explored.len() > 0 {
                let unfinished_depth = |node: &Node<_, _>| (node.open != 0).then_some(node.depth);
                workspace.explored.move_to(&mut workspace.stack, unfinished_depth);
                search.empty_stack(&mut workspace, || true)?
            } else if let Some(threads) = threads.filter(|_| last_size >= WORTH_SHARING) {
                search.share(root, last_size, &room, threads)?
            } else {
                search.explore(root, &mut workspace, || true)?
            };
            last_size = budget.expanded() - before;
            found.map(|goal| search.recover(root, goal, &mut workspace)).transpose()
        })
    }
}

/// The paths that may be solutions of exactly `bound` moves, given that none is shorter.
struct Iteration<'a, const CELLS: usize, const PATTERNS: usize> {
    expander: &'a Expander<'a, CELLS, PATTERNS>,
    bound: u16,
}

impl<'a, const CELLS: usize, const PATTERNS: usize> Tree for Iteration<'a, CELLS, PATTERNS> {
    type Node = Node<CELLS, PATTERNS>;
    type Scratch = Scratch<'a>;

    fn scratch(&self) -> Box<Self::Scratch> {
        Scratch::new()
    }

    #[inline(always)]
    fn is_goal(&self, node: &Self::Node) -> bool {
        node.depth == self.bound
    }

    #[inline(always)]
    fn expand(
        &self,
        parents: &mut [Self::Node],
        scratch: &mut Self::Scratch,
        out: &mut Vec<Self::Node>,
    ) -> usize {
        self.expander.expand(parents, (self.bound / 2) as u8, scratch, out)
    }
}

impl<'a, const CELLS: usize, const PATTERNS: usize> DepthFirst<'_, Iteration<'a, CELLS, PATTERNS>> {
    /// The moves from `root` to `goal`. A node remembers only its first moves, which keeps it
    /// small; the rest are found again by searching the tiny subtree that those lead to.
    fn recover(
        mut self,
        mut root: Node<CELLS, PATTERNS>,
        mut goal: Node<CELLS, PATTERNS>,
        workspace: &mut Workspace<Node<CELLS, PATTERNS>, Scratch<'a>>,
    ) -> Result<Moves, Halt> {
        (self.pause_at, self.batch_size) = (u64::MAX, 4);
        let mut moves = Vec::with_capacity(self.tree.bound.into());
        loop {
            moves.extend(remembered(goal.first_moves).take(self.tree.bound.into()));
            if usize::from(self.tree.bound) <= REMEMBERED {
                return Ok(Moves::from_iter(moves));
            }
            for direction in remembered(goal.first_moves) {
                self.tree.expander.play(&mut root, direction);
            }
            self.tree.bound -= REMEMBERED as u16;
            root.first_moves = 0;
            root.depth = 0;
            root.half_costs = root.half_costs.map(|half| half - REMEMBERED as u8 / 2);
            goal = self
                .explore(root, workspace, || true)?
                .expect("the goal was found below this node");
        }
    }
}
