//! Chooses the databases for a proof, and keeps them for later boards.

use std::sync::Arc;

use slide_engine::fast::Transpositions;
use slide_engine::runtime::{Budget, Table};
use slide_engine::{Domain, Effort, Heuristic, StopReason, by_astar};

use super::database::MAX_CELLS;
use super::heuristic::{KindHeuristic, Plan};
use super::idastar::{LONGEST, key_weights, search};
use crate::model::{Incumbent, Problem, Rules};
use crate::patterns::multi;

/// The most entries in one database, from the weakest tier to the strongest.
const TIERS: [u64; 4] = [1 << 12, 1 << 17, 1 << 21, 1 << 24];
/// The states that each effort expands on the strongest tier, where a proof is likely.
const WORK: [u64; 3] = [15_000_000, 60_000_000, 600_000_000];
/// About this many entries are built in the time of one expansion.
const ENTRIES_BUILT: u64 = 8;

/// Names the databases for some rules, with up to so many entries in each.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Tier(Arc<Rules>, u64);

impl Table for Tier {
    type Built = KindHeuristic;

    fn build(&self, budget: &Budget) -> Result<KindHeuristic, StopReason> {
        Plan::new(&self.0, self.1).build(&self.0, budget)
    }

    fn price(&self, _budget: &Budget) -> u64 {
        Plan::new(&self.0, self.1).entries(&self.0) / ENTRIES_BUILT
    }

    fn bytes(heuristic: &KindHeuristic) -> u64 {
        heuristic.bytes()
    }
}

/// Searches until `best` is proven, on whichever databases the work justifies. With an `effort`, it
/// gives up once the strongest have had its work, and how far it gets does not depend on earlier boards.
pub(crate) fn prove(
    problem: &Problem,
    best: &mut Incumbent,
    effort: Option<Effort>,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (rules, work) = (&problem.rules(), effort.map_or(u64::MAX, |it| WORK[it as usize]));
    let has_keys = key_weights(rules).is_some();
    if has_keys && !best.is_proven() {
        let mut transpositions = Transpositions::new(budget)?;
        let tiers = TIERS.map(|entries| Tier(rules.clone(), entries));
        let (first, last) = (best.lower, budget.expanded().saturating_add(work.max(WORK[1])));
        budget.search_on_tiers(&tiers[1..], |heuristic, allowance| {
            let heuristic = heuristic.map_or_else(|| budget.table(&tiers[0]), Ok)?;
            let (is_last, proven) = (allowance == u64::MAX && effort.is_some(), best.lower);
            if is_last {
                // What the weaker tiers have learned depends on how long each was given.
                (transpositions, best.lower) = (Transpositions::new(budget)?, first);
            }
            let allowance = if is_last { work } else { allowance };
            let ending =
                search((problem, rules), &heuristic, &mut transpositions, best, allowance, budget);
            best.lower = best.lower.max(proven);
            let is_done = ending.map(|()| best.is_proven() || best.lower > LONGEST)?;
            if !is_done && is_last && transpositions.is_cramped {
                return Err(StopReason::Memory);
            } else if !is_done && !is_last && budget.expanded() > last {
                // The strongest tier is long overdue, so a limit must be keeping it from being built.
                budget.table(&tiers[TIERS.len() - 1])?;
            }
            Ok(is_done || is_last)
        })?;
    }
    let is_beyond_databases = !has_keys || best.lower > LONGEST;
    by_engine(problem, rules, best, if is_beyond_databases { work / 8 } else { 0 }, budget)
}

/// Tries for a proof with as much work as `effort` allows. Failing that, it may have raised the
/// lower bound. How far it gets does not depend on earlier boards.
pub(crate) fn try_proof(
    problem: &Problem,
    best: &mut Incumbent,
    effort: Effort,
    budget: &Budget,
) -> Result<(), StopReason> {
    let rules = &problem.rules();
    // A small board has a fair chance, so it is worth the next tier.
    let count = effort as usize + 2 + usize::from(rules.shape.cells() <= multi::MAX_CELLS);
    let tiers = &TIERS[..count.min(TIERS.len())];
    if key_weights(rules).is_none() {
        // The engine's work is in copying and estimating each neighbour.
        let work = (problem.most_neighbours() * rules.shape.cells()) as u64;
        return by_engine(problem, rules, best, tiers[tiers.len() - 1] / work, budget);
    }
    let mut transpositions = Transpositions::new(budget)?;
    for &tier in tiers {
        if !best.is_proven() {
            let heuristic = budget.table(&Tier(rules.clone(), tier))?;
            search((problem, rules), &heuristic, &mut transpositions, best, tier / 2, budget)?;
        }
    }
    if transpositions.is_cramped && !best.is_proven() { Err(StopReason::Memory) } else { Ok(()) }
}

/// The databases for a named search, if the board is small enough to have any.
pub(crate) fn databases(
    rules: Arc<Rules>,
    budget: &Budget,
) -> Result<Option<Arc<KindHeuristic>>, StopReason> {
    (rules.shape.cells() <= MAX_CELLS).then(|| budget.table(&Tier(rules, TIERS[2]))).transpose()
}

/// A\* with Manhattan distance, for what is too large for databases, within so many `nodes`.
fn by_engine(
    problem: &Problem,
    rules: &Rules,
    best: &mut Incumbent,
    nodes: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    if !best.is_proven() && nodes > 0 {
        best.heuristic = Some(Heuristic::Manhattan);
        by_astar(problem, &|kinds| rules.manhattan(kinds), best, nodes, budget)?;
    }
    Ok(())
}
