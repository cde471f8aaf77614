//! The options that commands share. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use slide_engine::grid::{Metric, MoveOrder, Pieces, Shape};
use slide_engine::{Effort, Heuristic, Weight};
use slide_npuzzle::Notation;
use slide_report::{Choice, HEURISTICS};
use slide_vision::Screenshot;

use super::values;

#[derive(Args)]
pub(crate) struct Boards {
    /// Files, screenshots, typed boards, or - for standard input (the default)
    #[arg(value_name = "INPUT", allow_negative_numbers = true, value_hint = ValueHint::FilePath)]
    pub(crate) inputs: Vec<OsString>,
    /// Read the boards as a start, its goal, another start, and so on
    #[arg(long)]
    pub(crate) pairs: bool,
    /// The field of CSV or JSON records that holds the board, if there is more than one
    #[arg(long, value_name = "NAME")]
    pub(crate) column: Option<String>,
    /// A first row such as 0,1,…,8 is a header
    #[arg(long)]
    pub(crate) header: bool,
    /// A first row such as 0,1,…,8 is a board
    #[arg(long, conflicts_with = "header")]
    pub(crate) no_header: bool,
    /// A line with a number too many starts with an index
    #[arg(long)]
    pub(crate) index: bool,
    /// A line with a number too many ends with a length
    #[arg(long, conflicts_with = "index")]
    pub(crate) no_index: bool,
    #[command(flatten)]
    pub(crate) target: Target,
}

#[derive(Args)]
pub(crate) struct Target {
    /// Loose tiles (the default), Klotski's blocks, or Rush Hour's cars
    ///
    /// In blocks and cars, cells with one name are one piece, . is empty and # is a wall. The goal is by
    /// default the 2x2 at the bottom centre, or the car X, A or 1 at the right edge.
    #[arg(long, value_parser = values::one_of(Pieces::ALL, Pieces::name))]
    pub(crate) puzzle: Option<Pieces>,
    /// blank-last (the default), blank-first, snail or a board
    ///
    /// A board is typed or in a file. It may have ? for any tile, named or like tiles, and several blanks.
    /// For a screenshot whose tiles are pieces of a picture, give the finished picture.
    #[arg(short, long)]
    pub(crate) goal: Option<OsString>,
    /// Rows by columns, such as 3x4, or 4 for 4x4
    ///
    /// Input needs it only if it does not show its shape.
    #[arg(short, long, value_name = "RxC")]
    pub(crate) size: Option<Shape>,
    /// The goal, once it has turned out to be a finished picture.
    #[arg(skip)]
    pub(crate) whole: OnceLock<Arc<Screenshot>>,
}

#[derive(Args)]
pub(crate) struct Counting {
    /// What one move is [default: single, or for blocks and cars piece]
    ///
    /// single: one tile or piece goes one cell. multi: any number of tiles in a line slide together.
    /// straight: one piece goes any distance in a line. piece: one piece goes anywhere, round corners too.
    #[arg(long, value_parser = values::one_of(Metric::ALL, Metric::name))]
    pub(crate) metric: Option<Metric>,
}

#[derive(Args)]
pub(crate) struct Aim {
    /// Go on to a proof, however long that takes
    #[arg(long)]
    pub(crate) optimal: bool,
    /// How much work auto spends where a proof may be out of reach
    #[arg(long, default_value = "normal", value_parser = values::one_of(Effort::ALL, Effort::name))]
    pub(crate) effort: Effort,
}

#[derive(Args)]
pub(crate) struct Guidance {
    /// The estimate that guides astar, idastar, korf and greedy. Alone, it runs astar [default: manhattan, or for blocks and cars blocking]
    #[arg(long, value_parser = values::one_of(HEURISTICS, Heuristic::name))]
    pub(crate) heuristic: Option<Heuristic>,
    /// Run weighted A*: faster, and at most W times as long as the shortest
    #[arg(long, value_name = "W", value_parser = Choice::parse_weight)]
    pub(crate) weight: Option<Weight>,
    /// When bfs tests a state for the goal [default: early]
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    pub(crate) goal_test: Option<GoalTest>,
    /// The order in which a named algorithm tries the blank's moves [default: UDLR]
    #[arg(long, value_name = "ORDER")]
    pub(crate) move_order: Option<MoveOrder>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GoalTest {
    /// When it is generated
    Early,
    /// When it leaves the frontier
    Late,
}

#[derive(Args)]
pub(crate) struct MoveStyle {
    /// Name moves by the way the blank goes (RRD), the way the tiles go (L2U), or the tiles (7 8 6)
    #[arg(long, default_value = "blank", value_parser = values::one_of(Notation::ALL, Notation::name))]
    pub(crate) notation: Notation,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Resources")]
pub(crate) struct Resources {
    /// Stop each search after this long, as in 2.5, 2s or 5m
    #[arg(long, value_name = "TIME", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Stop each search after it expands this many states
    #[arg(long, value_name = "N")]
    pub(crate) node_limit: Option<u64>,
    /// Keep within this much, such as 500M or 2GiB [default: half the memory, at most 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub(crate) memory_limit: Option<u64>,
    /// The most threads to use [default, and at most: one for each core]
    #[arg(short = 'j', long, value_name = "N", value_parser = values::threads)]
    pub(crate) threads: Option<NonZero<usize>>,
    /// Where to keep large tables [default: the platform's cache folder]
    #[arg(long, value_name = "DIR", env = slide_host::CACHE_VARIABLE, hide_env_values = true, value_hint = ValueHint::DirPath)]
    pub(crate) cache_dir: Option<OsString>,
    /// Neither read nor write cached tables
    #[arg(long)]
    pub(crate) no_cache: bool,
}
