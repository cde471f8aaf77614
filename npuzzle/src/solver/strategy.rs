//! Picks the method for a board, its goal and its metric.

use slide_engine::fast::Pick;
use slide_engine::grid::{Grid, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Effort, Error, Heuristic, Named, Outcome, Report, Solvable, StopReason};
use slide_read::Diagram;

use super::eight::{EightPuzzleTables, packed};
use crate::model::{Incumbent, Move, Moves, Problem, Puzzle};
use crate::patterns::{self, multi};
use crate::variants::{arrangements, ordinary_heuristic, prove_nearest, short_solution};
use crate::{exact, large, variants};

/// Up to this many cells, the automatic method proves its solution shortest.
pub(super) const ALWAYS_PROVEN: usize = 16;
/// Up to this many cells, one search over kinds is quicker than several ordinary ones.
const QUICK_BY_KINDS: usize = 9;

impl Problem {
    /// Whether the automatic method answers it within milliseconds, and mostly in less time than it
    /// takes to hand it to another thread.
    #[inline]
    pub fn is_instant(&self) -> bool {
        self.shape().cells() <= 9 && self.ordinary_goal().is_some()
    }

    fn is_always_proven(&self) -> bool {
        let cells = self.shape().cells();
        // Databases over kinds do not add up in the multi-tile metric, so such a proof can take hours.
        let has_strong_tables =
            || self.metric == Metric::Single || cells <= 12 || arrangements(self).is_some();
        !self.shape().is_line()
            && (self.rules().has_few_tiles() || (cells <= ALWAYS_PROVEN && has_strong_tables()))
    }
}

impl Solvable for Problem {
    #[inline]
    fn look_up(&self, budget: &Budget) -> Option<Outcome<Moves>> {
        let goal = self.ordinary_goal()?;
        budget.solver().shared::<EightPuzzleTables>().look_up(&self.board, goal, budget.memory())
    }

    /// It goes on until it has a proof up to 16 cells, and for a goal of a few tiles, such as a row of
    /// a 5x5. Above 12 cells, a multi-tile goal with several blanks or that many boards meet is an
    /// exception: like a large board, it gets the work that the effort allows.
    fn improve(
        &self,
        best: &mut Incumbent,
        optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (shape, options) = (self.shape(), budget.solver().options());
        let is_small = shape.cells() <= ALWAYS_PROVEN;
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
            None if self.is_always_proven() => {
                // The proof goes first, so that its moves are the first shortest.
                let ending = self.prove(best, Pick::First, budget);
                if ending.is_err() && self.only_goal().is_none() {
                    self.fall_back(best, budget)?;
                }
                ending
            }
            None => {
                self.shorten(best, options.effort, budget)?;
                if shape.cells() <= Diagram::MAX_CELLS {
                    variants::try_proof(self, best, options.effort, budget)?;
                }
                if optimal || (shape.is_line() && is_small) {
                    self.prove(best, Pick::First, budget)
                } else {
                    Ok(())
                }
            }
        }
    }

    fn prove(&self, best: &mut Incumbent, pick: Pick, budget: &Budget) -> Result<(), StopReason> {
        let (shape, is_single) = (self.shape(), self.metric == Metric::Single);
        let most_cells = if is_single { patterns::MAX_CELLS } else { multi::MAX_CELLS };
        let has_tables = shape.cells() <= most_cells && !shape.is_line();
        let prove =
            |puzzle: &Puzzle, best: &mut Incumbent| exact::prove(puzzle, best, pick, budget);
        if let Some(puzzle) = self.puzzle().filter(|_| has_tables || is_single) {
            prove(&puzzle, best)
        } else if has_tables
            && shape.cells() > QUICK_BY_KINDS
            && let Some(puzzles) = arrangements(self)
        {
            prove_nearest(&puzzles, best, prove)
        } else {
            variants::prove(self, best, budget)
        }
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
        match self.ordinary_goal().filter(|it| it.shape() == slide_puzzle8::Board::SHAPE) {
            Some(goal) if name != Heuristic::Own => {
                let ends = [&self.board, goal].map(|board| packed(board, |tile| tile));
                let report = named.run_between(ends, ordinary_heuristic(name, goal, named.budget)?);
                Ok(report.map(|ways| self.steps(&ways.into_iter().collect()).collect()))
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
        let mut cut = Vec::new();
        let rest = match self.blanks() {
            _ if self.shape().cells() <= ALWAYS_PROVEN => return None,
            1 => large::cut_detours(moves, self.metric, &mut cut, budget),
            _ => Ok(large::cut_reversals(self, moves, &mut cut)),
        };
        let numbers = Vec::from_iter(moves.numbers(self.metric));
        wasted.extend(cut.into_iter().map(|step| numbers[step]));
        Some(rest)
    }
}
