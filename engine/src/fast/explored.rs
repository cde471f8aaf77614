//! Keeps the nodes that an iteration expands, so that the next can go on from the deepest of them.
//!
//! Most of IDA\*'s time goes into the last iteration, before it meets a solution. A deep node has
//! a small subtree and is the likeliest to lead to one, so starting there ends the search sooner.

pub(super) struct Explored<Node> {
    nodes: Vec<Node>,
    /// The most nodes to keep. It falls to zero once an iteration has had more.
    capacity: usize,
}

impl<Node: Clone> Explored<Node> {
    pub(super) fn within(bytes: usize) -> Self {
        let capacity = bytes / size_of::<Node>();
        // Enough for most 4x4 boards without growing.
        Self { nodes: Vec::with_capacity(capacity / 8), capacity }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub(super) fn record(&mut self, batch: &[Node]) {
        if self.nodes.len() + batch.len() <= self.capacity {
            self.nodes.extend_from_slice(batch);
        } else {
            // Some of an iteration's nodes are no use without the rest.
            self.nodes.clear();
            self.capacity = 0;
        }
    }

    /// Moves to `stack` the nodes that have children left to make, the deepest on top.
    pub(super) fn move_to(
        &mut self,
        stack: &mut Vec<Node>,
        unfinished_depth: impl Fn(&Node) -> Option<u16>,
    ) {
        // A counting sort, in which finished nodes come first and are skipped.
        let rank = |node: &Node| unfinished_depth(node).map_or(0, |depth| depth + 1);
        let ranks: Vec<_> = self.nodes.iter().map(rank).collect();
        let mut places = vec![0; usize::from(ranks.iter().copied().max().unwrap_or(0)) + 2];
        ranks.iter().for_each(|&rank| places[usize::from(rank) + 1] += 1);
        (1..places.len()).for_each(|rank| places[rank] += places[rank - 1]);
        let (finished, mut order) = (places[1], vec![0; ranks.len()]);
        for (number, &rank) in ranks.iter().enumerate() {
            order[places[usize::from(rank)]] = number;
            places[usize::from(rank)] += 1;
        }
        stack.extend(order[finished..].iter().map(|&number| self.nodes[number].clone()));
        self.nodes.clear();
    }
}
