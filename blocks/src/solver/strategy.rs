//! The choice of search. Most layouts have few states, and breadth-first search settles them at once.

use slide_engine::fast::{Incumbent, Pick};
use slide_engine::runtime::Budget;
use slide_engine::{Domain, Effort, Heuristic, Instance, Solvable, StopReason, by_beam};

use crate::model::{Move, Problem};
use crate::search::{End, Extent, Flood, Proof, Tabled, by_walks, cut};

type Best = Incumbent<Vec<Move>>;

/// By effort: the moves of all random walks, and the states that a proof may store in all.
const WALKED: [usize; 3] = [200_000, 2_000_000, 20_000_000];
const STORED: [usize; 3] = [0, 30_000_000, 300_000_000];
/// A walk does not stumble on a goal that places more pieces.
const MOST_WALKED_HOME: usize = 2;

impl Solvable for Problem {
    fn improve(&self, best: &mut Best, optimal: bool, budget: &Budget) -> Result<(), StopReason> {
        let effort = budget.solver().options().effort;
        self.shorten(best, effort, budget)?;
        let may_give_up = !optimal && best.moves.is_some();
        self.by_proof(best, if may_give_up { STORED[effort as usize] } else { usize::MAX }, budget)
    }

    fn prove(&self, best: &mut Best, _pick: Pick, budget: &Budget) -> Result<(), StopReason> {
        self.by_breadth(best, budget)?;
        self.by_proof(best, usize::MAX, budget)
    }

    fn shorten(&self, best: &mut Best, effort: Effort, budget: &Budget) -> Result<(), StopReason> {
        // What does not fit is done without, since a later stage may need less.
        let unless_cramped = |ending| match ending {
            Err(StopReason::Memory) => {
                budget.truncate(StopReason::Memory);
                Ok(())
            }
            ending => ending,
        };
        unless_cramped(self.by_breadth(best, budget))?;
        let homes: usize = self.rules().kinds.iter().map(|kind| kind.targets.len()).sum();
        if !best.is_proven() && homes <= MOST_WALKED_HOME {
            let moves = WALKED[effort as usize];
            unless_cramped(by_walks(self.rules(), &self.position, best, moves, budget))?;
        }
        if !best.is_proven() && best.moves.is_none() {
            unless_cramped(by_beam(self, best, effort, budget))?;
        }
        Ok(())
    }

    fn cut_detours(
        &self,
        solution: &Vec<Move>,
        wasted: &mut Vec<u64>,
        budget: &Budget,
    ) -> Option<Result<Vec<Move>, StopReason>> {
        let mut best = self.incumbent();
        if self.by_breadth(&mut best, budget).is_ok() && best.is_proven() {
            return None;
        }
        Some(cut(self.rules(), &self.position.places, solution, budget).map(|kept| {
            let is_cut = |index: &usize| kept.binary_search_by_key(index, |it| it.0).is_err();
            wasted.extend((0..solution.len()).filter(is_cut).map(|index| index as u64 + 1));
            kept.into_iter().map(|(_, step)| step).collect()
        }))
    }
}

impl Problem {
    /// Searches as many states as a table may have. Once layouts with the same pieces have cost as
    /// much as their whole table does, it serves them all, and gives the same moves.
    fn by_breadth(&self, best: &mut Best, budget: &Budget) -> Result<(), StopReason> {
        let (rules, start) = (self.rules(), &self.position.key);
        if self.is_goal(&self.position) {
            best.offer(Vec::new());
        }
        budget.search_on_tiers(&[Tabled(rules.clone())], |table, _| {
            if best.is_proven() {
                return Ok(true);
            }
            let (solution, lower, ending) = match table.as_deref() {
                Some(Some(table)) => {
                    best.heuristic = Some(Heuristic::Patterns);
                    (table.solution(start), u64::MAX, Ok(()))
                }
                _ => budget.with_memory(|room| {
                    let depth = usize::try_from(best.upper - 1).unwrap_or(usize::MAX);
                    let extent = Extent { to_goal: true, states: Tabled::MOST_STATES, depth };
                    let mut flood = Flood::new(rules, room);
                    match flood.seed(start).and_then(|()| flood.run(extent, budget)) {
                        Ok(End::Goal) => (Some(flood.path()), u64::MAX, Ok(())),
                        Ok(End::Dry) => (None, u64::MAX, Ok(())),
                        ending => (None, flood.ends.len() as u64, ending.map(drop)),
                    }
                }),
            };
            best.raise(solution.as_ref().map_or(lower, |it| it.len() as u64));
            solution.into_iter().for_each(|moves| best.offer(moves));
            ending.map(|()| true)
        })
    }

    fn by_proof(
        &self,
        best: &mut Best,
        allowance: usize,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        if best.is_proven() || allowance == 0 {
            return Ok(());
        }
        Proof::new(
            (self.rules(), &self.position.key),
            self.patterns(budget)?,
            best,
            allowance,
            budget,
        )
        .run()
    }
}
