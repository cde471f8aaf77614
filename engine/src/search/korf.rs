//! IDA\* as the papers run it. `pathfinding`'s sorts each state's children, and checks its whole path.

use super::observer::Observer;
use super::run::{Found, Node, Run};
use crate::algorithm::Weight;
use crate::domain::Domain;

/// A state within the bound.
struct Child<N> {
    node: N,
    cost: u64,
    /// How many siblings come after it, within the bound or not.
    later: usize,
}

impl<D: Domain, O: Observer<D>> Run<'_, D, O> {
    pub(super) fn korf(&self, root: Node<D, O>) -> Found<D, O> {
        let estimator = self.search.estimator;
        let f = |cost: u64, node: &Node<D, O>| {
            cost * estimator.unit() + estimator.priority(&node.state, Weight::SCALE)
        };
        // The papers count the start, once.
        self.correction.set(1);
        let (mut bound, mut next_bound) = (f(0, &root), u64::MAX);
        // Each that waits has its depth, and the last is the next.
        let (mut path, mut waiting) = (vec![Child { node: root, cost: 0, later: 0 }], Vec::new());
        loop {
            let depth = path.len();
            let Child { node, cost, .. } = &path[depth - 1];
            if self.is_goal(node) {
                // They make one child at a time, and so never those after the solution's.
                let (cost, unmade) = (*cost, path.iter().map(|it| it.later as i64).sum::<i64>());
                self.correction.update(|count| count - unmade);
                return (Some(path.into_iter().map(|it| it.node).collect()), cost);
            } else if !self.may_expand() {
                return (None, bound / estimator.unit());
            }
            let parent = depth.checked_sub(2).map(|at| &path[at].node.state);
            let (first, mut made) = (waiting.len(), 0);
            for (node, step) in self.expand_onwards(Some(node), parent) {
                made += 1;
                match f(cost + step, &node) {
                    beyond if beyond > bound => next_bound = next_bound.min(beyond),
                    _ => waiting.push((depth, Child { node, cost: cost + step, later: made })),
                }
            }
            waiting[first..].iter_mut().for_each(|(_, child)| child.later = made - child.later);
            waiting[first..].reverse();
            self.note_held();
            match waiting.pop() {
                Some((depth, child)) => _ = path.splice(depth.., [child]),
                None if next_bound == u64::MAX => return (None, 0),
                None => {
                    path.truncate(1);
                    bound = std::mem::replace(&mut next_bound, u64::MAX);
                }
            }
        }
    }
}
