//! What the tests of several layers share.

use slide_engine::{Options, Solver};

/// A solver with so many `threads`, whatever the machine has.
pub(crate) fn solver(threads: usize, memory: Option<u64>) -> Solver {
    let mut options = Options::default();
    options.limits.memory = memory;
    Solver::on_cores(Some(threads), options)
}
