//! Proves a solution shortest, taking up stronger means as the iterations grow.
//!
//! The iteration that finds a solution costs more than all before it, and need not run if a beam has
//! found the solution already. So before each comes a beam that costs a small part of it.
//!
//! Every choice here goes by counts of nodes, never by time, threads or what is cached.

use std::sync::Arc;

use slide_engine::StopReason;

use super::on_tables::{space_on, standard_tier};
use super::plan::Plan;
use super::table_beam;
use crate::exact::{BothEnds, ExactSolver, Incumbent, Pick, SearchSpace, Way, price};
use crate::model::{Heuristic, Moves, Puzzle};
use crate::patterns::Tier;
use crate::runtime::Budget;

/// An iteration this large makes the next worth a forecast.
const WORTH_FORESEEING: u64 = 500_000;
/// Stronger tables are taken up for an iteration foreseen to cost as much as building them. Tables to
/// the start save less, and wait for one that costs this many times as much.
const PAYBACK_TO_START: u64 = 4;
/// Choosing partitions takes about a dozen tables and saves about a quarter. This cost repays that.
const WORTH_FITTING: u64 = 600_000_000;
/// A beam gets one state of width for each so many nodes of the iteration that it may save.
const NODES_PER_WIDTH: u64 = 6000;
/// Two such beams fit the default memory limit. Larger iterations get more, on other partitions.
const WIDEST: u64 = 1_500_000;

/// Searches until `best` is proven shortest. The stages of `plan` have been tried.
pub(super) fn prove(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    plan: Plan,
    exact: &ExactSolver,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() {
        return Ok(());
    }
    let Some(space) = space_on(standard_tier(puzzle), exact, budget)? else {
        return exact.prove(puzzle, best, Pick::First, budget);
    };
    best.heuristic = Some(Heuristic::Patterns);
    let mut proof = Proof {
        best,
        widths: [plan.table_width, 0],
        last_cost: plan.table_proof / 2,
        exact,
        budget,
    };
    if let Some(ends) = proof.search_one_end(puzzle, space)? {
        proof.search_both_ends(ends)?;
    }
    Ok(())
}

struct Proof<'a> {
    best: &'a mut Incumbent,
    /// The widest beams so far, from the start and from the goal.
    widths: [usize; 2],
    /// The nodes of the last iteration.
    last_cost: u64,
    exact: &'a ExactSolver,
    budget: &'a Budget<'a>,
}

impl Proof<'_> {
    /// Runs iterations until the proof is done, or tables to the start are worth having.
    fn search_one_end(
        &mut self,
        puzzle: &Puzzle,
        mut space: Arc<SearchSpace>,
    ) -> Result<Option<BothEnds>, StopReason> {
        let (standard, exact, budget) = (space.heuristic.tier, self.exact, self.budget);
        let strongest = Tier::all(standard.shape, standard.blank_home).pop().unwrap_or(standard);
        let mut ahead = Some(strongest).filter(|&tier| tier != standard);
        let to_start = Tier { blank_home: puzzle.blank.cell(puzzle.shape), ..strongest };
        let mut back = Some(to_start.choosing(to_start.partitions()));
        while !self.best.is_proven() {
            let (bound, mut nodes) = (self.best.lower, 0);
            if self.last_cost >= WORTH_FORESEEING {
                nodes = space.forecast(bound, puzzle);
                let pays = |times| move |tier: &mut Tier| nodes >= times * price(*tier, None);
                if let Some(stronger) = space_on(ahead.take_if(pays(1)), exact, budget)? {
                    space = stronger;
                    continue;
                } else if ahead.is_none()
                    && let Some(home) =
                        space_on(back.take_if(pays(PAYBACK_TO_START)), exact, budget)?
                {
                    return Ok(Some(BothEnds {
                        ways: [(puzzle.clone(), space), (puzzle.reversed(), home)],
                    }));
                }
                self.widen_beams(&[(puzzle.clone(), space.clone())], nodes)?;
                budget.foresee(bound, self.best.upper, nodes);
            }
            if !self.best.is_proven() {
                let before = budget.expanded();
                self.settle(space.solution_of(bound, puzzle, nodes, budget)?);
                self.last_cost = self.last_cost.max(budget.expanded() - before);
            }
        }
        Ok(None)
    }

    fn search_both_ends(&mut self, mut ends: BothEnds) -> Result<(), StopReason> {
        // For each way, the tiers that suit it, the best last.
        let (budget, mut fitted) = (self.budget, None);
        while !self.best.is_proven() {
            let bound = self.best.lower;
            let mut forecast = ends.forecast(bound, self.last_cost, budget)?;
            self.widen_beams(&ends.ways, forecast.cost())?;
            if fitted.is_none() && forecast.cost() >= WORTH_FITTING && !self.best.is_proven() {
                let tiers = fitted.insert(ends.ways.each_ref().map(|(puzzle, space)| {
                    let tiers = self.exact.fitted(space.heuristic.tier, puzzle, bound, budget);
                    tiers.inspect_err(|&reason| budget.curtail(reason)).unwrap_or_default()
                }));
                ends.ways = self.on_last(tiers, &ends.ways)?;
                forecast = ends.forecast(bound, self.last_cost, budget)?;
            }
            self.last_cost = forecast.cost();
            for _ in 0..self.last_cost / NODES_PER_WIDTH / WIDEST {
                if let Some(tiers) =
                    fitted.as_mut().filter(|[tiers, _]| !tiers.is_empty() && !self.best.is_proven())
                {
                    let ways = self.on_last(tiers, &ends.ways)?;
                    tiers.iter_mut().for_each(|tiers| _ = tiers.pop());
                    self.run_beams(&ways, &[0, 1], WIDEST as usize)?;
                }
            }
            if !self.best.is_proven() {
                self.settle(ends.search(&forecast, self.best.upper, budget)?);
            }
        }
        Ok(())
    }

    /// The `ways`, each on the last of its `tiers` if it has one and that fits the limits.
    fn on_last(&self, tiers: &[Vec<Tier>; 2], ways: &[Way; 2]) -> Result<[Way; 2], StopReason> {
        let mut ways = ways.clone();
        for ((_, space), tiers) in ways.iter_mut().zip(tiers) {
            if let Some(other) = space_on(tiers.last().copied(), self.exact, self.budget)? {
                *space = other;
            }
        }
        Ok(ways)
    }

    /// Takes what an iteration `found`.
    fn settle(&mut self, found: Option<Moves>) {
        match found {
            Some(moves) => self.best.offer(moves),
            None => self.best.lower += 2,
        }
    }

    /// Before an iteration of so many `nodes`, runs the beams that are much wider than any so far.
    fn widen_beams(&mut self, ways: &[Way], nodes: u64) -> Result<(), StopReason> {
        let width = (nodes / NODES_PER_WIDTH).min(WIDEST) as usize;
        let due = Vec::from_iter((0..ways.len()).filter(|&way| width > 2 * self.widths[way]));
        due.iter().for_each(|&way| self.widths[way] = width);
        self.run_beams(ways, &due, width)
    }

    /// Runs a beam along each of the `ways` that is `due`, side by side.
    fn run_beams(&mut self, ways: &[Way], due: &[usize], width: usize) -> Result<(), StopReason> {
        let (upper, budget) = (self.best.upper, self.budget);
        let mut found = [None, None];
        let mut jobs = found.iter_mut().enumerate().filter(|(way, _)| due.contains(way));
        let run = |(): &mut (), (way, found): (usize, &mut Option<Moves>)| {
            let ((puzzle, space), mut best) = (&ways[way], Incumbent::shorter_than(upper));
            table_beam::improve(space, puzzle, &mut best, width, budget)?;
            *found = best.moves;
            Ok(())
        };
        // Threads would each run a little past a node limit.
        let result = if budget.counts_nodes() {
            jobs.try_for_each(|job| run(&mut (), job))
        } else {
            budget.runtime.threads.for_each(jobs, || (), run)
        };
        let [forward, backward] = found;
        forward
            .into_iter()
            .chain(backward.as_ref().map(Moves::reversed))
            .for_each(|moves| self.best.offer(moves));
        result
    }
}
