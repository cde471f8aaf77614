use std::io;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;

use slide_engine::{Algorithm, Limits};

use crate::Cache;

/// How a [`Solver`](crate::Solver) works.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// How much work goes into a board of more than 16 cells.
    pub effort: Effort,
    /// Whether to go on, above 16 cells, until the solution is proven shortest.
    pub optimal: bool,
    /// Whether any of a board's shortest solutions will do. That is faster on 4x4 and the like,
    /// but which one is found may then differ between runs. Lengths never do.
    pub any_shortest: bool,
    /// Time and nodes are for each board. Memory is for all boards being solved at once.
    pub limits: Limits,
    /// How many threads may work at once, callers included. The default is one for each core.
    pub threads: Option<NonZero<usize>>,
    /// Where large tables are kept between runs. By default nothing is written to disk.
    pub cache: Option<Cache>,
    /// Told about long work, from whichever thread does it, and often: it should be quick.
    pub observer: Option<Observer>,
}

/// A function that is told about each [`Event`].
pub type Observer = Arc<dyn Fn(&Event) + Send + Sync>;

/// Something that a person waiting for an answer may want to see.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A table is being built.
    Building {
        /// Entries found.
        done: u64,
        /// Entries in all.
        total: u64,
    },
    /// An exact search is running.
    Searching {
        /// The length of solution being looked for.
        bound: u64,
        /// States expanded for this board.
        expanded: u64,
    },
    /// A large board's solution is being improved.
    Shortening {
        /// How far this stage has come.
        done: u64,
        /// How far it will go, at most.
        total: u64,
    },
    /// A table could not be saved. Solving goes on, and this is reported once.
    CacheUnwritable {
        /// The cache's folder.
        directory: &'a Path,
        /// What went wrong.
        error: &'a io::Error,
    },
}

/// How hard to try for a short solution. It is counted in work, not time, so a run repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Hundredths of a second on most boards, and no large tables.
    Quick,
    /// About a second on most boards.
    #[default]
    Normal,
    /// About ten times as long.
    Thorough,
}

impl Effort {
    /// Every effort.
    pub const ALL: &[Self] = &[Self::Quick, Self::Normal, Self::Thorough];

    /// `quick`, `normal` or `thorough`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Thorough => "thorough",
        }
    }
}

/// An estimate of the moves left. None counts the blank, and none overestimates.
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
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &[Self] =
        &[Self::Manhattan, Self::Misplaced, Self::LinearConflict, Self::Patterns];

    /// `manhattan`, `misplaced`, `linear-conflict` or `patterns`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Misplaced => "misplaced",
            Self::LinearConflict => "linear-conflict",
            Self::Patterns => "patterns",
        }
    }
}

/// Who chooses the algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// The solver, which takes the fastest way.
    #[default]
    Auto,
    /// The caller. The algorithm really runs, with the heuristic if it uses one.
    Named(Algorithm, Heuristic),
}
