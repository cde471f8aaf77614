//! The options of `test`, and the known judges, each of which is a list of them.

use std::ffi::OsString;

use clap::{Arg, Args, ValueHint};
use slide_npuzzle::Notation;
use slide_report::{Form, Opening, Prints};

use super::formats::TableFormat;
use super::groups::{Boards, Counting, Resources};
use super::values;

/// A name, and the options that it stands for.
pub(crate) type Judge = (&'static str, &'static [&'static str]);

const JUDGES: &[Judge] = &[
    ("baekjoon1525", &["--size=3", "--time-limit=1s", "--memory-limit=32MB"]),
    (
        "poj1077",
        &[
            "--size=3",
            "--form=line",
            "--blank=x",
            "--prints=moves",
            "--letters=udlr",
            "--unsolvable=unsolvable",
            "--time-limit=1s",
            "--memory-limit=64MiB",
        ],
    ),
    (
        "uva10181",
        &[
            "--size=4",
            "--max-distance=45",
            "--first=count",
            "--prints=moves",
            "--letters=UDLR",
            "--max-moves=50",
            "--unsolvable=This puzzle is not solvable.",
            "--time-limit=15s",
        ],
    ),
];

#[derive(Args)]
#[command(args_override_self = true, mut_args(reworded))]
pub(crate) struct Test {
    #[command(flatten)]
    pub(crate) boards: Boards,
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true, value_hint = ValueHint::CommandName)]
    pub(crate) program: Vec<OsString>,
    /// A known problem. Other options change its rules [default: baekjoon1525, unless they describe another]
    #[arg(long, value_parser = values::one_of(JUDGES, |judge| judge.0))]
    pub(crate) judge: Option<Judge>,
    #[command(flatten)]
    pub(crate) counting: Counting,
    #[command(flatten)]
    pub(crate) program_io: ProgramIo,
    /// Boards at each distance
    #[arg(long, value_name = "N", default_value = "2", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub(crate) count: u16,
    /// The seed of the boards
    #[arg(long, default_value = "1")]
    pub(crate) seed: u64,
    /// The last distance [default: the deepest on up to 10 cells, else 40, or in other metrics and puzzles 16]
    #[arg(long, value_name = "D")]
    pub(crate) max_distance: Option<u64>,
    /// How to write the results
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct ProgramIo {
    /// It reads rows (grid, the default) or one line with spaces, or either with none (rows, packed)
    #[arg(long, value_parser = values::one_of(Form::ALL, Form::name))]
    pub(crate) form: Option<Form>,
    /// It first reads nothing (the default), the board's size, or a count of boards
    #[arg(long, value_name = "WHAT", value_parser = values::one_of(Opening::ALL, Opening::name))]
    pub(crate) first: Option<Opening>,
    /// It reads this for the blank [default: 0, or for blocks and cars a dot]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) blank: Option<String>,
    /// It prints the fewest moves as a count (the default), the moves, or both in that order
    #[arg(long, value_name = "WHAT", value_parser = values::one_of(Prints::ALL, Prints::name))]
    pub(crate) prints: Option<Prints>,
    /// It names moves by the way the blank goes (the default), the way the tiles go, or the tiles
    #[arg(long, value_parser = values::one_of(Notation::ALL, Notation::name))]
    pub(crate) notation: Option<Notation>,
    /// It may print only these for up, down, left and right, as in udlr [default: any spelling of moves]
    #[arg(long, value_name = "FOUR", value_parser = values::letters)]
    pub(crate) letters: Option<[char; 4]>,
    /// It prints this for a board with no solution [default: -1]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) unsolvable: Option<String>,
    /// Its moves must be the fewest
    #[arg(long)]
    pub(crate) shortest: bool,
    /// Its moves may be no more than this
    #[arg(long, value_name = "N")]
    pub(crate) max_moves: Option<u64>,
}

/// Options that other commands share mean something else here.
fn reworded(option: Arg) -> Arg {
    let help = match option.get_id().as_str() {
        "inputs" => "Your own boards [default: seeded ones, from easy to hard]",
        "time_limit" => "The processor time that a run may take [default: the judge's, or 10s]",
        "memory_limit" => "The memory that a run may hold [default: the judge's, if any]",
        "threads" => "The most runs at once [default, and at most: one for each core]",
        _ => return option,
    };
    option.help(help)
}

impl Test {
    /// The judge that is named or, if nothing describes another program, the first.
    pub(super) fn judge(&self) -> Option<Judge> {
        let target = &self.boards.target;
        let is_plain = self.program_io == ProgramIo::default()
            && (target.puzzle, target.size, self.counting.metric) == (None, None, None)
            && target.goal.is_none()
            && self.boards.inputs.is_empty();
        self.judge.or(is_plain.then_some(JUDGES[0]))
    }
}
