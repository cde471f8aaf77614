use std::num::NonZero;
use std::path::PathBuf;

use crate::algorithm::Algorithm;
use crate::effort::Effort;
use crate::event::Observer;
use crate::grid::MoveOrder;
use crate::heuristic::{Heuristic, OwnHeuristic};
use crate::limits::Limits;

/// How a [`Solver`](crate::Solver) works.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// How much work goes into a board whose proof may be out of reach.
    pub effort: Effort,
    /// Whether to go on, beyond the effort, until the solution is proven shortest.
    pub optimal: bool,
    /// Whether any of a board's shortest solutions will do. That is faster on 4x4 and the like,
    /// but which one is found may then differ between runs. Lengths never do.
    pub any_shortest: bool,
    /// Whether a solution is of no use without a proof. A very large board then gets just a lower
    /// bound, at once.
    pub lengths_only: bool,
    /// Time and nodes are for each board. Memory is for all boards being solved at once.
    pub limits: Limits,
    /// How many threads may work at once, callers included. The default, and the most, is one for
    /// each core.
    pub threads: Option<NonZero<usize>>,
    /// The folder in which large tables are kept between runs. By default nothing is written to disk.
    pub cache: Option<PathBuf>,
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

/// Who chooses the algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Method {
    /// The solver, which takes the fastest way.
    #[default]
    Auto,
    /// The caller. The algorithm really runs, with the heuristic if it uses one.
    Named(Algorithm, Heuristic),
}
