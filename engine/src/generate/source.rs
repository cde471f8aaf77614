use super::wander::{Farther, walk, wander};
use crate::error::Error;
use crate::runtime::{Budget, Random, Solver};
use crate::solve::Solvable;

/// The number of states at each distance from the goal, and the farthest.
type Counted<S> = (Vec<u64>, Vec<S>);

/// How the boards of a puzzle are counted and made. Every method has a default, and is asked of a
/// board that meets the goal.
pub trait Generate: Solvable {
    /// How many states can reach the goal, or else how many cannot, if that is known. It is
    /// `u64::MAX` for more than that.
    fn count_states(&self, _are_solvable: bool) -> Option<u64> {
        None
    }

    /// A quicker way to a census than listing the states: the number at each distance, and the farthest.
    fn count_levels(&self, _budget: &Budget) -> Option<Result<Counted<Self::State>, Error>> {
        None
    }

    /// A random board that can reach the goal or else cannot, unless it has none such.
    fn shuffled(&self, is_solvable: bool, random: &mut Random) -> Option<Self> {
        // An odd or an even number, since many puzzles keep the parity of their moves.
        is_solvable.then(|| walk(self, 1000 + random.below(2) as u64, random))
    }

    /// A board at least `distance` from the goal.
    fn farther(&self, distance: u64, random: &mut Random, solver: &Solver) -> Farther<Self> {
        wander(self, [distance, 30_000_000], random, solver, |_, _| Ok(None))
    }
}

/// `problem` at a goal, for work that goes outwards from there.
pub(super) fn solved<P: Generate>(problem: &P) -> Result<P, Error> {
    let cause = "this goes back from the goal, so it needs goals that can be listed, and moves that can be undone";
    let goal = problem.goals().next().filter(|_| P::REVERSIBLE);
    goal.map(|goal| problem.at(goal)).ok_or_else(|| Error::refused(cause))
}
