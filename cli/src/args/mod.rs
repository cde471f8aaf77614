//! The command line. The doc comments here are the text of `--help`.

mod choice;
mod examples;
mod formats;
mod values;

pub(crate) use choice::Choice;
pub(crate) use formats::{BoardFormat, Format, TableFormat, TreeFormat};

use std::ffi::OsString;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use slide_npuzzle::{Effort, Heuristic, MoveOrder, Notation, Shape, Weight};

use choice::ChoiceParser;

/// Finds the fewest moves that solve a sliding puzzle of any size.
///
/// With no command, prints one number for each board: the fewest moves, or -1 if there is no way.
#[derive(Parser)]
#[command(name = "slide", version, args_conflicts_with_subcommands = true, max_term_width = 100, after_help = examples::SLIDE)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) solve: Solve,
}

impl Cli {
    /// The process's arguments. A typed board that starts with its blank, such as `-1 1 2/…` or
    /// `-12345678`, would pass for an option, so it gets a space before it.
    pub(crate) fn from_arguments() -> Self {
        let shield = |argument: OsString| match argument.to_str() {
            Some(text) if starts_with_blank(text) => format!(" {text}").into(),
            _ => argument,
        };
        Self::parse_from(std::env::args_os().map(shield))
    }
}

fn starts_with_blank(text: &str) -> bool {
    let is_tiles = |rest: &str| {
        rest.len() > 2
            && rest.starts_with(|c: char| !c.is_alphabetic())
            && !rest.trim_start_matches('-').starts_with(char::is_alphabetic)
    };
    text.strip_prefix('-').is_some_and(is_tiles)
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve each board and show the moves
    #[command(after_help = examples::SOLVE)]
    Solve(Solve),
    /// Run several algorithms on the same boards and set their costs side by side
    #[command(after_help = examples::COMPARE)]
    Compare(Compare),
    /// Show each state that a search expands, in order
    #[command(after_help = examples::TRACE)]
    Trace(Trace),
    /// Show what each heuristic makes of each board
    #[command(after_help = examples::HEURISTICS)]
    Heuristics(Heuristics),
    /// Say whether a board is solvable, or whether some moves solve it
    #[command(after_help = examples::CHECK)]
    Check(Check),
    /// Make random boards, to play or to test a program on
    #[command(after_help = examples::SCRAMBLE)]
    Scramble(Scramble),
    /// Count the boards at each distance from the goal, and show the hardest
    #[command(after_help = examples::CENSUS)]
    Census(Census),
    /// Manage the cached pattern tables (they also look after themselves)
    #[command(after_help = examples::TABLES)]
    Tables(Tables),
    /// Print a completion script for a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[arg(short, long, value_parser = ChoiceParser { offers_auto: true })]
    #[arg(
        help = "The search to run, as NAME[:HEURISTIC[:WEIGHT]]. auto is the fastest way to a shortest solution [default: auto]"
    )]
    pub(crate) algorithm: Option<Choice>,
    #[command(flatten)]
    pub(crate) guidance: Guidance,
    /// Go on until the solution is proven shortest, however long that takes
    #[arg(long)]
    pub(crate) optimal: bool,
    /// How much work auto spends on a board of more than 16 cells
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = values::one_of(Effort::ALL, Effort::name))]
    pub(crate) effort: Effort,
    /// How to write the answers [default: text for `solve`, count with no command]
    #[arg(short, long, ignore_case = true)]
    pub(crate) format: Option<Format>,
    #[command(flatten)]
    pub(crate) moves: MoveStyle,
    /// Draw every board on the way
    #[arg(long)]
    pub(crate) steps: bool,
    /// Add the search's costs, and a named algorithm's greatest depth and frontier
    #[arg(long)]
    pub(crate) stats: bool,
    /// Also write a page that replays the solution
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[arg(short, long, value_name = "LIST", value_delimiter = ',', default_value = "bfs,astar:misplaced,astar:manhattan", value_parser = ChoiceParser { offers_auto: true })]
    #[arg(help = "The searches to run, each as NAME[:HEURISTIC[:WEIGHT]]")]
    pub(crate) algorithm: Vec<Choice>,
    #[command(flatten)]
    pub(crate) guidance: Guidance,
    /// In place of input, use seeded boards at each even distance from the goal
    #[arg(long, conflicts_with_all = ["inputs", "pairs", "column"])]
    pub(crate) sweep: bool,
    /// Boards at each distance of a sweep
    #[arg(long, value_name = "N", default_value = "20", requires = "sweep")]
    pub(crate) count: NonZero<u32>,
    /// The seed of a sweep's boards
    #[arg(long, default_value = "1", requires = "sweep")]
    pub(crate) seed: u64,
    /// The last distance of a sweep [default: as far as ends in seconds]
    #[arg(long, value_name = "D", requires = "sweep", value_parser = clap::value_parser!(u64).range(2..))]
    pub(crate) max_distance: Option<u64>,
    /// How to write the results
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) moves: MoveStyle,
    /// Add the greatest depth and frontier, which takes a second run of each search
    #[arg(long)]
    pub(crate) stats: bool,
    /// Also write a page with the table and charts
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Trace {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[arg(short, long, default_value = "astar", value_parser = ChoiceParser { offers_auto: false })]
    #[arg(help = "The search to watch, as NAME[:HEURISTIC[:WEIGHT]]")]
    pub(crate) algorithm: Choice,
    #[command(flatten)]
    pub(crate) guidance: Guidance,
    /// How to write the steps
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TreeFormat,
    #[command(flatten)]
    pub(crate) moves: MoveStyle,
    /// Also write a page that draws the tree
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Heuristics {
    #[command(flatten)]
    pub(crate) boards: Boards,
    /// How to write the values
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) boards: Boards,
    /// The moves to try, as letters or as the tiles to push, or @FILE to read them from a file
    #[arg(short, long)]
    pub(crate) moves: Option<String>,
    #[command(flatten)]
    pub(crate) style: MoveStyle,
    /// How to write the answers
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
}

#[derive(Args)]
pub(crate) struct Scramble {
    #[command(flatten)]
    pub(crate) target: Target,
    /// How many boards to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    pub(crate) count: u64,
    /// Gives the same boards on every run and platform [default: a new one each run]
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// Make boards whose shortest solution has exactly D moves, or from A to B as in 10..12
    #[arg(short, long, value_name = "D|A..B", value_parser = values::distances)]
    pub(crate) distance: Option<RangeInclusive<u64>>,
    /// Make no board twice
    #[arg(long)]
    pub(crate) distinct: bool,
    /// Make boards that have no solution
    #[arg(long)]
    pub(crate) unsolvable: bool,
    /// How to write the boards
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: BoardFormat,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Census {
    #[command(flatten)]
    pub(crate) target: Target,
    /// How to write the counts
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Tables {
    /// What to do
    pub(crate) action: TableAction,
    #[command(flatten)]
    pub(crate) target: Target,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum TableAction {
    /// Make the strongest tables for a size (4x4 by default) and goal
    Build,
    /// Show the cached tables
    List,
    /// Read each table in full, and exit with 1 if any is damaged
    Verify,
    /// Delete the cached tables, and no other file
    Remove,
}

#[derive(Args)]
pub(crate) struct Boards {
    /// Files, boards typed in place, or - for standard input [default: -]
    #[arg(value_name = "INPUT", allow_negative_numbers = true, value_hint = ValueHint::FilePath)]
    pub(crate) inputs: Vec<OsString>,
    /// Read the boards as a start, its goal, another start, and so on
    #[arg(long)]
    pub(crate) pairs: bool,
    /// The field of CSV or JSON records that holds the board, if there is more than one
    #[arg(long, value_name = "NAME")]
    pub(crate) column: Option<String>,
    #[command(flatten)]
    pub(crate) target: Target,
}

#[derive(Args)]
pub(crate) struct Target {
    /// blank-last, blank-first, snail, or any board, typed or in a file [default: blank-last]
    #[arg(short, long)]
    pub(crate) goal: Option<OsString>,
    /// Rows by columns, such as 3x4, or 4 for 4x4. Input needs it only if it does not show its shape
    #[arg(short, long, value_name = "RxC")]
    pub(crate) size: Option<Shape>,
}

#[derive(Args)]
pub(crate) struct Guidance {
    /// The estimate that guides astar, idastar and greedy [default: manhattan]
    #[arg(long, ignore_case = true, value_parser = values::one_of(Heuristic::ALL, Heuristic::name))]
    pub(crate) heuristic: Option<Heuristic>,
    /// Run weighted A*: faster, and at most W times as long as the shortest
    #[arg(long, value_name = "W", value_parser = values::weight)]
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
    #[arg(long, default_value = "blank", ignore_case = true, value_parser = values::one_of(Notation::ALL, Notation::name))]
    pub(crate) notation: Notation,
}

#[derive(Args)]
#[command(next_help_heading = "Resources")]
pub(crate) struct Resources {
    /// Stop each search after this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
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
    #[arg(long, value_name = "DIR", env = "SLIDE_CACHE_DIR", hide_env_values = true, value_hint = ValueHint::DirPath)]
    pub(crate) cache_dir: Option<OsString>,
    /// Neither read nor write cached tables
    #[arg(long)]
    pub(crate) no_cache: bool,
}
