//! Checks solvability, then picks the method.

use std::ops::ControlFlow;

use slide_engine::fast::Pick;
use slide_engine::grid::{Direction, Goal, Grid, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Algorithm, Heuristic, Method, Options, Outcome, Step, StopReason};

use super::answer::Answer;
use super::eight::EightPuzzleTables;
use super::error::Error;
use super::named::NamedSearch;
use crate::model::{Board, Incumbent, Moves, Puzzle, unsolved};
use crate::patterns::multi::SlideTier;
use crate::patterns::{Cache, Tier};
use crate::variants::Profile;
use crate::{exact, large};

/// Up to this many cells, the automatic method always proves its solution shortest.
pub(super) const ALWAYS_PROVEN: usize = 16;

/// The engine's solver, with short cuts for ordinary boards.
#[derive(Clone, Default)]
pub struct Solver(slide_engine::Solver);

impl std::ops::Deref for Solver {
    type Target = slide_engine::Solver;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new(options: Options) -> Self {
        Self(slide_engine::Solver::new(options))
    }

    /// A solver with the same options, threads and memory limit, and no tables yet.
    #[must_use]
    pub fn sibling(&self) -> Self {
        Self(self.0.sibling())
    }

    /// A solver with other options that shares this one's tables.
    #[must_use]
    pub fn with_options(&self, options: Options) -> Self {
        Self(self.0.with_options(options))
    }

    /// Solves `board` by [`Method::Auto`].
    ///
    /// Up to 16 cells a solution is always proven shortest. Above that it is the best found within
    /// [`Options::effort`]. Unless [`Answer::stopped`] or [`Options::any_shortest`] is set, the moves
    /// depend on nothing but the board, the goal and the options, whatever the threads and the cache.
    pub fn solve(&self, board: &Board, goal: &Board) -> Result<Answer, Error> {
        self.solve_with(Method::Auto, board, goal)
    }

    /// Solves `board` by `method`. Solvability is decided first, with no search.
    pub fn solve_with(&self, method: Method, board: &Board, goal: &Board) -> Result<Answer, Error> {
        if let Method::Named(algorithm, heuristic) = method {
            return self.named(algorithm, heuristic, board, goal)?.solve(self.options().stats);
        }
        let budget = self.budget();
        if let Some(outcome) =
            self.shared::<EightPuzzleTables>().look_up(board, goal, budget.memory())
        {
            let length = outcome.moves().map_or(0, Moves::len);
            return Ok(Answer::new(outcome, length as u64, None, budget.costs()));
        }
        Error::unless_alike(board, goal)?;
        let goal = Goal::new(goal);
        if !goal.is_reachable_from(board) {
            return Ok(Answer::new(Outcome::NoSolution, 0, None, budget.costs()));
        }
        let (puzzle, mut best) = (Puzzle::new(board, &goal), unsolved(Metric::Single));
        let ending = self.solve_auto(&puzzle, &mut best, self.options().optimal, &budget);
        Ok(Answer::of(best, ending, &budget))
    }

    pub(super) fn solve_auto(
        &self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let Options { effort, any_shortest, .. } = *self.options();
        best.lower = puzzle.manhattan().into();
        if puzzle.shape.is_line() {
            best.offer(straight_home(puzzle));
            Ok(())
        } else if puzzle.shape == slide_puzzle8::Board::SHAPE {
            self.shared::<EightPuzzleTables>().search(puzzle, best, budget)
        } else if puzzle.shape.cells() <= ALWAYS_PROVEN {
            let pick = if any_shortest { Pick::Any } else { Pick::First };
            exact::prove(puzzle, best, pick, budget)
        } else {
            large::solve(puzzle, best, effort, optimal, budget)
        }
    }

    /// Runs `algorithm` and counts the states that it expands at each depth. `None` if `board` is
    /// unsolvable, since nothing is then searched.
    pub fn profile(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        board: &Board,
        goal: &Board,
    ) -> Result<Option<Profile>, Error> {
        self.named(algorithm, heuristic, board, goal)?.profile()
    }

    /// Runs `algorithm` and shows each expansion to `watch`, which may stop it. The search takes
    /// at most half of the free memory, so that `watch` can use this solver too.
    pub fn trace(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        board: &Board,
        goal: &Board,
        watch: impl FnMut(&Step<Board, Direction>) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        self.named(algorithm, heuristic, board, goal)?.trace(watch)
    }

    /// What `heuristic` says of `board`. Pattern tables say nothing where there are none, or if
    /// `board` is unsolvable. Nor does the caller's own, which need not be a whole number.
    pub fn estimate(
        &self,
        heuristic: Heuristic,
        board: &Board,
        goal: &Board,
    ) -> Result<Option<u32>, Error> {
        self.named(Algorithm::AStar, heuristic, board, goal)?.estimate()
    }

    fn named<'a>(
        &'a self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        board: &'a Board,
        target: &'a Board,
    ) -> Result<NamedSearch<'a>, Error> {
        Error::unless_alike(board, target)?;
        let heuristic = algorithm.is_informed().then_some(heuristic);
        Ok(NamedSearch {
            board,
            target,
            goal: Goal::new(target),
            algorithm,
            heuristic,
            own: super::named::own(self.options(), heuristic)?,
            move_order: self.options().move_order,
            budget: self.budget(),
        })
    }

    /// Makes sure that `cache` holds the strongest tables that solving to `goal` could use.
    pub fn build_tables(&self, goal: &Board, cache: &Cache) -> Result<(), Error> {
        self.build_tables_in(Metric::Single, goal, cache)
    }

    /// The same for `metric`.
    pub fn build_tables_in(
        &self,
        metric: Metric,
        goal: &Board,
        cache: &Cache,
    ) -> Result<(), Error> {
        let (shape, blank) = (goal.shape(), goal.blank());
        let patterns = match metric {
            Metric::Single => {
                Tier::all(shape, blank).pop().map(Tier::patterns).ok_or(Error::NoTables(shape))
            }
            Metric::Multi => SlideTier::all(shape, blank)
                .pop()
                .map(SlideTier::patterns)
                .ok_or(Error::NoMultiTables(shape)),
        };
        cache.fill(patterns?, &self.budget())?.map_err(Error::Cache)
    }
}

/// In a single row or column, the only solution is for the blank to walk home.
fn straight_home(puzzle: &Puzzle) -> Moves {
    let (blank, home) = (puzzle.blank, puzzle.blank_home());
    let direction =
        Direction::ALL.into_iter().min_by_key(|&direction| blank.step(direction).distance(home));
    direction.into_iter().cycle().take(blank.distance(home) as usize).collect()
}
