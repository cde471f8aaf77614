//! Proofs for a layout with too many states to list, from coarse to fine.
//!
//! To rule out some length, it searches with only the pieces that have mattered so far. That gives a
//! table of every state that lies on a solution so short. If there is none, the whole layout has none.
//! Otherwise one of those solutions either works, or runs into pieces that were left out. They are
//! put back, and the next search stays within the table, which makes it far smaller than the first.

use std::sync::Arc;

use slide_engine::fast::Incumbent;
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::distances::Distances;
use super::flood::Extent;
use super::patterns::Patterns;
use crate::model::{Kind, Move, Rules};

/// A search of fewer states is not worth saving on.
const FEW_STATES: usize = 100_000;
/// The lengths that are tried lie ever farther apart until each costs so many times the last.
const LEAST_GROWTH: f64 = 2.8;
/// A proof that looks out of reach gets only this part of its allowance, for a lower bound.
const HOPELESS_SHARE: usize = 5;

pub(crate) struct Proof<'a> {
    whole: &'a Rules,
    start: &'a [u64],
    patterns: Patterns,
    /// The pieces of the first search for each length.
    coarse: Arc<Rules>,
    /// Those that any length has needed.
    needed: Vec<Kind>,
    /// How many states it may store in all, and has.
    allowance: usize,
    spent: usize,
    best: &'a mut Incumbent<Vec<Move>>,
    budget: &'a Budget<'a>,
}

impl<'a> Proof<'a> {
    pub(crate) fn new(
        (whole, start): (&'a Rules, &'a [u64]),
        patterns: Patterns,
        best: &'a mut Incumbent<Vec<Move>>,
        allowance: usize,
        budget: &'a Budget<'a>,
    ) -> Self {
        let kinds =
            whole.kinds.iter().filter(|kind| !kind.targets.is_empty() || patterns.has(kind));
        let coarse = whole.of(kinds.cloned().collect()).into();
        Self {
            whole,
            start,
            patterns,
            coarse,
            needed: Vec::new(),
            allowance,
            spent: 0,
            best,
            budget,
        }
    }

    /// Goes on until the best is proven, or until the next length would take more than its allowance.
    pub(crate) fn run(mut self) -> Result<(), StopReason> {
        self.best.heuristic = Some(Heuristic::Patterns);
        let estimate = self.patterns.estimate(self.start);
        self.best.raise(estimate.map_or(u64::MAX, |it| it as u64));
        let (mut length, mut stride, mut last_cost) = (estimate.unwrap_or(0), 1, None::<f64>);
        while !self.best.is_proven() {
            let before = self.spent;
            let (mut states, table) =
                self.search(&self.coarse.clone(), None, length, usize::MAX)?;
            let finer = self.refine(table, length)?;
            let mut cost = (self.spent - before) as f64;
            let growth = last_cost.map_or(LEAST_GROWTH, |last| (cost / last).max(1.0));
            if self.best.is_proven() || self.best.lower <= length as u64 {
                break;
            }
            // More pieces have more moves, but each has less room, so either may cost less.
            for rules in finer {
                let (tried, Some(_)) = self.search(&rules, None, length, states.max(FEW_STATES))?
                else {
                    break;
                };
                (self.coarse, states, cost) = (rules, tried, tried as f64);
            }
            let left = usize::try_from(self.best.upper - 1).unwrap_or(usize::MAX) - length;
            let in_all = (0..(left / stride).min(100)).fold(cost, |cost, _| cost * growth);
            let is_hopeless =
                self.allowance < usize::MAX && self.spent as f64 + in_all > self.allowance as f64;
            if is_hopeless
                && self.spent as f64 + cost * growth > (self.allowance / HOPELESS_SHARE) as f64
            {
                break;
            } else if growth < if states < FEW_STATES { 1.1 } else { LEAST_GROWTH } {
                stride *= 2;
            }
            (length, last_cost) = (length + stride.min(left), Some(cost));
        }
        Ok(())
    }

    /// Puts pieces back until `length` is ruled out or a solution works. Returns the rules on the way.
    fn refine(
        &mut self,
        mut table: Option<Distances>,
        length: usize,
    ) -> Result<Vec<Arc<Rules>>, StopReason> {
        let mut finer = Vec::new();
        while let Some(coarser) = table.take() {
            let Some((moves, met)) = coarser.attempt(self.whole, self.start) else {
                self.best.raise(length as u64 + 1);
                break;
            };
            self.best.raise(moves.len() as u64);
            if met.is_empty() {
                self.best.offer(moves);
            }
            if !self.best.is_proven() {
                // Where each search is costly, it skips to what a shorter length has needed.
                let is_costly = coarser.counts().sum::<u64>() > 10 * FEW_STATES as u64;
                self.needed.retain(|kind| !met.contains(kind));
                self.needed.extend(met.iter().cloned());
                let more = if is_costly { &self.needed } else { &met };
                let is_kept =
                    |kind: &&Kind| coarser.rules.kinds.contains(kind) || more.contains(kind);
                let rules = Arc::new(
                    self.whole.of(self.whole.kinds.iter().filter(is_kept).cloned().collect()),
                );
                let guide = Patterns(vec![coarser.into()]);
                table = self.search(&rules, Some(&guide), length, usize::MAX)?.1;
                finer.extend((!is_costly).then_some(rules));
            }
        }
        Ok(finer)
    }

    /// How many states it stored, and the table unless they were too many.
    fn search(
        &mut self,
        rules: &Arc<Rules>,
        guide: Option<&Patterns>,
        length: usize,
        most_states: usize,
    ) -> Result<(usize, Option<Distances>), StopReason> {
        let states = most_states.min(self.allowance.saturating_sub(self.spent));
        let extent =
            Extent { to_goal: rules.kinds.len() == self.whole.kinds.len(), states, depth: length };
        let bound = || guide.unwrap_or(&self.patterns).bound(rules, length);
        let (reach, bound) = Distances::within(rules, self.start, bound, extent, self.budget)?;
        let has_no_goal = reach.distances.as_ref().is_some_and(|it| it.get(self.start).is_none());
        if has_no_goal && reach.is_dry && !bound.has_cut {
            // Even with pieces left out, the states have run out.
            self.best.raise(u64::MAX);
        }
        self.spent += reach.states;
        Ok((reach.states, reach.distances))
    }
}
