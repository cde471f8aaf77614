//! Plans and runs an iteration.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::fast::{first_goal, sample};
use slide_engine::runtime::{Budget, Pages, mix};

use super::split::{Sizes, cheapest, other_limit};
use crate::exact::expander::{Expander, Role};
use crate::exact::filter::Filter;
use crate::exact::node::{Node, Tiles, number_of};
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
            *sizes = self.sampled_sizes(way, bound, draws);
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
        limit: u8,
        filter: Filter,
        nodes: [f64; 2],
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let run = |way, role, nodes: f64| {
            let (expander, root) = self.end(way, role);
            first_goal(&expander, root, bound, nodes as u64, budget)
        };
        let arrival = run(1 - walker, Role::Filler(limit, filter), nodes[0])?;
        assert!(arrival.is_none(), "the walker's root is beyond the filler's limit");
        budget.forecast_more(nodes[1] as u64);
        let Some(goal) = run(walker, Role::Walker(other_limit(bound, limit), filter), nodes[1])?
        else {
            return Ok(None);
        };
        // What is left after the moves that a node remembers is a far smaller puzzle.
        let (mut rest, space) = self.ways[walker].clone();
        let first = Vec::from_iter(goal.moves());
        first.iter().for_each(|&direction| rest.slide(direction));
        let last = space.solution_of(u64::from(bound) - first.len() as u64, &rest, 0, budget)?;
        Ok(Some(
            first.into_iter().chain(last.expect("the walker went on from here").iter()).collect(),
        ))
    }

    /// The kernel and the root of the end from which that `way` starts.
    pub(super) fn end<'a>(&'a self, way: usize, role: Role<'a>) -> (Expander<'a>, Node) {
        let boards = Tiles::ends_of(&self.ways[0].0);
        let targets = [way, 1 - way].map(|side| (boards[side], &*self.ways[side].1));
        let expander = Expander::new(&targets, role);
        let (root, _) = expander.root(&boards[1 - way]);
        (expander, root)
    }

    fn sampled_sizes(&self, way: usize, bound: u16, draws: u64) -> Sizes {
        let ((expander, root), tier) = (self.end(way, Role::Alone), self.ways[0].1.heuristic.tier);
        let homes = Vec::from_iter((0..tier.shape.cells()).filter(|&cell| cell != tier.blank_home));
        let stratum = |node: &Node| {
            // The beams' widths follow from the draws, so another hash would give other moves.
            let term = |(home, &cell)| mix((32 * home + number_of(tier.shape, cell)) as u64);
            let hash = homes.iter().zip(&node.row).map(term).fold(0, |hash, term| hash ^ term);
            let ([first, second], draw) = (node.costs_ahead(), (hash % draws) as u8);
            u64::from_le_bytes([first, second, node.level() as u8, node.blank, draw, 0, 0, 0])
        };
        let mut sizes = vec![0.0; usize::from(bound) + 1];
        // If the estimate at this end is over the bound, there is nothing to search.
        if root.costs_ahead().iter().all(|&cost| u16::from(cost) <= bound / 2) {
            sample(&expander, root, bound, stratum, |node, weight| {
                sizes[usize::from(node.level())] += weight
            });
        }
        (1..sizes.len()).for_each(|level| sizes[level] += sizes[level - 1]);
        Sizes(sizes)
    }
}
