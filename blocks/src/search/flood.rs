//! Breadth-first search, which every other here is made of.

use std::ops::Range;

use slide_engine::StopReason;
use slide_engine::runtime::cpu::vectorised;
use slide_engine::runtime::{Budget, Growing};

use super::expand::Expander;
use super::store::{Store, hash};
use crate::model::{Key, Move, Rules};

/// So many states are expanded before their children are stored, which hides the wait for memory.
const BATCH: usize = 32;
/// The last move of a state that the search began with, and of a child that is not admitted.
const NO_MOVE: Move = Move { from: 0, to: 0 };

/// Admits a state only if what `fields` leave of its key is among the first states of a store.
#[derive(Clone, Copy)]
pub(super) struct Test<'a> {
    pub(super) store: &'a Store,
    pub(super) fields: &'a [u64],
    pub(super) first: usize,
}

/// Says which states are worth storing.
pub(super) trait Bound<'a> {
    /// Is told of a state that will soon be expanded.
    fn prefetch(&self, _key: &[u64]) {}

    /// Looks at the next state to expand, whose children lie at `depth`.
    fn enter(&mut self, _key: &[u64], _depth: usize) {}

    /// Whether the child that `step` makes is, or else how to find out.
    fn judge(&self, _step: Move) -> Result<bool, Test<'a>> {
        Ok(true)
    }

    /// Tells the observer what it is looking for.
    fn report(&self, _budget: &Budget) {}
}

/// All are.
impl Bound<'_> for () {}

/// Why a flood has ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    /// The last state stored is a goal.
    Goal,
    /// No state is left to expand.
    Dry,
    /// It has gone as deep as it may.
    Deep,
    /// It holds as many states as it may.
    Full,
}

/// How far a flood goes.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(crate) to_goal: bool,
    pub(crate) states: usize,
    pub(crate) depth: usize,
}

impl Extent {
    /// Every state, unless there are more than so many.
    pub(crate) fn up_to(states: usize) -> Self {
        Self { to_goal: false, states, depth: usize::MAX }
    }
}

pub(crate) struct Flood<'a> {
    pub(super) rules: &'a Rules,
    room: &'a Growing<'a>,
    /// The bytes of the room that another flood holds.
    beside: u64,
    pub(super) store: Store,
    lasts: Vec<Move>,
    /// How many states there are up to each depth that is complete.
    pub(crate) ends: Vec<usize>,
    /// The children that wait to be stored: their keys, and each one's hash and move.
    keys: Vec<u64>,
    children: Vec<(u64, Move)>,
    expander: Expander<'a>,
}

impl<'a> Flood<'a> {
    pub(crate) fn new(rules: &'a Rules, room: &'a Growing<'a>) -> Self {
        let (lasts, ends, keys, children) = Default::default();
        let (store, expander) = (Store::new(rules.words()), Expander::new(rules));
        Self { rules, room, beside: 0, store, lasts, ends, keys, children, expander }
    }

    /// A new one, in the room that this leaves.
    pub(super) fn another(&self) -> Self {
        let own = self.store.capacity() * (8 * self.rules.words() + 8 + size_of::<Move>());
        Self { beside: self.beside + own as u64, ..Self::new(self.rules, self.room) }
    }

    /// Adds a state to begin with.
    pub(crate) fn seed(&mut self, key: &[u64]) -> Result<(), StopReason> {
        self.reserve(1)?;
        if self.store.insert(key, hash(key)) {
            self.lasts.push(NO_MOVE);
        }
        Ok(())
    }

    #[inline(always)]
    fn reserve(&mut self, more: usize) -> Result<(), StopReason> {
        self.store.reserve(more, size_of::<Move>(), |bytes| self.room.fits(self.beside + bytes))?;
        let more = self.store.capacity() - self.lasts.len();
        self.lasts.try_reserve_exact(more).map_err(|_| StopReason::Memory)
    }

    /// Goes out from the seeds, none of which is tested for the goal.
    pub(crate) fn run(&mut self, extent: Extent, budget: &Budget) -> Result<End, StopReason> {
        self.run_within(&mut (), extent, budget)
    }

    pub(super) fn run_within<'b>(
        &mut self,
        bound: &mut impl Bound<'b>,
        extent: Extent,
        budget: &Budget,
    ) -> Result<End, StopReason> {
        let (mut next, mut tests) = (0, Vec::new());
        while next < self.store.len() {
            if self.ends.last().is_none_or(|&end| end == next) {
                self.ends.push(self.store.len());
            }
            if self.ends.len() > extent.depth {
                return Ok(End::Deep);
            } else if self.store.len() > extent.states {
                return Ok(End::Full);
            }
            let left = self.ends[self.ends.len() - 1] - next;
            let parents = next..next + budget.allow(left.min(BATCH) as u64)? as usize;
            next = parents.end;
            let (generated, is_found) = vectorised(
                #[inline(always)]
                // Most keys are one word, and loops over that vanish.
                || match self.rules.words() {
                    1 => self.advance(parents.clone(), 1, (bound, &mut tests), extent.to_goal),
                    words => {
                        self.advance(parents.clone(), words, (bound, &mut tests), extent.to_goal)
                    }
                },
            )?;
            budget.spend(parents.len() as u64, generated as u64, self.store.len());
            if is_found {
                return Ok(End::Goal);
            } else if next % (1 << 16) < BATCH {
                bound.report(budget);
            }
        }
        Ok(End::Dry)
    }

    /// Expands the `parents`, and stores their children up to the first goal if one `is_wanted`.
    /// Returns how many there were, and whether it came.
    #[inline(always)]
    fn advance<'b>(
        &mut self,
        parents: Range<usize>,
        words: usize,
        (bound, tests): (&mut impl Bound<'b>, &mut Vec<(usize, Test<'b>)>),
        is_wanted: bool,
    ) -> Result<(usize, bool), StopReason> {
        let Self { rules, store, expander, keys, children, .. } = self;
        keys.clear();
        children.clear();
        tests.clear();
        parents.clone().for_each(
            #[inline(always)]
            |parent| bound.prefetch(store.key(parent, words)),
        );
        for parent in parents {
            let (key, last) = (store.key(parent, words), self.lasts[parent]);
            bound.enter(key, self.ends.len());
            expander.each_move(
                key,
                (last != NO_MOVE).then_some(last),
                #[inline(always)]
                |step| {
                    let (verdict, first) = (bound.judge(step), keys.len());
                    if matches!(verdict, Ok(false)) {
                        return;
                    }
                    keys.extend(key.iter().copied());
                    let child = &mut keys[first..][..words];
                    rules.make(child, step);
                    let hash = hash(child);
                    match verdict {
                        Err(test) => {
                            test.store.prefetch_masked(child, test.fields);
                            tests.push((children.len(), test));
                        }
                        Ok(_) => store.prefetch(hash),
                    }
                    children.push((hash, step));
                },
            );
        }
        for &(number, Test { store: other, fields, first }) in &*tests {
            match other.find_masked(&keys[number * words..][..words], fields) {
                Some(found) if found < first => store.prefetch(children[number].0),
                _ => children[number].1 = NO_MOVE,
            }
        }
        self.reserve(self.children.len())?;
        for (key, &(hash, step)) in self.keys.chunks_exact(words).zip(&self.children) {
            if step != NO_MOVE && self.store.insert(key, hash) {
                self.lasts.push(step);
                if is_wanted && self.rules.is_goal(key) {
                    return Ok((self.children.len(), true));
                }
            }
        }
        Ok((self.children.len(), false))
    }

    /// The moves to the last state stored.
    pub(crate) fn path(&self) -> Vec<Move> {
        let (mut at, mut moves) = (self.store.len() - 1, Vec::new());
        let mut key = Key::from(self.store.key(at, self.rules.words()));
        while self.lasts[at] != NO_MOVE {
            moves.push(self.lasts[at]);
            self.rules.make(&mut key, self.lasts[at]);
            at = self.store.find(&key, hash(&key)).expect("a state's parent is stored");
        }
        moves.reverse();
        moves
    }
}
