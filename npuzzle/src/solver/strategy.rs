//! Picks the method for a board, its goal and its metric.

use slide_engine::fast::Pick;
use slide_engine::grid::{Grid, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{
    Effort, Error, Heuristic, Instance, Named, Outcome, Report, Solvable, StopReason,
};
use slide_read::Diagram;

use super::eight::{EightPuzzleTables, packed};
use crate::model::{Incumbent, Move, Moves, Problem, Puzzle};
use crate::patterns::{self, multi};
use crate::variants::{
    arrangement_count, arrangements, ordinary_heuristic, prove_nearest, short_solution,
};
use crate::{exact, large, variants};

/// Up to this many cells, the automatic method proves its solution shortest.
pub(super) const ALWAYS_PROVEN: usize = 16;
/// Up to this many cells, one search over kinds is quicker than several ordinary ones.
const QUICK_BY_KINDS: usize = 9;
/// So many boards that meet a goal are each searched as an ordinary puzzle. More are where that is quick.
const MOST_BOARDS: u64 = 256;
const MOST_QUICK_BOARDS: u64 = 5040;

impl Problem {
    /// Whether the automatic method answers it within milliseconds, and mostly in less time than it
    /// takes to hand it to another thread.
    #[inline]
    pub fn is_instant(&self) -> bool {
        self.shape().cells() <= 9 && self.ordinary_goal().is_some()
    }

    /// Whether the automatic method tries for a proof before it looks for any solution.
    fn is_likely_proven(&self) -> bool {
        let cells = self.shape().cells();
        // Databases over kinds do not add up in the multi-tile metric, so such a proof can take hours.
        let has_strong_tables =
            || self.metric == Metric::Single || cells <= 12 || self.is_ordinary_in_effect();
        !self.shape().is_line()
            && (self.rules().has_few_tiles() || (cells <= ALWAYS_PROVEN && has_strong_tables()))
    }

    fn has_tables(&self) -> bool {
        let most =
            if self.metric == Metric::Single { patterns::MAX_CELLS } else { multi::MAX_CELLS };
        self.shape().cells() <= most && !self.shape().is_line()
    }

    /// Whether its proof is that of one ordinary puzzle, or of a few.
    fn is_ordinary_in_effect(&self) -> bool {
        if self.only_goal().is_some() {
            return self.has_tables() || self.metric == Metric::Single;
        }
        let cells = self.shape().cells();
        let is_quick = self.metric == Metric::Single && cells <= ALWAYS_PROVEN;
        let most = if is_quick { MOST_QUICK_BOARDS } else { MOST_BOARDS };
        self.has_tables()
            && cells > QUICK_BY_KINDS
            && self.blanks() == 1
            && arrangement_count(&self.rules()) <= most
    }

    /// Goes on to a proof, unless that is by kinds and takes more work than the options allow.
    fn prove_within_effort(
        &self,
        best: &mut Incumbent,
        optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        if optimal || self.is_ordinary_in_effect() {
            self.prove(best, Pick::First, budget)
        } else {
            variants::prove(self, best, Some(budget.solver().options().effort), budget)
        }
    }
}

impl Solvable for Problem {
    #[inline]
    fn look_up(&self, budget: &Budget) -> Option<Outcome<Moves>> {
        let goal = self.ordinary_goal()?;
        budget.solver().shared::<EightPuzzleTables>().look_up(&self.board, goal, budget.memory())
    }

    fn improve(
        &self,
        best: &mut Incumbent,
        optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (shape, options) = (self.shape(), budget.solver().options());
        let is_small = shape.cells() <= ALWAYS_PROVEN;
        let is_beyond_proof =
            || !shape.is_line() && self.puzzle().is_some_and(|it| large::is_beyond_proof(&it));
        if options.lengths_only && !optimal && !is_small && is_beyond_proof() {
            return Err(StopReason::Size);
        }
        match self.ordinary_goal().and_then(|_| self.puzzle()) {
            Some(_) if shape.is_line() => self.shorten(best, options.effort, budget),
            Some(puzzle) if shape == slide_puzzle8::Board::SHAPE => {
                budget.solver().shared::<EightPuzzleTables>().search(&puzzle, best, budget)
            }
            Some(puzzle) if is_small => exact::prove(
                &puzzle,
                best,
                if options.any_shortest { Pick::Any } else { Pick::First },
                budget,
            ),
            Some(puzzle) => large::solve((&puzzle, &[]), best, options.effort, optimal, budget),
            None if self.is_likely_proven() => {
                // The proof goes first, so that its moves are the first shortest.
                match self.prove_within_effort(best, optimal, budget) {
                    Ok(()) if !best.is_proven() => self.shorten(best, options.effort, budget),
                    Err(reason) if self.only_goal().is_none() => {
                        self.fall_back(best, budget).and(Err(reason))
                    }
                    ending => ending,
                }
            }
            None => {
                self.shorten(best, options.effort, budget)?;
                if shape.cells() <= Diagram::MAX_CELLS && !best.is_proven() {
                    variants::try_proof(self, best, options.effort, budget)?;
                }
                if optimal { self.prove(best, Pick::First, budget) } else { Ok(()) }
            }
        }
    }

    fn prove(&self, best: &mut Incumbent, pick: Pick, budget: &Budget) -> Result<(), StopReason> {
        let prove =
            |puzzle: &Puzzle, best: &mut Incumbent| exact::prove(puzzle, best, pick, budget);
        if !self.is_ordinary_in_effect() {
            return variants::prove(self, best, None, budget);
        } else if let Some(puzzle) = self.puzzle() {
            return prove(&puzzle, best);
        } else if arrangement_count(&self.rules()) > MOST_BOARDS {
            // Just making so many puzzles takes longer than most proofs by kinds.
            variants::try_proof(self, best, Effort::Quick, budget)?;
        }
        if best.is_proven() { Ok(()) } else { prove_nearest(&arrangements(self), best, prove) }
    }

    fn shorten(
        &self,
        best: &mut Incumbent,
        effort: Effort,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        short_solution(self, best, effort, budget)
    }

    /// A 3x3 board is searched in `puzzle8`'s smaller and faster form.
    fn search(&self, named: &Named) -> Result<Report<Move>, Error> {
        let name = named.heuristic.unwrap_or_default();
        let listed = |ways: Vec<_>| self.steps(&ways.into_iter().collect()).collect();
        if let Some(report) =
            self.ordinary_goal().and_then(|goal| named.run_on_tiles(&self.board, goal))
        {
            return Ok(report.map(listed));
        }
        match self.ordinary_goal().filter(|it| it.shape() == slide_puzzle8::Board::SHAPE) {
            Some(goal) if name != Heuristic::Own => {
                let ends = [&self.board, goal].map(|board| packed(board, |tile| tile));
                let report = named.run_between(ends, ordinary_heuristic(name, goal, named.budget)?);
                Ok(report.map(listed))
            }
            _ if self.shape().cells() > Diagram::MAX_CELLS && self.ordinary_goal().is_none() => {
                let cells = Diagram::MAX_CELLS;
                Err(Error::refused(format_args!(
                    "a named algorithm in the multi-tile metric takes at most {cells} cells"
                )))
            }
            _ => named.run(self),
        }
    }

    fn cut_detours(
        &self,
        moves: &Moves,
        wasted: &mut Vec<u64>,
        budget: &Budget,
    ) -> Option<Result<Moves, StopReason>> {
        // A limit that stops this proof stops the exact review too, which then says so.
        let is_provable = || {
            let (mut best, optimal) = (self.incumbent(), budget.solver().options().optimal);
            optimal
                || self.is_ordinary_in_effect()
                || self.prove_within_effort(&mut best, false, budget).is_err()
                || best.is_proven()
        };
        let mut cut = Vec::new();
        let rest = match self.blanks() {
            _ if self.shape().cells() <= ALWAYS_PROVEN && is_provable() => return None,
            1 => large::cut_detours(moves, self.metric, &mut cut, budget),
            _ => Ok(large::cut_reversals(self, moves, &mut cut)),
        };
        let numbers = Vec::from_iter(moves.numbers(self.metric));
        wasted.extend(cut.into_iter().map(|step| numbers[step]));
        Some(rest)
    }
}
