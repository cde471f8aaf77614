use std::num::NonZero;
use std::sync::Arc;

use crate::picture::Picture;

/// An estimate of the moves left. None that is built in counts the blank, or overestimates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The sum of the tiles' distances from home.
    #[default]
    Manhattan,
    /// The number of tiles that are not home.
    Misplaced,
    /// Manhattan distance, plus two for each tile that must leave its own row or column.
    LinearConflict,
    /// Pattern tables. They exist for up to 25 cells, on two or more rows and columns.
    Patterns,
    /// The sum of the tiles' straight-line distances from home, rounded up.
    Euclidean,
    /// The moves needed if any tile could jump into the blank.
    Gaschnig,
    /// The caller's, from [`Options::own_heuristic`](crate::Options::own_heuristic). Nothing is
    /// called shortest on its word.
    Own,
    /// One that only some other puzzle has.
    Other(&'static str),
}

/// What [`Heuristic::Own`] stands for.
#[derive(Clone)]
pub struct OwnHeuristic {
    name: Arc<str>,
    batch_size: NonZero<usize>,
    estimate: Arc<Estimates>,
}

type Estimates = dyn Fn(&[Picture]) -> Vec<f64> + Send + Sync;

impl OwnHeuristic {
    /// `estimate` may return any number. It sees a `?` for each tile that the goal does not ask for.
    pub fn new(name: &str, estimate: impl Fn(&Picture) -> f64 + Send + Sync + 'static) -> Self {
        Self::batched(name, NonZero::<usize>::MIN, move |boards| {
            boards.iter().map(&estimate).collect()
        })
    }

    /// One whose `estimate` takes up to `batch_size` boards, and must return a number for each. A\*
    /// and greedy search then expand several states at a time, to fill a batch.
    pub fn batched(
        name: &str,
        batch_size: NonZero<usize>,
        estimate: impl Fn(&[Picture]) -> Vec<f64> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), batch_size, estimate: Arc::new(estimate) }
    }

    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn batch_size(&self) -> usize {
        self.batch_size.get()
    }

    pub(crate) fn estimate(&self, boards: &[Picture]) -> Vec<f64> {
        let estimates = (self.estimate)(boards);
        assert_eq!(estimates.len(), boards.len(), "{} must estimate each board", self.name);
        estimates
    }
}

impl Heuristic {
    /// Every heuristic for numbered tiles, roughly from the weakest to the strongest.
    pub const ALL: &[Self] = &[
        Self::Misplaced,
        Self::Gaschnig,
        Self::Euclidean,
        Self::Manhattan,
        Self::LinearConflict,
        Self::Patterns,
    ];

    /// Its name in lower case, such as `linear-conflict`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Misplaced => "misplaced",
            Self::LinearConflict => "linear-conflict",
            Self::Patterns => "patterns",
            Self::Euclidean => "euclidean",
            Self::Gaschnig => "gaschnig",
            Self::Own => "own",
            Self::Other(name) => name,
        }
    }
}
