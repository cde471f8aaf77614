use std::iter::once;

use super::wander::{Farther, walk, wander};
use crate::error::Error;
use crate::options::Method;
use crate::outcome::Outcome;
use crate::runtime::{Budget, Random, Solver};
use crate::search::Reached;
use crate::solve::Solvable;

/// Boards are listed, to draw uniformly from, if their cells add up to no more than this.
const LISTED_CELLS: u64 = 2_000_000;

/// The number of states at each distance from the goal, and the farthest.
pub type Counted<S> = (Vec<u64>, Vec<S>);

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

    /// Whether a state of `other` means the same here.
    fn has_rules_of(&self, _other: &Self) -> bool {
        true
    }

    /// How many states may be expanded to list those at a distance. Past that, boards come from
    /// [`farther`](Self::farther).
    fn most_listed(&self) -> u64 {
        // A state with many neighbours takes that much longer to expand.
        LISTED_CELLS / (self.shape().cells() * (self.most_neighbours() / 8).max(1)) as u64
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

/// `problem` at a goal, for work that goes outwards from there. If goals cannot be listed, it is solved.
pub(super) fn solved<P: Generate>(problem: &P, solver: &Solver) -> Result<P, Error> {
    if !P::REVERSIBLE {
        return Err(Error::refused(
            "this goes back from the goal, so it needs moves that can be undone",
        ));
    } else if let Some(goal) = problem.goals().next() {
        return Ok(problem.at(goal));
    }
    let mut end = problem.clone();
    match solver.solve_problem(Method::Auto, problem)?.outcome {
        Outcome::Solved(moves) => problem.split(&moves).for_each(|step| _ = end.play(&step)),
        Outcome::NoSolution => return Err(Error::Unsolvable),
        Outcome::Stopped(reason) => return Err(reason.into()),
    }
    Ok(end)
}

/// The states up to `distance` from the goals, or `all` that there are. Goals that cannot be listed
/// are those that `goal` reaches.
pub(super) fn around<P: Generate>(
    goal: &P,
    distance: usize,
    all: u64,
    budget: &Budget,
) -> Reached<P::State> {
    if goal.goals().next().is_some() {
        return Reached::around(goal, || goal.goals(), distance, all, budget);
    }
    let reached = Reached::around(goal, || once(goal.state()), usize::MAX, all, budget);
    if reached.stopped.is_some() {
        return Reached { counts: Vec::new(), ..reached };
    }
    let all = reached.states.len() as u64;
    let goals = Vec::from_iter(reached.states.into_iter().filter(|state| goal.is_goal(state)));
    Reached::around(goal, || goals.iter().cloned(), distance, all, budget)
}
