//! Chooses the databases for a proof, and keeps them for later boards.

use std::sync::{Arc, Mutex};

use slide_engine::{Algorithm, Limits, Outcome, StopReason};

use super::heuristic::{KindHeuristic, Plan};
use super::idastar::{KindSearch, LONGEST, key_weights};
use super::rules::{MAX_CELLS, Rules, Slide};
use super::transpositions::Transpositions;
use super::tray::Tray;
use crate::exact::{Incumbent, TierChoices};
use crate::large::Effort;
use crate::model::{Heuristic, Problem};
use crate::patterns::multi;
use crate::runtime::{Budget, Kept};

/// The most entries in one database, from the weakest tier to the strongest.
const TIERS: [u64; 4] = [1 << 12, 1 << 17, 1 << 21, 1 << 24];
/// About this many entries are built in the time of one expansion.
const ENTRIES_BUILT: u64 = 8;

#[derive(Default)]
pub(crate) struct Prover {
    /// Locked for as long as a thread builds, so that only one does.
    building: Mutex<()>,
    heuristics: Kept<(Rules, u64), KindHeuristic>,
    choices: TierChoices<Rules, u64>,
}

impl Prover {
    /// The memory that the databases take.
    pub(crate) fn table_bytes(&self) -> u64 {
        self.heuristics.all().iter().map(|it| it.bytes()).sum()
    }

    /// Searches until `best` is proven, on whichever databases have been earned and fit the memory.
    pub(crate) fn prove(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let rules = &Rules::of(problem);
        if key_weights(rules).is_some() && !best.is_proven() {
            let mut transpositions = Transpositions::new(budget)?;
            let with_price =
                |&tier: &u64| (tier, Plan::new(rules, tier).entries(rules) / ENTRIES_BUILT);
            let priced = || TIERS[1..].iter().map(with_price).collect();
            let load =
                |tier: Option<u64>| self.heuristic_of(rules, tier.unwrap_or(TIERS[0]), budget);
            let search = |heuristic: Arc<KindHeuristic>, allowance| {
                let search = KindSearch::new(rules, &heuristic, &mut transpositions, budget);
                search
                    .run(problem, best, allowance)
                    .map(|()| best.is_proven() || best.lower > LONGEST)
            };
            self.choices.search(rules, priced, load, search, budget)?;
        }
        by_engine(problem, rules, best, u64::MAX, budget)
    }

    /// Tries for a proof with as much work as `effort` allows. Failing that, it may have raised the
    /// lower bound. How far it gets does not depend on earlier boards.
    pub(crate) fn try_proof(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
        effort: Effort,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let rules = &Rules::of(problem);
        // A small board has a fair chance, so it is worth the next tier.
        let count = effort as usize + 2 + usize::from(rules.shape.cells() <= multi::MAX_CELLS);
        let tiers = &TIERS[..count.min(TIERS.len())];
        if key_weights(rules).is_none() {
            // The engine's work is in copying and estimating each neighbour.
            let work = (rules.most_slides() * rules.shape.cells()) as u64;
            return by_engine(problem, rules, best, tiers[tiers.len() - 1] / work, budget);
        }
        let mut transpositions = Transpositions::new(budget)?;
        for &tier in tiers {
            if !best.is_proven() {
                let heuristic = self.heuristic_of(rules, tier, budget)?;
                let search = KindSearch::new(rules, &heuristic, &mut transpositions, budget);
                search.run(problem, best, tier / 2)?;
            }
        }
        if transpositions.is_cramped && !best.is_proven() {
            Err(StopReason::Memory)
        } else {
            Ok(())
        }
    }

    /// The databases for a named search, if the board is small enough to have any.
    pub(crate) fn heuristic(
        &self,
        rules: &Rules,
        budget: &Budget,
    ) -> Result<Option<Arc<KindHeuristic>>, StopReason> {
        (rules.shape.cells() <= MAX_CELLS)
            .then(|| self.heuristic_of(rules, TIERS[2], budget))
            .transpose()
    }

    fn heuristic_of(
        &self,
        rules: &Rules,
        tier: u64,
        budget: &Budget,
    ) -> Result<Arc<KindHeuristic>, StopReason> {
        let key = (rules.clone(), tier);
        let known = || self.heuristics.get(&key);
        budget.find_or_make(known, &self.building, |()| {
            let heuristic = Arc::new(Plan::new(rules, tier).build(rules, budget)?);
            self.heuristics.keep(key.clone(), &heuristic, &budget.runtime.memory);
            Ok(heuristic)
        })
    }
}

/// A\* with Manhattan distance, for what is too large for databases, within so many `nodes`.
fn by_engine(
    problem: &Problem,
    rules: &Rules,
    best: &mut Incumbent,
    nodes: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() || nodes == 0 {
        return Ok(());
    }
    let left = budget.allow(nodes)?;
    let run = |mut limits: Limits| {
        limits.nodes = Some(left);
        let search = Tray { rules, kinds: problem.kinds() }.search(limits);
        search.heuristic(Tray::manhattan).run(Algorithm::AStar)
    };
    let report = budget.run_engine(run, |report| report.outcome.stopped());
    budget.spend(report.costs.expanded, report.costs.generated, report.costs.stored as usize);
    match report.outcome {
        Outcome::Solved(slides) => {
            (best.lower, best.heuristic) = (slides.len() as u64, Some(Heuristic::Manhattan));
            best.offer(Slide::moves(problem, &slides));
            Ok(())
        }
        Outcome::Stopped(StopReason::Nodes) if left >= nodes => Ok(()),
        Outcome::Stopped(reason) => Err(reason),
        Outcome::NoSolution => unreachable!("only solvable boards are searched"),
    }
}
