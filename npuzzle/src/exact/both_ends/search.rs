//! Plans and runs an iteration.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::fast::{first_goal, sample};
use slide_engine::runtime::{Budget, Pages};

use super::end::{End, Node, Tiles};
use super::filter::Filter;
use super::level_tree::{LevelTree, Role};
use super::split::{Sizes, cheapest, other_limit};
use crate::exact::expander::remembered;
use crate::exact::space::SearchSpace;
use crate::model::{Moves, Puzzle};

/// A forecast draws one node from each stratum for each so many of the iteration before. It then
/// costs about a hundredth of its own iteration, and never more than a second or so.
const NODES_PER_DRAW: u64 = 6_000_000;
const FEWEST_DRAWS: u64 = 2;
const MOST_DRAWS: u64 = 32;
/// The samples of both ends take at most about this much for each draw.
const BYTES_PER_DRAW: u64 = 3 << 20;

/// A puzzle, with the tables that lead to its goal.
pub(crate) type Way = (Puzzle, Arc<SearchSpace>);

/// A puzzle with tables to both its goal and its start.
pub(crate) struct BothEnds {
    /// The puzzle and its reverse.
    pub(crate) ways: [Way; 2],
}

/// What is forecast of one iteration.
pub(crate) struct Forecast {
    bound: u16,
    /// The way that the walker goes. It does not depend on memory, and so neither do the moves.
    walker: usize,
    /// The filler's, then the walker's.
    sizes: [Sizes; 2],
}

impl Forecast {
    /// What the iteration costs with memory to spare, in nodes of a search from one end.
    pub(crate) fn cost(&self) -> u64 {
        cheapest(self.bound, &self.sizes[0], &self.sizes[1], u64::MAX).cost as u64
    }
}

impl BothEnds {
    /// Samples the iteration for `bound`. The one before it cost about `last_cost`.
    pub(crate) fn forecast(
        &self,
        bound: u64,
        last_cost: u64,
        budget: &Budget,
    ) -> Result<Forecast, StopReason> {
        let wanted = (last_cost / NODES_PER_DRAW).clamp(FEWEST_DRAWS, MOST_DRAWS);
        let reservation = budget.reserve(wanted * BYTES_PER_DRAW);
        let (bound, draws) =
            (bound as u16, (reservation.bytes() / BYTES_PER_DRAW).max(FEWEST_DRAWS));
        if draws < wanted {
            budget.truncate(StopReason::Memory);
        }
        let mut sizes = [Sizes::default(), Sizes::default()];
        let sample = |(): &mut (), (way, sizes): (usize, &mut Sizes)| {
            *sizes = sampled_sizes(&self.end(way), bound, draws);
            budget.check()
        };
        budget.threads().for_each(sizes.iter_mut().rev().enumerate(), || (), sample)?;
        // The walker may need no filler at all, and the smaller part is the one to store.
        let walker = usize::from(sizes[0].total() < sizes[1].total());
        sizes.swap(0, walker);
        Ok(Forecast { bound, walker, sizes })
    }

    /// A solution of the forecast's length, if there is one. None may be shorter, and the `best`
    /// length known is for the observer.
    pub(crate) fn search(
        &self,
        forecast: &Forecast,
        best: u64,
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let &Forecast { bound, walker, sizes: [ref filler_sizes, ref walker_sizes] } = forecast;
        let within = |bytes| cheapest(bound, filler_sizes, walker_sizes, bytes);
        // Other boards of a batch need room for their tables.
        let reservation = budget.reserve(within(budget.memory().available() / 4 * 3).filter_bytes);
        let split = within(reservation.bytes());
        budget.forecast(bound.into(), best, split.nodes.iter().sum::<f64>() as u64);
        let pages = split.filler_limit.filter(|_| reservation.bytes() >= split.filter_bytes);
        let pages = pages.and_then(|limit| Some((limit, Pages::filling(reservation)?)));
        let (puzzle, space) = &self.ways[walker];
        let moves = match pages {
            Some((limit, mut pages)) => {
                let filter = Filter::new(&mut pages);
                self.meet(bound, walker, limit, filter, split.nodes, budget)?
            }
            None => space.solution_of(bound.into(), puzzle, split.nodes[1] as u64, budget)?,
        };
        Ok(if walker == 0 { moves } else { moves.as_ref().map(Moves::reversed) })
    }

    /// The walker's first solution of `bound` moves, given the filler's `limit`.
    pub(super) fn meet(
        &self,
        bound: u16,
        walker: usize,
        limit: u16,
        filter: Filter,
        nodes: [f64; 2],
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let run = |way, limit, role, nodes: f64| {
            let end = &self.end(way);
            first_goal(&LevelTree { end, limit, role }, end.root, bound, nodes as u64, budget)
        };
        let arrival = run(1 - walker, limit, Role::Filler(filter), nodes[0])?;
        assert!(arrival.is_none(), "the walker's root is beyond the filler's limit");
        budget.forecast_more(nodes[1] as u64);
        let Some(goal) = run(walker, other_limit(bound, limit), Role::Walker(filter), nodes[1])?
        else {
            return Ok(None);
        };
        // What is left after the moves that a node remembers is a far smaller puzzle.
        let (mut rest, space) = self.ways[walker].clone();
        let first = Vec::from_iter(remembered(goal.first_moves).take(bound.into()));
        first.iter().for_each(|&direction| rest.slide(direction));
        let last = space.solution_of(u64::from(bound) - first.len() as u64, &rest, 0, budget)?;
        Ok(Some(
            first.into_iter().chain(last.expect("the walker went on from here").iter()).collect(),
        ))
    }

    /// The end from which that `way` starts.
    pub(super) fn end(&self, way: usize) -> Box<End<'_>> {
        let puzzle = &self.ways[0].0;
        let goal: Tiles = std::array::from_fn(|cell| cell as u8);
        let mut start = goal;
        for (tile, home) in start.iter_mut().zip(&puzzle.homes) {
            *tile = home.cell(puzzle.shape) as u8;
        }
        let sides = [way, 1 - way];
        End::new(sides.map(|side| [&goal, &start][side]), sides.map(|side| &*self.ways[side].1))
    }
}

fn sampled_sizes(end: &End, bound: u16, draws: u64) -> Sizes {
    let mut sizes = vec![0.0; usize::from(bound) + 1];
    let stratum = |node: &Node| {
        let [first, second] = [0, 1].map(|partition| node.costs.of(partition));
        let draw = (node.hash % draws) as u8;
        u64::from_le_bytes([first, second, node.costs.level() as u8, node.blank, draw, 0, 0, 0])
    };
    // If the estimate at this end is over the bound, there is nothing to search.
    if u16::from(end.root.costs.ahead()) <= bound / 2 {
        let tree = LevelTree { end, limit: bound, role: Role::Sampler };
        sample(&tree, end.root, bound, stratum, |node, weight| {
            sizes[usize::from(node.costs.level())] += weight
        });
    }
    (1..sizes.len()).for_each(|level| sizes[level] += sizes[level - 1]);
    Sizes(sizes)
}
