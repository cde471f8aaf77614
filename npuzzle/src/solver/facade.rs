use std::ops::Deref;

use slide_engine::grid::{Grid, Metric};
use slide_engine::{Answer, Error, Method, Options};

use crate::model::{Board, Moves, Problem};
use crate::patterns::multi::MultiTier;
use crate::patterns::{Cache, Tier};
use crate::variants::no_tables;

/// The engine's [solver](slide_engine::Solver), with short cuts for ordinary boards.
#[derive(Clone, Default)]
pub struct Solver(slide_engine::Solver);

impl Solver {
    /// A solver with no tables yet.
    pub fn new(options: Options) -> Self {
        Self(slide_engine::Solver::new(options))
    }

    /// Solves `board` by [`Method::Auto`].
    ///
    /// Up to 16 cells a solution is always proven shortest. Above that it is the best found within
    /// [`Options::effort`].
    pub fn solve(&self, board: &Board, goal: &Board) -> Result<Answer<Moves>, Error> {
        self.solve_with(Method::Auto, board, goal)
    }

    /// Solves `board` by `method`. Solvability is decided first, with no search.
    pub fn solve_with(
        &self,
        method: Method,
        board: &Board,
        goal: &Board,
    ) -> Result<Answer<Moves>, Error> {
        self.solve_problem(
            method,
            &Problem::new(board.clone(), goal.clone()).map_err(Error::refused)?,
        )
    }

    /// Makes sure that `cache` holds the strongest tables that solving to `goal` in `metric` could use.
    pub fn build_tables(&self, metric: Metric, goal: &Board, cache: &Cache) -> Result<(), Error> {
        let (shape, blank) = (goal.shape(), goal.blank());
        let patterns = match metric {
            Metric::Single => Tier::all(shape, blank).pop().map(Tier::patterns),
            Metric::Multi => MultiTier::all(shape, blank).pop().map(MultiTier::patterns),
            _ => None,
        };
        cache
            .fill(patterns.ok_or_else(|| no_tables(shape, metric))?, &self.budget())?
            .map_err(Error::Cache)
    }
}

impl Deref for Solver {
    type Target = slide_engine::Solver;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl From<Solver> for slide_engine::Solver {
    fn from(solver: Solver) -> Self {
        solver.0
    }
}
