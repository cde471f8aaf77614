//! Proves a solution shortest, taking up stronger means as the iterations grow.
//!
//! The iteration that finds a solution costs more than all before it, and need not run if a beam has
//! found the solution already. So before each comes a beam that costs a small part of it.
//!
//! Every choice here goes by counts of nodes, never by time, threads or what is cached.

use std::sync::Arc;

use slide_engine::fast::Pick;
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::by_beam::Beams;
use super::on_tables::{space_on, standard_tier};
use super::plan::Plan;
use crate::exact;
use crate::exact::{BothEnds, SearchSpace, Way, price};
use crate::model::{Area, Incumbent, Moves, Puzzle};
use crate::patterns::Tier;

/// An iteration this large makes the next worth a forecast.
const WORTH_A_FORECAST: u64 = 500_000;
/// Stronger tables are taken up for an iteration forecast to cost as much as building them. Tables to
/// the start save less, and wait for one that costs this many times as much.
const PAYBACK_TO_START: u64 = 4;
/// Choosing partitions takes about a dozen tables and saves about a quarter. This cost repays that.
const WORTH_FITTING: u64 = 600_000_000;
/// Beams get one state of width for each so many nodes of the iteration that they may save.
const NODES_PER_WIDTH: u64 = 12_000;
/// Two such beams fit the default memory limit beside the tables.
const WIDEST: u64 = 3_000_000;

/// Searches until `best` is proven shortest. The stages of `plan` have been tried.
pub(super) fn prove(
    puzzle: &Puzzle,
    best: &mut Incumbent,
    plan: Plan,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() {
        return Ok(());
    }
    let Some(space) = space_on(standard_tier(puzzle), budget)? else {
        return exact::prove(puzzle, best, Pick::First, budget);
    };
    best.heuristic = Some(Heuristic::Patterns);
    let mut proof = Proof {
        puzzle,
        best,
        width: plan.beams(Area::of(puzzle.shape), puzzle.manhattan()).width,
        last_cost: plan.table_proof / 2,
        budget,
    };
    if let Some(ends) = proof.search_one_end(space)? {
        proof.search_both_ends(ends)?;
    }
    Ok(())
}

struct Proof<'a> {
    puzzle: &'a Puzzle,
    best: &'a mut Incumbent,
    /// Of the widest beams so far.
    width: usize,
    /// The nodes of the last iteration.
    last_cost: u64,
    budget: &'a Budget<'a>,
}

impl Proof<'_> {
    /// Runs iterations until the proof is done, or tables to the start are worth having.
    fn search_one_end(
        &mut self,
        mut space: Arc<SearchSpace>,
    ) -> Result<Option<BothEnds>, StopReason> {
        let Self { puzzle, budget, .. } = *self;
        let standard = space.heuristic.tier;
        let strongest = Tier::all(standard.shape, standard.blank_home).pop().unwrap_or(standard);
        let mut ahead = Some(strongest).filter(|&tier| tier != standard);
        let to_start = Tier { blank_home: puzzle.blank.cell(puzzle.shape), ..strongest };
        let mut back = Some(to_start.choosing(to_start.partitions()));
        while !self.best.is_proven() {
            let (bound, mut nodes) = (self.best.lower, 0);
            if self.last_cost >= WORTH_A_FORECAST {
                nodes = space.forecast(bound, puzzle);
                let pays =
                    |times| move |tier: &mut Tier| nodes >= times * price(tier.patterns(), None);
                if let Some(stronger) = space_on(ahead.take_if(pays(1)), budget)? {
                    space = stronger;
                    continue;
                } else if ahead.is_none()
                    && let Some(home) = space_on(back.take_if(pays(PAYBACK_TO_START)), budget)?
                {
                    return Ok(Some(BothEnds {
                        ways: [(puzzle.clone(), space), (puzzle.reversed(), home)],
                    }));
                }
                self.widen_beams(nodes)?;
                budget.forecast(bound, self.best.upper, nodes);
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
        let (budget, mut is_fitted) = (self.budget, false);
        while !self.best.is_proven() {
            let bound = self.best.lower;
            let mut forecast = ends.forecast(bound, self.last_cost, budget)?;
            self.widen_beams(forecast.cost())?;
            if self.best.is_proven() {
                break;
            }
            if !is_fitted && forecast.cost() >= WORTH_FITTING {
                is_fitted = true;
                self.fit(&mut ends.ways)?;
                forecast = ends.forecast(bound, self.last_cost, budget)?;
            }
            self.last_cost = forecast.cost();
            self.settle(ends.search(&forecast, self.best.upper, budget)?);
        }
        Ok(())
    }

    /// Puts each of the `ways` on the partitions that suit it, if they fit the limits.
    fn fit(&self, ways: &mut [Way; 2]) -> Result<(), StopReason> {
        let budget = self.budget;
        let tiers = ways.each_ref().map(|(puzzle, space)| {
            let tier = exact::fitted(space.heuristic.tier, puzzle, self.best.lower, budget);
            tier.inspect_err(|&reason| budget.truncate(reason)).unwrap_or_default()
        });
        for ((_, space), tier) in ways.iter_mut().zip(tiers) {
            if let Some(other) = space_on(tier, budget)? {
                *space = other;
            }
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

    /// Before an iteration of so many `nodes`, runs beams if they are much wider than any so far.
    fn widen_beams(&mut self, nodes: u64) -> Result<(), StopReason> {
        let width = (nodes / NODES_PER_WIDTH).min(WIDEST) as usize;
        if width <= 2 * self.width {
            return Ok(());
        }
        self.width = width;
        let (beams, area) = (Beams { width, count: 2 }, Area::of(self.puzzle.shape));
        let reservation = self.budget.reserve(beams.bytes(area));
        let beams = beams.within(reservation.bytes(), area, self.budget);
        if beams.width == 0 { Ok(()) } else { beams.solve(self.puzzle, self.best, self.budget) }
    }
}
