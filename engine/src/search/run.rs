//! Adapts a [`Search`] to the closures that `pathfinding` takes.

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};

use super::footprint::Footprint;
use super::held::{self, Held};
use super::problem::{Search, Target};
use crate::algorithm::{Algorithm, Weight};
use crate::meter::Meter;
use crate::outcome::{Outcome, Report};
use crate::state::State;

impl<S: State> Search<'_, S> {
    /// Runs `algorithm`.
    pub fn run(&self, algorithm: Algorithm) -> Report<S::Move> {
        let meter = Meter::new(&self.limits, &self.start);
        let path = find_path(self, algorithm, &meter);
        let costs = meter.costs();
        // The reason comes first: a stopped search returns a false `None` or a false path.
        let outcome = match (meter.stopped(), path) {
            (Some(reason), _) => Outcome::Stopped(reason),
            (None, Some(path)) => Outcome::Solved(moves_along(&path)),
            (None, None) => Outcome::NoSolution,
        };
        let length = outcome.moves().map_or(0, |moves| moves.len() as u64);
        let proven = match algorithm {
            Algorithm::Greedy => 0,
            Algorithm::WeightedAStar(weight) => {
                (length * Weight::MOVE_COST).div_ceil(weight.estimate_cost())
            }
            _ => length,
        };
        let estimate = if algorithm.is_informed() { (self.heuristic)(&self.start) } else { 0 };
        Report { outcome, lower_bound: proven.max(estimate.into()), costs }
    }
}

fn find_path<S: State>(
    search: &Search<S>,
    algorithm: Algorithm,
    meter: &Meter,
) -> Option<Vec<Held<S>>> {
    let footprint = Footprint::of(algorithm, &search.start);
    let start = Held::new(search.start.clone());
    let end = match &search.target {
        Target::State(goal) if S::REVERSIBLE => Some(Held::new(goal.clone())),
        _ => None,
    };
    let held_elsewhere = held::alive();
    let count_held = || meter.note_held(held::alive() - held_elsewhere);

    let successors = |held: &Held<S>| {
        count_held();
        let neighbours = meter.expand(held.state(), |costs| footprint.bytes(costs));
        neighbours.into_iter().map(|(_, state)| Held::new(state))
    };
    // A stopped search "succeeds" at once, rather than draining its queue.
    let success = |held: &Held<S>| {
        let done = search.is_goal(held.state()) || meter.stopped().is_some();
        if done {
            count_held();
        }
        done
    };
    let costing = |cost: u64| move |held: &Held<S>| successors(held).map(move |next| (next, cost));
    let estimate =
        |cost: u64| move |held: &Held<S>| cost * u64::from((search.heuristic)(held.state()));
    let best_first = |move_cost, estimate_cost| {
        astar(&start, costing(move_cost), estimate(estimate_cost), success).map(|(path, _)| path)
    };

    match (algorithm, &end) {
        (Algorithm::Bidirectional, Some(end)) => {
            bfs_bidirectional(&start, end, successors, successors)
        }
        (Algorithm::Bfs | Algorithm::Bidirectional, _) => bfs(&start, successors, success),
        // `pathfinding`'s `iddfs` also expands the states at its depth limit, which the textbook's only
        // tests. IDA* that knows nothing but "one more move at least" is the textbook's search.
        (Algorithm::Iddfs, _) => {
            let blind = |held: &Held<S>| u64::from(!search.is_goal(held.state()));
            idastar(&start, costing(1), blind, success).map(|(path, _)| path)
        }
        (Algorithm::AStar, _) => best_first(1, 1),
        (Algorithm::WeightedAStar(weight), _) => {
            best_first(Weight::MOVE_COST, weight.estimate_cost())
        }
        (Algorithm::Greedy, _) => best_first(0, 1),
        (Algorithm::IdaStar, _) => {
            idastar(&start, costing(1), estimate(1), success).map(|(path, _)| path)
        }
    }
}

fn moves_along<S: State>(path: &[Held<S>]) -> Vec<S::Move> {
    let step = |pair: &[Held<S>]| {
        let mut neighbours = pair[0].state().neighbours().into_iter();
        let found = neighbours.find(|(_, state)| state == pair[1].state());
        found.expect("`neighbours` is repeatable, and `REVERSIBLE` is true only if it holds").0
    };
    path.windows(2).map(step).collect()
}
