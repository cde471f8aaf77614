use std::num::NonZero;

use slide_engine::{Algorithm, Limits};

use super::error::Error;
use crate::large::Effort;
use crate::model::{Heuristic, MoveOrder, OwnHeuristic, Problem};
use crate::patterns::Cache;
use crate::runtime::Observer;

/// How a [`Solver`](crate::Solver) works.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// How much work goes into a board of more than 16 cells.
    pub effort: Effort,
    /// Whether to go on, above 16 cells, until the solution is proven shortest.
    pub optimal: bool,
    /// Whether any of a board's shortest solutions will do. That is faster on 4x4 and the like,
    /// but which one is found may then differ between runs. Lengths never do.
    pub any_shortest: bool,
    /// Time and nodes are for each board. Memory is for all boards being solved at once.
    pub limits: Limits,
    /// How many threads may work at once, callers included. The default, and the most, is one for
    /// each core.
    pub threads: Option<NonZero<usize>>,
    /// Where large tables are kept between runs. By default nothing is written to disk.
    pub cache: Option<Cache>,
    /// Told about long work, from whichever thread does it, and often: it should be quick.
    pub observer: Option<Observer>,
    /// The order in which named algorithms try moves.
    pub move_order: MoveOrder,
    /// Whether named algorithms find their greatest depth and frontier, at some cost in time and
    /// memory.
    pub stats: bool,
    /// What guides a named algorithm that asks for [`Heuristic::Own`].
    pub own_heuristic: Option<OwnHeuristic>,
}

impl Options {
    /// The caller's function, if `heuristic` stands for it.
    pub(super) fn own(&self, heuristic: Option<Heuristic>) -> Result<Option<&OwnHeuristic>, Error> {
        let given = || self.own_heuristic.as_ref().ok_or(Error::NoOwnHeuristic);
        (heuristic == Some(Heuristic::Own)).then(given).transpose()
    }
}

/// Who chooses the algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// The solver, which takes the fastest way.
    #[default]
    Auto,
    /// The caller. The algorithm really runs, with the heuristic if it uses one.
    Named(Algorithm, Heuristic),
}

impl Method {
    /// Whether it answers `problem` within milliseconds, and mostly in less time than it takes to
    /// hand it to another thread.
    #[inline]
    pub fn is_instant(self, problem: &Problem) -> bool {
        self == Self::Auto && problem.shape().cells() <= 9 && problem.ordinary().is_some()
    }
}
