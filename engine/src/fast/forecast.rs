//! Forecasts the size of a tree by stratified sampling (Chen, "Heuristic sampling", 1992).

use std::collections::BTreeMap;

use super::tree::Tree;
use crate::runtime::Random;

/// Shows `visit` a sample of the tree below `root`, with the number of nodes that each stands for.
///
/// At each depth, one node is drawn from each `stratum`. The sums are right on average whatever the
/// strata are, and closer the more alike the subtrees of a stratum. The draws are always the same.
pub fn sample<T: Tree>(
    tree: &T,
    root: T::Node,
    bound: u16,
    stratum: impl Fn(&T::Node) -> u64,
    mut visit: impl FnMut(&T::Node, f64),
) {
    let (mut random, mut scratch, mut children) = (Random::new(0), tree.scratch(), Vec::new());
    let mut level = vec![(root, 1.0)];
    while !level.is_empty() {
        let (mut places, mut next) = (BTreeMap::new(), Vec::new());
        for (node, weight) in level {
            visit(&node, weight);
            tree.expand(&mut [node], bound, &mut scratch, &mut children);
            for child in children.drain(..) {
                let place = *places.entry(stratum(&child)).or_insert_with(|| {
                    next.push((child.clone(), 0.0));
                    next.len() - 1
                });
                let (drawn, total) = &mut next[place];
                *total += weight;
                if random.fraction() * *total < weight {
                    *drawn = child;
                }
            }
        }
        level = next;
    }
}
