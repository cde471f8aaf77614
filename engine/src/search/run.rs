//! Adapts a [`Search`] to the closures that `pathfinding` takes.

use std::cell::Cell;

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};

use super::estimator::Estimator;
use super::footprint::Footprint;
use super::held::{self, Held};
use super::observer::Observer;
use super::problem::{Search, Target};
use super::textbook::{graph_dfs, late_bfs};
use crate::algorithm::{Algorithm, Weight};
use crate::limits::StopReason;
use crate::meter::Meter;
use crate::outcome::{Costs, Outcome, Report};
use crate::state::State;

/// `idastar` recurses, and one wild estimate would send it deep enough to overflow the stack.
const MOST_ON_STACK: u64 = 2048;

impl<S: State> Search<'_, S> {
    /// Runs `algorithm`.
    pub fn run(&self, algorithm: Algorithm) -> Report<S::Move> {
        self.run_observed(algorithm, &())
    }

    pub(super) fn run_observed(
        &self,
        algorithm: Algorithm,
        observer: &impl Observer<S>,
    ) -> Report<S::Move> {
        let is_unproven = algorithm.is_informed() && matches!(self.heuristic, Estimator::Real(_));
        // Such a heuristic may be a script or a neural network.
        let meter = Meter::new(&self.limits, &self.start, is_unproven);
        let path = find_path(self, algorithm, &meter, observer);
        let costs = meter.costs();
        // There is nothing left to stop.
        let _ = observer.pause();
        // The reason comes first: a stopped search returns a false `None` or a false path.
        let outcome = match (meter.stopped(), path) {
            (Some(reason), _) => Outcome::Stopped(reason),
            (None, Some(path)) => Outcome::Solved(moves_along(self, &path)),
            (None, None) => Outcome::NoSolution,
        };
        let path_cost = outcome.moves().map(|moves| moves.iter().map(cost_of::<S>).sum::<u64>());
        let proven = match algorithm {
            _ if is_unproven => 0,
            Algorithm::Greedy | Algorithm::Dfs => 0,
            // These prove only that no solution has fewer moves, each of which costs at least one.
            Algorithm::Bfs | Algorithm::LateBfs | Algorithm::Bidirectional | Algorithm::Iddfs => {
                outcome.moves().map_or(0, |moves| moves.len() as u64)
            }
            Algorithm::Ucs | Algorithm::AStar | Algorithm::IdaStar => path_cost.unwrap_or(0),
            Algorithm::WeightedAStar(weight) => {
                (path_cost.unwrap_or(0) * Weight::SCALE).div_ceil(weight.scaled())
            }
        };
        let estimate = match &self.heuristic {
            Estimator::Whole(estimate) if algorithm.is_informed() => estimate(&self.start),
            _ => 0,
        };
        Report { outcome, lower_bound: proven.max(estimate.into()), costs, path_cost }
    }
}

fn find_path<S: State, O: Observer<S>>(
    search: &Search<S>,
    algorithm: Algorithm,
    meter: &Meter,
    observer: &O,
) -> Option<Vec<Held<S, O::Mark>>> {
    // An observer has a mark on each state, and at most as much again for the count at its depth.
    let footprint = Footprint::of(algorithm, &search.start, 2 * size_of::<O::Mark>());
    let start = Held::new(search.start.clone(), observer.root(false));
    let end = match &search.target {
        Target::State(goal) if S::REVERSIBLE => Some(Held::new(goal.clone(), observer.root(true))),
        _ => None,
    };
    let held_elsewhere = held::alive();
    let held_now = move || held::alive() - held_elsewhere;
    let count_held = || meter.note_held(held_now());
    let queued = Cell::new(1);
    // Most searches end long before it is worth working out their memory at each step.
    let safe_count = search.limits.memory.map_or(0, |limit| footprint.safe_count(limit));
    let bytes_needed = |costs: &Costs| {
        let is_safe = costs.stored.max(costs.expanded).max(queued.get()) < safe_count;
        if is_safe { 0 } else { footprint.bytes(costs, queued.get()) }
    };

    let priced = |held: &Held<S, _>| {
        count_held();
        if observer.pause().is_break() {
            meter.stop(StopReason::Interrupt);
        }
        let mut neighbours =
            meter.expand::<S>(|| search.neighbours(held.state()), bytes_needed).into_iter();
        if meter.stopped().is_none() {
            observer.expanding(held, held_now());
        }
        std::iter::from_fn(move || {
            observer.settled(held_now());
            let (step, state) = neighbours.next()?;
            let (cost, mark) = (cost_of::<S>(&step), observer.offering(step, &state));
            Some((Held::new(state, mark), cost))
        })
    };
    let successors = |held: &Held<S, _>| priced(held).map(|(next, _)| next);
    // A stopped search "succeeds" at once, rather than draining its queue.
    let success = |held: &Held<S, _>| {
        let done = search.is_goal(held.state()) || meter.stopped().is_some();
        if done {
            count_held();
        }
        done
    };
    let scaled = |factor: u64| {
        move |held: &Held<S, _>| priced(held).map(move |(next, cost)| (next, cost * factor))
    };
    let unit = search.heuristic.unit();
    // `astar` estimates each state that it queues, and tests each that it takes out.
    let enqueue = |held: &Held<S, _>| {
        queued.set(queued.get() + 1);
        observer.queued(held);
    };
    let dequeue = |held: &Held<S, _>| {
        queued.set(queued.get() - 1);
        success(held)
    };
    let best_first = |g_factor: u64, weight: u64| {
        let weighed = |held: &Held<S, _>| {
            enqueue(held);
            search.heuristic.priority(held.state(), weight)
        };
        astar(&start, scaled(g_factor), weighed, dequeue).map(|(path, _)| path)
    };

    match (algorithm, &end) {
        (Algorithm::Bidirectional, Some(end)) => {
            bfs_bidirectional(&start, end, successors, successors)
        }
        (Algorithm::Bfs | Algorithm::Bidirectional, _) => bfs(&start, successors, success),
        (Algorithm::LateBfs, _) => late_bfs(&start, successors, success),
        (Algorithm::Dfs, _) => graph_dfs(&start, successors, success),
        // `pathfinding`'s `iddfs` also expands the states at its depth limit, which the textbook's only
        // tests. IDA* that knows nothing but "one more move at least" is the textbook's search.
        (Algorithm::Iddfs, _) => {
            let blind = |held: &Held<S, _>| u64::from(!search.is_goal(held.state()));
            let unit_costs = |held: &Held<S, _>| successors(held).map(|next| (next, 1));
            idastar(&start, unit_costs, blind, success).map(|(path, _)| path)
        }
        // `dijkstra` leaves ties to its heap. Here the cost is the high half of a priority, and the
        // order of arrival the low half.
        (Algorithm::Ucs, _) => {
            let high =
                |held: &Held<S, _>| priced(held).map(|(next, cost)| (next, u128::from(cost) << 64));
            let mut arrivals = 0;
            let low = |held: &Held<S, _>| {
                enqueue(held);
                arrivals += 1;
                arrivals
            };
            astar(&start, high, low, dequeue).map(|(path, _)| path)
        }
        (Algorithm::AStar, _) => best_first(unit, Weight::SCALE),
        (Algorithm::WeightedAStar(weight), _) => best_first(unit, weight.scaled()),
        (Algorithm::Greedy, _) => best_first(0, Weight::SCALE),
        // A state costs so little here that telling the two kinds apart for each would show.
        (Algorithm::IdaStar, _) => match &search.heuristic {
            Estimator::Whole(whole) => {
                let estimate = |held: &Held<S, _>| u64::from(whole(held.state()));
                idastar(&start, priced, estimate, success).map(|(path, _)| path)
            }
            real => {
                let estimate = |held: &Held<S, _>| {
                    if held_now() > MOST_ON_STACK {
                        meter.stop(StopReason::Memory);
                    }
                    real.priority(held.state(), Weight::SCALE)
                };
                idastar(&start, scaled(unit), estimate, success).map(|(path, _)| path)
            }
        },
    }
}

fn cost_of<S: State>(step: &S::Move) -> u64 {
    S::move_cost(step).get().into()
}

/// Of several moves between two states, the first of the cheapest.
fn moves_along<S: State, Mark>(search: &Search<S>, path: &[Held<S, Mark>]) -> Vec<S::Move> {
    let step = |pair: &[Held<S, Mark>]| {
        let neighbours = search.neighbours(pair[0].state());
        let leading_on = neighbours.into_iter().filter(|(_, state)| state == pair[1].state());
        let cheapest = leading_on.map(|(step, _)| step).min_by_key(S::move_cost);
        cheapest.expect("`neighbours` is repeatable, and `REVERSIBLE` is true only if it holds")
    };
    path.windows(2).map(step).collect()
}
