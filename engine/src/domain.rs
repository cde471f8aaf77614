use std::hash::Hash;
use std::num::NonZero;

use smallvec::SmallVec;

/// The states one move away in a domain `D`, each with the move that leads to it.
pub type Successors<D> = SmallVec<[(<D as Domain>::Move, <D as Domain>::State); 4]>;

/// What all the states of a puzzle share: its rules and its goal. The states are then plain data.
///
/// Where a state knows its own moves, a [`State`](crate::State) is simpler.
pub trait Domain {
    /// A position. Those that mean the same must compare equal.
    type State: Clone + Eq + Hash;
    /// What a player does to get from one state to the next.
    type Move;

    /// Whether every move can be undone by one move. Only then can a search start from the goal too.
    const REVERSIBLE: bool = false;

    /// Every state one move away, in the same order on every call.
    fn neighbours(&self, state: &Self::State) -> Successors<Self>;

    /// Whether `state` meets the goal.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Every state that does, or none if they cannot be listed.
    fn goals(&self) -> impl Iterator<Item = Self::State>;

    /// What a move costs to the textbook's searches. All else counts moves.
    fn move_cost(_step: &Self::Move) -> NonZero<u32> {
        NonZero::<u32>::MIN
    }

    /// The bytes that a state owns on the heap, so that a memory limit can count them.
    fn heap_bytes(_state: &Self::State) -> usize {
        0
    }

    /// The most neighbours that a state has, for the same reason.
    fn most_neighbours(&self) -> usize {
        4
    }
}

/// The goal to search back from, if there is just one and moves can be undone.
pub(crate) fn only_goal<D: Domain>(domain: &D) -> Option<D::State> {
    let mut goals = domain.goals();
    goals.next().filter(|_| D::REVERSIBLE && goals.next().is_none())
}
