//! What the tests of several layers share.

use slide_engine::runtime::Random;
use slide_engine::{Generate, Options, Solver};

use crate::model::{Board, Problem};

/// A solver with so many `threads`, whatever the machine has.
pub(crate) fn solver(threads: usize, memory: Option<u64>) -> Solver {
    let mut options = Options::default();
    options.limits.memory = memory;
    Solver::on_cores(Some(threads), options)
}

/// Seeded solvable boards for `goal`.
pub(crate) fn boards(goal: &Board, seed: u64) -> impl FnMut() -> Board + Send + use<> {
    let (solved, mut random) =
        (Problem::new(goal.clone(), goal.clone()).unwrap(), Random::new(seed));
    move || {
        let drawn = solved.shuffled(true, &mut random).unwrap();
        Board::new(drawn.shape(), &drawn.kinds()).unwrap()
    }
}
