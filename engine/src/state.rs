use std::hash::Hash;
use std::num::NonZero;

use smallvec::SmallVec;

/// The states one move away from an `S`, each with the move that leads to it.
///
/// Up to four are held without allocating.
pub type Neighbours<S> = SmallVec<[(<S as State>::Move, S); 4]>;

/// A position in a puzzle.
///
/// Goals and heuristics belong to the [`Search`](crate::Search), so one type serves every goal.
pub trait State: Clone + Eq + Hash {
    /// What a player does to get from one state to the next.
    type Move;

    /// Whether every move can be undone by one move. Only then can a search start from the goal too.
    const REVERSIBLE: bool = false;

    /// Every state one move away, in the same order on every call.
    fn neighbours(&self) -> Neighbours<Self>;

    /// What a move costs. Where that depends on the state, put what is needed in the move.
    ///
    /// No move is free, so a search that ignores costs still proves a lower bound on them.
    fn move_cost(_step: &Self::Move) -> NonZero<u32> {
        NonZero::<u32>::MIN
    }

    /// The bytes that a state owns on the heap, so that a memory limit can count them.
    fn heap_bytes(&self) -> usize {
        0
    }
}
