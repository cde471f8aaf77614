//! Climbs from no table to the strongest, as the work justifies.
//!
//! A tier is taken up once the searches for its kind of goal have cost about what it costs to load
//! or build. So nobody waits much more than twice as long as the best choice would have taken.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use ahash::RandomState;
use slide_engine::StopReason;
use slide_engine::grid::Shape;

use super::conflicts::ConflictSearch;
use super::{Bounds, Halt, Pick};
use crate::model::{Heuristic, Moves, Puzzle};
use crate::patterns::Tier;
use crate::runtime::{Budget, Threads, lock};
use crate::store::Store;

/// A ladder for each shape and home of the blank.
#[derive(Default)]
pub(crate) struct Ladders(Mutex<HashMap<(Shape, usize), SharedLadder, RandomState>>);

type SharedLadder = Arc<Mutex<Ladder>>;

struct Ladder {
    /// States expanded so far, on all boards.
    spent: u64,
    current: Option<Tier>,
    /// The stronger tiers, weakest first, each with the spending that justifies it.
    above: Vec<(Tier, u64)>,
}

impl Ladder {
    /// Moves up as far as is justified. Returns the tier, and the spending until the next.
    fn climb(&mut self) -> (Option<Tier>, u64) {
        if let Some(justified) = self.above.iter().rposition(|&(_, price)| price <= self.spent) {
            self.current = self.above.drain(..=justified).next_back().map(|(tier, _)| tier);
        }
        (
            self.current,
            self.above.iter().map(|(_, price)| price - self.spent).min().unwrap_or(u64::MAX),
        )
    }
}

impl Ladders {
    /// A shortest solution within `bounds`. It comes with the last heuristic used.
    pub(crate) fn solve(
        &self,
        puzzle: &Puzzle,
        bounds: &mut Bounds,
        pick: Pick,
        store: &Store,
        budget: &Budget,
        threads: &Threads,
    ) -> (Result<Moves, Halt>, Heuristic) {
        let (shape, blank_home) = (puzzle.shape, puzzle.blank_home().cell(puzzle.shape));
        let priced =
            |tiers: Vec<Tier>| tiers.into_iter().map(|tier| (tier, store.price(tier))).collect();
        let new_ladder = || {
            Arc::new(Mutex::new(Ladder {
                spent: 0,
                current: None,
                above: priced(Tier::all(shape, blank_home)),
            }))
        };
        let ladder = lock(&self.0).entry((shape, blank_home)).or_insert_with(new_ladder).clone();
        loop {
            let (tier, allowance) = lock(&ladder).climb();
            let before = budget.expanded();
            let result = match tier.map(|tier| (tier, store.space(tier, budget))) {
                None => ConflictSearch::new(puzzle.clone()).run(bounds, allowance, budget),
                Some((_, Ok(space))) => {
                    space.search(puzzle, bounds, pick, allowance, budget, Some(threads))
                }
                Some((tier, Err(reason))) => {
                    let mut ladder = lock(&ladder);
                    if ladder.current == Some(tier) {
                        // A weaker tier will have to do. One that was short of time, not of memory,
                        // gets another try when as much has been spent again.
                        ladder.current = Tier::all(shape, blank_home)
                            .into_iter()
                            .rfind(|weaker| weaker.tiles < tier.tiles);
                        if reason != StopReason::Memory {
                            let price = ladder.spent.saturating_mul(2).max(1);
                            ladder.above.insert(0, (tier, price));
                        }
                    }
                    drop(ladder);
                    Err(budget.check().err().map_or(Halt::Paused, Halt::Stopped))
                }
            };
            lock(&ladder).spent += budget.expanded() - before;
            if result != Err(Halt::Paused) {
                return (
                    result,
                    if tier.is_some() { Heuristic::Patterns } else { Heuristic::LinearConflict },
                );
            }
        }
    }
}
