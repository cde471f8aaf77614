//! What a search lets be seen of its work.

use std::ops::ControlFlow;

use crate::domain::Domain;

/// Watches the closures that `pathfinding` calls. `held` is how many states the search then holds.
///
/// The observer `()` sees nothing and compiles to nothing.
pub(super) trait Observer<D: Domain> {
    /// What the observer notes on each state, for when the search comes back to it.
    type Mark: Clone;

    /// The mark of the start, or of the goal for a search from both ends.
    fn root(&self, from_goal: bool) -> Self::Mark;

    /// The state with the mark `node` has left the frontier, and its neighbours come next.
    fn expanding(&self, _state: &D::State, _node: &Self::Mark, _held: u64) {}

    /// The search is about to be offered `state`, which gets the mark returned.
    fn offering(&self, step: D::Move, state: &D::State) -> Self::Mark;

    /// A best-first search has queued the offer. If it knew the state, `kept` marks its older copy.
    fn queued(&self, _kept: &Self::Mark) {}

    /// The search asks for more, so it has stored the offer or dropped it.
    fn settled(&self, _held: u64) {}

    /// No expansion is under way. An offer that is still unsettled has ended the search.
    fn pause(&self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<D: Domain> Observer<D> for () {
    type Mark = ();

    fn root(&self, _from_goal: bool) {}

    fn offering(&self, _step: D::Move, _state: &D::State) {}
}
