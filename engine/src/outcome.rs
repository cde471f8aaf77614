use std::time::Duration;

use crate::limits::StopReason;

/// How a search ended. `M` holds the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// These moves lead from the start to a goal.
    Solved(M),
    /// It is proven that no moves do.
    NoSolution,
    /// A limit cut the search short. There may or may not be a solution.
    Stopped(StopReason),
}

impl<M> Outcome<M> {
    /// The moves, if the search found any.
    pub fn moves(&self) -> Option<&M> {
        match self {
            Self::Solved(moves) => Some(moves),
            Self::NoSolution | Self::Stopped(_) => None,
        }
    }

    /// The limit that cut the search short, if one did.
    pub fn stopped(&self) -> Option<StopReason> {
        match self {
            Self::Stopped(reason) => Some(*reason),
            Self::Solved(_) | Self::NoSolution => None,
        }
    }

    /// The same outcome with its moves converted.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Outcome<N> {
        match self {
            Self::Solved(moves) => Outcome::Solved(convert(moves)),
            Self::NoSolution => Outcome::NoSolution,
            Self::Stopped(reason) => Outcome::Stopped(reason),
        }
    }
}

/// What a search spent. Every figure is counted or timed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// States whose neighbours were produced.
    pub expanded: u64,
    /// Neighbours produced, repeats included.
    pub generated: u64,
    /// The most states held at once.
    pub stored: u64,
    /// Wall-clock time.
    pub elapsed: Duration,
    /// The most moves that any stored state lay from where the search began. Only a search that
    /// is [watched](crate::Search::run_with_stats) knows it.
    pub max_depth: Option<u64>,
    /// The most states waiting to be expanded at once. Only a watched search knows it.
    pub max_frontier: Option<u64>,
    /// If a named search was stopped for memory, the most bytes that its next step could take.
    pub wanted_bytes: Option<u64>,
}

impl Costs {
    /// The effective branching factor for a solution of `length` moves: the `b` for which a uniform
    /// tree of that depth has as many nodes as were generated, `b + b² + … + b^length`.
    ///
    /// `None` if nothing was searched.
    pub fn branching(&self, length: u64) -> Option<f64> {
        if length == 0 || self.generated < length {
            return None;
        }
        let (nodes, depth) = (self.generated as f64, length as f64);
        let (mut low, mut high) = (1.0, nodes.powf(depth.recip()));
        while high - low > 1e-9 * high {
            let b: f64 = f64::midpoint(low, high);
            if b * (b.powf(depth) - 1.0) / (b - 1.0) < nodes {
                low = b;
            } else {
                high = b;
            }
        }
        Some(low)
    }
}

/// The result of a [`Search`](crate::Search) over states whose moves are `M`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<M> {
    /// How the search ended.
    pub outcome: Outcome<Vec<M>>,
    /// No solution costs less than this, even if the search was stopped, provided that the heuristic never overestimates. Unless
    /// the puzzle [says otherwise](crate::State::move_cost), the cost is the number of moves.
    pub lower_bound: u64,
    /// What the search spent.
    pub costs: Costs,
    /// What the solution's moves cost together, if there is one.
    pub path_cost: Option<u64>,
    /// How many states were expanded 0, 1, 2… moves from the start, and from the goal. Only a
    /// search that is [watched](crate::Search::run_with_stats) knows it.
    pub depths: [Vec<u64>; 2],
}

impl<M> Report<M> {
    /// The same report with its moves converted.
    pub fn map<N>(self, convert: impl FnOnce(Vec<M>) -> Vec<N>) -> Report<N> {
        let Self { outcome, lower_bound, costs, path_cost, depths } = self;
        Report { outcome: outcome.map(convert), lower_bound, costs, path_cost, depths }
    }

    /// Whether there is a solution and the search proves that none costs less.
    pub fn is_cheapest(&self) -> bool {
        self.path_cost == Some(self.lower_bound)
    }
}

#[cfg(test)]
mod tests {
    use super::Costs;

    #[test]
    fn branching_factor_inverts_the_tree_size() {
        let branching =
            |generated, length| Costs { generated, ..Costs::default() }.branching(length);
        assert!((branching(2 + 4 + 8, 3).unwrap() - 2.0).abs() < 1e-6);
        assert!((branching(5, 5).unwrap() - 1.0).abs() < 1e-6);
        assert!((branching(3, 1).unwrap() - 3.0).abs() < 1e-6);
        assert_eq!(branching(0, 0), None);
    }
}
