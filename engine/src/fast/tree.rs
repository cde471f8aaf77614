/// The most nodes expanded together.
pub const BATCH: usize = 256;

/// The paths that may be solutions of exactly some `bound`, given that none is shorter. A node at
/// that depth is a goal.
pub trait Tree: Sync {
    /// A state, with how it was reached.
    type Node: Clone + Send + Sync;
    /// Working space for one thread.
    type Scratch;

    /// Makes that space.
    fn scratch(&self) -> Box<Self::Scratch>;

    /// The moves from the root.
    fn depth(node: &Self::Node) -> u16;

    /// Appends the children of up to [`BATCH`] `parents` to `out`, in the parents' order and the
    /// reverse of the search's. Returns how many children were tried.
    fn expand(
        &self,
        parents: &mut [Self::Node],
        bound: u16,
        scratch: &mut Self::Scratch,
        out: &mut Vec<Self::Node>,
    ) -> usize;
}

/// A [`Tree`] whose nodes remember their first moves. Remembering no more keeps them small.
pub trait Kernel: Tree {
    /// What solutions are listed in.
    type Move;

    /// How many a node remembers.
    const REMEMBERED: u16;

    /// Adds to `moves` those that `goal` remembers. If it lies deeper still, it makes them on `root`,
    /// which is then a root again.
    fn follow(&self, root: &mut Self::Node, goal: &Self::Node, moves: &mut Vec<Self::Move>);

    /// Whether a node that was expanded may have children left for a higher bound.
    fn is_unfinished(_node: &Self::Node) -> bool {
        true
    }
}
