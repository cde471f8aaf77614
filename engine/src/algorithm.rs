/// A search that [`Search::run`](crate::Search::run) can run. All come from the `pathfinding` crate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search. Shortest.
    Bfs,
    /// Breadth-first search from both ends. Shortest.
    ///
    /// It needs a goal state and a [`REVERSIBLE`](crate::State::REVERSIBLE) puzzle. Without them
    /// there is no other end to start from, and it is plain breadth-first search.
    Bidirectional,
    /// Iterative deepening. Shortest, and it stores only the current path.
    Iddfs,
    /// A\*. Shortest if the heuristic never overestimates.
    AStar,
    /// A\* with the heuristic multiplied by a weight. At most that many times the shortest.
    WeightedAStar(Weight),
    /// Iterative deepening A\*. Shortest if the heuristic never overestimates.
    IdaStar,
    /// Always expands the state that looks nearest to the goal. Any length.
    Greedy,
}

impl Algorithm {
    /// The algorithm's name in lower case, such as `astar`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Iddfs => "iddfs",
            Self::AStar | Self::WeightedAStar(_) => "astar",
            Self::IdaStar => "idastar",
            Self::Greedy => "greedy",
        }
    }

    /// Whether the algorithm consults a heuristic.
    pub fn is_informed(self) -> bool {
        !matches!(self, Self::Bfs | Self::Bidirectional | Self::Iddfs)
    }
}

/// The factor by which weighted A\* trusts its heuristic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight(f64);

impl Weight {
    /// Costs are whole numbers, so a move costs this much and the weight is counted in parts of it.
    pub(crate) const MOVE_COST: u64 = 1000;

    /// The weight, if `factor` lies between 1 and 1,000,000. Searches use three decimals of it.
    pub fn new(factor: f64) -> Option<Self> {
        (1.0..=1e6).contains(&factor).then_some(Self(factor))
    }

    /// The factor that this weight was made from.
    pub fn get(self) -> f64 {
        self.0
    }

    /// What one move of the heuristic's estimate costs.
    pub(crate) fn estimate_cost(self) -> u64 {
        (self.0 * Self::MOVE_COST as f64).round() as u64
    }
}
