//! IDA\* on one state, with moves made and unmade in place.
//!
//! With a table of transpositions (Reinefeld and Marsland, 1994), an iteration expands each state
//! about once. The solution found is the same, whatever the size of the table.

use super::incumbent::Halt;
use super::transpositions::Transpositions;
use crate::runtime::{Budget, Meter};

/// A state that moves are made on. `left` is how many more the bound allows from it.
pub trait InPlace {
    /// A move, with whatever it takes to make it and to take it back.
    type Child: Copy;

    /// Whether the state is a goal.
    fn is_goal(&self) -> bool;

    /// Appends, in move order, the moves after `last` that may lead on to a goal. Returns how many
    /// were tried, and the fewest moves that a solution through any other has.
    fn list(
        &mut self,
        last: Option<&Self::Child>,
        left: u32,
        children: &mut Vec<Self::Child>,
    ) -> (usize, u32);

    /// Makes a move, unless it turns out to need more than the moves `left` after it.
    fn make(&mut self, child: &mut Self::Child, left: u32) -> bool;

    /// Takes back the last move made.
    fn unmake(&mut self, child: &Self::Child);

    /// Tells the state after `last` from every other, for the [`Transpositions`].
    fn key(&self, _last: Option<&Self::Child>) -> Option<u128> {
        None
    }
}

/// The iterations of one search.
pub struct InPlaceSearch<'a, S: InPlace> {
    state: S,
    transpositions: Option<&'a mut Transpositions>,
    budget: &'a Budget<'a>,
    pause_at: u64,
    /// Whether its bounds are kept from the observer, as those of a piece of a board are.
    pub is_quiet: bool,
    /// The children of every state on the path.
    children: Vec<S::Child>,
    path: Vec<Frame>,
}

/// A state on the path.
struct Frame {
    /// Its children start at `first`, and those before `next` have been tried.
    first: usize,
    next: usize,
    /// The fewest moves that a solution through one of those has.
    least: u32,
}

impl<'a, S: InPlace> InPlaceSearch<'a, S> {
    /// A search that pauses once it has expanded `allowance` states.
    pub fn new(
        state: S,
        transpositions: Option<&'a mut Transpositions>,
        allowance: u64,
        budget: &'a Budget<'a>,
    ) -> Self {
        let (pause_at, (children, path)) =
            (budget.expanded().saturating_add(allowance), Default::default());
        Self { state, transpositions, budget, pause_at, is_quiet: false, children, path }
    }

    /// The first solution of `bound` moves, if there is one. None may be shorter. After anything
    /// but `Ok(None)` the state is no longer the start.
    pub fn attempt(&mut self, bound: u64) -> Result<Option<Vec<S::Child>>, Halt> {
        // The table must have a chance to grow before it fills.
        let meter = Meter::new(self.budget, if self.transpositions.is_some() { 256 } else { 1024 });
        let mut left = bound as u32;
        loop {
            if left == 0 && self.state.is_goal() {
                return Ok(Some(self.path.iter().map(|it| self.children[it.next - 1]).collect()));
            }
            // How many moves the state needs at least, once that is known to be too many.
            let mut needed = if left == 0 { Some(1) } else { self.expand(left, bound, &meter)? };
            loop {
                let Some(frame) = self.path.last_mut() else { return Ok(None) };
                if let Some(needed) = needed.take() {
                    self.state.unmake(&self.children[frame.next - 1]);
                    (frame.least, left) = (frame.least.min(needed + 1), left + 1);
                }
                let Some(child) = self.children.get_mut(frame.next) else {
                    needed = Some(frame.least);
                    self.children.truncate(frame.first);
                    self.path.pop();
                    self.remember(needed);
                    continue;
                };
                frame.next += 1;
                if self.state.make(child, left - 1) {
                    left -= 1;
                    break;
                }
                frame.least = frame.least.min(left + 1);
            }
        }
    }

    #[inline(always)]
    fn last(&self) -> Option<&S::Child> {
        self.path.last().and_then(|frame| self.children.get(frame.next - 1))
    }

    /// Puts the state on the path, unless it is known to need more moves than are `left`.
    #[inline(always)]
    fn expand(&mut self, left: u32, bound: u64, meter: &Meter) -> Result<Option<u32>, Halt> {
        let (last, first) = (self.last().copied(), self.children.len());
        if let Some((key, table)) = self.state.key(last.as_ref()).zip(self.transpositions.as_ref())
            && let known = table.get(key)
            && known > left
        {
            return Ok(Some(known));
        }
        if meter.is_due() {
            self.renew(bound, meter)?;
        }
        let (generated, least) = self.state.list(last.as_ref(), left, &mut self.children);
        meter.count(generated);
        meter.hold(self.children.len() as u64);
        if let Some(table) = &self.transpositions {
            let keys = self.children[first..].iter().filter_map(|it| self.state.key(Some(it)));
            keys.for_each(|key| table.prefetch(key));
        }
        self.path.push(Frame { first, next: first, least });
        Ok(None)
    }

    #[inline(always)]
    fn remember(&mut self, needed: Option<u32>) {
        let learned = self.state.key(self.last()).zip(needed);
        if let Some(((key, needed), table)) = learned.zip(self.transpositions.as_mut()) {
            table.set(key, needed);
        }
    }

    fn renew(&mut self, bound: u64, meter: &Meter) -> Result<(), Halt> {
        meter.settle();
        if self.budget.expanded() >= self.pause_at {
            return Err(Halt::Paused);
        }
        meter.renew()?;
        if let Some(table) = &mut self.transpositions {
            table.grow(self.budget);
            meter.hold(table.len() as u64);
        }
        if !self.is_quiet {
            self.budget.report_search(bound);
        }
        Ok(())
    }
}
