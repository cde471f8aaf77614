//! The command line. The doc comments here are the text of `--help`.

mod examples;
mod formats;
mod groups;
mod judges;
mod parsing;
mod values;

pub(crate) use formats::{BoardFormat, Format, TableFormat, TreeFormat};
pub(crate) use groups::{Aim, Boards, Counting, GoalTest, Guidance, MoveStyle, Resources, Target};
pub(crate) use judges::Test;

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use slide_report::Choice;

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

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve each board and show the moves
    #[command(after_help = examples::SOLVE)]
    Solve(Solve),
    /// Set the costs of several algorithms side by side
    #[command(after_help = examples::COMPARE)]
    Compare(Compare),
    /// Show each state that a search expands, in order
    #[command(after_help = examples::TRACE)]
    Trace(Trace),
    /// Show what each heuristic makes of each board
    #[command(after_help = examples::HEURISTICS)]
    Heuristics(Heuristics),
    /// Say whether a board is solvable, or whether answers to boards are right
    #[command(after_help = examples::CHECK)]
    Check(Check),
    /// Run your own program on many boards, and find where it is wrong
    #[command(after_help = examples::TEST)]
    Test(Test),
    /// Judge a solve, and show which moves were wasted
    #[command(after_help = examples::REVIEW)]
    Review(Review),
    /// Make random boards, to play or to test a program on
    #[command(after_help = examples::SCRAMBLE)]
    Scramble(Scramble),
    /// Count the boards at each distance, and show the hardest
    #[command(after_help = examples::CENSUS)]
    Census(Census),
    /// Build, list, verify or remove the cached pattern tables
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
    #[command(flatten)]
    pub(crate) counting: Counting,
    #[arg(short, long, value_parser = values::choice(true))]
    #[arg(help = "The search, as NAME[:HEURISTIC[:WEIGHT]] [default: auto]")]
    pub(crate) algorithm: Option<Choice>,
    #[command(flatten)]
    pub(crate) guidance: Guidance,
    #[command(flatten)]
    pub(crate) aim: Aim,
    /// List every shortest solution, in the order U, D, L, R
    #[arg(long)]
    pub(crate) all: bool,
    /// How to write the answers: text, or with no command, count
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
    #[command(flatten)]
    pub(crate) counting: Counting,
    #[arg(short, long, value_name = "LIST", value_delimiter = ',', value_parser = values::choice(true))]
    #[arg(
        help = "The searches to run, each as NAME[:HEURISTIC[:WEIGHT]] [default: bfs, and astar with two heuristics]"
    )]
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
    #[command(flatten)]
    pub(crate) counting: Counting,
    #[arg(short, long, value_parser = values::choice(false))]
    #[arg(help = "The search to watch, as NAME[:HEURISTIC[:WEIGHT]] [default: astar]")]
    pub(crate) algorithm: Option<Choice>,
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
    #[command(flatten)]
    pub(crate) counting: Counting,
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
    #[command(flatten)]
    pub(crate) counting: Counting,
    /// The moves to try, as letters or as the tiles to push, or @FILE to read them from a file
    #[arg(short, long)]
    pub(crate) moves: Option<String>,
    /// The field of CSV or JSON records that holds the answers [default: one such as moves or length]
    #[arg(long, value_name = "NAME", conflicts_with = "moves")]
    pub(crate) answer: Option<String>,
    /// Moves must be the fewest
    #[arg(long)]
    pub(crate) shortest: bool,
    #[command(flatten)]
    pub(crate) style: MoveStyle,
    #[command(flatten)]
    pub(crate) aim: Aim,
    /// How to write the answers
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
pub(crate) struct Review {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) counting: Counting,
    /// The solve, as letters or as the tiles to push, or @FILE. With --size and no input, the board follows from it
    #[arg(short, long)]
    pub(crate) moves: String,
    #[command(flatten)]
    pub(crate) style: MoveStyle,
    #[command(flatten)]
    pub(crate) aim: Aim,
    /// How to write the review
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    /// Also write a page that replays the solve, with its wasted moves marked
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args)]
#[command(mut_arg("inputs", |it| it.help("A layout whose states to draw from [default: make new ones]")))]
pub(crate) struct Scramble {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) counting: Counting,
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
#[command(mut_arg("inputs", |it| it.help("A layout whose states to count. Tiles need none")))]
pub(crate) struct Census {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) counting: Counting,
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
    pub(crate) counting: Counting,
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
