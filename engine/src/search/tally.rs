//! Follows the depth and the frontier of a search.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use super::observer::Observer;
use crate::algorithm::Algorithm;
use crate::domain::Domain;
use crate::outcome::Report;

/// Where a state is in the search tree.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) depth: u32,
    pub(super) from_goal: bool,
    /// Whether it has been expanded since it was last queued.
    is_closed: bool,
}

pub(super) struct Tally {
    /// Whether the search forgets each state that it backs out of.
    keeps_only_path: bool,
    counts: RefCell<Counts>,
}

#[derive(Default)]
struct Counts {
    /// Where the neighbours of the state being expanded are.
    next: Place,
    is_offering: bool,
    held: u64,
    /// The states that are held and not waiting.
    closed: u64,
    max_depth: u32,
    max_frontier: u64,
    /// Expansions at each depth, from the start and from the goal.
    by_depth: [Vec<u64>; 2],
}

impl Tally {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        let keeps_only_path =
            matches!(algorithm, Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::Korf);
        Self { keeps_only_path, counts: RefCell::default() }
    }

    pub(super) fn complete<M>(&self, mut report: Report<M>) -> Report<M> {
        let counts = self.counts.take();
        report.depths = counts.by_depth;
        report.costs.max_depth = Some(counts.max_depth.into());
        report.costs.max_frontier = Some(counts.max_frontier.max(1));
        report
    }

    pub(super) fn frontier(&self) -> u64 {
        let counts = self.counts.borrow();
        counts.held - counts.closed
    }

    pub(super) fn plant(from_goal: bool) -> Cell<Place> {
        Cell::new(Place { from_goal, ..Place::default() })
    }

    #[inline]
    pub(super) fn expand(&self, mark: &Cell<Place>, held: u64) {
        let (counts, place) = (&mut *self.counts.borrow_mut(), mark.get());
        mark.set(Place { is_closed: true, ..place });
        counts.next = Place { depth: place.depth + 1, is_closed: false, ..place };
        counts.held = held;
        counts.closed =
            if self.keeps_only_path { counts.next.depth.into() } else { counts.closed + 1 };
        // Until now the state was waiting too.
        counts.max_frontier = counts.max_frontier.max(held - counts.closed + 1);
        let by_depth = &mut counts.by_depth[usize::from(place.from_goal)];
        by_depth.resize(by_depth.len().max(place.depth as usize + 1), 0);
        by_depth[place.depth as usize] += 1;
    }

    #[inline]
    pub(super) fn offer(&self) -> Cell<Place> {
        let counts = &mut *self.counts.borrow_mut();
        counts.is_offering = true;
        Cell::new(counts.next)
    }

    #[inline]
    pub(super) fn queue(&self, mark: &Cell<Place>) {
        let counts = &mut *self.counts.borrow_mut();
        counts.closed -= u64::from(mark.replace(counts.next).is_closed);
        counts.note_kept();
    }

    /// Whether the offer was stored, which shows as one more state held.
    #[inline]
    pub(super) fn settle(&self, held: u64) -> bool {
        let counts = &mut *self.counts.borrow_mut();
        let is_stored = std::mem::take(&mut counts.is_offering) && held > counts.held;
        if is_stored {
            counts.held = held;
            counts.note_kept();
        }
        is_stored
    }

    /// A goal that is known when it is generated has a depth, but never waits.
    #[inline]
    pub(super) fn close(&self) {
        let counts = &mut *self.counts.borrow_mut();
        if std::mem::take(&mut counts.is_offering) {
            counts.note_kept();
        }
    }
}

impl Counts {
    #[inline]
    fn note_kept(&mut self) {
        self.max_depth = self.max_depth.max(self.next.depth);
        self.max_frontier = self.max_frontier.max(self.held - self.closed);
    }
}

impl<D: Domain> Observer<D> for Tally {
    type Mark = Cell<Place>;

    fn root(&self, from_goal: bool) -> Self::Mark {
        Self::plant(from_goal)
    }

    fn expanding(&self, _state: &D::State, node: &Self::Mark, held: u64) {
        self.expand(node, held);
    }

    fn offering(&self, _step: D::Move, _state: &D::State) -> Self::Mark {
        self.offer()
    }

    fn queued(&self, kept: &Self::Mark) {
        self.queue(kept);
    }

    fn settled(&self, held: u64) {
        self.settle(held);
    }

    fn pause(&self) -> ControlFlow<()> {
        self.close();
        ControlFlow::Continue(())
    }
}
