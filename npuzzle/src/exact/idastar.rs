//! IDA\* on pattern tables.

use slide_engine::fast::{IdaStar, Pick, sample};
use slide_engine::grid::Metric;
use slide_engine::runtime::{Budget, mix};
use slide_engine::{Heuristic, StopReason};

use super::expander::{Expander, Role};
use super::node::{Node, Tiles};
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
        if let Some(moves) =
            self.heuristic.descent(puzzle.homes.iter().map(|it| it.cell(puzzle.shape)))
        {
            return best.deepen(search.heuristic, moves.len() as u32, |length| {
                let allowed = search.budget.allow(length)?;
                search.budget.spend(allowed, allowed, 1);
                Ok((allowed == length)
                    .then(|| Some(moves.iter().copied().collect()))
                    .ok_or(StopReason::Nodes)?)
            });
        }
        let role = if search.pick == Pick::Any { Role::Resuming } else { Role::Alone };
        let (expander, root, estimate) = self.rooted(puzzle, role);
        search.run(&expander, (estimate, |_| [root]), Moves::from_iter, best)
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
        let ((expander, root, _), mut nodes) = (self.rooted(puzzle, Role::Alone), 0.0);
        let stratum = |node: &Node| {
            let [first, second] = node.costs_ahead();
            let draw = (mix(node.first_moves[0]) % DRAWS) as u8;
            u32::from_le_bytes([first, second, node.blank, draw]).into()
        };
        sample(&expander, root, length as u16, stratum, |_, weight| nodes += weight);
        nodes as u64
    }

    /// The kernel for `puzzle`, its root and its estimate.
    fn rooted<'a>(&'a self, puzzle: &Puzzle, role: Role<'a>) -> (Expander<'a>, Node, u32) {
        let [goal, start] = Tiles::ends_of(puzzle);
        let expander = Expander::new(&[(goal, self)], role);
        let (root, estimate) = expander.root(&start);
        (expander, root, estimate)
    }
}

/// The search for the first shortest solution, on every thread.
pub(crate) fn on_patterns<'a>(budget: &'a Budget) -> IdaStar<'a> {
    IdaStar::new(Some(Heuristic::Patterns), budget)
}
