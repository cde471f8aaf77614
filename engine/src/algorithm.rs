/// A search that [`Search::run`](crate::Search::run) can run. All but Korf's come from the `pathfinding` crate.
///
/// A *shortest* solution has the fewest moves, and a *cheapest* one the least
/// [cost](crate::State::move_cost). Unless costs differ, they are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search that tests each state for the goal when it is generated. Shortest.
    Bfs,
    /// Breadth-first search from both ends. Shortest.
    ///
    /// It needs a goal state and a [`REVERSIBLE`](crate::State::REVERSIBLE) puzzle. Without them
    /// there is no other end to start from, and it is plain breadth-first search.
    Bidirectional,
    /// Iterative deepening. Shortest, and it stores only the current path.
    Iddfs,
    /// A\*. Cheapest if the heuristic never overestimates.
    AStar,
    /// A\* with the heuristic multiplied by a weight. At most that many times the cheapest.
    WeightedAStar(Weight),
    /// Iterative deepening A\*. Cheapest if the heuristic never overestimates.
    IdaStar,
    /// Always expands the state that looks nearest to the goal. Any length.
    Greedy,
    /// Breadth-first search that tests each state for the goal when it leaves the frontier. Shortest.
    LateBfs,
    /// Depth-first graph search. A state is marked when it is first generated, and the first move
    /// is tried first. Any length.
    Dfs,
    /// Uniform-cost search. Of states with equal costs, it expands the first stored. Cheapest.
    Ucs,
    /// IDA\* as Korf (1985) ran and counted it. It never undoes the last move, and checks nothing
    /// else. Cheapest if the heuristic never overestimates.
    Korf,
}

impl Algorithm {
    /// The algorithm's name in lower case, such as `astar`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs | Self::LateBfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Iddfs => "iddfs",
            Self::AStar | Self::WeightedAStar(_) => "astar",
            Self::IdaStar => "idastar",
            Self::Greedy => "greedy",
            Self::Dfs => "dfs",
            Self::Ucs => "ucs",
            Self::Korf => "korf",
        }
    }

    /// Whether the algorithm consults a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(
            self,
            Self::AStar | Self::WeightedAStar(_) | Self::IdaStar | Self::Greedy | Self::Korf
        )
    }
}

/// The factor by which weighted A\* trusts its heuristic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight(f64);

impl Weight {
    /// Costs are whole numbers, so they are multiplied by this, and a weight is counted in parts of it.
    pub(crate) const SCALE: u64 = 1000;

    /// The weight, if `factor` lies between 1 and 1,000,000. Searches use three decimals of it.
    pub fn new(factor: f64) -> Option<Self> {
        (1.0..=1e6).contains(&factor).then_some(Self(factor))
    }

    /// The factor that this weight was made from.
    pub fn get(self) -> f64 {
        self.0
    }

    /// What the heuristic's estimate is multiplied by.
    pub(crate) fn scaled(self) -> u64 {
        (self.0 * Self::SCALE as f64).round() as u64
    }
}
