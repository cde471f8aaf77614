//! Adapts any [`Domain`] to the closures that `pathfinding` takes.

use std::cell::Cell;

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};
use web_time::Instant;

use super::blind::{graph_dfs, late_bfs};
use super::bounds::{Layers, Rounds};
use super::estimator::Estimator;
use super::footprint::Footprint;
use super::held::{self, Held, Marked, hold};
use super::observer::Observer;
use super::tally::Tally;
use crate::algorithm::{Algorithm, Weight};
use crate::domain::{Domain, Successors, only_goal};
use crate::limits::StopReason;
use crate::outcome::{Costs, Outcome, Report};
use crate::runtime::{Budget, Growing, Meter};

/// Sorts the neighbours of a state.
pub(crate) type Order<'a, Move, State> = dyn Fn(&mut [(Move, State)]) + 'a;

/// One of the textbook's searches, ready to run.
pub(crate) struct Textbook<'a, D: Domain> {
    pub(crate) domain: &'a D,
    pub(crate) start: &'a D::State,
    pub(crate) algorithm: Algorithm,
    pub(crate) estimator: &'a Estimator<'a, D::State>,
    pub(crate) order: Option<&'a Order<'a, D::Move, D::State>>,
    /// It stops as at a node limit after expanding so many states.
    pub(crate) allowance: u64,
    pub(crate) budget: &'a Budget<'a>,
}

impl<D: Domain> Textbook<'_, D> {
    pub(crate) fn run(&self, room: &Growing, with_stats: bool) -> Report<D::Move> {
        if !with_stats {
            return self.run_observed(room, &());
        }
        let tally = Tally::new(self.algorithm);
        tally.complete(self.run_observed(room, &tally))
    }

    /// Whether it goes by an estimate that proves nothing, which may be a script or a neural network.
    pub(crate) fn is_unproven(&self) -> bool {
        self.algorithm.is_informed() && !matches!(self.estimator, Estimator::Whole(_))
    }

    pub(super) fn run_observed<O: Observer<D>>(
        &self,
        room: &Growing,
        observer: &O,
    ) -> Report<D::Move> {
        // Reading the clock costs as much as expanding a small state, and nothing beside a slow one.
        let is_slow = self.is_unproven() || D::heap_bytes(self.start) > 1024;
        // An observer has a mark on each state, and at most as much again for the count at its depth.
        let footprint =
            Footprint::of(self.domain, self.algorithm, self.start, 2 * size_of::<O::Mark>());
        let (start, started) = (hold(self.start.clone(), observer.root(false)), Instant::now());
        let end = (self.algorithm == Algorithm::Bidirectional).then(|| only_goal(self.domain));
        let end = end.flatten().map(|goal| hold(goal, observer.root(true)));
        let run = Run {
            search: self,
            observer,
            meter: Meter::new(self.budget, if is_slow { 1 } else { 64 }),
            safe_count: footprint.safe_count(room.bytes()),
            footprint,
            room,
            held_elsewhere: held::alive(),
            queued: Cell::new(1),
            stopped: Cell::new(None),
            wanted_bytes: Cell::new(None),
            correction: Cell::new(0),
        };
        let (path, proven) = run.find_path(start, end.as_ref());
        let mut costs = Costs { elapsed: started.elapsed(), ..run.meter.counts() };
        costs.generated = costs.generated.saturating_add_signed(run.correction.get());
        costs.wanted_bytes = run.wanted_bytes.get();
        // There is nothing left to stop.
        let _ = observer.pause();
        // The reason comes first: a stopped search returns a false `None` or a false path.
        let outcome = match (run.stopped.get(), path) {
            (Some(reason), _) => Outcome::Stopped(reason),
            (None, Some(path)) => Outcome::Solved(self.moves_along(&path)),
            (None, None) => Outcome::NoSolution,
        };
        let path_cost = outcome.moves().map(|moves| moves.iter().map(cost_of::<D>).sum());
        let proven =
            if self.is_unproven() || matches!(outcome, Outcome::NoSolution) { 0 } else { proven };
        let estimate = self.algorithm.is_informed().then(|| self.estimator.bound(self.start));
        let lower_bound = proven.max(estimate.flatten().unwrap_or(0).into());
        Report { outcome, lower_bound, costs, path_cost, depths: Default::default() }
    }

    /// In the order in which they are tried.
    #[inline]
    fn neighbours(&self, state: &D::State) -> Successors<D> {
        let mut neighbours = self.domain.neighbours(state);
        self.order.inspect(|order| order(&mut neighbours));
        neighbours
    }

    /// Of several moves between two states, the first of the cheapest.
    fn moves_along<Mark>(&self, path: &[Held<D::State, Mark>]) -> Vec<D::Move> {
        let step = |pair: &[Held<D::State, Mark>]| {
            let neighbours = self.neighbours(&pair[0].state);
            let leading_on = neighbours.into_iter().filter(|(_, state)| *state == pair[1].state);
            let cheapest = leading_on.map(|(step, _)| step).min_by_key(D::move_cost);
            cheapest.expect("`neighbours` is repeatable, and `REVERSIBLE` is true only if it holds")
        };
        path.windows(2).map(step).collect()
    }
}

fn cost_of<D: Domain>(step: &D::Move) -> u64 {
    D::move_cost(step).get().into()
}

/// What the closures of one run share.
pub(super) struct Run<'a, D: Domain, O> {
    pub(super) search: &'a Textbook<'a, D>,
    observer: &'a O,
    meter: Meter<'a>,
    footprint: Footprint,
    room: &'a Growing<'a>,
    /// Most searches end long before it is worth working out their memory at each step.
    safe_count: u64,
    held_elsewhere: u64,
    /// The entries of the priority queue.
    queued: Cell<u64>,
    /// What a search that counts its own way adds to the states generated.
    pub(super) correction: Cell<i64>,
    stopped: Cell<Option<StopReason>>,
    /// The memory that was refused.
    wanted_bytes: Cell<Option<u64>>,
}

pub(super) type Node<D, O> = Held<<D as Domain>::State, <O as Observer<D>>::Mark>;
/// A path, and the least that one can cost. A stopped search has proven that too.
pub(super) type Found<D, O> = (Option<Vec<Node<D, O>>>, u64);

impl<D: Domain, O: Observer<D>> Run<'_, D, O> {
    fn find_path(&self, root: Node<D, O>, end: Option<&Node<D, O>>) -> Found<D, O> {
        let (algorithm, estimator, start) = (self.search.algorithm, self.search.estimator, &root);
        let layers = Layers::new(1 + u64::from(end.is_some()));
        let from = |side: usize| {
            let layers = &layers;
            move |node: &Node<D, O>| {
                if self.stopped.get().is_none() && algorithm != Algorithm::Dfs {
                    layers.take(side, self.held());
                }
                self.expand(self.may_expand().then_some(node)).map(|(next, _)| next)
            }
        };
        // A stopped search "succeeds" at once, rather than draining its queue.
        let success = |node: &Node<D, O>| self.is_goal(node) || self.stopped.get().is_some();
        // These prove only that no solution has fewer moves, each of which costs at least one.
        let fewest = |path: Option<Vec<_>>, tests_early: bool| {
            let found = path.as_ref().filter(|_| self.stopped.get().is_none());
            let least = layers.covered() + u64::from(tests_early);
            let length = found.map_or(least, |path| path.len() as u64 - 1);
            (path, length)
        };
        let (unit, scale) = (estimator.unit(), Weight::SCALE);
        match (algorithm, end) {
            (_, Some(end)) => fewest(bfs_bidirectional(start, end, from(0), from(1)), true),
            (Algorithm::Bfs | Algorithm::Bidirectional, _) => {
                fewest(bfs(start, from(0), success), true)
            }
            (Algorithm::LateBfs, _) => fewest(late_bfs(start, from(0), success), false),
            (Algorithm::Dfs, _) => (graph_dfs(start, from(0), success), 0),
            (Algorithm::Ucs, _) => self.uniform_cost(start),
            (Algorithm::AStar, _) => self.best_first(start, unit, scale),
            (Algorithm::WeightedAStar(weight), _) => self.best_first(start, unit, weight.scaled()),
            (Algorithm::Greedy, _) => (self.best_first(start, 0, scale).0, 0),
            // `pathfinding`'s `iddfs` also expands the states at its depth limit, which the textbook's
            // only tests. IDA* that knows nothing but "one more move at least" is the textbook's search.
            (Algorithm::Iddfs, _) => {
                self.deepening(root, |_| 1, |state| (!self.search.domain.is_goal(state)).into())
            }
            (Algorithm::Korf, _) => self.korf(start.clone()),
            // A state costs so little here that telling the two kinds apart for each would show.
            (Algorithm::IdaStar, _) => match estimator {
                Estimator::Whole(whole) => self.deepening(root, |cost| cost, |it| whole(it).into()),
                real => self.deepening(root, |cost| cost * unit, |it| real.priority(it, scale)),
            },
        }
    }

    /// A* that counts a cost `unit` times and an estimate `weight` times.
    fn best_first(&self, start: &Node<D, O>, unit: u64, weight: u64) -> Found<D, O> {
        if self.search.estimator.batch_size() > 1 {
            return (self.in_batches(start, unit, weight), 0);
        }
        let priority = |node: &Node<D, O>| self.search.estimator.priority(&node.state, weight);
        let successors =
            |node: &_| self.expand(Some(node)).map(move |(next, cost)| (next, cost * unit));
        let enqueue = |node: &_| {
            self.enqueue(node);
            priority(node)
        };
        let Some((path, cost)) = astar(start, successors, enqueue, |node| self.dequeue(node))
        else {
            return (None, 0);
        };
        // It stops on the first state in its queue, and no solution has a lower priority.
        let is_bounded = self.stopped.get().is_some() && !self.search.is_unproven();
        let rest = path.last().filter(|_| is_bounded).map_or(0, priority);
        (Some(path), (cost + rest).div_ceil(weight))
    }

    /// `dijkstra` leaves ties to its heap. Here the cost is the high half of a priority, and the
    /// order of arrival the low half.
    fn uniform_cost(&self, start: &Node<D, O>) -> Found<D, O> {
        let high =
            |node: &_| self.expand(Some(node)).map(|(next, cost)| (next, u128::from(cost) << 64));
        let mut arrivals = 0;
        let low = |node: &_| {
            self.enqueue(node);
            arrivals += 1;
            arrivals
        };
        let (path, cost) = astar(start, high, low, |node| self.dequeue(node)).unzip();
        (path, cost.map_or(0, |cost| (cost >> 64) as u64))
    }

    /// IDA*. Each state is marked with the cost of its path, which shows the bound of each round.
    fn deepening(
        &self,
        start: Node<D, O>,
        price: impl Fn(u64) -> u64 + Copy,
        estimate: impl Fn(&D::State) -> u64,
    ) -> Found<D, O> {
        let rounds = Rounds::default();
        let successors = |&Marked { ref state, mark }: &Marked<_, u64>| {
            let priced = self.expand(Some(state)).map(move |(next, cost)| (next, price(cost)));
            priced.map(move |(state, cost)| (Marked { state, mark: mark + cost }, cost))
        };
        let estimate = |node: &Marked<Node<D, O>, u64>| {
            let estimate = estimate(&node.state.state);
            rounds.meet(node.mark + estimate, node.mark == 0);
            estimate
        };
        let root = Marked { state: start, mark: 0 };
        let ends = |node: &Marked<_, _>| self.is_goal(&node.state) || !self.may_expand();
        let found = idastar(&root, successors, estimate, ends);
        let (path, cost) = found.unzip();
        let proven = cost.filter(|_| self.stopped.get().is_none()).unwrap_or(rounds.bound.get());
        (path.map(|path| path.into_iter().map(|it| it.state).collect()), proven)
    }

    #[inline]
    fn held(&self) -> u64 {
        held::alive() - self.held_elsewhere
    }

    #[inline]
    pub(super) fn note_held(&self) {
        self.meter.hold(self.held());
    }

    #[inline]
    pub(super) fn is_goal(&self, node: &Node<D, O>) -> bool {
        let is_goal = self.search.domain.is_goal(&node.state);
        if is_goal {
            self.note_held();
        }
        is_goal
    }

    /// `astar` estimates each state that it queues, and tests each that it takes out.
    #[inline]
    pub(super) fn enqueue(&self, node: &Node<D, O>) {
        self.queued.update(|queued| queued + 1);
        self.observer.queued(&node.mark.0);
    }

    #[inline]
    pub(super) fn dequeue(&self, node: &Node<D, O>) -> bool {
        self.queued.update(|queued| queued - 1);
        self.is_goal(node) || !self.may_expand()
    }

    /// False once a limit is reached.
    #[inline]
    pub(super) fn may_expand(&self) -> bool {
        self.note_held();
        let (costs, queued) = (self.meter.counts(), self.queued.get());
        let is_safe = costs.stored.max(costs.expanded).max(queued) < self.safe_count;
        if self.observer.pause().is_break() {
            self.stopped.set(Some(StopReason::Interrupt));
        } else if self.stopped.get().is_none() && costs.expanded >= self.search.allowance {
            self.stopped.set(Some(StopReason::Nodes));
        } else if self.stopped.get().is_none() && self.meter.is_due() {
            self.stopped.set(self.meter.renew().err());
        }
        if !is_safe && self.stopped.get().is_none() {
            let bytes = self.footprint.bytes(&costs, queued);
            if !self.room.fits(bytes) {
                self.stopped.set(Some(StopReason::Memory));
                self.wanted_bytes.set(Some(bytes));
            }
        }
        self.stopped.get().is_none()
    }

    /// The neighbours of `node`, each with its cost.
    #[inline]
    pub(super) fn expand<'r>(
        &'r self,
        node: Option<&Node<D, O>>,
    ) -> impl Iterator<Item = (Node<D, O>, u64)> + use<'r, D, O> {
        self.expand_onwards(node, None)
    }

    /// The same without its `parent`.
    #[inline]
    pub(super) fn expand_onwards<'r>(
        &'r self,
        node: Option<&Node<D, O>>,
        parent: Option<&D::State>,
    ) -> impl Iterator<Item = (Node<D, O>, u64)> + use<'r, D, O> {
        let neighbours = node.map_or_else(Successors::<D>::new, |node| {
            let mut neighbours = self.search.neighbours(&node.state);
            parent.inspect(|parent| neighbours.retain(|(_, state)| state != *parent));
            self.meter.count(neighbours.len());
            self.observer.expanding(&node.state, &node.mark.0, self.held());
            neighbours
        });
        let (mut neighbours, observer, elsewhere) =
            (neighbours.into_iter(), self.observer, self.held_elsewhere);
        std::iter::from_fn(move || {
            observer.settled(held::alive() - elsewhere);
            let (step, state) = neighbours.next()?;
            let (cost, mark) = (cost_of::<D>(&step), observer.offering(step, &state));
            Some((hold(state, mark), cost))
        })
    }
}
