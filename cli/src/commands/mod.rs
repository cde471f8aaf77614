//! One module for each command.

mod census;
mod check;
mod compare;
mod heuristics;
mod manual;
mod review;
mod scramble;
mod solve;
mod tables;
mod test;
mod trace;

use std::io::Write;

use crate::args::{Cli, Command, Format};
use crate::exit::{Failure, Status};
use crate::system::{Stdout, progress};

pub(crate) fn run(cli: Cli) -> Result<Status, Failure> {
    let out = &mut Stdout::new();
    let result = match cli.command {
        None => solve::run(&cli.solve, Format::Count, out),
        Some(Command::Solve(args)) => solve::run(&args, Format::Text, out),
        Some(Command::Compare(args)) => compare::run(&args, out),
        Some(Command::Trace(args)) => trace::run(&args, out),
        Some(Command::Heuristics(args)) => heuristics::run(&args, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Test(args)) => test::run(&args, out),
        Some(Command::Review(args)) => review::run(&args, out),
        Some(Command::Scramble(args)) => scramble::run(&args, out),
        Some(Command::Census(args)) => census::run(&args, out),
        Some(Command::Tables(args)) => tables::run(&args, out),
        Some(Command::Completions { shell }) => manual::completions(shell, out),
        Some(Command::Man) => manual::man(out),
    };
    progress::clear();
    let flushed = out.flush();
    result.map(|status| {
        flushed.map_or_else(|error| Failure::unwritten(error, status).report(), |()| status)
    })
}
