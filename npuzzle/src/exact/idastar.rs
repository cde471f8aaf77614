//! IDA\* on pattern tables.

use slide_engine::fast::{IdaStar, sample};
use slide_engine::grid::Metric;
use slide_engine::runtime::{Budget, mix};
use slide_engine::{Heuristic, StopReason};

use super::expander::{Expander, Node, WithExpander};
use super::space::SearchSpace;
use crate::model::{Incumbent, Moves, Puzzle, unsolved};

/// How many nodes a forecast draws from each stratum.
const DRAWS: u64 = 12;

impl SearchSpace {
    /// Searches until `best` is proven, or the `search` pauses.
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        search: IdaStar,
    ) -> Result<(), StopReason> {
        self.dispatch(Proving { puzzle, best, search })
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
        let mut best = Incumbent { lower: length, upper: length + 2, ..unsolved(Metric::Single) };
        self.search(puzzle, &mut best, IdaStar { nodes, ..on_patterns(budget) })
            .map(|()| best.moves)
    }

    /// About how many states [`solution_of`](Self::solution_of) expands if it finds none.
    pub(crate) fn forecast(&self, length: u64, puzzle: &Puzzle) -> u64 {
        self.dispatch(Sampling { puzzle, bound: length as u16 })
    }
}

/// The search for the first shortest solution, on every thread.
pub(crate) fn on_patterns<'a>(budget: &'a Budget) -> IdaStar<'a> {
    IdaStar::new(Some(Heuristic::Patterns), budget)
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
        let mut nodes = 0.0;
        let stratum = |node: &Node<_, _>| {
            let [first, second] = node.half_costs;
            let draw = (mix(node.first_moves) % DRAWS) as u8;
            u32::from_le_bytes([first, second, node.blank, draw]).into()
        };
        sample(&expander, expander.root(self.puzzle).0, self.bound, stratum, |_, weight| {
            nodes += weight
        });
        nodes as u64
    }
}

struct Proving<'a> {
    puzzle: &'a Puzzle,
    best: &'a mut Incumbent,
    search: IdaStar<'a>,
}

impl WithExpander for Proving<'_> {
    type Output = Result<(), StopReason>;

    fn run<const CELLS: usize, const PATTERNS: usize>(
        self,
        expander: Expander<CELLS, PATTERNS>,
    ) -> Self::Output {
        let (root, estimate) = expander.root(self.puzzle);
        self.search.run(&expander, (estimate, |_| [root]), Moves::from_iter, self.best)
    }
}
