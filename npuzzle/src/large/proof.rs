//! Proves a solution shortest, taking up stronger means as the iterations grow.
//!
//! The iteration that finds a solution costs more than all before it, and need not run if a beam has
//! found the solution already. So before each comes a beam that costs a small part of it.
//!
//! Every choice here goes by counts of nodes, never by time, threads or what is cached.

use std::sync::{Arc, Mutex};

use slide_engine::StopReason;

use super::on_tables::{space_on, standard_tier};
use super::table_beam;
use crate::exact::{BothEnds, ExactSolver, Incumbent, Pick, SearchSpace, price};
use crate::model::{Heuristic, Moves, Puzzle};
use crate::patterns::Tier;
use crate::runtime::{Budget, lock};

/// An iteration this large makes the next worth a forecast.
const WORTH_FORESEEING: u64 = 500_000;
/// Tables are taken up for an iteration foreseen to cost this many times what building them does.
const PAYBACK: u64 = 4;
/// Choosing partitions takes about a dozen tables and saves about a quarter. This cost repays that.
const WORTH_FITTING: u64 = 600_000_000;
/// A beam gets one state of width for each so many nodes of the iteration that it may save.
const NODES_PER_WIDTH: u64 = 6000;
const WIDEST: u64 = 1_500_000;

/// Searches until `best` is proven shortest. A beam of `width` has been tried.
pub(super) fn prove(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    width: usize,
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
    let mut proof = Proof { best, widths: [width, 0], last_cost: 0, budget };
    if let Some(ends) = proof.search_one_end(puzzle, space, exact)? {
        proof.search_both_ends(ends, exact)?;
    }
    Ok(())
}

struct Proof<'a> {
    best: &'a mut Incumbent,
    /// The widest beams so far, from the start and from the goal.
    widths: [usize; 2],
    /// The nodes of the last iteration.
    last_cost: u64,
    budget: &'a Budget<'a>,
}

impl Proof<'_> {
    /// Runs iterations until the proof is done, or tables to the start are worth having.
    fn search_one_end(
        &mut self,
        puzzle: &Puzzle,
        mut space: Arc<SearchSpace>,
        exact: &ExactSolver,
    ) -> Result<Option<BothEnds>, StopReason> {
        let (standard, budget) = (space.heuristic.tier, self.budget);
        let strongest = Tier::all(standard.shape, standard.blank_home).pop().unwrap_or(standard);
        let mut ahead = Some(strongest).filter(|&tier| tier != standard);
        let to_start = Tier { blank_home: puzzle.blank.cell(puzzle.shape), ..strongest };
        let mut back = Some(to_start.choosing(to_start.partitions()));
        while !self.best.is_proven() {
            let (bound, mut nodes) = (self.best.lower, 0);
            if self.last_cost >= WORTH_FORESEEING {
                nodes = space.forecast(bound, puzzle);
                let pays = |tier: &mut Tier| nodes >= PAYBACK * price(*tier, None);
                if let Some(stronger) = space_on(ahead.take_if(pays), exact, budget)? {
                    space = stronger;
                    continue;
                } else if ahead.is_none()
                    && let Some(home) = space_on(back.take_if(pays), exact, budget)?
                {
                    return Ok(Some(BothEnds {
                        ways: [(puzzle.clone(), space), (puzzle.reversed(), home)],
                    }));
                }
                self.run_beams(&[(puzzle.clone(), space.clone())], nodes)?;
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

    fn search_both_ends(
        &mut self,
        mut ends: BothEnds,
        exact: &ExactSolver,
    ) -> Result<(), StopReason> {
        let (budget, mut is_fitted) = (self.budget, false);
        while !self.best.is_proven() {
            let bound = self.best.lower;
            let mut forecast = ends.forecast(bound, self.last_cost, budget)?;
            self.run_beams(&ends.ways, forecast.cost())?;
            if self.best.is_proven() {
                break;
            }
            if forecast.cost() >= WORTH_FITTING && !std::mem::replace(&mut is_fitted, true) {
                for (puzzle, space) in &mut ends.ways {
                    match exact.fitted(space, puzzle, bound, budget) {
                        Ok(fitted) => *space = fitted,
                        Err(reason) => budget.curtail(reason),
                    }
                }
                forecast = ends.forecast(bound, self.last_cost, budget)?;
            }
            self.last_cost = forecast.cost();
            self.settle(ends.search(&forecast, self.best.upper, budget)?);
        }
        Ok(())
    }

    /// Takes what an iteration `found`.
    fn settle(&mut self, found: Option<Moves>) {
        match found {
            Some(moves) => self.best.offer(moves),
            None => self.best.lower += 2,
        }
    }

    /// Runs a beam along each of the `ways`, side by side, before an iteration of so many `nodes`.
    fn run_beams(
        &mut self,
        ways: &[(Puzzle, Arc<SearchSpace>)],
        nodes: u64,
    ) -> Result<(), StopReason> {
        let (width, upper, budget) =
            ((nodes / NODES_PER_WIDTH).min(WIDEST) as usize, self.best.upper, self.budget);
        let due = Vec::from_iter((0..ways.len()).filter(|&way| width > 2 * self.widths[way]));
        due.iter().for_each(|&way| self.widths[way] = width);
        let found = Mutex::new([None, None]);
        let run = |(): &mut (), way: usize| {
            let ((puzzle, space), mut best) = (&ways[way], Incumbent::shorter_than(upper));
            table_beam::improve(space, puzzle, &mut best, width, budget)?;
            lock(&found)[way] = best.moves;
            Ok(())
        };
        // Threads would each run a little past a node limit.
        let result = if budget.counts_nodes() {
            due.into_iter().try_for_each(|way| run(&mut (), way))
        } else {
            budget.runtime.threads.for_each(due.into_iter(), || (), run)
        };
        let [forward, backward] = std::mem::take(&mut *lock(&found));
        forward
            .into_iter()
            .chain(backward.as_ref().map(Moves::reversed))
            .for_each(|moves| self.best.offer(moves));
        result
    }
}
