use crate::domain::Domain;
use crate::error::Error;
use crate::fast::{Incumbent, Solution};
use crate::grid::{Direction, Metric, Shape};
use crate::heuristic::Heuristic;
use crate::picture::Picture;
use crate::runtime::Budget;

/// Gives a lower bound on the moves that a state `S` needs.
pub type Estimate<'a, S> = Box<dyn Fn(&S) -> u32 + Sync + 'a>;

/// A [`Domain`] with a state to start from: a puzzle as it stands.
///
/// [`Problem`](crate::Problem) makes one of any [`State`](crate::State).
pub trait Instance:
    Domain<State: Send + Sync, Move: Clone + PartialEq + Send + Sync> + Clone + Send + Sync + 'static
{
    /// How a list of moves is held. `Vec<Self::Move>` will do.
    type Solution: Solution;

    /// Where it stands.
    fn state(&self) -> Self::State;

    /// The same rules and goal, from another `state`.
    #[must_use]
    fn at(&self, state: Self::State) -> Self;

    /// What `state` looks like.
    fn picture(&self, state: &Self::State) -> Picture;

    /// Holds `moves`, which are played from here.
    fn join(&self, moves: Vec<Self::Move>) -> Self::Solution;

    /// The opposite of [`join`](Self::join).
    fn split(&self, solution: &Self::Solution) -> impl Iterator<Item = Self::Move>;

    /// The names of its heuristics, the strongest last.
    fn heuristics(&self) -> Vec<Heuristic>;

    /// The one with that `name`. Any tables that it needs come from the `budget`.
    fn heuristic(
        &self,
        name: Heuristic,
        budget: &Budget,
    ) -> Result<Estimate<'_, Self::State>, Error>;

    /// The shape of its pictures.
    fn shape(&self) -> Shape {
        self.picture(&self.state()).shape()
    }

    /// What its moves are counted in.
    fn metric(&self) -> Metric {
        Metric::Single
    }

    /// Whether any moves lead to the goal, if that is known with no search.
    fn solvability(&self) -> Option<bool> {
        None
    }

    /// What is known of its solutions before any search.
    fn incumbent(&self) -> Incumbent<Self::Solution> {
        Incumbent::new(self.metric(), 1)
    }

    /// The moves from here, in the order in which solutions are listed. That may depend on whether
    /// a move `is_last`.
    fn moves(&self, _is_last: bool) -> Vec<Self::Move> {
        self.neighbours(&self.state()).into_iter().map(|(step, _)| step).collect()
    }

    /// Makes a move, and says whether it could. If not, nothing changes.
    fn play(&mut self, step: &Self::Move) -> bool {
        let next = self.neighbours(&self.state()).into_iter().find(|(own, _)| own == step);
        next.map(|(_, state)| *self = self.at(state)).is_some()
    }

    /// The way that a move goes, for a [`MoveOrder`](crate::grid::MoveOrder).
    fn direction(_step: &Self::Move) -> Option<Direction> {
        None
    }
}
