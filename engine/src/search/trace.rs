//! Tells of each expansion of a search as it happens.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use super::observer::Observer;
use super::run::Textbook;
use super::tally::{Place, Tally};
use crate::algorithm::{Algorithm, Weight};
use crate::domain::Domain;
use crate::outcome::Report;
use crate::runtime::Growing;

/// One expansion in a search over states `S` with moves `M`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step<S, M> {
    /// Its place in the order of expansion, from 1.
    pub number: u64,
    /// The step that generated this state. `None` where the search began, or began again.
    pub parent: Option<u64>,
    /// Whether it is in the half of a bidirectional search that began at the goal.
    pub from_goal: bool,
    /// The state expanded.
    pub node: Node<S, M>,
    /// The neighbours that the search kept, in the order of their moves: the new ones, those that
    /// it reached more cheaply than before, and one that ended the search.
    pub children: Vec<Node<S, M>>,
    /// How many states are waiting after this step.
    pub frontier: u64,
}

/// A state, as a search sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node<S, M> {
    /// The state.
    pub state: S,
    /// The move that led to it from its parent.
    pub last_move: Option<M>,
    /// What the moves to it cost together.
    pub g: u64,
    /// The heuristic's estimate, if the search uses one.
    pub h: Option<f64>,
    /// What the search ranks it by, if by anything: `g + h`, with the weight on `h` if there is
    /// one, `h` for greedy search, and `g` for uniform-cost search.
    pub f: Option<f64>,
}

impl<D: Domain<Move: Clone>> Textbook<'_, D> {
    /// Shows each expansion to `watch`, which may stop the search.
    pub(crate) fn trace(&self, room: &Growing, watch: &mut Watch<D>) -> Report<D::Move> {
        let tracer = Tracer {
            search: self,
            tally: Tally::new(self.algorithm),
            steps: Cell::new(0),
            step: RefCell::new(None),
            offer: RefCell::new(None),
            watch: RefCell::new(watch),
        };
        tracer.tally.complete(self.run_observed(room, &tracer))
    }
}

/// How the search came to a state.
#[derive(Clone)]
struct Link<M> {
    parent: Option<u64>,
    last_move: Option<M>,
    g: u64,
}

/// Is shown each expansion of a search in a domain `D`, and may stop it.
pub type Watch<'a, D> =
    dyn FnMut(&Step<<D as Domain>::State, <D as Domain>::Move>) -> ControlFlow<()> + 'a;

struct Tracer<'a, 'b, D: Domain> {
    search: &'a Textbook<'a, D>,
    tally: Tally,
    steps: Cell<u64>,
    /// The expansion under way.
    step: RefCell<Option<Step<D::State, D::Move>>>,
    offer: RefCell<Option<Offer<D>>>,
    watch: RefCell<&'a mut Watch<'b, D>>,
}

type Offer<D> = (<D as Domain>::State, Link<<D as Domain>::Move>);

impl<D: Domain> Tracer<'_, '_, D> {
    fn node(&self, state: D::State, link: Link<D::Move>) -> Node<D::State, D::Move> {
        let (Link { last_move, g, .. }, algorithm) = (link, self.search.algorithm);
        let h = algorithm.is_informed().then(|| self.search.estimator.estimate(&state));
        let (cost, estimate, scale) = (g as f64, h.unwrap_or(0.0), Weight::SCALE as f64);
        let f = match algorithm {
            Algorithm::AStar | Algorithm::IdaStar | Algorithm::Korf | Algorithm::Ucs => {
                Some(cost + estimate)
            }
            Algorithm::WeightedAStar(weight) => {
                Some((cost * scale + estimate * weight.scaled() as f64) / scale)
            }
            Algorithm::Greedy => Some(estimate),
            _ => None,
        };
        Node { state, last_move, g, h, f }
    }

    fn keep_offer(&self) {
        if let (Some((state, link)), Some(step)) = (self.offer.take(), &mut *self.step.borrow_mut())
        {
            step.children.push(self.node(state, link));
        }
    }
}

impl<D: Domain<Move: Clone>> Observer<D> for Tracer<'_, '_, D> {
    type Mark = (Cell<Place>, RefCell<Link<D::Move>>);

    fn root(&self, from_goal: bool) -> Self::Mark {
        (Tally::plant(from_goal), RefCell::new(Link { parent: None, last_move: None, g: 0 }))
    }

    fn expanding(&self, state: &D::State, node: &Self::Mark, held: u64) {
        let (place, link) = (&node.0, node.1.borrow().clone());
        self.tally.expand(place, held);
        self.steps.set(self.steps.get() + 1);
        self.step.replace(Some(Step {
            number: self.steps.get(),
            parent: link.parent,
            from_goal: place.get().from_goal,
            node: self.node(state.clone(), link),
            children: Vec::new(),
            frontier: 0,
        }));
    }

    fn offering(&self, step: D::Move, state: &D::State) -> Self::Mark {
        let so_far = self.step.borrow().as_ref().map_or(0, |parent| parent.node.g);
        let g = so_far + u64::from(D::move_cost(&step).get());
        let link = Link { parent: Some(self.steps.get()), last_move: Some(step), g };
        self.offer.replace(Some((state.clone(), link.clone())));
        (self.tally.offer(), RefCell::new(link))
    }

    fn queued(&self, kept: &Self::Mark) {
        self.tally.queue(&kept.0);
        if let Some((_, link)) = &*self.offer.borrow() {
            kept.1.replace(link.clone());
        }
        self.keep_offer();
    }

    fn settled(&self, held: u64) {
        if self.tally.settle(held) {
            self.keep_offer();
        }
        self.offer.take();
    }

    fn pause(&self) -> ControlFlow<()> {
        self.tally.close();
        self.keep_offer();
        let Some(step) = self.step.take() else { return ControlFlow::Continue(()) };
        (self.watch.borrow_mut())(&Step { frontier: self.tally.frontier(), ..step })
    }
}
