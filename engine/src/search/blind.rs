//! The textbook's searches, where `pathfinding`'s own differ from them.

use std::cell::Cell;
use std::collections::HashSet;
use std::hash::Hash;

use ahash::RandomState;
use pathfinding::prelude::{bfs, dfs};

use super::held::Held;

/// `bfs` tests a state when it is generated. So a goal that leaves the frontier generates itself
/// once more, and only that passes the test.
pub(super) fn late_bfs<N: Clone + Eq + Hash, Successors: Iterator<Item = N>>(
    start: &N,
    successors: impl Fn(&N) -> Successors,
    success: impl Fn(&N) -> bool,
) -> Option<Vec<N>> {
    let is_found = Cell::new(false);
    let successors_or_itself = |node: &N| {
        is_found.set(success(node));
        let (itself, others) = if is_found.get() {
            (Some(node.clone()), None)
        } else {
            (None, Some(successors(node)))
        };
        itself.into_iter().chain(others.into_iter().flatten())
    };
    let mut path = bfs(start, successors_or_itself, |_| is_found.get())?;
    path.pop();
    Some(path)
}

/// `dfs` moves a waiting state to the top of its stack when it meets it again. So it is given each
/// state only once.
pub(super) fn graph_dfs<
    S: Clone + Eq + Hash,
    Mark: Clone,
    Successors: Iterator<Item = Held<S, Mark>>,
>(
    start: &Held<S, Mark>,
    successors: impl Fn(&Held<S, Mark>) -> Successors,
    success: impl Fn(&Held<S, Mark>) -> bool,
) -> Option<Vec<Held<S, Mark>>> {
    let mut marked: HashSet<S, RandomState> = HashSet::from_iter([start.state.clone()]);
    let unmarked = |held: &Held<S, Mark>| {
        Vec::from_iter(successors(held).filter(|next| marked.insert(next.state.clone())))
    };
    dfs(start.clone(), unmarked, success)
}
